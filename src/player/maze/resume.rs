//! Choosing the saved game that a `maze` command goes on with.

use std::fs;
use std::path::Path;

use anyhow::Result;

use super::{Args, Maze, NewGamePrompt, State};
use crate::archive::{self, Reader};
use crate::game::{Game, Snapshot};
use crate::{folders, saves};

impl Args {
    /// Unsaved edits to the maze come first, then its last game, and then a fresh one.
    pub fn resume_or_open(&self, is_headless: bool) -> Result<Box<dyn Game>> {
        let fresh = Maze::open(self, &folders::mazes())?;
        let own = save_name(&fresh)?;
        let wanted = if self.name.is_none() && self.colors.is_none() && !self.edit {
            "maze".to_owned()
        } else {
            save_with_edits(&fresh.path).unwrap_or_else(|| own.clone())
        };
        Ok(saves::resume_or(&wanted, &own, is_headless, || fresh))
    }
}

/// Tells a maze, as it was opened, from any other and from other versions of its file.
fn save_name(fresh: &Maze) -> Result<String> {
    // Existing saves are named after a state that has no prompt.
    let state = State { new_game: NewGamePrompt::Disabled, ..fresh.state() };
    archive::save_name("maze", &state)
}

/// The name of the newest save with unsaved edits to a file. It cannot be worked out from the file,
/// which may have changed since the editor opened it.
fn save_with_edits(maze: &Path) -> Option<String> {
    let entries = fs::read_dir(folders::saves()).ok()?.flatten();
    let candidates = entries.filter_map(|entry| {
        let file_name = entry.file_name().into_string().ok()?;
        let (name, _number) = file_name.strip_suffix(".save")?.rsplit_once('-')?;
        let is_wanted = name.starts_with("maze-") && has_edits(&entry.path(), maze);
        is_wanted.then_some((entry.metadata().ok()?.modified().ok()?, name.to_owned()))
    });
    candidates.max().map(|(_, name)| name)
}

fn has_edits(save: &Path, maze: &Path) -> bool {
    let snapshot = Reader::open(save, &archive::SAVE).and_then(|mut reader| reader.read());
    let Ok(Some(Snapshot::Maze(state))) = snapshot else { return false };
    state.path == maze.to_string_lossy()
        && state.editor.is_some_and(|editor| editor.has_unsaved_work(&state.content))
}
