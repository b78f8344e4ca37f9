//! Files and folders on a desktop system, for saves and settings.

use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::{env, fs};

use super::file_loader::FileLoader;
use crate::app::{MemoryStorage, Storage, Waker};
use crate::shell::{Options, Platform, SETTINGS_FILE};
use crate::{read_file, replace_file};

const MAX_SAVE_MIB: u64 = 1024;
const MAX_SETTINGS_MIB: u64 = 1;

/// The files and threads of a desktop system. A run with no player writes no file of its own accord.
pub fn native_platform(options: &Options, waker: Waker, is_interactive: bool) -> Platform {
    let storage = options.storage.clone().unwrap_or_else(|| match is_interactive {
        true => Arc::new(FolderStorage::new(data_home().unwrap_or_default().join(&options.id))),
        false => Arc::new(MemoryStorage::default()),
    });
    let settings: Option<Arc<dyn Storage>> = match options.config.clone() {
        Some(path) => Some(Arc::new(ConfigFiles { path, is_writable: is_interactive })),
        None => options.remembers_settings.then(|| storage.clone()),
    };
    let loader =
        FileLoader { folders: options.tileset_folders.clone(), uses_threads: is_interactive };
    Platform { waker, storage, settings, loader: Arc::new(loader), is_interactive }
}

/// The folder for the data of all the player's programs. `XDG_DATA_HOME` counts on every system.
pub fn data_home() -> Option<PathBuf> {
    user_folder("XDG_DATA_HOME", ".local/share")
}

/// The folder for the settings of all the player's programs. `XDG_CONFIG_HOME` counts on every system.
pub fn config_home() -> Option<PathBuf> {
    user_folder("XDG_CONFIG_HOME", ".config")
}

fn user_folder(variable: &str, on_linux: &str) -> Option<PathBuf> {
    let absolute =
        |variable| env::var_os(variable).map(PathBuf::from).filter(|it| it.is_absolute());
    absolute(variable).or_else(|| match env::consts::OS {
        "windows" => absolute("APPDATA"),
        "macos" => Some(env::home_dir()?.join("Library/Application Support")),
        _ => Some(env::home_dir()?.join(on_linux)),
    })
}

/// Storage with a file for each name. Its folder is made at the first write.
#[derive(Debug)]
pub struct FolderStorage {
    folder: PathBuf,
}

impl FolderStorage {
    /// Storage in this folder.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// Does something to a name's file, and puts the file's path in any error.
    fn with_file<T>(
        &self,
        name: &str,
        action: impl FnOnce(&Path) -> io::Result<T>,
    ) -> io::Result<T> {
        if Path::new(name).file_name() != Some(name.as_ref()) {
            return Err(io::Error::new(
                ErrorKind::InvalidInput,
                format!("{name:?} is not a plain file name"),
            ));
        }
        let path = self.folder.join(name);
        action(&path)
            .map_err(|error| io::Error::new(error.kind(), format!("{}: {error}", path.display())))
    }
}

impl Storage for FolderStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.with_file(name, |path| unless_missing(read_file(path, MAX_SAVE_MIB)))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.with_file(name, |path| write(path, bytes))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.with_file(name, |path| unless_missing(fs::remove_file(path)).map(drop))
    }

    fn location(&self, name: &str) -> PathBuf {
        self.folder.join(name)
    }
}

/// The file that [`Options::config`] names, with the prompt's history beside it.
#[derive(Debug)]
struct ConfigFiles {
    path: PathBuf,
    is_writable: bool,
}

impl ConfigFiles {
    fn path_of(&self, name: &str) -> PathBuf {
        if name == SETTINGS_FILE { self.path.clone() } else { self.path.with_extension("history") }
    }
}

impl Storage for ConfigFiles {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        // A script must do the same whatever was typed in earlier runs.
        if name != SETTINGS_FILE && !self.is_writable {
            return Ok(None);
        }
        unless_missing(read_file(&self.path_of(name), MAX_SETTINGS_MIB))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.is_writable { write(&self.path_of(name), bytes) } else { Ok(()) }
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.write(name, &[])
    }
}

fn write(path: &Path, bytes: &[u8]) -> io::Result<()> {
    path.parent().map(fs::create_dir_all).transpose()?;
    replace_file(path, |file| file.write_all(bytes))
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        result => result.map(Some),
    }
}
