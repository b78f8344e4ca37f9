//! The scenes whose whole state can be written down, and so be saved and verified.

use anyhow::{Result, ensure};
use runegrid::App;
use serde::{Deserialize, Serialize};

use crate::board::{self, Board};
use crate::dungeon::{self, Dungeon};
use crate::maze::{self, Maze};

pub trait Game: App {
    /// All that is needed to go on exactly as playing on would.
    fn snapshot(&self) -> Snapshot;

    /// Changes whenever a save is due.
    fn checkpoint(&self) -> u64;

    /// Whether the player has done anything that a fresh start would lose.
    fn has_progress(&self) -> bool;

    /// Whether so little was played that it may have been an accident.
    fn has_just_begun(&self) -> bool {
        !self.has_progress()
    }

    /// Whether there is nothing left to come back to.
    fn is_over(&self) -> bool;
}

/// Part of the formats of saves and replays: see `docs/saves-and-replays.md` before changing it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Snapshot {
    Dungeon(Box<dungeon::State>),
    Maze(Box<maze::State>),
    Board(Box<board::State>),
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
            Self::Dungeon(state) => {
                let mut dungeon = Dungeon::resume(*state)?;
                dungeon.is_saved |= purpose == Purpose::Playing;
                Box::new(dungeon)
            }
            Self::Maze(state) => Box::new(Maze::resume(*state)?.used_for(purpose)),
            Self::Board(state) => {
                ensure!(purpose == Purpose::Playing, "only the replay of a game can be verified");
                Box::new(Board::resume(*state)?)
            }
        })
    }

    /// The same state with nothing about the player's folders, for a file that may be shared.
    pub fn without_paths(self) -> Self {
        match self {
            Self::Maze(state) => Self::Maze(Box::new(state.without_paths())),
            Self::Dungeon(_) | Self::Board(_) => self,
        }
    }
}
