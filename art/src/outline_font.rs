//! Glyphs of DejaVu Sans Mono Bold as SVG path data.

use anyhow::{Context, Result};
use ttf_parser::{Face, OutlineBuilder};

// Fractions of the tile's height. They match the letters of the square sheet.
const BASELINE: f32 = 0.75;
const X_HEIGHT: f32 = 0.5;
const MARGIN: f32 = 0.02;

/// The outline of a character, centred in a square tile of the given size.
pub fn path(character: char, size: f32) -> Result<String> {
    let face = Face::parse(dejavu::sans_mono::bold(), 0)?;
    let find = |character| {
        let glyph = face.glyph_index(character)?;
        Some((glyph, face.glyph_bounding_box(glyph)?, face.glyph_hor_advance(glyph)?))
    };
    let (_, x, _) = find('x').context("the font has no x")?;
    let (glyph, bounds, advance) = find(character).context("the font lacks it")?;

    // Accented capitals and the deepest descenders shrink to stay inside the tile.
    let above = (BASELINE - MARGIN) / f32::from(bounds.y_max.max(1));
    let below = (1.0 - BASELINE - MARGIN) / f32::from((-bounds.y_min).max(1));
    let scale = size * (X_HEIGHT / f32::from(x.y_max)).min(above).min(below);
    let origin = ((size - scale * f32::from(advance)) / 2.0, size * BASELINE);

    let mut pen = Pen { data: String::new(), origin, scale };
    face.outline_glyph(glyph, &mut pen).context("it has no outline")?;
    Ok(pen.data)
}

/// Writes path data, turning font units into pixels.
struct Pen {
    data: String,
    origin: (f32, f32),
    scale: f32,
}

impl Pen {
    fn command(&mut self, letter: char, points: &[(f32, f32)]) {
        self.data.push(letter);
        for (x, y) in points {
            let (x, y) = (self.origin.0 + x * self.scale, self.origin.1 - y * self.scale);
            self.data += &format!("{x} {y} ");
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.command('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.command('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.command('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.command('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.command('Z', &[]);
    }
}
