//! The sixteen named colours, and the 256 of a terminal that build on them.

use std::ops::{Index, IndexMut};
use std::str::FromStr;

use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use super::Color;

/// One of the sixteen colours of text mode, in Dwarf Fortress's order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Hue {
    Black,
    Blue,
    Green,
    Cyan,
    Red,
    Magenta,
    Brown,
    LightGray,
    DarkGray,
    LightBlue,
    LightGreen,
    LightCyan,
    LightRed,
    LightMagenta,
    Yellow,
    White,
}

/// Reads names such as `light-red`.
impl FromStr for Hue {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::deserialize(StrDeserializer::new(name))
    }
}

/// The colour of each [`Hue`].
///
/// ```
/// use runegrid::{Hue, Palette};
///
/// let palette = Palette::default();
/// assert_eq!(palette.ansi(1), palette[Hue::Red]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Palette(pub [Color; 16]);

impl Palette {
    /// One of a terminal's 256 colours: these sixteen, a 6x6x6 cube, then 24 greys.
    pub fn ansi(&self, index: u8) -> Color {
        match index {
            // ANSI has red and blue in each other's bits.
            0..16 => self.0[usize::from(index & 0b1010 | (index & 1) << 2 | (index >> 2) & 1)],
            16..232 => {
                let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
                let cube = index - 16;
                Color::rgb(level(cube / 36), level(cube / 6 % 6), level(cube % 6))
            }
            232.. => {
                let grey = 8 + 10 * (index - 232);
                Color::rgb(grey, grey, grey)
            }
        }
    }
}

impl Index<Hue> for Palette {
    type Output = Color;

    fn index(&self, hue: Hue) -> &Color {
        &self.0[hue as usize]
    }
}

impl IndexMut<Hue> for Palette {
    fn index_mut(&mut self, hue: Hue) -> &mut Color {
        &mut self.0[hue as usize]
    }
}
