//! The player's settings: what they are, how they are layered, and the file that keeps them.

mod error;
mod file;
mod layers;
mod table;
mod value;

pub use self::error::SettingError;
pub use self::file::SETTINGS_FILE;
pub(super) use self::file::SettingsFile;
pub(super) use self::layers::{Layers, Loaded, appearance};
pub use self::table::Setting;
pub(super) use self::table::Settings;
pub(super) use self::value::{AUTO, short_name};
