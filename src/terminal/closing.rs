//! How a running program is asked to end.

use std::time::Duration;

use serde::Deserialize;

/// How a [`Session`](super::Session) ends its program. On Windows the console is closed instead,
/// and the system gives the program a few seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Closing {
    /// The request that makes the program save and exit.
    pub method: CloseMethod,
    /// A program that stays gets SIGTERM after this long, and SIGKILL after as long again.
    pub timeout: Duration,
}

impl Default for Closing {
    fn default() -> Self {
        Self { method: CloseMethod::HangUp, timeout: Duration::from_secs(30) }
    }
}

/// A request to a program to save and exit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CloseMethod {
    /// The terminal is closed, which sends SIGHUP.
    HangUp,
    /// The program is started with SIGHUP ignored, so closing the terminal only ends its input.
    EndInput,
    /// The program is sent SIGTERM, and the terminal is closed.
    Terminate,
}
