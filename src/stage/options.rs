//! How a run starts.

use std::path::PathBuf;

use super::{Command, Launcher, Scaling, Setting, Zoom};
use crate::app::{KeyPress, KeyScript, View};
use crate::tileset::{Bundled, Font, Mode, Tileset};

/// How a run starts. The player's settings, and later choices, take the place of the look given here.
#[derive(Clone, Debug)]
pub struct Options {
    /// The tileset for map cells.
    pub tileset: Tileset,
    /// The sheet for text cells.
    pub text_sheet: Tileset,
    /// Tiles or font.
    pub mode: Mode,
    /// The font for what the sheets lack.
    pub font: Font,
    /// The palette, the accent level and the way of scrolling.
    pub view: View,
    /// `None` is what suits the screen, and 1 with no window.
    pub zoom: Option<Zoom>,
    /// How a picture of a fixed size fills a larger window.
    pub scaling: Scaling,
    /// Where F3 finds further tilesets. A window shows any sheet that is saved there.
    pub tileset_folders: Vec<PathBuf>,
    /// The window's own keys. One that is not here goes to the app.
    pub bindings: Vec<(KeyPress, Command)>,
    /// Whether a file that is dropped on the window changes the look.
    pub takes_drops: bool,
    /// The TOML file that keeps the player's settings. A run with no window only reads it.
    pub config: Option<PathBuf>,
    /// Where several games share the settings file, the name that this one's tileset is kept under.
    pub game: Option<String>,
    /// Settings for this run alone, as a player would write them.
    pub overrides: Vec<(Setting, PathBuf)>,
    /// The scenes that the F6 prompt can open.
    pub launcher: Option<Launcher>,
    /// Hears of each trouble that the run goes on after. A window shows it as a notice too.
    pub report: fn(&str),
    /// Input to play first.
    pub keys: KeyScript,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            tileset: Bundled::Square.into(),
            text_sheet: Bundled::Text.into(),
            mode: Mode::default(),
            font: Font::default(),
            view: View::default(),
            zoom: None,
            scaling: Scaling::default(),
            tileset_folders: Vec::new(),
            bindings: Command::usual_bindings(),
            takes_drops: true,
            config: None,
            game: None,
            overrides: Vec::new(),
            launcher: None,
            report: |_| {},
            keys: KeyScript::default(),
        }
    }
}
