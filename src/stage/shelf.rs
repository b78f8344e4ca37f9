//! The tilesets within reach: bundled ones, those in the watched folders, and those dropped.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc;

use crate::app::Waker;
use crate::tileset::{Bundled, Fault, LoadError, Origin, Tileset};

pub(super) struct Shelf {
    folders: Vec<PathBuf>,
    /// Every tileset that has been shown, wherever it lies.
    seen: Vec<Origin>,
    current: Origin,
    /// Where F3 goes on from. It passes a bad file, while `current` stays.
    cursor: Origin,
    /// The file that a thread is reading. Asking for another abandons it.
    fetching: Option<mpsc::Receiver<Result<Tileset, LoadError>>>,
    waker: Waker,
}

impl Shelf {
    pub fn new(current: Origin, folders: Vec<PathBuf>, waker: Waker) -> Self {
        let (seen, cursor) = (vec![current.clone()], current.clone());
        Self { folders, seen, current, cursor, fetching: None, waker }
    }

    pub fn current(&self) -> &Origin {
        &self.current
    }

    pub fn set_current(&mut self, origin: Origin) {
        if !self.seen.contains(&origin) {
            self.seen.push(origin.clone());
        }
        (self.cursor, self.current, self.fetching) = (origin.clone(), origin, None);
    }

    pub fn next(&mut self) -> Origin {
        let mut all = within_reach(&self.folders);
        let elsewhere = self.seen.iter().filter(|origin| !all.contains(origin));
        let elsewhere =
            elsewhere.filter(|origin| matches!(origin, Origin::File(path) if path.exists()));
        all.extend(elsewhere.cloned().collect::<Vec<_>>());
        let next =
            all.iter().position(|origin| *origin == self.cursor).map_or(0, |index| index + 1);
        self.cursor = all.swap_remove(next % all.len());
        self.cursor.clone()
    }

    pub fn fetch(&mut self, origin: Origin) {
        let (sender, receiver) = mpsc::channel();
        let waker = self.waker.clone();
        self.fetching = Some(receiver);
        std::thread::spawn(move || {
            if sender.send(origin.load()).is_ok() {
                waker.wake();
            }
        });
    }

    pub fn take_fetched(&mut self) -> Option<Result<Tileset, LoadError>> {
        self.waker.take();
        self.fetching.as_ref()?.try_recv().ok()
    }
}

/// The bundled tileset of that name, or the file at that path, or one so named in the `folders`.
pub fn find_tileset(name_or_path: &Path, folders: &[PathBuf]) -> Result<Tileset, LoadError> {
    if name_or_path.is_file() {
        return Tileset::open(name_or_path);
    }
    let all = within_reach(folders);
    let is_wanted = |origin: &&Origin| {
        let name = PathBuf::from(origin.name());
        let names = [Some(name.as_os_str()), name.file_stem()];
        names.into_iter().flatten().any(|name| name.eq_ignore_ascii_case(name_or_path))
    };
    match all.iter().find(is_wanted) {
        Some(origin) => origin.load(),
        None if name_or_path.exists() => Tileset::open(name_or_path),
        None => {
            let names: Vec<_> = all.iter().take(20).map(Origin::name).collect();
            let remedy = format!("there are: {}", names.join(", "));
            Err(Fault::Unknown { kind: "tileset", remedy }.in_file(name_or_path))
        }
    }
}

/// Whether a file in a watched folder is meant as a tileset, and is no editor's draft.
pub(crate) fn looks_like_tileset(path: &Path) -> bool {
    let is_hidden = path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let ending = path.extension().unwrap_or_default();
    !is_hidden && ["bmp", "png", "gif"].iter().any(|known| ending.eq_ignore_ascii_case(known))
}

fn within_reach(folders: &[PathBuf]) -> Vec<Origin> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut files: Vec<_> = entries.flat_map(|entry| std::path::absolute(entry.path())).collect();
    files.retain(|path| looks_like_tileset(path) && !is_bundled(path));
    files.sort_by_cached_key(|path| {
        (path.file_name().map(|name| name.to_ascii_lowercase()), path.clone())
    });
    files.dedup();
    Bundled::ALL
        .map(Origin::Bundled)
        .into_iter()
        .chain(files.into_iter().map(Origin::File))
        .collect()
}

/// In a clone of the repository, `tilesets/` holds the bundled sheets themselves.
fn is_bundled(path: &Path) -> bool {
    Bundled::ALL.iter().any(|bundled| {
        path.file_stem().is_some_and(|stem| stem == bundled.name())
            && fs::read(path).is_ok_and(|bytes| bytes == bundled.bytes())
    })
}
