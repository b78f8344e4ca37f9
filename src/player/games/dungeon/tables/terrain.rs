//! The kinds of ground, wall and furniture.

use std::sync::LazyLock;

use runegrid::Hue;
use serde::Deserialize;

use super::{Effect, Kind, Row, Symbol, load};

#[derive(Deserialize)]
pub struct Terrain {
    pub name: String,
    pub shape: Shape,
    mark: Option<char>,
    #[serde(flatten)]
    pub symbol: Symbol,
    /// The strength of its hue, in percent.
    pub ink: Option<u8>,
    /// The background, and its strength in percent.
    pub paper: (Hue, u8),
    /// The hue of the light that it gives off, and its reach in cells.
    pub glow: Option<(Hue, i32)>,
    /// How far its brightness swings while the picture moves, in percent.
    #[serde(default)]
    pub shimmer: u8,
    /// How much its light flickers, in percent.
    #[serde(default)]
    pub flicker: u8,
    pub gift: Option<Gift>,
    #[serde(default)]
    pub about: String,
}

/// What walking into a terrain does.
#[derive(Deserialize)]
pub struct Gift {
    pub effect: Effect,
    #[serde(default)]
    pub price: i32,
    /// The name of the terrain that replaces it afterwards.
    pub leaves: String,
}

impl Terrain {
    /// The terrain that a character of a room's plan stands for.
    pub fn marked(mark: char) -> Option<Kind<Self>> {
        Self::all().find(|terrain| terrain.mark.unwrap_or_else(|| terrain.symbol.tile(0)) == mark)
    }
}

impl Row for Terrain {
    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Terrain>> =
            LazyLock::new(|| load(include_str!("../../../../../data/dungeon/terrain.toml")));
        &TABLE
    }

    fn name(&self) -> &str {
        &self.name
    }
}

/// What a terrain means to the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Shape {
    Floor,
    Shallows,
    Trap,
    Door,
    StairsUp,
    StairsDown,
    /// Only fliers cross it.
    Gulf,
    /// It blocks movement, but not sight.
    Furniture,
    Masonry,
    Rock,
}

impl Shape {
    pub fn is_walkable(self) -> bool {
        !matches!(self, Self::Gulf | Self::Furniture | Self::Masonry | Self::Rock)
    }

    pub fn is_opaque(self) -> bool {
        matches!(self, Self::Door | Self::Masonry | Self::Rock)
    }
}
