//! Telling what a file is, and getting at what it holds. Every command that takes any file asks here.

mod encoding;
mod kind;
mod unpack;

pub use self::encoding::{Guess, TextEncoding, guess_encoding};
pub use self::kind::{Contents, FileKind, command_for};
