//! How cells look: sheets of tiles, palettes and fonts, and the files that they come from.

mod bundled;
mod decode;
mod error;
mod font;
mod letters;
mod look;
mod palettes;
mod sheet;

use std::path::{Path, PathBuf};

pub use bundled::Bundled;
pub use error::{Fault, LoadError};
pub use font::Font;
pub(crate) use letters::LetterShape;
pub use look::{Look, Mode};
pub use sheet::Sheet;

/// A sheet that a player can choose, and where it came from.
#[derive(Clone, Debug, PartialEq)]
pub struct Tileset {
    /// Where it came from.
    pub origin: Origin,
    /// Its tiles.
    pub sheet: Sheet,
}

/// Where a tileset is to be had.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// Inside the program.
    Bundled(Bundled),
    /// In a file.
    File(PathBuf),
}

impl Origin {
    /// What to call it on screen.
    pub fn name(&self) -> String {
        match self {
            Self::Bundled(bundled) => bundled.name().to_owned(),
            Self::File(path) => path.file_name().unwrap_or(path.as_os_str()).display().to_string(),
        }
    }

    /// What to write in a setting to get it.
    pub(crate) fn value(&self) -> PathBuf {
        match self {
            Self::Bundled(bundled) => bundled.name().into(),
            Self::File(path) => path.clone(),
        }
    }

    /// Reads the tileset.
    pub fn load(&self) -> Result<Tileset, LoadError> {
        match self {
            Self::Bundled(bundled) => Ok(Tileset::from(*bundled)),
            Self::File(path) => Tileset::open(path),
        }
    }
}

impl Tileset {
    /// Reads a tileset from a file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = path.as_ref();
        let sheet = Sheet::open(path)?;
        let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        Ok(Self { origin: Origin::File(path), sheet })
    }
}

impl From<Bundled> for Tileset {
    fn from(bundled: Bundled) -> Self {
        Self { origin: Origin::Bundled(bundled), sheet: bundled.sheet() }
    }
}
