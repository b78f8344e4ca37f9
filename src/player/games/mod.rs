//! The built-in games. Each imports the library and `shared`, and nothing else of the player.

pub mod board;
pub mod dungeon;
pub mod maze;
