//! alacritty's cells as ours.

use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::term::cell::{Cell as TermCell, Flags};
use alacritty_terminal::term::color::Colors;
use alacritty_terminal::vte::ansi::{Color as TermColor, NamedColor};

use crate::grid::{Cell, Color, Emphasis, Glyph, Hue, Palette, Size, Style};

/// A terminal's size, in cells.
pub(super) struct TermSize(pub Size);

impl Dimensions for TermSize {
    fn total_lines(&self) -> usize {
        self.screen_lines()
    }

    fn screen_lines(&self) -> usize {
        self.0.height as usize
    }

    fn columns(&self) -> usize {
        self.0.width as usize
    }
}

/// The player's palette, under the changes that the program has made to it.
#[derive(Clone, Copy)]
pub(super) struct TerminalColors<'a> {
    pub palette: &'a Palette,
    pub changed: &'a Colors,
}

impl TerminalColors<'_> {
    /// A colour by alacritty's index: the 256, then the default foreground and background.
    pub fn indexed(self, index: usize) -> Color {
        match (self.changed[index], u8::try_from(index)) {
            (Some(rgb), _) => Color::rgb(rgb.r, rgb.g, rgb.b),
            (None, Ok(index)) => self.palette.ansi(index),
            _ if index == NamedColor::Background as usize => self.palette[Hue::Black],
            _ if index == NamedColor::BrightForeground as usize => self.palette[Hue::White],
            _ => self.palette[Hue::LightGray],
        }
    }

    fn color(self, color: TermColor, bold: bool) -> Color {
        match color {
            TermColor::Spec(rgb) => Color::rgb(rgb.r, rgb.g, rgb.b),
            TermColor::Named(name) if bold => self.indexed(name.to_bright() as usize),
            TermColor::Named(name) => self.indexed(name as usize),
            TermColor::Indexed(index) => self.indexed(index.into()),
        }
    }

    /// Converts a row, as far as `to` reaches.
    pub fn convert_row(self, from: &[TermCell], to: &mut [Cell]) {
        let (mut left_half, mut last) = (None, None::<(&TermCell, Cell)>);
        for (from, to) in from.iter().zip(to) {
            let right_half =
                left_half.take().filter(|_| from.flags.contains(Flags::WIDE_CHAR_SPACER));
            // Most cells are blanks, which equal the one before them.
            let repeated = last.filter(|&(before, _)| before == from).map(|(_, cell)| cell);
            *to = right_half.or(repeated).unwrap_or_else(|| self.convert(from));
            last = right_half.is_none().then_some((from, *to));
            if from.flags.contains(Flags::WIDE_CHAR) {
                left_half = Some(to.with_style(Style::RIGHT_HALF));
                *to = to.with_style(Style::LEFT_HALF);
            }
        }
    }

    fn convert(self, cell: &TermCell) -> Cell {
        let has = |flags| cell.flags.intersects(flags);
        // A tab is kept in the first cell that it crosses.
        let base = if cell.c == '\t' { ' ' } else { cell.c };
        let glyph = match cell.zerowidth() {
            None => base.into(),
            Some(marks) => Glyph::new(&[base].iter().chain(marks).collect::<String>()),
        };
        let emphasis = Emphasis {
            is_bold: has(Flags::BOLD),
            is_italic: has(Flags::ITALIC),
            is_struck: has(Flags::STRIKEOUT),
            is_dim: has(Flags::DIM),
            is_reversed: has(Flags::INVERSE),
            is_underlined: has(Flags::ALL_UNDERLINES),
            is_hidden: has(Flags::HIDDEN),
        };
        emphasis.cell(glyph, self.color(cell.fg, has(Flags::BOLD)), self.color(cell.bg, false))
    }
}
