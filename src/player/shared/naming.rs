//! How a file is named to the player: in a title, and in an error.

use std::path::Path;

use anyhow::{Context, Result};

/// A path without its folders.
pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

pub trait InFile<T> {
    /// Puts the file's path before the cause of a failure.
    fn in_file(self, path: &Path) -> Result<T>;
}

impl<T, E: Into<anyhow::Error>> InFile<T> for Result<T, E> {
    fn in_file(self, path: &Path) -> Result<T> {
        self.map_err(Into::into).with_context(|| path.display().to_string())
    }
}
