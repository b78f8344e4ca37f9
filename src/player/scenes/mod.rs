//! From a subcommand to its scene, whether it was typed in a shell or at the F6 prompt.

mod open;
mod resume;
mod stack;

#[cfg(target_family = "wasm")]
pub use self::open::parse;
pub use self::open::{COMMANDS, open};
pub use self::stack::Stack;
