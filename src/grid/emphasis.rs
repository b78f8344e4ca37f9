//! A terminal's text attributes, as they change a cell.

use super::{Cell, Color, Glyph, Style};

#[derive(Clone, Copy)]
pub(crate) struct Emphasis {
    pub is_bold: bool,
    pub is_italic: bool,
    pub is_struck: bool,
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
        let mut style = Style::empty();
        style.set(Style::BOLD, self.is_bold);
        style.set(Style::ITALIC, self.is_italic);
        style.set(Style::UNDERLINE, self.is_underlined);
        style.set(Style::STRIKETHROUGH, self.is_struck);
        Cell::new(if self.is_hidden { ' '.into() } else { glyph }, fg, bg).with_style(style)
    }
}
