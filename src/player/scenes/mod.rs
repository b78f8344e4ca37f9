//! From a subcommand to its scene, whether it was typed in a shell or at the F6 prompt.

mod open;
mod resume;
mod stack;

pub use self::open::{COMMANDS, open, parse};
pub use self::stack::Stack;
