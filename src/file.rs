//! Reading a file up to a limit, editing it, and writing it so that a failure loses nothing.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;

/// Reads a file that a player names, and refuses one of over `most_mib` MiB with
/// [`FileTooLarge`](io::ErrorKind::FileTooLarge).
///
/// ```no_run
/// let bytes = runegrid::read_file("title.xp".as_ref(), 16)?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn read_file(path: &Path, most_mib: u64) -> io::Result<Vec<u8>> {
    let (file, most, mut bytes) = (File::open(path)?, most_mib << 20, Vec::new());
    // A pipe reports no length, so the limit is also applied while reading.
    if file.metadata()?.len() > most || file.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        let refusal = format!("larger than the limit of {most_mib} MiB");
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, refusal));
    }
    Ok(bytes)
}

/// Writes a file so that a failure, or a kill, leaves the old one whole: beside `path`, taking its
/// place only when all went well. A read-only file is refused.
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
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let folder = path.parent().unwrap_or(&path);
    let mut draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = existing {
        draft.as_file().set_permissions(existing.permissions())?;
    }
    write(draft.as_file_mut())?;
    draft.as_file().sync_data()?;
    draft.persist(&path).map_err(io::Error::from)?;
    Ok(())
}

/// Changes a value in a TOML file, and keeps the comment after it.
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
