//! How a run starts.

use std::path::PathBuf;

use super::{Scaling, Zoom};
use crate::app::{KeyScript, View};
use crate::tileset::{Bundled, Font, Mode, Tileset};

/// How a run starts. The player can change much of it later, with the window's keys.
#[derive(Clone, Debug)]
pub struct Options {
    /// The tileset for map cells.
    pub tileset: Tileset,
    /// Tiles or font.
    pub mode: Mode,
    /// The font for what the sheets lack.
    pub font: Font,
    /// The palette and the accent level.
    pub view: View,
    /// `None` is what suits the screen, and 1 with no window.
    pub zoom: Option<Zoom>,
    /// How a picture of a fixed size fills a larger window.
    pub scaling: Scaling,
    /// Where F3 finds further tilesets. A window shows any sheet that is saved there.
    pub tileset_folders: Vec<PathBuf>,
    /// Input to play first.
    pub keys: KeyScript,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            tileset: Bundled::Square.into(),
            mode: Mode::default(),
            font: Font::default(),
            view: View::default(),
            zoom: None,
            scaling: Scaling::default(),
            tileset_folders: vec!["tilesets".into()],
            keys: KeyScript::default(),
        }
    }
}
