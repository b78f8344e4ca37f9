//! How a file, or a line of it, is named to the player: in a title, and in an error.

use std::ops::Range;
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

/// The line, counted from 1, on which a span of bytes starts. With no span, it is the first.
pub fn line_of(text: &str, span: Option<Range<usize>>) -> usize {
    1 + text.bytes().take(span.unwrap_or_default().start).filter(|&byte| byte == b'\n').count()
}
