//! How cells look: sheets of tiles, palettes and fonts, and the files that they come from.

#[cfg_attr(not(feature = "zip"), path = "no_archive.rs")]
mod archive;
mod background;
mod bitmap_font;
mod bundled;
mod charset;
mod cut;
mod decode;
mod effect;
#[cfg(feature = "gpu")]
mod effect_check;
mod error;
mod files;
mod font;
#[cfg_attr(not(feature = "gpu"), path = "no_font_faces.rs")]
mod font_faces;
mod format;
#[cfg(feature = "gpu")]
mod letters;
mod look;
mod nethack;
mod nethack_release;
mod pack;
mod palettes;
mod recognise;
mod sheet;
mod similarity;
mod text;
mod xpm;

use std::path::{Path, PathBuf};

pub use background::Background;
pub use bundled::Bundled;
pub use charset::Charset;
pub use cut::Layout;
pub use effect::Effect;
#[cfg(feature = "gpu")]
pub(crate) use effect_check::effect_shader;
pub use error::{LoadError, LoadErrorKind, Warning};
pub use font::Font;
#[cfg(feature = "gpu")]
pub(crate) use font_faces::INSTALLED_FONTS;
pub use format::SheetFormat;
#[cfg(feature = "gpu")]
pub(crate) use letters::LetterShape;
pub use look::{Look, Mode};
pub use nethack_release::{NetHackRelease, NetHackSheet};
pub use pack::{Pack, WindowSize};
pub use sheet::Sheet;
pub use text::decode_text;
pub(crate) use text::try_decode_text;

/// A sheet that a player can choose, and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Tileset {
    /// Where it came from.
    pub origin: Origin,
    /// Its tiles.
    pub sheet: Sheet,
    /// The palette, sprites and other things that were loaded with the sheet.
    pub pack: Pack,
}

/// Where a tileset comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Inside this library.
    Bundled(Bundled),
    /// Inside a game, which gave it this name.
    Embedded(String),
    /// In a file, or the folder of a pack.
    File(PathBuf),
}

impl Origin {
    /// What to call it on screen.
    pub fn name(&self) -> String {
        match self {
            Self::Bundled(bundled) => bundled.name().to_owned(),
            Self::Embedded(name) => name.clone(),
            Self::File(path) => path.file_name().unwrap_or(path.as_os_str()).display().to_string(),
        }
    }

    /// The value of the `tileset` setting that selects it.
    pub fn value(&self) -> PathBuf {
        match self {
            Self::Bundled(bundled) => bundled.name().into(),
            Self::Embedded(name) => name.into(),
            Self::File(path) => path.clone(),
        }
    }
}

impl Tileset {
    /// A game's own sheet, under the name that its players see.
    pub fn embedded(name: impl Into<String>, sheet: Sheet) -> Self {
        Self { origin: Origin::Embedded(name.into()), sheet, pack: Pack::default() }
    }

    /// Reads a sheet or a bitmap font, or a Dwarf Fortress pack or install by its folder or its
    /// `init.txt`. With the `zip` feature, any of these may be in an archive.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let given = path.as_ref();
        let path = std::path::absolute(given).unwrap_or_else(|_| given.to_owned());
        let mut pack = Pack::default();
        let tileset = match pack.read_unknown_sheet(&path) {
            Err(LoadErrorKind::NotAFile | LoadErrorKind::NotAnImage) => Self::of_install(&path),
            Err(LoadErrorKind::OtherFormat("ZIP", _)) => Self::of_archive(path),
            sheet => sheet.map(|sheet| Self { origin: Origin::File(path), sheet, pack }),
        };
        tileset.map_err(|kind| kind.in_file(given))
    }

    fn of_install(path: &Path) -> Result<Self, LoadErrorKind> {
        let (install, mut pack) = (pack::Install::find(path)?, Pack::default());
        let sheet = pack.read_install(&install)?;
        Ok(Self { origin: Origin::File(install.origin), sheet, pack })
    }

    fn of_archive(path: PathBuf) -> Result<Self, LoadErrorKind> {
        let bytes = files::read_within(&path, decode::MAX_FILE_MIB)?;
        let Self { sheet, pack, .. } = archive::inside(&path, bytes, || Self::of_install(&path))?;
        // The files inside an archive cannot be watched for changes or given a side file.
        let pack = Pack { files: vec![path.clone()], sheet_file: None, ..pack };
        Ok(Self { origin: Origin::File(path), sheet, pack })
    }
}

impl From<Bundled> for Tileset {
    fn from(bundled: Bundled) -> Self {
        let mut pack = Pack::default();
        pack.add_props(bundled);
        Self { origin: Origin::Bundled(bundled), sheet: bundled.sheet(), pack }
    }
}
