//! `runegrid run`: a real terminal game, in tiles and with accents.

mod args;
pub mod display;
mod frames;
mod game_screen;
mod keys;
mod map_mask;
mod marking;
mod nethack;
mod pictures;
mod process;
mod profile;
mod profiles;
mod program;
mod scene;
mod selection;
mod split;
mod terrain;
#[cfg(test)]
mod tests;

pub use self::args::{RunArgs, TerminalArgs};
pub use self::nethack::accent_options::nethackrc;
pub use self::profiles::bundled_profiles;
pub use self::program::Failure;
pub use self::scene::Host;
