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
    /// Parses a colour in Dwarf Fortress's `fg:bg:bright` notation into a foreground and a
    /// background.
    ///
    /// ```
    /// use runegrid::{Hue, Palette};
    ///
    /// let palette = Palette::default();
    /// assert_eq!(palette.triple("6:1:1"), Some((palette[Hue::Yellow], palette[Hue::Blue])));
    /// assert_eq!(palette.triple("6:1"), None);
    /// ```
    pub fn triple(&self, triple: &str) -> Option<(Color, Color)> {
        let numbers = triple.split(':').map(|number| number.trim().parse::<u8>().ok());
        let [fg, bg, bright] = numbers.collect::<Option<Vec<_>>>()?.try_into().ok()?;
        let color = |index: u8| self.0[usize::from(index % 16)];
        Some((color(fg.wrapping_add(8 * bright.min(1))), color(bg)))
    }

    /// The same palette, with the colours that are too dark to read on its black made lighter.
    pub fn legible(mut self) -> Self {
        let luma =
            |Color { r, g, b, .. }| 0.3 * f32::from(r) + 0.59 * f32::from(g) + 0.11 * f32::from(b);
        let least = luma(self[Hue::Black]) + 90.0;
        // If the palette's black is a light colour, nothing is made lighter.
        for color in self.0[1..].iter_mut().filter(|color| luma(**color) < least && least < 180.0) {
            *color = color.mix(Color::WHITE, (least - luma(*color)) / (255.0 - luma(*color)));
        }
        self
    }

    /// One of a terminal's 256 colours: these sixteen, a 6x6x6 cube, then 24 greys.
    pub fn ansi(&self, index: u8) -> Color {
        match index {
            // ANSI numbers colours with the red and blue bits swapped.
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
