//! The files that games are saved in. A window locks its own, so no two write the same one.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::format::{self, ENDING};
use crate::game::Snapshot;

pub struct SaveFile {
    pub path: PathBuf,
    /// The operating system releases this lock when the program ends, even if it crashes.
    _lock: File,
}

impl SaveFile {
    /// Locks a save. Returns `None` if another window holds the lock.
    pub fn take(path: &Path) -> Result<Option<Self>> {
        let lock = path.with_extension("lock");
        let lock = File::options().write(true).create(true).truncate(false).open(lock)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Self { path: path.to_owned(), _lock: lock })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    /// The first of `NAME-1.save`, `NAME-2.save` and so on that nobody uses.
    pub fn take_free(folder: &Path, name: &str) -> Result<Self> {
        fs::create_dir_all(folder)?;
        for path in (1..1000).map(|number| folder.join(format!("{name}-{number}.{ENDING}"))) {
            if let Some(save_file) = Self::take(&path)?.filter(|_| !path.exists()) {
                return Ok(save_file);
            }
        }
        anyhow::bail!("it holds too many saved games")
    }

    pub fn write(&mut self, snapshot: &Snapshot) -> io::Result<()> {
        runegrid::replace_file(&self.path, |file| format::write(file, snapshot))
    }

    pub fn clear(&mut self) -> io::Result<()> {
        if self.path.exists() {
            fs::remove_file(&self.path)?;
        }
        Ok(())
    }
}

pub fn read(path: &Path) -> Result<Snapshot> {
    format::read(File::open(path)?)
}

/// The saves whose names start with `name` and a dash, the newest first.
pub fn list(folder: &Path, name: &str) -> Vec<PathBuf> {
    let start = format!("{name}-");
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.filter(|entry| entry.file_name().to_string_lossy().starts_with(&start));
    let mut saves: Vec<_> = named
        .map(|entry| entry.path())
        .filter(|path| path.extension() == Some(ENDING.as_ref()))
        .collect();
    saves.sort_by_cached_key(|path| Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    saves
}
