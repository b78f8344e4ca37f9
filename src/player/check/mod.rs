//! `runegrid check`: what a tileset, pack, colour scheme or maze holds, and what is wrong with it.

mod maze;
mod report;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use runegrid::driver::FileLoader;
use runegrid::tileset::LoadErrorKind;
use runegrid::{LoadError, Palette};
use serde::Serialize;

use self::maze::MazeReport;
use self::report::Report;
use crate::files::FileKind;
use crate::games::maze::library;

#[derive(clap::Args)]
pub struct Args {
    /// A sheet, a pack's folder, an init.txt, a colour scheme, a maze, or the name of a tileset or maze
    path: PathBuf,
    /// Report as JSON
    #[arg(long)]
    json: bool,
}

/// Prints the report. It fails only if nothing is usable. `path` may also be the name of a tileset
/// or a maze in one of the given folders.
pub fn run(Args { path, json }: &Args, tilesets: &[PathBuf], mazes: &[PathBuf]) -> Result<()> {
    use FileKind::{Font, Maze, PackSettings, Text, Tileset};
    if let Some(kind) = FileKind::of(path)
        && !matches!(kind, Tileset | PackSettings | Maze | Text | Font | FileKind::Other(None))
    {
        bail!("{}: check reads tilesets and mazes; {}", path.display(), kind.advice());
    }
    let loader = FileLoader { folders: tilesets.to_vec(), ..FileLoader::default() };
    let report = match loader.tileset(path) {
        Err(LoadError { kind: LoadErrorKind::OnlyColors, .. }) => {
            Report::of_palette(path, &Palette::find(path)?)
        }
        Err(error) => {
            let found = if may_be_maze(path) { library::find(path, mazes)? } else { None };
            let report =
                MazeReport::new(path, &found.ok_or_else(|| with_maze_names(error, mazes))?.file);
            return print(&report, &report.lines(), *json);
        }
        Ok(tileset) => Report::of_tileset(&tileset),
    };
    print(&report, &report.lines(), *json)
}

/// Adds the names of the mazes to the error for an unknown name, since a maze may have been meant.
fn with_maze_names(mut error: LoadError, mazes: &[PathBuf]) -> LoadError {
    if let LoadErrorKind::Unknown { kind, remedy } = &mut error.kind {
        *kind = "tileset or maze";
        *remedy += &format!("; and the mazes {}", library::some_names(mazes));
    }
    error
}

/// Whether `path` is a bare name, a maze, or a text file that was probably meant as one. Dwarf
/// Fortress's text files differ in having `[TAGS]`.
fn may_be_maze(path: &Path) -> bool {
    let is_text = path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("txt"));
    let has_tags = || library::head(path, 1 << 16).is_ok_and(|bytes| bytes.contains(&b'['));
    !path.exists() || crate::games::maze::is_maze(path) || is_text && !has_tags()
}

fn print(report: &impl Serialize, lines: &[String], json: bool) -> Result<()> {
    let text = if json { serde_json::to_string_pretty(report)? } else { lines.join("\n") };
    // JSON escapes only the lowest control characters.
    let text = text.replace(|it: char| it.is_control() && it != '\n', "\u{FFFD}");
    crate::shared::output::write_out(&(text + "\n"))
}
