//! The seam between a game and whatever runs it.
//!
//! A game is an [`App`]. A [`Runner`] owns it: a driver gives the runner [`Input`] and the time, and
//! takes back screens and [`PlatformCommand`]s. Nothing here does I/O, starts a thread or reads a
//! clock.

mod app_trait;
mod appearance;
mod context;
mod event;
mod key;
mod mouse;
mod notice;
mod platform;
mod runner;
mod script;
mod storage;
mod view;
mod waker;
mod zoom;

pub use app_trait::{App, Fit, OptionRow, SaveError, SettingsScope};
pub use appearance::{Appearance, Scaling, TextSize};
pub use context::Context;
pub use event::{Event, FileEvent, OptionChange};
pub use key::{Key, KeyPress, Modifiers};
pub use mouse::{Button, Mouse, MouseAction};
pub(crate) use notice::panel_style;
pub use platform::{Input, Monitor, PlatformCommand, Pointer};
pub use runner::{Runner, Setup};
pub use script::{KeyScript, ScriptError};
pub use storage::{MemoryStorage, Storage};
pub use view::{AccentLevel, GameLayout, View};
pub use waker::Waker;
pub use zoom::{Zoom, ZoomStep};
