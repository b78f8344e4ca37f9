//! Where a pack keeps its parts, in every version from 40d to v50.

use std::path::{Path, PathBuf};

use super::init;
use super::paths::{entries, files, folders, resolve};
use crate::grid::Palette;
use crate::tileset::LoadErrorKind;
use crate::tileset::decode::read_text;
use crate::tileset::files::{is_file, is_folder};

/// In each list, a later file overrides an earlier one.
const INITS: [&str; 4] =
    ["init.txt", "data/init/init_default.txt", "data/init/init.txt", "prefs/init.txt"];
const SCHEMES: [&str; 3] = ["colors.txt", "data/init/colors.txt", "prefs/colors.txt"];
/// A folder that contains any of these is the root of a pack.
const MARKER_FOLDERS: [&str; 3] = ["data/init", "data/art", "raw/graphics"];
/// How far inside a folder a pack is looked for.
const MAX_DEPTH: usize = 3;

/// The files of a pack or an install.
pub(in crate::tileset) struct Install {
    /// The path that opens it again: its folder, or its settings file if the folder alone would not
    /// lead to that file.
    pub origin: PathBuf,
    root: PathBuf,
    pub(super) inits: Vec<PathBuf>,
    pub(super) schemes: Vec<PathBuf>,
}

impl Install {
    /// The pack in a folder, or the one that a file of settings belongs to.
    pub fn find(path: &Path) -> Result<Self, LoadErrorKind> {
        // `..` has no name to show, and no parent to look in.
        let path = &if path.file_name().is_some() {
            std::path::absolute(path).unwrap_or_else(|_| path.to_owned())
        } else {
            path.canonicalize()?
        };
        if !is_folder(path) {
            return Self::of_settings(path);
        }
        if entries(path).is_empty() {
            return Err(LoadErrorKind::EmptyFolder);
        }
        let is_part = ["data", "init", "raw", "graphics"].iter().any(|name| path.ends_with(name));
        let root = folders(path, MAX_DEPTH).into_iter().find(|folder| is_root(folder));
        let root = root.or_else(|| root_above(path).filter(|_| is_part));
        Ok(Self::at(&root.unwrap_or_else(|| unwrapped(path))))
    }

    fn of_settings(path: &Path) -> Result<Self, LoadErrorKind> {
        let text = match read_text(path) {
            Err(LoadErrorKind::FileTooLarge(_)) => return Err(LoadErrorKind::NotAnImage),
            text => text?,
        };
        if !init::names_a_font(&text) && !path.ends_with("prefs/init.txt") {
            return Err(Palette::from_scheme(&text)
                .map_or(LoadErrorKind::NotAnImage, |_| LoadErrorKind::OnlyColors));
        }
        let root = root_above(path);
        let mut install = Self::at(root.as_deref().or(path.parent()).unwrap_or(path));
        if root.is_none() || !install.inits.iter().any(|init| init == path) {
            (install.origin, install.inits) = (path.to_owned(), vec![path.to_owned()]);
        }
        Ok(install)
    }

    fn at(root: &Path) -> Self {
        let existing = |names: &[&str]| names.iter().filter_map(|it| resolve(root, it)).collect();
        let (inits, schemes) = (existing(&INITS), existing(&SCHEMES));
        Self { origin: root.to_owned(), root: root.to_owned(), inits, schemes }
    }

    /// Reads its palette. Version 40d keeps the colours in `init.txt`, so that is read too.
    pub fn palette(&self) -> Option<Palette> {
        let texts: Vec<_> =
            self.inits.iter().chain(&self.schemes).flat_map(|it| read_text(it)).collect();
        Palette::from_scheme(&texts.join("\n")).ok()
    }

    /// Finds the file of a font. Other extensions are tried, because `init.txt` often still names a
    /// BMP that has been converted to PNG.
    pub(super) fn font(&self, name: &str) -> Option<PathBuf> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let names = [name.to_owned(), format!("{stem}.png"), format!("{stem}.bmp")];
        let folder = self.art_folder();
        names.iter().filter_map(|name| resolve(&folder, name)).find(|path| is_file(path))
    }

    /// The images that could be its font. A settings file outside a pack has none.
    pub(super) fn art(&self) -> Vec<PathBuf> {
        let mut images =
            files(&self.art_folder(), &["png", "bmp", "gif", "bdf", "psf", "psfu", "gz"]);
        let is_pointer = |path: &Path| path.file_stem().is_some_and(|stem| stem == "mouse");
        // The images in a mod's root are previews for the Steam Workshop.
        images.retain(|path| self.origin == self.root && !is_pointer(path) && !is_mod(&self.root));
        // Every install has the stock `curses_` fonts, so they go last and the pack's own font is
        // preferred.
        images.sort_by_key(|it| {
            it.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"curses_"))
        });
        images
    }

    /// Whether it is an install or a mod of v50 or later, whose map has the size of its sprites.
    pub(super) fn is_v50(&self) -> bool {
        is_mod(&self.root) || resolve(&self.root, "data/vanilla").is_some()
    }

    fn art_folder(&self) -> PathBuf {
        resolve(&self.root, "data/art").unwrap_or_else(|| self.root.clone())
    }

    /// The text files of its graphics sets.
    pub(super) fn graphics(&self) -> Vec<PathBuf> {
        let modules =
            resolve(&self.root, "data/vanilla").map(|it| entries(&it)).unwrap_or_default();
        let owners =
            [self.root.clone()].into_iter().chain(resolve(&self.root, "raw")).chain(modules);
        let sets = owners.filter_map(|owner| resolve(&owner, "graphics"));
        sets.flat_map(|set| folders(&set, 2)).flat_map(|folder| files(&folder, &["txt"])).collect()
    }
}

fn is_root(folder: &Path) -> bool {
    MARKER_FOLDERS.iter().any(|marker| resolve(folder, marker).is_some()) || is_mod(folder)
}

fn is_mod(folder: &Path) -> bool {
    ["info.txt", "graphics"].iter().all(|part| resolve(folder, part).is_some())
}

/// Descends through folders that contain only one subfolder, which archives often have.
fn unwrapped(folder: &Path) -> PathBuf {
    let inner = |folder: &PathBuf| match &entries(folder)[..] {
        [only] if is_folder(only) => Some(only.clone()),
        _ => None,
    };
    std::iter::successors(Some(folder.to_owned()), inner)
        .take(MAX_DEPTH + 1)
        .last()
        .unwrap_or_default()
}

/// The root of the pack that contains `path`. It looks up to three levels above, which is enough
/// for `data/init/init.txt`.
fn root_above(path: &Path) -> Option<PathBuf> {
    path.ancestors().skip(1).take(3).find(|folder| is_root(folder)).map(Path::to_owned)
}
