//! Noticing files that are saved: those of the tileset and the effect in use, and any in the tileset folders.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::event::{EventKind, ModifyKind};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::app::{Appearance, FileEvent};
use crate::driver::FileLoader;

/// A file is read once it has been left alone for this long, so as not to catch it half written.
const DEBOUNCE: Duration = Duration::from_millis(120);
/// A pack is copied file by file, in folders that are not watched.
const FOLDER_DEBOUNCE: Duration = Duration::from_secs(1);

/// It watches folders rather than files, since paint programs often save by renaming.
pub(super) struct Watch {
    /// `None` where the system has no more watches to give. All else still works.
    watcher: Option<RecommendedWatcher>,
    changes: mpsc::Receiver<PathBuf>,
    /// The tileset folders. These and all other paths here are free of links, since a folder that is
    /// watched under two names reports only one of them.
    folders: Vec<PathBuf>,
    /// The files of the tileset in use, as it names them, and as they really are.
    named: Vec<PathBuf>,
    in_use: Vec<PathBuf>,
    /// Whether the last of those is the file of the effect.
    has_effect: bool,
    saved: Option<(FileEvent, Instant)>,
}

impl Watch {
    pub fn new(folders: &[PathBuf], wake: impl Fn() + Send + 'static) -> Self {
        let (sender, changes) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let Ok(event) = event else { return };
            let is_write = matches!(event.kind, EventKind::Create(_) | EventKind::Modify(_))
                && !matches!(event.kind, EventKind::Modify(ModifyKind::Metadata(_)));
            if is_write && event.paths.into_iter().all(|path| sender.send(path).is_ok()) {
                wake();
            }
        });
        let folders = folders.iter().map(|folder| real(folder)).collect();
        let watcher = watcher.inspect_err(|error| log::warn!("no file is watched: {error}")).ok();
        let mut watch = Self {
            watcher,
            changes,
            folders,
            named: Vec::new(),
            in_use: Vec::new(),
            has_effect: false,
            saved: None,
        };
        watch.watch_folders();
        watch
    }

    /// Watches each folder or, until it exists, the nearest one above it that does.
    fn watch_folders(&mut self) {
        let mut folders: Vec<_> = self.in_use.iter().flat_map(|file| file.parent()).collect();
        folders.extend(
            self.folders.iter().flat_map(|folder| folder.ancestors().find(|path| path.is_dir())),
        );
        folders.sort();
        folders.dedup();
        for folder in folders {
            let watched =
                self.watcher.as_mut().map(|it| it.watch(folder, RecursiveMode::NonRecursive));
            if let Some(Err(error)) = watched {
                log::warn!("{} is not watched: {error}", folder.display());
            }
        }
    }

    /// Watches the files of the tileset and of the effect in use.
    pub fn follow(&mut self, appearance: &Appearance) {
        let effect = appearance.effect.file();
        let files = appearance.tileset.pack.files.iter().map(PathBuf::as_path).chain(effect);
        if !files.clone().eq(&self.named) {
            (self.named, self.has_effect) = (files.map(Path::to_owned).collect(), effect.is_some());
            self.in_use = self.named.iter().map(|file| real(file)).collect();
            self.watch_folders();
        }
    }

    /// What was saved last, once it has been left alone for a moment.
    pub fn take_event(&mut self) -> Option<FileEvent> {
        while let Ok(path) = self.changes.try_recv() {
            if let Some(saved) = self.meaning_of(path) {
                let is_folder = matches!(&saved, FileEvent::Appeared(path) if path.is_dir());
                self.saved = Some((
                    saved,
                    Instant::now() + if is_folder { FOLDER_DEBOUNCE } else { DEBOUNCE },
                ));
            }
        }
        let (saved, _) = self.saved.take_if(|(_, due)| *due <= Instant::now())?;
        Some(saved).filter(|saved| !matches!(saved, FileEvent::Appeared(path) if !path.exists()))
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.saved.as_ref().map(|(_, due)| *due)
    }

    fn meaning_of(&mut self, path: PathBuf) -> Option<FileEvent> {
        if self.has_effect && self.in_use.last() == Some(&path) {
            return Some(FileEvent::EffectChanged);
        }
        if self.in_use.contains(&path) {
            return Some(FileEvent::TilesetChanged);
        }
        if self.folders.iter().any(|folder| folder.starts_with(&path)) {
            // A folder that has just been made may hold a sheet already.
            self.watch_folders();
            let new = self.folders.iter().filter(|folder| folder.starts_with(&path));
            let entries =
                new.flat_map(std::fs::read_dir).flatten().flatten().map(|entry| entry.path());
            return entries
                .filter(|path| FileLoader::may_be_tileset(path))
                .min()
                .map(FileEvent::Appeared);
        }
        let is_in_folder = self.folders.iter().any(|folder| path.parent() == Some(folder));
        (is_in_folder && FileLoader::may_be_tileset(&path) && path.exists())
            .then_some(FileEvent::Appeared(path))
    }
}

/// A path with its links followed, as far as it exists.
fn real(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolve = |start: &Path| {
        let rest = path.strip_prefix(start).ok()?;
        Some(start.canonicalize().ok()?.components().chain(rest.components()).collect())
    };
    path.ancestors().find_map(resolve).unwrap_or_else(|| path.clone())
}
