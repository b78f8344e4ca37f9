//! An optional layer around any app: the player's settings, the window's own keys, and the help,
//! the settings dialog and the prompt.
//!
//! [`start`] puts an app in a [`Shell`] as its [`Options`] say, and returns the
//! [`Runner`](crate::app::Runner) for a driver to run. A game that wants none of this can make a
//! runner of its own.

mod bindings;
mod choices;
mod completion;
mod history;
mod line_editor;
mod loader;
mod options;
mod panels;
mod settings;
mod sheet_rows;
mod shell_app;
mod start;
mod zoom_keys;

pub use bindings::Command;
pub use completion::expand_home;
pub use history::HISTORY_FILE;
pub use line_editor::LineEditor;
pub use loader::{Loader, Resource};
pub use options::{Options, PromptCommands};
pub use settings::{SETTINGS_FILE, Setting, SettingError};
pub use shell_app::Shell;
pub use start::{Platform, StartError, start};

#[cfg(target_family = "wasm")]
pub use crate::file::MemoryFiles;
