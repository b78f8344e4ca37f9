//! Everything that decides which picture a cell gets.

use serde::{Deserialize, Serialize};

use super::{Bundled, Effect, Font, Sheet};
use crate::grid::Source;

/// Whether sheets are used at all.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    /// Cells are drawn from their sheets, and from the font where a sheet has no tile.
    #[default]
    Tiles,
    /// Every cell comes from the font.
    Font,
}

/// The sheets and the font that a screen is drawn with. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub struct Look {
    /// Tiles or font.
    pub mode: Mode,
    /// The sheet of [`Source::MAP`].
    pub map: Sheet,
    /// The sheet of [`Source::TEXT`].
    pub text: Sheet,
    /// The sheets of [`Source::sheet`].
    pub sheets: Vec<Sheet>,
    /// The sheets of [`Source::page`].
    pub pages: Vec<Sheet>,
    /// The font for everything that is not drawn from a sheet.
    pub font: Font,
    /// The post-processing effect that a window or a canvas applies.
    pub effect: Effect,
}

impl Look {
    /// The sheet that a source stands for, in either mode.
    pub fn sheet(&self, source: Source) -> Option<&Sheet> {
        match source {
            Source::MAP => Some(&self.map),
            Source::TEXT => Some(&self.text),
            _ => source.among(&self.sheets, &self.pages),
        }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self {
            mode: Mode::default(),
            map: Bundled::default().sheet(),
            text: Bundled::Text.sheet(),
            sheets: Vec::new(),
            pages: Vec::new(),
            font: Font::default(),
            effect: Effect::default(),
        }
    }
}
