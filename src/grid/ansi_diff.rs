//! Keeping a terminal's screen up to date, by sending it only what has changed.

use std::fmt::Write;

use super::ansi::{Matcher, style_codes};
use super::export::is_space;
use super::{Cell, Color, ColorDepth, Grid, Palette, Point, Style};

/// Remembers what a terminal shows, and writes the escape sequences that change it.
///
/// ```
/// use runegrid::grid::AnsiDiff;
/// use runegrid::{ColorDepth, Grid, Hue, Palette, Pen, Size};
///
/// let (mut grid, palette) = (Grid::new(Size::new(80, 24)), Palette::default());
/// let mut diff = AnsiDiff::new(Some(ColorDepth::Sixteen), &palette);
/// diff.update(&grid);
/// grid.print((4, 2), "Hi", Pen::text(palette[Hue::LightRed]));
/// assert_eq!(diff.update(&grid), "\x1b[3;5H\x1b[0;91mHi");
/// assert_eq!(diff.update(&grid), "");
/// ```
#[derive(Debug)]
pub struct AnsiDiff {
    matcher: Option<Matcher>,
    shown: Grid,
}

impl AnsiDiff {
    /// Starts with the terminal's contents unknown. Colours are chosen as by [`Grid::to_ansi`]. If
    /// `depth` is `None`, no colours are sent, and light backgrounds are shown in reverse video.
    pub fn new(depth: Option<ColorDepth>, palette: &Palette) -> Self {
        Self { matcher: depth.map(|depth| Matcher::new(depth, palette)), shown: Grid::default() }
    }

    /// Returns the output that makes the terminal show `grid`, which should come from
    /// [`to_characters`](super::Screen::to_characters). The whole grid is written on the first call
    /// and whenever its size changes. Otherwise only the changed cells are.
    pub fn update(&mut self, grid: &Grid) -> String {
        let shown = std::mem::replace(&mut self.shown, grid.clone());
        let is_known = shown.size() == grid.size();
        let mut text = String::new();
        let (mut cursor, mut pen, mut pen_codes) = (None, None, String::new());
        for (at, &cell) in grid.bounds().points().zip(grid.cells()) {
            let old = shown.get(at).filter(|_| is_known);
            if cell.style.contains(Style::RIGHT_HALF) || old.is_some_and(|old| self.same(old, cell))
            {
                continue;
            }
            if cursor != Some(at) {
                let _ = write!(text, "\x1b[{};{}H", at.y + 1, at.x + 1);
            }
            if !pen.is_some_and(|pen| Self::can_write_blank(pen, cell)) {
                let codes = self.codes(cell);
                if codes != pen_codes {
                    text.extend(["\x1b[", &codes, "m"]);
                }
                (pen, pen_codes) = (Some(cell), codes);
            }
            let _ = write!(text, "{}", cell.glyph);
            // Terminals disagree about the widths of clusters and of wide characters, so the
            // cursor's position is unknown after one.
            let is_narrow =
                is_space(&cell) || cell.glyph.as_char().is_some() && cell.glyph.width() == 1;
            cursor = is_narrow.then_some(at + Point::new(1, 0));
        }
        text
    }

    /// Whether two cells look the same in this terminal's colours.
    fn same(&mut self, old: Cell, new: Cell) -> bool {
        old == new
            || (old.glyph, old.style) == (new.glyph, new.style)
                && self.codes(old) == self.codes(new)
    }

    /// Whether `cell` is blank and would look right in the attributes already set for `pen`.
    fn can_write_blank(pen: Cell, cell: Cell) -> bool {
        let has_line = (pen.style | cell.style).intersects(Style::LINES);
        is_space(&cell) && pen.bg == cell.bg && !has_line
    }

    /// The parameters of the escape sequence that sets a cell's attributes.
    fn codes(&mut self, cell: Cell) -> String {
        let mut codes: String = style_codes(&cell).collect();
        match &mut self.matcher {
            Some(matcher) => _ = matcher.write_colors(&cell, &mut codes),
            None => codes.push_str(if is_light(cell.bg) { "7" } else { "27" }),
        }
        codes
    }
}

fn is_light(Color { r, g, b, .. }: Color) -> bool {
    r.max(g).max(b) >= 72
}
