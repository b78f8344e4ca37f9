//! Reading a file up to a limit, editing it, and writing it so that a failure loses nothing.

#[cfg(target_family = "wasm")]
mod memory;

use std::fs::{self, File};
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

#[cfg(target_family = "wasm")]
pub use self::memory::MemoryFiles;

/// Reads a file that a player names, and refuses one of over `max_mib` MiB with
/// [`FileTooLarge`](io::ErrorKind::FileTooLarge). In a browser, the only files are those that the
/// player has dropped or picked.
///
/// ```no_run
/// let bytes = runegrid::read_file("title.xp".as_ref(), 16)?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read_file(path: &Path, max_mib: u64) -> io::Result<Vec<u8>> {
    let ((file, stated), limit) = (open(path)?, max_mib << 20);
    let mut bytes = Vec::new();
    // A pipe reports no length, so the limit is also applied while reading.
    if stated <= limit {
        file.take(limit + 1).read_to_end(&mut bytes)?;
    }
    if stated.max(bytes.len() as u64) > limit {
        let refusal = format!("larger than the limit of {max_mib} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, refusal));
    }
    Ok(bytes)
}

/// Opens a file, and returns it with the length that its metadata reports.
#[cfg(not(target_family = "wasm"))]
fn open(path: &Path) -> io::Result<(impl Read, u64)> {
    let file = File::open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length))
}

#[cfg(target_family = "wasm")]
fn open(path: &Path) -> io::Result<(impl Read, u64)> {
    let bytes = MemoryFiles::get(path).ok_or(io::ErrorKind::NotFound)?;
    let length = bytes.len() as u64;
    Ok((io::Cursor::new(bytes), length))
}

/// Whether a path names anything.
pub(crate) fn exists(path: &Path) -> bool {
    is_file(path).is_ok()
}

/// Whether a path names a regular file, rather than a folder, pipe or device.
pub(crate) fn is_file(path: &Path) -> io::Result<bool> {
    if cfg!(target_family = "wasm") {
        open(path).map(|_| true)
    } else {
        Ok(fs::metadata(path)?.is_file())
    }
}

/// Writes a file atomically, so that a failure or a kill leaves the old one intact. The data goes
/// to a temporary file beside `path`, which replaces it only on success. A read-only file is
/// refused.
///
/// ```no_run
/// use std::io::Write;
///
/// runegrid::replace_file("game.save".as_ref(), |file| file.write_all(b"depth 3"))?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn replace_file<E: From<io::Error>>(
    path: &Path,
    write: impl FnOnce(&mut File) -> Result<(), E>,
) -> Result<(), E> {
    let existing = fs::metadata(path).ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        // A pipe or a device, such as /dev/stdout, must be written to rather than replaced.
        return write(&mut File::create(path)?);
    }
    if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only").into());
    }
    let path = fs::canonicalize(path).or_else(|_| target_of(path))?;
    let draft = temporary_path_beside(&path);
    let file = File::create_new(&draft)?;
    let written =
        write_and_sync(file, existing, write).and_then(|()| Ok(fs::rename(&draft, &path)?));
    if written.is_err() {
        let _ = fs::remove_file(&draft);
    }
    written
}

/// Follows any symbolic links to find where a file that does not exist yet should be created.
fn target_of(path: &Path) -> io::Result<PathBuf> {
    const MAX_LINKS: usize = 40;
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = fs::read_link(&path) else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("its links form a loop"))
}

/// A hidden name that no other write uses, in this process or another.
fn temporary_path_beside(path: &Path) -> PathBuf {
    path.with_file_name(format!(".draft-{:016x}", RandomState::new().hash_one(path)))
}

fn write_and_sync<E: From<io::Error>>(
    mut file: File,
    replaced: Option<fs::Metadata>,
    write: impl FnOnce(&mut File) -> Result<(), E>,
) -> Result<(), E> {
    if let Some(replaced) = replaced {
        file.set_permissions(replaced.permissions())?;
    }
    write(&mut file)?;
    Ok(file.sync_data()?)
}

/// Changes a value in a TOML file, and keeps the comment after it.
#[cfg(feature = "persistence")]
pub(crate) fn set_toml(item: &mut toml_edit::Item, mut value: toml_edit::Value) {
    if let Some(old) = item.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *item = value.into();
}

/// The line, counted from 1, that holds the byte at `offset`.
pub(crate) fn line_at(text: &str, offset: usize) -> usize {
    1 + text.bytes().take(offset).filter(|&byte| byte == b'\n').count()
}
