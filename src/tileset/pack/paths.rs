//! Finding a pack's files regardless of letter case and slashes, because most packs are made on
//! Windows.

use std::collections::HashMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use crate::tileset::files::{self, exists, is_file, is_folder};

/// The most entries that are read from a folder, so that opening a huge one by mistake fails
/// quickly.
const MAX_ENTRIES: usize = 10_000;
const MAX_FOLDERS: usize = 500;

/// Resolves paths, and caches the listing of each folder.
#[derive(Default)]
pub(super) struct Finder {
    /// Each folder's entries, by their names in lower case.
    listings: HashMap<PathBuf, HashMap<OsString, PathBuf>>,
}

impl Finder {
    /// Finds the file or folder at a relative path, ignoring letter case and accepting either
    /// slash.
    pub fn resolve(&mut self, folder: &Path, relative: &str) -> Option<PathBuf> {
        let mut names = relative.split(['/', '\\']).filter(|name| !["", "."].contains(name));
        names.try_fold(folder.to_owned(), |folder, name| {
            let exact = Some(folder.join(name)).filter(|path| exists(path));
            exact.or_else(|| {
                let listing = self.listings.entry(folder).or_insert_with_key(|folder| {
                    let keyed =
                        |path: PathBuf| Some((path.file_name()?.to_ascii_lowercase(), path));
                    entries(folder).into_iter().rev().filter_map(keyed).collect()
                });
                listing.get(&OsString::from(name.to_ascii_lowercase())).cloned()
            })
        })
    }
}

/// As [`Finder::resolve`], for one path.
pub(super) fn resolve(folder: &Path, relative: &str) -> Option<PathBuf> {
    Finder::default().resolve(folder, relative)
}

/// What a folder holds, in order, without hidden files and the metadata folders of archivers.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths = files::entries(folder, MAX_ENTRIES);
    paths.retain(|path| {
        let name = path.file_name().unwrap_or_default();
        !name.as_encoded_bytes().starts_with(b".") && name != "__MACOSX"
    });
    paths.sort();
    paths
}

/// The files in a folder that have one of these endings.
pub(super) fn files(folder: &Path, endings: &[&str]) -> Vec<PathBuf> {
    let mut paths = entries(folder);
    paths.retain(|path| {
        let ending = path.extension().unwrap_or_default();
        endings.iter().any(|known| ending.eq_ignore_ascii_case(known)) && is_file(path)
    });
    paths
}

/// A folder and its subfolders down to `depth` levels, in breadth-first order.
pub(super) fn folders(top: &Path, depth: usize) -> Vec<PathBuf> {
    let (mut all, mut start) = (vec![top.to_owned()], 0);
    for _ in 0..depth {
        let inner =
            all[start..].iter().flat_map(|folder| entries(folder)).filter(|it| is_folder(it));
        let inner: Vec<_> = inner.take(MAX_FOLDERS.saturating_sub(all.len())).collect();
        start = all.len();
        all.extend(inner);
    }
    all
}
