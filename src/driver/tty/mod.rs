//! Running an app in the terminal that started it, with crossterm.

mod display;
mod error;
mod input;
mod modes;
mod reader;
mod run;

pub use self::error::TtyError;
pub use self::run::run_tty;
