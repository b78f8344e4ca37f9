//! Running an app with winit, in a desktop window or on a web page.
//!
//! The two differ only in the module `system`, of which each has its own.

mod attributes;
mod commands;
mod desktop;
mod error;
mod handler;
mod keyboard;
mod pointer;
mod presenter;
#[cfg_attr(target_family = "wasm", path = "browser/mod.rs")]
mod system;
mod task;
#[cfg(not(target_family = "wasm"))]
mod termination;
#[cfg(all(feature = "hot-reload", not(target_family = "wasm")))]
mod watch;

pub use self::attributes::WindowOptions;
pub use self::desktop::{Desktop, run_window};
pub use self::error::WindowError;
#[cfg(target_family = "wasm")]
pub use self::system::{BrowserStorage, download};
