//! Choosing the saved game that a `maze` command goes on with.

use anyhow::Result;

use super::{Args, Maze, NewGamePrompt, State};
use crate::game::{Game, Snapshot};
use crate::{archive, folders, saves};

impl Args {
    /// Unsaved edits to the maze come first, then its last game, and then a fresh one.
    pub fn resume_or_open(&self, is_headless: bool) -> Result<Box<dyn Game>> {
        let fresh = Maze::open(self, &folders::mazes()).or_else(|error| {
            // A new maze has no file until its edits are saved.
            let new = Maze::open(&Self { edit: true, ..self.clone() }, &folders::mazes());
            new.ok().filter(|new| unsaved_edits(&new.state()).is_some()).ok_or(error)
        })?;
        let own = save_name(&fresh)?;
        let wanted = if self.name.is_none() && self.colors.is_none() && !self.edit {
            "maze".to_owned()
        } else {
            let opened = fresh.state();
            let game = || newest_save(|saved| !self.edit && saved.is_game_of(&opened));
            unsaved_edits(&opened).or_else(game).unwrap_or_else(|| own.clone())
        };
        Ok(saves::resume_or(&wanted, &own, is_headless, || fresh))
    }
}

/// The name of the save with edits to a maze. A save keeps the name that it began with, even after
/// the maze's file has changed.
fn unsaved_edits(opened: &State) -> Option<String> {
    newest_save(|saved| saved.path == opened.path && saved.has_unsaved_edits())
}

/// Tells a maze, as it was opened, from any other and from other versions of its file.
fn save_name(fresh: &Maze) -> Result<String> {
    // Existing saves are named after a state that has no prompt.
    let state = State { new_game: NewGamePrompt::Disabled, ..fresh.state() };
    archive::save_name("maze", &state)
}

impl State {
    fn has_unsaved_edits(&self) -> bool {
        self.editor.as_ref().is_some_and(|editor| editor.has_unsaved_work(&self.content))
    }

    fn is_game_of(&self, opened: &Self) -> bool {
        let game = self.editor.as_ref().map_or(Some(&self.game), |it| it.interrupted.as_ref());
        game.is_some_and(|game| game.is_in_progress())
            && self.path == opened.path
            && self.content == opened.content
            && self.colors == opened.colors
    }
}

/// The name, without its number, of the newest saved maze that is wanted.
fn newest_save(is_wanted: impl Fn(&State) -> bool) -> Option<String> {
    saves::newest("maze", |snapshot| matches!(snapshot, Snapshot::Maze(state) if is_wanted(state)))
}
