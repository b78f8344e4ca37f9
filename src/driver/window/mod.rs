//! Running an app in a desktop window, with winit.

mod attributes;
mod commands;
mod desktop;
mod error;
mod handler;
mod keyboard;
mod pointer;
mod presenter;
mod termination;
#[cfg(feature = "hot-reload")]
mod watch;

pub use self::attributes::WindowOptions;
pub use self::desktop::{Desktop, run_window};
pub use self::error::WindowError;
