//! A user's files in a browser. Those that were dropped can be read, and what is saved is downloaded,
//! so nothing is ever replaced.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use runegrid::driver::window::download;
use runegrid::shell::MemoryFiles;

use super::naming::file_name;

pub fn is_file(path: &Path) -> bool {
    MemoryFiles::get(path).is_some()
}

/// The first bytes of a file.
pub fn head(path: &Path, most: u64) -> io::Result<Vec<u8>> {
    let bytes = MemoryFiles::get(path).ok_or(ErrorKind::NotFound)?;
    Ok(bytes.iter().copied().take(most as usize).collect())
}

pub fn save_edited(
    path: &Path,
    bytes: &[u8],
    _is_as_read: impl FnOnce(&Path) -> bool,
) -> io::Result<PathBuf> {
    save_numbered(path, bytes)
}

/// The browser itself adds a number to a name that is taken.
pub fn save_numbered(path: &Path, bytes: &[u8]) -> io::Result<PathBuf> {
    download(&file_name(path), bytes);
    Ok(path.to_owned())
}
