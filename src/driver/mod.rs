//! What connects a [`Runner`](crate::app::Runner) to a platform. Drivers use only the library's
//! public API, so each is also an example of how to write one.

mod file_loader;
mod headless;
mod native;
#[cfg(any(feature = "tty", feature = "window-core"))]
mod signals;
#[cfg(feature = "tty")]
pub mod tty;
#[cfg(feature = "window-core")]
pub mod window;

pub use file_loader::FileLoader;
pub use headless::{Headless, run_headless};
pub use native::{FolderStorage, config_home, data_home, native_platform};
