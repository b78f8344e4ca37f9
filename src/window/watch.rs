//! Noticing sheets that are saved: the one in use, and any in the tileset folders.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use notify::event::{EventKind, ModifyKind};
use notify::{RecommendedWatcher, RecursiveMode, Watcher};

use crate::stage::looks_like_tileset;
use crate::tileset::Origin;

/// A file is read once it has been left alone for this long, so as not to catch it half written.
const CALM: Duration = Duration::from_millis(120);

/// It watches folders rather than files, since paint programs often save by renaming.
pub(super) struct Watch {
    /// `None` where the system has no more watches to give. All else still works.
    watcher: Option<RecommendedWatcher>,
    changes: mpsc::Receiver<PathBuf>,
    folders: Vec<PathBuf>,
    /// The sheet in use, and the file that this name leads to through any links.
    sheet: Option<(PathBuf, PathBuf)>,
    saved: Option<(PathBuf, Instant)>,
}

impl Watch {
    pub fn new(folders: &[PathBuf], ring: impl Fn() + Send + 'static) -> Self {
        let (sender, changes) = mpsc::channel();
        let watcher = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            let Ok(event) = event else { return };
            let is_write = matches!(event.kind, EventKind::Create(_) | EventKind::Modify(_))
                && !matches!(event.kind, EventKind::Modify(ModifyKind::Metadata(_)));
            if is_write && event.paths.into_iter().all(|path| sender.send(path).is_ok()) {
                ring();
            }
        });
        let folders = folders.iter().flat_map(std::path::absolute).collect();
        let mut watch = Self { watcher: watcher.ok(), changes, folders, sheet: None, saved: None };
        watch.watch_folders();
        watch
    }

    /// Watches each folder or, until it exists, the nearest one above it that does.
    fn watch_folders(&mut self) {
        for folder in self.folders.clone() {
            if let Some(nearest) = folder.ancestors().find(|path| path.is_dir()) {
                self.watch(nearest);
            }
        }
    }

    fn watch(&mut self, folder: &Path) {
        if let Some(watcher) = &mut self.watcher {
            let _ = watcher.watch(folder, RecursiveMode::NonRecursive);
        }
    }

    /// Keeps an eye on the tileset in use.
    pub fn follow(&mut self, tileset: &Origin) {
        match tileset {
            Origin::File(path) if self.sheet.as_ref().is_some_and(|(name, _)| name == path) => {}
            Origin::File(path) => {
                let file = path.canonicalize().unwrap_or_else(|_| path.clone());
                // A folder that is watched twice under two names reports only one of them.
                if !self.is_in_folders(path) || path.is_symlink() {
                    self.watch(file.parent().unwrap_or(&file));
                }
                self.sheet = Some((path.clone(), file));
            }
            Origin::Bundled(_) => self.sheet = None,
        }
    }

    /// The sheet that was saved last, once it is calm.
    pub fn take_saved(&mut self) -> Option<PathBuf> {
        while let Ok(path) = self.changes.try_recv() {
            if let Some(sheet) = self.sheet_changed_by(path) {
                self.saved = Some((sheet, Instant::now() + CALM));
            }
        }
        let (path, _) = self.saved.take_if(|(_, calm)| *calm <= Instant::now())?;
        path.is_file().then_some(path)
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.saved.as_ref().map(|(_, calm)| *calm)
    }

    fn sheet_changed_by(&mut self, path: PathBuf) -> Option<PathBuf> {
        if self.folders.iter().any(|folder| folder.starts_with(&path)) {
            // A folder that has just been made may hold a sheet already.
            self.watch_folders();
            let new = self.folders.iter().filter(|folder| folder.starts_with(&path));
            let entries = new.flat_map(std::fs::read_dir).flatten().flatten();
            return entries.map(|entry| entry.path()).filter(|path| looks_like_tileset(path)).min();
        }
        match &self.sheet {
            Some((name, file)) if path == *name || path == *file => Some(name.clone()),
            _ => (self.is_in_folders(&path) && looks_like_tileset(&path) && path.exists())
                .then_some(path),
        }
    }

    fn is_in_folders(&self, path: &Path) -> bool {
        self.folders.iter().any(|folder| path.parent() == Some(folder))
    }
}
