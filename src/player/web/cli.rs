//! The subcommands that a page has: those that need no process and no file system.

use crate::games::{board, maze};

#[derive(clap::Subcommand)]
pub enum SceneCommand {
    Menu,
    Continue {
        save: String,
    },
    Dungeon {
        #[arg(long)]
        seed: Option<u64>,
    },
    Maze(maze::Args),
    Board(board::Args),
}

impl SceneCommand {
    /// The name that the player's choices for this scene are kept under.
    pub fn game_name(&self) -> String {
        let name = match self {
            Self::Menu => "menu",
            Self::Continue { save } => crate::saves::scene_of(save),
            Self::Dungeon { .. } => "dungeon",
            Self::Maze(_) => "maze",
            Self::Board(_) => "board",
        };
        name.to_owned()
    }
}
