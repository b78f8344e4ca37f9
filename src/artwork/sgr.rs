//! The colours and attributes that SGR escapes select, such as `ESC[1;31m`.

use crate::grid::{Color, Palette};

/// A colour that an escape has selected.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnsiColor {
    /// One of a terminal's 256 colours.
    Indexed(u8),
    /// A 24-bit colour.
    Exact(Color),
}

impl AnsiColor {
    /// The colour in a palette. `is_bright` turns the first eight into their bright forms.
    pub fn resolve(self, is_bright: bool, palette: &Palette) -> Color {
        match self {
            Self::Indexed(index @ 0..8) if is_bright => palette.ansi(index + 8),
            Self::Indexed(index) => palette.ansi(index),
            Self::Exact(color) => color,
        }
    }
}

/// What the SGR escapes so far have selected.
///
/// ```
/// use runegrid::artwork::{AnsiColor, Sgr};
///
/// let mut selected = Sgr::default();
/// selected.apply(b"1;38;5;208");
/// assert!(selected.is_bold && selected.fg == Some(AnsiColor::Indexed(208)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Sgr {
    /// The foreground, unless it is the default.
    pub fg: Option<AnsiColor>,
    /// The background, unless it is the default.
    pub bg: Option<AnsiColor>,
    /// Whether bold is on.
    pub is_bold: bool,
    /// Whether blinking is on.
    pub is_blinking: bool,
    /// Whether the two colours are swapped.
    pub is_reversed: bool,
}

impl Sgr {
    /// Applies the parameters of one escape, which are the bytes between `[` and `m`.
    pub fn apply(&mut self, parameters: &[u8]) {
        // The form with colons has an empty field for the colour space before its channels.
        let parameters = String::from_utf8_lossy(parameters).replace(":2::", ":2:");
        let number = |text: &str| if text.is_empty() { 0 } else { text.parse().unwrap_or(u8::MAX) };
        let mut numbers = parameters.split([';', ':']).map(number);
        while let Some(number) = numbers.next() {
            match number {
                0 => *self = Self::default(),
                1 | 22 => self.is_bold = number == 1,
                5 | 6 | 25 => self.is_blinking = number != 25,
                7 | 27 => self.is_reversed = number == 7,
                30..=37 => self.fg = Some(AnsiColor::Indexed(number - 30)),
                40..=47 => self.bg = Some(AnsiColor::Indexed(number - 40)),
                90..=97 => self.fg = Some(AnsiColor::Indexed(number - 90 + 8)),
                100..=107 => self.bg = Some(AnsiColor::Indexed(number - 100 + 8)),
                38 => self.fg = extended_color(&mut numbers),
                48 => self.bg = extended_color(&mut numbers),
                39 => self.fg = None,
                49 => self.bg = None,
                _ => {}
            }
        }
    }
}

fn extended_color(numbers: &mut impl Iterator<Item = u8>) -> Option<AnsiColor> {
    match numbers.next()? {
        5 => Some(AnsiColor::Indexed(numbers.next()?)),
        2 => Some(AnsiColor::Exact(Color::rgb(numbers.next()?, numbers.next()?, numbers.next()?))),
        _ => None,
    }
}
