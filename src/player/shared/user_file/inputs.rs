//! The files that this run reads, which its output must never overwrite. The list is global to the
//! process.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use runegrid::Tileset;
use runegrid::tileset::Origin;

static INPUTS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn locked() -> MutexGuard<'static, Vec<PathBuf>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Adds paths to the list. It is harmless to add an argument that is not a file.
pub fn add(paths: impl IntoIterator<Item = impl Into<PathBuf>>) {
    locked().extend(paths.into_iter().map(Into::into));
}

/// Adds a tileset's sheet, and all the other files of its pack.
pub fn add_tileset(tileset: &Tileset) {
    if let Origin::File(path) = &tileset.origin {
        add([path]);
    }
    add(&tileset.pack.files);
}

/// Whether a file is one of the inputs, by any path or link.
pub(super) fn contains(path: &Path) -> bool {
    // Comparing opens both files, and opening a pipe could wait for ever.
    let is_same =
        |input: &PathBuf| input.is_file() && same_file::is_same_file(input, path).unwrap_or(false);
    locked().iter().any(is_same)
}
