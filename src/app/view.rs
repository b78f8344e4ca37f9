//! The player's choices that change what an app paints.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::grid::{Creatures, Palette, Scrolling, Source};
use crate::tileset::NetHackSheet;

/// The time, and the player's choices that change what an app paints.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct View {
    /// The sixteen named colours.
    pub palette: Palette,
    /// How far accents tell monsters of one letter apart.
    pub accents: AccentLevel,
    /// How a view of a large map should keep up with the hero.
    pub scrolling: Scrolling,
    /// Whether the player wants animation that only decorates. See [`Self::allows_motion`].
    pub motion: bool,
    /// How a terminal game is laid out.
    pub layout: GameLayout,
    /// Whether a player is watching, who can use controls. A frame for a file or a test has none.
    pub is_interactive: bool,
    /// Whether the screen is shown in a terminal, which has glyphs and colours, and no tiles.
    pub is_tty: bool,
    /// How long the run has lasted. With no window, this counts the waits that were skipped.
    pub time: Duration,
    /// The sprites of the tileset's pack.
    pub creatures: Creatures,
    /// The sheet of the tileset's [props](crate::grid::Prop), if it has them.
    pub props: Option<Source>,
    /// What is known of the tileset, if it is [one of NetHack's own](crate::tileset::Pack::nethack).
    pub nethack_tiles: Option<NetHackSheet>,
}

impl View {
    /// Whether to play animation that only decorates: a player is watching a window, and wants it.
    pub fn allows_motion(&self) -> bool {
        self.motion && self.is_interactive && !self.is_tty
    }
}

/// How the screen of a terminal game is laid out in a window.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum GameLayout {
    /// Prose is in text cells, around a map of large tiles that scrolls.
    #[default]
    Split,
    /// All of it is one grid, as in a terminal.
    Terminal,
}

/// How many accented letters monsters may use: none at 0, and more of Unicode at each level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct AccentLevel(u8);

impl AccentLevel {
    const REPERTOIRES: [&str; 7] = [
        "plain letters",
        "code page 437",
        "Latin-1",
        "Latin Extended-A",
        "Latin Extended-B",
        "Latin Extended Additional",
        "combining marks",
    ];

    /// The level with this number, from 0 to 6.
    pub fn new(level: u8) -> Option<Self> {
        (usize::from(level) < Self::REPERTOIRES.len()).then_some(Self(level))
    }

    /// Its number.
    pub fn get(self) -> u8 {
        self.0
    }

    /// The characters that it draws on.
    pub(crate) fn repertoire(self) -> &'static str {
        Self::REPERTOIRES[usize::from(self.0)]
    }
}

impl Default for AccentLevel {
    fn default() -> Self {
        Self(5)
    }
}

impl fmt::Display for AccentLevel {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

const OUT_OF_RANGE: &str = "accent levels run from 0 to 6";

impl TryFrom<u8> for AccentLevel {
    type Error = &'static str;

    fn try_from(level: u8) -> Result<Self, Self::Error> {
        Self::new(level).ok_or(OUT_OF_RANGE)
    }
}

impl From<AccentLevel> for u8 {
    fn from(level: AccentLevel) -> Self {
        level.0
    }
}

impl FromStr for AccentLevel {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(OUT_OF_RANGE)
    }
}
