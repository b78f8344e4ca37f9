//! Putting text and frames on a grid.

use unicode_segmentation::UnicodeSegmentation;

use super::{Arms, Cell, Color, Glyph, Grid, Point, Rect, Source, Stroke, Style};

/// All that printed cells have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    /// The colour of the letters.
    pub fg: Color,
    /// The colour behind them. [`Color::CLEAR`] keeps the one that is there.
    pub bg: Color,
    /// Where their pictures come from.
    pub source: Source,
    /// How they are placed and inked.
    pub style: Style,
}

impl Pen {
    /// Prints prose, from the text sheet.
    pub const fn text(fg: Color) -> Self {
        Self { fg, bg: Color::CLEAR, source: Source::TEXT, style: Style::empty() }
    }

    /// Prints map symbols, from the tileset.
    pub const fn map(fg: Color) -> Self {
        Self { source: Source::MAP, ..Self::text(fg) }
    }

    /// The same pen on a background.
    pub const fn on(self, bg: Color) -> Self {
        Self { bg, ..self }
    }

    /// The cell that this pen makes of a glyph.
    pub fn cell(self, glyph: impl Into<Glyph>) -> Cell {
        Cell::new(glyph, self.fg, self.bg).with_source(self.source).with_style(self.style)
    }
}

fn glyphs(text: &str) -> impl Iterator<Item = Glyph> {
    text.graphemes(true).map(Glyph::new)
}

/// How many cells a line of text takes.
pub fn text_width(text: &str) -> u32 {
    glyphs(text).map(Glyph::width).sum()
}

/// Breaks text into lines of at most `width` cells: at newlines, at spaces where it can, and
/// inside a word where it must.
///
/// ```
/// assert_eq!(runegrid::wrap("The kobold hits you.", 10), ["The kobold", "hits you."]);
/// ```
pub fn wrap(text: &str, width: u32) -> Vec<&str> {
    let mut lines = Vec::new();
    for mut rest in text.lines() {
        while let Some(cut) = first_break(rest, width) {
            lines.push(rest[..cut].trim_end_matches(' '));
            rest = rest[cut..].trim_start_matches(' ');
        }
        lines.push(rest);
    }
    lines
}

fn first_break(line: &str, width: u32) -> Option<usize> {
    let (mut used, mut space) = (0, None);
    for (offset, grapheme) in line.grapheme_indices(true) {
        used += Glyph::new(grapheme).width();
        if grapheme == " " {
            space = Some(offset).filter(|&offset| offset > 0);
        } else if used > width && offset > 0 {
            return Some(space.unwrap_or(offset));
        }
    }
    None
}

impl Grid {
    /// Prints one line of text as it is, and returns the position after it.
    pub fn print(&mut self, at: impl Into<Point>, text: &str, pen: Pen) -> Point {
        let mut at = at.into();
        for glyph in glyphs(text) {
            let parts: &[Style] = match glyph.width() {
                0 => &[],
                1 => &[Style::empty()],
                _ => &[Style::LEFT_HALF, Style::RIGHT_HALF],
            };
            for &part in parts {
                self.overwrite(at, pen.cell(glyph).with_style(part));
                at = at + Point::new(1, 0);
            }
        }
        at
    }

    /// Draws a box along the inside of an area's edge.
    pub fn frame(&mut self, area: Rect, stroke: Stroke, pen: Pen) {
        for at in area.intersection(self.bounds()).points() {
            let (left, right) = (at.x == area.x, at.x == area.right() - 1);
            let (top, bottom) = (at.y == area.y, at.y == area.bottom() - 1);
            let (upright, level) = (left || right, top || bottom);
            let arms = [upright && !top, level && !right, upright && !bottom, level && !left];
            if let Some(line) = Arms(arms.map(|arm| arm.then_some(stroke))).to_char() {
                self.overwrite(at, pen.cell(line));
            }
        }
    }

    /// Like `set`, but keeps a background that shows through, and leaves no half of a wide glyph.
    fn overwrite(&mut self, at: Point, mut cell: Cell) {
        let Some(old) = self.get(at) else { return };
        let halves = [(Style::LEFT_HALF, 1), (Style::RIGHT_HALF, -1)];
        for (half, step) in halves {
            if old.style.contains(half)
                && !cell.style.contains(half)
                && let Some(other) = self.get_mut(at + Point::new(step, 0))
            {
                *other = Cell::blank(other.bg);
            }
        }
        if cell.bg.a == 0 {
            cell.bg = old.bg;
        }
        self.set(at, cell);
    }
}
