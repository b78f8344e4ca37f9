//! The files that a page's own scenes open.

use std::path::Path;

use crate::games::maze;

/// The command that opens a dropped file. The shell itself takes tilesets and fonts.
pub fn command_for(file: &Path) -> Option<&'static str> {
    if maze::is_maze(file) {
        return Some("maze");
    }
    let ending = file.extension()?;
    ["csv", "ppn"].iter().any(|it| ending.eq_ignore_ascii_case(it)).then_some("board")
}
