//! What can go wrong with a setting.

use std::path::PathBuf;

use super::table::Setting;
use crate::tileset::LoadError;

/// Why a choice could not be made, read or kept.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum SettingError {
    /// The file that it names cannot be used.
    #[error(transparent)]
    Load(#[from] LoadError),
    /// The setting does not take that value.
    #[error("{}: {cause}", setting.name())]
    Value {
        /// The setting.
        setting: Setting,
        /// What is wrong with the value.
        cause: String,
    },
    /// The settings file has a mistake in it.
    #[error("{}, line {line}: {cause}", path.display())]
    Broken {
        /// The settings file.
        path: PathBuf,
        /// The line of the mistake, counted from 1.
        line: usize,
        /// The mistake.
        cause: String,
    },
    /// The settings file cannot be read or written.
    #[error("{}: {cause}", path.display())]
    Access {
        /// The settings file.
        path: PathBuf,
        /// The operating system's error.
        cause: std::io::Error,
    },
}
