//! Putting a line of text on a grid.

use std::ops::Range;

use unicode_segmentation::UnicodeSegmentation;

use super::{Cell, Color, Glyph, Grid, Point, Source, Style};

/// The colours, source and style with which text is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    /// The colour of the letters.
    pub fg: Color,
    /// The colour behind them. [`Color::CLEAR`] keeps the existing background.
    pub bg: Color,
    /// Where their pictures come from.
    pub source: Source,
    /// How they are flipped, tinted and decorated.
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

/// Each glyph of some text, with where it starts and how many cells it takes.
fn glyphs(text: &str) -> impl Iterator<Item = (usize, Glyph, u32)> {
    // Most text is ASCII, which needs no search for the ends of graphemes.
    let (ascii, other) = if text.is_ascii() { (text, "") } else { ("", text) };
    let ascii = ascii.bytes().enumerate().map(|(start, byte)| (start, char::from(byte).into(), 1));
    let other = other.grapheme_indices(true).map(|(start, grapheme)| (start, Glyph::new(grapheme)));
    ascii.chain(other.map(|(start, glyph)| (start, glyph, glyph.width())))
}

/// How many cells a line of text takes.
pub fn text_width(text: &str) -> u32 {
    glyphs(text).map(|(.., width)| width).sum()
}

/// Breaks text into lines of at most `width` cells: at newlines, at spaces where it can, and
/// inside a word where it must.
///
/// ```
/// assert_eq!(runegrid::wrap("The kobold hits you.", 10), ["The kobold", "hits you."]);
/// ```
pub fn wrap(text: &str, width: u32) -> Vec<&str> {
    wrapped(text, width).into_iter().map(|line| &text[line]).collect()
}

pub(super) fn wrapped(text: &str, width: u32) -> Vec<Range<usize>> {
    let (mut lines, mut next) = (Vec::new(), 0);
    for paragraph in text.split_inclusive('\n') {
        let first = next;
        next += paragraph.len();
        // `line` is the byte range of the current line, and `used` is its width. `cut` is the last
        // gap between words: where the line would end, where the next would start, and the width up
        // to there.
        let (mut line, mut used, mut cut) = (first..first, 0, None);
        let letters = paragraph.trim_end_matches(['\n', '\r']);
        let mut glyphs = glyphs(letters).peekable();
        while let Some((start, glyph, cells)) = glyphs.next() {
            let start = first + start;
            if glyph != ' '.into() {
                if line.end < start && !line.is_empty() {
                    cut = Some((line.end, start, used));
                }
                while used + cells > width && start > line.start {
                    let (end, rest, gone) = cut.take().unwrap_or((line.end, start, used));
                    lines.push(line.start..end);
                    (line, used) = (rest..start, used - gone);
                }
                line.end = first + glyphs.peek().map_or(letters.len(), |&(end, ..)| end);
            }
            used += cells;
        }
        lines.push(line);
    }
    lines
}

impl Grid {
    /// Prints one line of text as it is, and returns the position after it.
    pub fn print(&mut self, at: impl Into<Point>, text: &str, pen: Pen) -> Point {
        let mut at = at.into();
        glyphs(text).for_each(|(_, glyph, width)| {
            let parts: &[Style] = match width {
                0 => &[],
                1 => &[Style::empty()],
                _ => &[Style::LEFT_HALF, Style::RIGHT_HALF],
            };
            for &part in parts {
                self.overwrite(at, pen.cell(glyph).with_style(part));
                at = at + Point::new(1, 0);
            }
        });
        at
    }

    /// Like `set`, but a clear background keeps the existing one, and overwriting half of a wide
    /// glyph blanks its other half.
    #[inline]
    pub(super) fn overwrite(&mut self, at: Point, mut cell: Cell) {
        let Some(place) = self.get_mut(at) else { return };
        if cell.bg.a == 0 {
            cell.bg = place.bg;
        }
        let lost = std::mem::replace(place, cell).style - cell.style;
        for (half, step, twin) in
            [(Style::LEFT_HALF, 1, Style::RIGHT_HALF), (Style::RIGHT_HALF, -1, Style::LEFT_HALF)]
        {
            if lost.contains(half)
                && let Some(other) = self.get_mut(at + Point::new(step, 0))
                && other.style.contains(twin)
            {
                *other = Cell::blank(other.bg);
            }
        }
    }
}
