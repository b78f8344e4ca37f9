//! The scenes whose whole state can be serialised, so that they can be saved and their replays
//! verified.

use anyhow::{Result, ensure};
use runegrid::App;
use serde::{Deserialize, Serialize};

use crate::games::board::{self, Board};
use crate::games::dungeon::{self, Dungeon};
use crate::games::maze::{self, Maze};
use crate::shared::progress::{Progress, Purpose};

pub trait Game: App + Progress {
    /// The complete state, from which the game continues exactly as it would have without a break.
    fn snapshot(&self) -> Snapshot;
}

impl Game for Dungeon {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Dungeon(Box::new(self.state()))
    }
}

impl Game for Maze {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Maze(Box::new(self.state()))
    }
}

impl Game for Board {
    fn snapshot(&self) -> Snapshot {
        Snapshot::Board(Box::new(self.state()))
    }
}

/// Part of the formats of saves and replays: see `docs/saves-and-replays.md` before changing it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Snapshot {
    Dungeon(Box<dungeon::State>),
    Maze(Box<maze::State>),
    Board(Box<board::State>),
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
                ensure!(
                    purpose == Purpose::Playing,
                    "only a replay of the dungeon or of a maze can be verified"
                );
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
