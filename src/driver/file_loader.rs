//! Finding tilesets, fonts and palettes by name: among the bundled ones, in folders, or by path.

use std::fs;
use std::path::{Path, PathBuf};

use crate::grid::Palette;
use crate::shell::{Loader, Resource, Setting};
use crate::tileset::{Bundled, Effect, Font, LoadError, LoadErrorKind, Origin, Tileset};

/// Loads what settings name from the file system.
#[derive(Clone, Debug, Default)]
pub struct FileLoader {
    /// The folders in which a tileset is found by its name.
    pub folders: Vec<PathBuf>,
    /// Whether each choice is loaded on a thread of its own.
    pub uses_threads: bool,
}

impl FileLoader {
    /// Whether something in a tileset folder is meant as a sheet or a pack, and is no editor's draft.
    pub fn may_be_tileset(path: &Path) -> bool {
        let is_hidden =
            path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        let ending = path.extension().unwrap_or_default();
        let endings = ["bmp", "png", "gif", "zip", "bdf", "psf", "psfu", "gz"];
        !is_hidden
            && (endings.iter().any(|known| ending.eq_ignore_ascii_case(known)) || path.is_dir())
    }

    /// The bundled tileset of that name, or the file at that path, or one so named in the folders.
    pub fn tileset(&self, name_or_path: &Path) -> Result<Tileset, LoadError> {
        find_tileset(name_or_path, &self.folders)
    }
}

impl Loader for FileLoader {
    fn load(&self, setting: Setting, value: &Path) -> Result<Resource, LoadError> {
        match setting {
            Setting::Font => Font::find(value).map(Resource::Font),
            Setting::Palette => Palette::find(value).map(Resource::Palette),
            Setting::Effect => Effect::find(value).map(Resource::Effect),
            _ => self.tileset(value).map(|tileset| Resource::Tileset(tileset.into())),
        }
    }

    fn list(&self, setting: Setting) -> Vec<PathBuf> {
        match setting {
            Setting::Tileset | Setting::TextSheet => {
                available(&self.folders).iter().map(Origin::value).collect()
            }
            Setting::Font => Font::monospaced_families().into_iter().map(PathBuf::from).collect(),
            Setting::Palette => Palette::NAMES.map(PathBuf::from).into(),
            Setting::Effect => Effect::NAMES.map(PathBuf::from).into(),
            _ => Vec::new(),
        }
    }

    fn spawn(&self, job: Box<dyn FnOnce() + Send>) {
        if self.uses_threads {
            std::thread::spawn(job);
        } else {
            job();
        }
    }
}

fn find_tileset(name_or_path: &Path, folders: &[PathBuf]) -> Result<Tileset, LoadError> {
    if let Some(bundled) = Bundled::ALL.into_iter().find(|bundled| name_or_path == bundled.name()) {
        return Ok(bundled.into());
    } else if name_or_path.exists() {
        return Tileset::open(name_or_path);
    }
    let all = available(folders);
    let is_wanted = |origin: &&Origin| {
        let name = PathBuf::from(origin.name());
        let names = [Some(name.as_os_str()), name.file_stem()];
        names.into_iter().flatten().any(|name| name.eq_ignore_ascii_case(name_or_path))
    };
    match all.iter().find(is_wanted) {
        Some(Origin::Bundled(bundled)) => Ok((*bundled).into()),
        Some(Origin::File(path)) => Tileset::open(path),
        Some(Origin::Embedded(_)) | None => {
            let names: Vec<_> = all.iter().take(20).map(Origin::name).collect();
            let remedy = format!("there are: {}", names.join(", "));
            Err(LoadError {
                path: name_or_path.into(),
                kind: LoadErrorKind::Unknown { kind: "tileset", remedy },
            })
        }
    }
}

fn available(folders: &[PathBuf]) -> Vec<Origin> {
    let entries = folders.iter().flat_map(fs::read_dir).flatten().flatten();
    let mut files: Vec<_> = entries.flat_map(|entry| std::path::absolute(entry.path())).collect();
    files.retain(|path| FileLoader::may_be_tileset(path) && !is_bundled(path));
    files.extend(folders.iter().filter(|path| path.is_file()).cloned());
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
