//! File access for tilesets. It uses the file system, or the open archive if this thread has one.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::LoadErrorKind;
use super::archive::with_open;

pub(super) fn is_file(path: &Path) -> bool {
    with_open(|archive| archive.is_file(path))
        .unwrap_or_else(|| crate::file::is_file(path).unwrap_or(false))
}

pub(super) fn is_folder(path: &Path) -> bool {
    with_open(|archive| archive.entries(path).is_some()).unwrap_or_else(|| path.is_dir())
}

pub(super) fn exists(path: &Path) -> bool {
    is_file(path) || is_folder(path)
}

/// Up to `most` of a folder's entries, in no particular order.
pub(super) fn entries(folder: &Path, most: usize) -> Vec<PathBuf> {
    let of_system = || fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path());
    with_open(|archive| archive.entries(folder).into_iter().flatten().take(most).cloned().collect())
        .unwrap_or_else(|| of_system().take(most).collect())
}

pub(super) fn read_within(path: &Path, mib: u64) -> Result<Vec<u8>, LoadErrorKind> {
    if let Some(bytes) = with_open(|archive| archive.read(path, mib)) {
        return bytes;
    }
    // Opening a pipe could wait for ever.
    if !crate::file::is_file(path)? {
        return Err(LoadErrorKind::NotAFile);
    }
    crate::read_file(path, mib).map_err(|error| match error.kind() {
        ErrorKind::FileTooLarge => LoadErrorKind::FileTooLarge(mib),
        _ => error.into(),
    })
}
