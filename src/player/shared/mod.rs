//! Small pieces that the games and the rest of the player both use. They import only the library.

pub mod dice;
pub mod monsters;
pub mod naming;
pub mod nethack_tiles;
pub mod output;
pub mod progress;
pub mod sample;
pub mod scene;
#[cfg_attr(target_family = "wasm", path = "user_file/browser.rs")]
pub mod user_file;
