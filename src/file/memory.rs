//! The files of a web page, which has no file system.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

type Files = BTreeMap<PathBuf, Arc<[u8]>>;

/// The files that [`read_file`](crate::read_file) and [`Tileset::open`](crate::Tileset::open) find
/// in a browser. The driver adds each one that the player drops or picks.
pub struct MemoryFiles;

impl MemoryFiles {
    /// Adds a file, in place of any other at that path.
    pub fn insert(path: impl Into<PathBuf>, bytes: impl Into<Arc<[u8]>>) {
        locked().insert(path.into(), bytes.into());
    }

    /// The bytes of a file, if there is one at that path.
    pub fn get(path: &Path) -> Option<Arc<[u8]>> {
        locked().get(path).cloned()
    }
}

fn locked() -> MutexGuard<'static, Files> {
    static FILES: Mutex<Files> = Mutex::new(BTreeMap::new());
    FILES.lock().unwrap_or_else(PoisonError::into_inner)
}
