//! The files that games are saved in. A window locks its own, so no two write the same one.

use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::archive::{Reader, SAVE, Writer};
use crate::game::Snapshot;

const ENDING: &str = "save";

pub struct SaveFile {
    pub path: PathBuf,
    /// The system lets go of this when the program ends, however it ends.
    _lock: File,
}

impl SaveFile {
    /// `None` if another window has it.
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

    pub fn write(&self, snapshot: &Snapshot) -> io::Result<()> {
        runegrid::replace_file(&self.path, |file| {
            let mut writer = Writer::new(file, &SAVE)?;
            writer.write(snapshot)?;
            writer.finish().map(drop)
        })
    }

    pub fn clear(&self) -> io::Result<()> {
        if self.path.exists() {
            fs::remove_file(&self.path)?;
        }
        Ok(())
    }
}

pub fn read(path: &Path) -> Result<Snapshot> {
    let mut reader = Reader::open(path, &SAVE)?;
    let snapshot = reader.read()?;
    // Reading to the end checks gzip's checksum.
    ensure!(reader.read::<()>()?.is_none() && !reader.is_cut_off, "it is cut off");
    snapshot.context("it holds no game")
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
