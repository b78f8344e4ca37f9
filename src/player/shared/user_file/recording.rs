//! The file that `--record` names. It is written as the game goes on, so that a kill leaves all
//! that came before, and it never takes the place of an earlier recording.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use anyhow::Result;
use tempfile::TempPath;

use super::{Kind, check, create_numbered, inputs};

/// A recording's file. Dropping this without calling `keep` removes the file if it was created for
/// the recording.
pub struct Recording {
    /// The name that was asked for, or a numbered one if that was taken.
    pub path: PathBuf,
    /// Removes the file, if it was made for this recording.
    created: Option<TempPath>,
}

impl Recording {
    pub fn create(path: &Path, kind: Kind) -> Result<(Self, File)> {
        check(path, kind)?;
        let (path, file, is_new) = match claim(path)? {
            Some((file, is_new)) => (path.to_owned(), file, is_new),
            None => create_numbered(path).map(|(path, file)| (path, file, true))?,
        };
        inputs::add([&path]);
        let created = is_new.then(|| TempPath::try_from_path(&path)).transpose()?;
        Ok((Self { path, created }, file))
    }

    /// Keeps what was recorded, even if it stopped short.
    pub fn keep(self) -> io::Result<()> {
        self.created.map(TempPath::keep).transpose()?;
        Ok(())
    }
}

/// Opens a new or empty file that no other window is recording to, and says whether it is new.
/// Returns `None` if the file is taken.
fn claim(path: &Path) -> io::Result<Option<(File, bool)>> {
    let (file, is_new) = match File::create_new(path) {
        Ok(file) => (file, true),
        Err(error) if error.kind() != ErrorKind::AlreadyExists => return Err(error),
        Err(_) if fs::metadata(path).is_ok_and(|old| old.is_file() && old.len() > 0) => {
            return Ok(None);
        }
        Err(_) => (File::options().write(true).create(true).truncate(false).open(path)?, false),
    };
    let is_free = if !file.metadata()?.is_file() {
        true
    } else if cfg!(windows) {
        // Windows takes no lock, because it would stop viewers from reading the recording as it
        // grows.
        is_new
    } else {
        // A recording is empty until its first frame, so only the lock shows that it has begun.
        !matches!(file.try_lock(), Err(TryLockError::WouldBlock)) && file.metadata()?.len() == 0
    };
    Ok(is_free.then_some((file, is_new)))
}
