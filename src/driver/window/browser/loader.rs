//! Loading the files that a player has given to a page, and keeping those that the settings name.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::storage::BrowserStorage;
use crate::app::Storage;
use crate::driver::FileLoader;
use crate::shell::{Loader, MemoryFiles, Resource, SETTINGS_FILE, Setting};
use crate::tileset::{LoadError, Tileset};

pub(super) struct BrowserLoader {
    settings: Arc<dyn Storage>,
    files: BrowserStorage,
    bundled: FileLoader,
}

impl BrowserLoader {
    /// A loader for the game with this id, with the files that its earlier runs have kept.
    pub fn new(id: &str, settings: Arc<dyn Storage>) -> Self {
        let files = BrowserStorage::new(&format!("{id}/files"));
        // A file that cannot be read is reported when a setting asks for it.
        for name in files.names().unwrap_or_default() {
            if let Ok(Some(bytes)) = files.read(&name) {
                MemoryFiles::insert(name, bytes);
            }
        }
        Self { settings, files, bundled: FileLoader::default() }
    }

    /// Storage is small, so a file stays there only while the settings name it.
    fn remove_unused(&self) -> io::Result<()> {
        let settings = self.settings.read(SETTINGS_FILE)?.unwrap_or_default();
        let Ok(settings) = toml::from_slice(&settings) else { return Ok(()) };
        let mut unused = self.files.names()?.into_iter().filter(|name| !names(&settings, name));
        unused.try_for_each(|name| self.files.remove(&name))
    }
}

impl Loader for BrowserLoader {
    fn load(&self, setting: Setting, value: &Path) -> Result<Resource, LoadError> {
        match setting {
            Setting::Tileset | Setting::TextSheet if MemoryFiles::get(value).is_some() => {
                Tileset::open(value).map(|tileset| Resource::Tileset(tileset.into()))
            }
            _ => self.bundled.load(setting, value),
        }
    }

    fn list(&self, setting: Setting) -> Vec<PathBuf> {
        self.bundled.list(setting)
    }

    fn keep(&self, value: &Path) -> io::Result<()> {
        self.remove_unused()?;
        let bytes = MemoryFiles::get(value);
        bytes.map_or(Ok(()), |bytes| self.files.write(&value.to_string_lossy(), &bytes))
    }
}

/// Whether any value in some settings is this name.
fn names(settings: &toml::Value, name: &str) -> bool {
    match settings {
        toml::Value::Table(table) => table.values().any(|value| names(value, name)),
        value => value.as_str() == Some(name),
    }
}
