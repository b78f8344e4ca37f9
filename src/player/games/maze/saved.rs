//! Matching saved games to the maze that is being opened.

use super::{NewGamePrompt, State};

impl State {
    /// The state from which a save's name is computed. It leaves out the new-game prompt, so that
    /// saves from before the prompt keep their names.
    pub fn identity(&self) -> Self {
        Self { new_game: NewGamePrompt::Disabled, ..self.clone() }
    }

    pub fn has_unsaved_edits_to(&self, opened: &Self) -> bool {
        self.path == opened.path
            && self.editor.as_ref().is_some_and(|editor| editor.has_unsaved_work(&self.content))
    }

    pub fn is_game_of(&self, opened: &Self) -> bool {
        let game = self.editor.as_ref().map_or(Some(&self.game), |it| it.interrupted.as_ref());
        game.is_some_and(|game| game.is_in_progress())
            && self.path == opened.path
            && self.content == opened.content
            && self.colors == opened.colors
    }
}
