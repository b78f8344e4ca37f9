//! What a board keeps of its unsaved moves, so that the same command can offer them again.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::picture::Coloring;
use super::ppn::Game;
use super::session::Session;

/// Part of the format of saves.
#[derive(Serialize, Deserialize)]
pub struct State {
    name: String,
    /// The game, in PPN.
    record: String,
    layout: Layout,
    shown: usize,
    pub(super) coloring: Coloring,
}

impl State {
    pub(super) fn new(session: &Session, coloring: Coloring) -> Self {
        Self {
            name: session.name.clone(),
            record: session.game.to_exact_ppn(),
            layout: session.layout.clone(),
            shown: session.shown,
            coloring,
        }
    }

    pub(super) fn into_session(self) -> Result<Session> {
        self.layout.check()?;
        let game = Game::read(&self.record, None)?;
        let shown = self.shown.min(game.moves().len());
        let session = Session::new(self.name, game, self.layout, Some(shown))?;
        Ok(Session { is_unsaved: true, ..session })
    }
}
