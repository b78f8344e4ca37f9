//! The scenes whose whole state can be written down, and so be saved and verified.

use anyhow::Result;
use runegrid::App;
use serde::{Deserialize, Serialize};

use crate::dungeon::{self, Dungeon};

pub trait Game: App {
    /// All that is needed to go on exactly as playing on would.
    fn snapshot(&self) -> Snapshot;

    /// Changes whenever a save is due.
    fn checkpoint(&self) -> u64;

    /// Whether there is nothing left to come back to.
    fn is_over(&self) -> bool;
}

/// Part of the formats of saves and replays: see `docs/saves-and-replays.md` before changing it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Snapshot {
    Dungeon(Box<dungeon::State>),
}

impl Snapshot {
    pub fn resume(self) -> Result<Box<dyn Game>> {
        Ok(match self {
            Self::Dungeon(state) => Box::new(Dungeon::resume(*state)),
        })
    }
}
