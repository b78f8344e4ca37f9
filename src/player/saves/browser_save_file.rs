//! `save_file.rs` for a browser, where saves are entries of its storage.
//!
//! A tab cannot lock an entry. If it finds that another tab has changed its entry, it leaves that
//! entry alone and saves under a new name.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use runegrid::Storage;
use runegrid::driver::window::BrowserStorage;

use super::format::{self, ENDING};
use crate::game::Snapshot;

/// An entry starts with the time of its writing in milliseconds, as a big-endian `u64`.
const TIME_BYTES: usize = 8;

pub struct SaveFile {
    /// The entry's name.
    pub path: PathBuf,
    /// The entry as this tab last read or wrote it.
    known: Option<Vec<u8>>,
}

impl SaveFile {
    pub fn take(path: &Path) -> Result<Option<Self>> {
        Ok(Some(Self { path: path.to_owned(), known: entry(path)? }))
    }

    /// The first of `NAME-1.save`, `NAME-2.save` and so on that holds nothing.
    pub fn take_free(_folder: &Path, name: &str) -> Result<Self> {
        let taken = storage().names()?;
        let mut names = (1..).map(|number| format!("{name}-{number}.{ENDING}"));
        let free = names.find(|name| !taken.contains(name)).unwrap_or_default();
        Ok(Self { path: free.into(), known: None })
    }

    pub fn write(&mut self, snapshot: &Snapshot) -> Result<()> {
        let mut bytes = (js_sys::Date::now() as u64).to_be_bytes().to_vec();
        format::write(&mut bytes, snapshot)?;
        let stored = entry(&self.path)?;
        // A tab in which nothing has happened must not make its game the newest.
        if stored.is_some() && self.known.as_deref().map(content) == Some(content(&bytes)) {
            return Ok(());
        }
        if stored.is_some() && stored != self.known {
            let path = self.path.to_string_lossy();
            let (name, _number) = path.rsplit_once('-').unwrap_or_default();
            *self = Self::take_free(Path::new(""), name)?;
        }
        storage().write(&self.path.to_string_lossy(), &bytes)?;
        self.known = Some(bytes);
        Ok(())
    }

    pub fn clear(&mut self) -> io::Result<()> {
        if self.known.is_some() && entry(&self.path)? == self.known {
            storage().remove(&self.path.to_string_lossy())?;
        }
        self.known = None;
        Ok(())
    }
}

pub fn read(path: &Path) -> Result<Snapshot> {
    format::read(content(&entry(path)?.context("it is gone")?))
}

/// The saves whose names start with `name` and a dash, the newest first.
pub fn list(_folder: &Path, name: &str) -> Vec<PathBuf> {
    let start = format!("{name}-");
    let named = storage().names().into_iter().flatten().filter(|it| it.starts_with(&start));
    let mut saves: Vec<_> = named.map(PathBuf::from).collect();
    saves.sort_by_cached_key(|path| {
        Reverse(entry(path).ok().flatten().and_then(|it| it.first_chunk::<TIME_BYTES>().copied()))
    });
    saves
}

fn storage() -> BrowserStorage {
    BrowserStorage::new("runegrid/saves")
}

fn entry(path: &Path) -> io::Result<Option<Vec<u8>>> {
    storage().read(&path.to_string_lossy())
}

fn content(entry: &[u8]) -> &[u8] {
    entry.get(TIME_BYTES..).unwrap_or_default()
}
