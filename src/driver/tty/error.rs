//! What can go wrong in a terminal.

use std::{fmt, io};

use crate::app::SaveError;
use crate::shell::StartError;

/// Why an app could not start in the terminal, or had to end.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum TtyError {
    /// There is no terminal that can show an app, for this reason.
    #[error("cannot play in the terminal: {0}")]
    NoTerminal(&'static str),
    /// The terminal could not be read or written.
    #[error("cannot use the terminal: {0}")]
    Io(io::Error),
    /// The options could not be followed.
    #[error(transparent)]
    Start(#[from] StartError),
    /// The app ended, and could not [save](crate::app::App::save).
    #[error("{0}")]
    Unsaved(SaveError),
}

/// This is the message itself, because it is what a player sees when `main` returns the error.
impl fmt::Debug for TtyError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
