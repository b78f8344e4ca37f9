//! Everything about a run's looks that a player or a game can choose.

use std::fmt;
use std::str::FromStr;

use super::view::{AccentLevel, GameLayout};
use super::zoom::Zoom;
use crate::grid::{Backdrop, Palette, Scrolling};
use crate::tileset::{Bundled, Effect, Font, Mode, Tileset};

/// The looks that are in use.
#[derive(Clone, Debug)]
pub struct Appearance {
    /// The tileset for map cells.
    pub tileset: Tileset,
    /// The sheet for text cells.
    pub text_sheet: Tileset,
    /// The font for what the sheets lack.
    pub font: Font,
    /// The sixteen named colours.
    pub palette: Palette,
    /// Tiles or font.
    pub mode: Mode,
    /// How far accents tell monsters of one letter apart.
    pub accents: AccentLevel,
    /// The zoom of map cells. `None` is what suits the monitor, and 1 with no window.
    pub zoom: Option<Zoom>,
    /// The size of text cells. `None` is what suits the monitor and the map's cells.
    pub text_size: Option<TextSize>,
    /// How a picture of a fixed size fills a larger window.
    pub scaling: Scaling,
    /// How a view of a large map keeps up with the hero.
    pub scrolling: Scrolling,
    /// Whether the player wants animation that only decorates.
    pub motion: bool,
    /// How a terminal game is laid out.
    pub layout: GameLayout,
    /// What shows where no cell does.
    pub background: Backdrop,
    /// What is done to the pixels afterwards.
    pub effect: Effect,
}

impl Default for Appearance {
    fn default() -> Self {
        Self {
            tileset: Bundled::default().into(),
            text_sheet: Bundled::Text.into(),
            font: Font::default(),
            palette: Palette::default(),
            mode: Mode::default(),
            accents: AccentLevel::default(),
            zoom: None,
            text_size: None,
            scaling: Scaling::default(),
            scrolling: Scrolling::default(),
            motion: true,
            layout: GameLayout::default(),
            background: Backdrop::default(),
            effect: Effect::default(),
        }
    }
}

/// How a picture of a fixed size fills a larger window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    /// It is centred on black, at a whole zoom.
    #[default]
    Whole,
    /// It is stretched to the edges.
    Stretch,
}

/// The height of a line of text, in logical pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TextSize(u8);

impl TextSize {
    /// A size from 8 to 128.
    pub fn new(height: u8) -> Option<Self> {
        (8..=128).contains(&height).then_some(Self(height))
    }

    /// Its height.
    pub fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for TextSize {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for TextSize {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or("a text size is a height from 8 to 128 pixels")
    }
}
