//! The stub that replaces `archive.rs` without the `zip` feature.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::LoadErrorKind;

/// This type has no values, because no archive can be opened.
pub(super) enum Archive {}

pub(super) fn inside<T>(
    _: &Path,
    _: Vec<u8>,
    _: impl FnOnce() -> Result<T, LoadErrorKind>,
) -> Result<T, LoadErrorKind> {
    Err(LoadErrorKind::OtherFormat("ZIP", "unpack it first"))
}

pub(super) fn with_open<T>(_: impl FnOnce(&mut Archive) -> T) -> Option<T> {
    None
}

impl Archive {
    pub fn is_file(&self, _: &Path) -> bool {
        match *self {}
    }

    pub fn entries(&self, _: &Path) -> Option<&BTreeSet<PathBuf>> {
        match *self {}
    }

    pub fn read(&mut self, _: &Path, _: u64) -> Result<Vec<u8>, LoadErrorKind> {
        match *self {}
    }
}
