//! Converting ratatui's cells to runegrid's.

use ratatui_core::buffer::Cell as TuiCell;
use ratatui_core::style::{Color as TuiColor, Modifier};

use crate::grid::{Cell, Color, Emphasis, Glyph, Palette, Style};

/// A cell whose colours are still ratatui's, so that they follow a change of palette.
#[derive(Clone, Copy)]
pub(super) struct Written {
    glyph: Glyph,
    is_wide: bool,
    fg: TuiColor,
    bg: TuiColor,
    modifier: Modifier,
}

pub(super) const BLANK: Written = Written {
    glyph: Glyph::NONE,
    is_wide: false,
    fg: TuiColor::Reset,
    bg: TuiColor::Reset,
    modifier: Modifier::empty(),
};

impl Written {
    pub fn of(cell: &TuiCell) -> Self {
        let glyph = Glyph::new(cell.symbol());
        let is_wide = cell.symbol().len() > 1 && glyph.width() == 2;
        Self { glyph, is_wide, fg: cell.fg, bg: cell.bg, modifier: cell.modifier }
    }

    #[inline]
    fn resolve(&self, palette: &Palette) -> Cell {
        let has = |modifier| self.modifier.contains(modifier);
        let emphasis = Emphasis {
            is_bold: has(Modifier::BOLD),
            is_italic: has(Modifier::ITALIC),
            is_struck: has(Modifier::CROSSED_OUT),
            is_dim: has(Modifier::DIM),
            is_reversed: has(Modifier::REVERSED),
            is_underlined: has(Modifier::UNDERLINED),
            is_hidden: has(Modifier::HIDDEN),
        };
        emphasis.cell(
            self.glyph,
            color(self.fg, 7, has(Modifier::BOLD), palette),
            color(self.bg, 0, false, palette),
        )
    }
}

/// The cells of a row, with both halves of each wide glyph.
pub(super) fn resolve_row(
    row: impl Iterator<Item = Written>,
    palette: &Palette,
) -> impl Iterator<Item = Cell> {
    let mut right_half = None;
    row.map(move |written| {
        right_half.take().unwrap_or_else(|| {
            let cell = written.resolve(palette);
            right_half = written.is_wide.then(|| cell.with_style(Style::RIGHT_HALF));
            if written.is_wide { cell.with_style(Style::LEFT_HALF) } else { cell }
        })
    })
}

/// As in most terminals, bold also brightens the first eight colours.
#[inline]
fn color(color: TuiColor, default: u8, is_bold: bool, palette: &Palette) -> Color {
    use TuiColor::*;
    const NAMED: [TuiColor; 16] = [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ];
    let index = match color {
        Rgb(r, g, b) => return Color::rgb(r, g, b),
        Indexed(index) => return palette.ansi(index),
        Reset => default,
        named => {
            NAMED.iter().position(|&known| known == named).map_or(default, |index| index as u8)
        }
    };
    palette.ansi(if is_bold { index | 8 } else { index })
}
