//! Writing the profile of a game whose map the player has marked with the mouse.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use runegrid::{Rect, Size};

use super::profiles::own_folder;
use crate::shared::naming::InFile;
use crate::shared::user_file;

const HEADING: &str =
    "# Written by Ctrl+Shift+M. Marking the map again replaces this file, unless you add to it.";
/// These run other programs, for which the map would be wrong.
const SHELLS: [&str; 9] =
    ["sh", "bash", "zsh", "fish", "tmux", "screen", "cmd", "powershell", "pwsh"];

pub struct MarkedProfile {
    pub file: PathBuf,
    /// What to tell the player.
    pub notice: String,
}

/// Writes the profile for a command, whose map is this area of a terminal.
pub fn write(command: &[String], area: Rect, terminal: Size) -> Result<MarkedProfile> {
    let name = command.first().and_then(|it| Path::new(it).file_stem()?.to_str()).unwrap_or("game");
    // A command with arguments may be a wrapper such as ssh, which the profile must not be tied to.
    let is_the_game = command.len() == 1 && !SHELLS.contains(&name);
    let area = area.intersection(terminal.into());
    ensure!(
        area.width > 1 && area.height > 1,
        "Drag from one corner of the map to the opposite one"
    );
    let text = format!(
        "{HEADING}\ncommands = {}\nsize = \"{terminal}\"\n\n[map]\n\
         areas = [{{ columns = [{}, {}], rows = [{}, {}] }}]\nonly_listed = true\n",
        toml::Value::from(Vec::from_iter(is_the_game.then_some(name))),
        area.x,
        area.right() - 1,
        area.y,
        area.bottom() - 1,
    );
    let wanted =
        own_folder().context("There is no folder for settings")?.join(format!("{name}.toml"));
    let is_replaceable = |path: &Path| {
        let old = fs::read_to_string(path).unwrap_or_default();
        old.starts_with(HEADING) && old.lines().count() == text.lines().count()
    };
    let file = user_file::save_edited(&wanted, text.as_bytes(), is_replaceable).in_file(&wanted)?;
    let mut notice = format!("The map's area is saved in {}", file.display());
    if !is_the_game || file != wanted {
        let stem = file.file_stem().unwrap_or_default().display();
        notice += &format!("\nUse it again with --profile {stem}");
    }
    Ok(MarkedProfile { file, notice })
}
