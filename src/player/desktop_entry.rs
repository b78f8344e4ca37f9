//! `runegrid desktop-entry`: a place in the menu of a Linux or BSD desktop.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::folders;
use crate::shared::naming::InFile;
use crate::shared::output::{without_control_characters, write_out};

const ENTRY: &str = include_str!("../../data/runegrid.desktop");
const ICON: &[u8] = include_bytes!("../../assets/icon.png");
/// The paths of the entry and the icon, relative to the data folder.
const ENTRY_PATH: &str = "applications/runegrid.desktop";
const ICON_PATH: &str = "icons/hicolor/256x256/apps/runegrid.png";

#[derive(clap::Args)]
pub struct Args {
    /// Take it out of the menu again
    #[arg(long)]
    remove: bool,
}

impl Args {
    pub fn run(&self) -> Result<()> {
        ensure!(
            cfg!(not(any(windows, target_os = "macos"))),
            "desktop entries are for Linux and BSD: make a shortcut to the program instead"
        );
        let data = folders::data_home().context("there is no home folder: set XDG_DATA_HOME")?;
        let (icon, entry) = (data.join(ICON_PATH), data.join(ENTRY_PATH));
        let done = if self.remove {
            remove(&entry).and(remove(&icon))?;
            "Removed"
        } else {
            let program = env::current_exe().context("the program's own file cannot be found")?;
            let text = ENTRY.replace("PROGRAM", &quoted(&program).in_file(&program)?);
            write(&icon, ICON).in_file(&icon)?;
            write(&entry, text.as_bytes()).in_file(&entry)?;
            "Wrote"
        };
        write_out(
            &(without_control_characters(&format!("{done} {} and its icon", entry.display()))
                + "\n"),
        )
    }
}

/// Quotes a program's path for an `Exec` key. The full path is used, because a desktop's `PATH`
/// seldom includes cargo's folder.
fn quoted(program: &Path) -> Result<String> {
    // The specification forbids `=`. A `%` would be written `%%`, but GLib looks for the program
    // before it unescapes that.
    let is_unfit = |character: char| character.is_control() || "=%".contains(character);
    let path = program.to_str().filter(|path| !path.contains(is_unfit));
    let path = path.context("a desktop entry cannot name this path: move the program elsewhere")?;
    let escaped = ['\\', '"', '`', '$']
        .iter()
        .fold(path.to_owned(), |path, &special| path.replace(special, &format!("\\{special}")));
    // Backslashes are escaped again for the file's own syntax, which is parsed first.
    Ok(format!("\"{}\"", escaped.replace('\\', "\\\\")))
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    runegrid::replace_file(path, |file| file.write_all(bytes))
}

fn remove(path: &Path) -> Result<()> {
    if path.exists() { fs::remove_file(path).in_file(path) } else { Ok(()) }
}

#[test]
fn a_path_is_quoted_for_the_command_and_then_for_the_file() {
    assert_eq!(quoted(r#"/a b/$"`\'c"#.as_ref()).unwrap(), r#""/a b/\\$\\"\\`\\\\'c""#);
    assert!(["/a=b", "/a\nb", "/100%"].iter().all(|path| quoted(path.as_ref()).is_err()));
}
