//! A terminal's text attributes, as they change a cell.

use super::{Cell, Color, Glyph, Style};

/// Bold is not here, because it only chooses a brighter colour.
#[derive(Clone, Copy)]
pub(crate) struct Emphasis {
    pub is_dim: bool,
    pub is_reversed: bool,
    pub is_underlined: bool,
    pub is_hidden: bool,
}

impl Emphasis {
    #[inline]
    pub fn cell(self, glyph: Glyph, fg: Color, bg: Color) -> Cell {
        let fg = if self.is_dim { fg.mix(bg, 0.4) } else { fg };
        let (fg, bg) = if self.is_reversed { (bg, fg) } else { (fg, bg) };
        let style = if self.is_underlined { Style::UNDERLINE } else { Style::empty() };
        Cell::new(if self.is_hidden { ' '.into() } else { glyph }, fg, bg).with_style(style)
    }
}
