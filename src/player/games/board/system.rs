//! Game systems, such as the piecepack or dominoes: their glyphs and colours.

use std::sync::LazyLock;

use anyhow::{Context, Result};
use serde::Deserialize;

/// The suit whose pieces are hollow.
pub const WHITE: u8 = 6;
/// The glyphs of 0 to 6 pips.
pub const PIPS: [char; 7] = [' ', '·', '⠌', '⋰', '∷', '⁙', '⠿'];

/// A colour, as its SGR code.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Ink(pub u8);

impl Ink {
    pub const BLACK: Self = Self(30);
    pub const GREY: Self = Self(90);

    /// The colour of a suit, where its system has no list of its own.
    pub fn usual(suit: u8) -> Self {
        let codes = [31, 30, 32, 34, 33, 30, 36, 35].map(Self);
        pick(&codes, suit).unwrap_or(Self::BLACK)
    }
}

/// Systems of one family are laid out alike.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Family {
    Piecepack,
    Subpack,
    Dice,
    Fudge,
    Dominoes,
    Checkers,
    Chess,
    Reversi,
    Go,
    Marbles,
    Morris,
    Alquerque,
    Cubes,
    Pyramids,
}

/// A row of `data/boards/systems.toml`.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct System {
    pub name: String,
    pub family: Family,
    #[serde(default)]
    suits: String,
    #[serde(default)]
    ranks: String,
    white_suits: Option<String>,
    white_ranks: Option<String>,
    colors: Option<Vec<Ink>>,
    #[serde(default)]
    pub game_bit: u32,
    /// The side of a board's square, in inches, if not 1.
    pub square: Option<u8>,
    /// The rank that a board of rank 1 is given instead.
    pub board_rank: Option<u8>,
    /// Whether PPN's `1` is its first rank. In the piecepack, the first rank is the null, written
    /// `n` or `0`.
    #[serde(default)]
    pub counts_from_one: bool,
}

#[derive(Deserialize)]
struct Systems {
    system: Vec<System>,
}

static SYSTEMS: LazyLock<Systems> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../data/boards/systems.toml")).expect("a valid table")
});

impl System {
    pub fn named(name: &str) -> Result<&'static Self> {
        let found = SYSTEMS.system.iter().find(|system| system.name.eq_ignore_ascii_case(name));
        found.with_context(|| format!("cfg `{name}` is not a known game system"))
    }

    pub fn suit_glyph(&self, suit: u8) -> Result<char> {
        let glyphs = self.white_suits.as_ref().filter(|_| suit == WHITE).unwrap_or(&self.suits);
        glyph(glyphs, suit).with_context(|| format!("{} has no symbol for suit {suit}", self.name))
    }

    pub fn rank_glyph(&self, suit: u8, rank: u8) -> Result<char> {
        let is_white = suit == WHITE || rank == WHITE && self.family != Family::Chess;
        let glyphs = self.white_ranks.as_ref().filter(|_| is_white).unwrap_or(&self.ranks);
        glyph(glyphs, rank).with_context(|| format!("{} has no symbol for rank {rank}", self.name))
    }

    pub fn ink(&self, suit: u8) -> Ink {
        self.colors.as_ref().and_then(|colors| pick(colors, suit)).unwrap_or(Ink::usual(suit))
    }

    pub fn is_piecepack(&self) -> bool {
        matches!(self.family, Family::Piecepack | Family::Subpack)
    }
}

fn glyph(glyphs: &str, number: u8) -> Option<char> {
    pick(&glyphs.chars().collect::<Vec<_>>(), number)
}

/// The entry with a number counted from 1. If there is only one entry, it is used for every number.
pub fn pick<T: Copy>(entries: &[T], number: u8) -> Option<T> {
    match entries {
        [only] => Some(*only),
        _ => entries.get(usize::from(number).checked_sub(1)?).copied(),
    }
}
