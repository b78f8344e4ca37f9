//! What a board keeps of its unsaved moves, so that the same command can offer them again.

use std::path::Path;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::layout::Layout;
use super::picture::Coloring;
use super::ppn::Game;
use super::session::Session;
use super::source::read_text;

/// Part of the format of saves.
#[derive(Serialize, Deserialize)]
pub struct State {
    name: String,
    /// The game, in PPN.
    record: String,
    layout: Layout,
    shown: usize,
    pub(super) coloring: Coloring,
    pub(super) source: Option<SourceVersion>,
}

/// The file that a game was read from, and a checksum of what it held then.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct SourceVersion {
    path: String,
    checksum: u32,
}

impl SourceVersion {
    /// Returns `None` for a built-in set-up.
    pub fn of(path: &Path) -> Option<Self> {
        let path = path.canonicalize().ok().filter(|path| path.is_file())?;
        let mut checksum = flate2::Crc::new();
        checksum.update(read_text(&path).ok()?.as_bytes());
        Some(Self { path: path.to_str()?.to_owned(), checksum: checksum.sum() })
    }

    pub fn is_current(&self) -> bool {
        Self::of(self.path.as_ref()).as_ref() == Some(self)
    }
}

impl State {
    pub(super) fn new(
        session: &Session,
        coloring: Coloring,
        source: Option<SourceVersion>,
    ) -> Self {
        Self {
            name: session.name.clone(),
            record: session.game.to_exact_ppn(),
            layout: session.layout.clone(),
            shown: session.shown,
            coloring,
            source,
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
