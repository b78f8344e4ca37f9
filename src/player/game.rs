//! The scenes whose whole state can be written down, and so be saved and verified.

use anyhow::Result;
use runegrid::App;
use serde::{Deserialize, Serialize};

use crate::dungeon::{self, Dungeon};
use crate::maze::{self, Maze};

pub trait Game: App {
    /// All that is needed to go on exactly as playing on would.
    fn snapshot(&self) -> Snapshot;

    /// Changes whenever a save is due.
    fn checkpoint(&self) -> u64;

    /// Whether the player has done anything that a fresh start would lose.
    fn has_progress(&self) -> bool;

    /// Whether there is nothing left to come back to.
    fn is_over(&self) -> bool;
}

/// Part of the formats of saves and replays: see `docs/saves-and-replays.md` before changing it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Snapshot {
    Dungeon(Box<dungeon::State>),
    Maze(Box<maze::State>),
}

#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Playing,
    /// The input comes from a file that anyone may have made, so it must not write any.
    Verifying,
}

impl Snapshot {
    pub fn resume(self, purpose: Purpose) -> Result<Box<dyn Game>> {
        Ok(match self {
            Self::Dungeon(state) => Box::new(Dungeon::resume(*state)?),
            Self::Maze(state) => {
                let mut maze = Maze::resume(*state)?;
                maze.writes_files = purpose == Purpose::Playing;
                Box::new(maze)
            }
        })
    }
}
