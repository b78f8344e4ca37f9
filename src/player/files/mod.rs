//! Detecting a file's kind, and reading its content. Every command that accepts several kinds of
//! file uses this.

mod encoding;
mod kind;
mod unpack;

pub use self::encoding::{Guess, TextEncoding, guess_encoding};
pub use self::kind::{Contents, FileKind, command_for};
