//! Measuring a sheet's letters, so that those from the font can match them, and telling them from
//! pictures, so that accents go only on letters.

use image::RgbaImage;

use super::background::{ink, is_clear};
use super::{Bundled, Sheet};
use crate::grid::{Point, Rect, Size, Tile};

/// How small letters sit in a tile. Lengths are fractions of the tile's height.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct LetterShape {
    /// From the top of the tile to the line that letters stand on.
    pub baseline: f32,
    pub x_height: f32,
    pub bold: bool,
}

impl Sheet {
    /// The shape of the sheet's letters, unless it has pictures in their place.
    pub(crate) fn letter_shape(&self) -> Option<LetterShape> {
        // These have neither ascender nor descender. The median ignores one that is drawn as a picture.
        let mut shapes: Vec<_> = "nuz".chars().filter_map(|letter| self.measure(letter)).collect();
        shapes.sort_by(|a, b| a.x_height.total_cmp(&b.x_height));
        shapes.get(shapes.len() / 2).copied()
    }

    fn measure(&self, letter: char) -> Option<LetterShape> {
        let is_ink = |&texel: &[u8; 4]| ink(texel) > 100;
        let rows: Vec<&[[u8; 4]]> = self.texels(self.tile_for(letter)?).collect();
        let top = rows.iter().position(|row| row.iter().any(is_ink))?;
        let bottom = rows.iter().rposition(|row| row.iter().any(is_ink))? + 1;
        let middle_ink = rows[(top + bottom) / 2].iter().filter(|texel| is_ink(texel)).count();
        let stem = middle_ink as f32 / if letter == 'z' { 1.3 } else { 2.0 };
        let shape = LetterShape {
            baseline: bottom as f32 / rows.len() as f32,
            x_height: (bottom - top) as f32 / rows.len() as f32,
            bold: stem > 0.19 * (bottom - top) as f32,
        };
        ((0.3..0.7).contains(&shape.x_height) && shape.baseline > 0.6).then_some(shape)
    }
}

/// A thumbnail's width and height.
const SIDE: usize = 5;
/// How well a tile's thumbnail must correlate with that of the text sheet's letter.
const MIN_LIKENESS: f32 = 0.25;
/// Sheets often have pictures for digits and punctuation, so those must correlate better.
const MIN_SYMBOL_LIKENESS: f32 = 0.5;

impl Sheet {
    /// A tile as an image, with magenta made clear.
    pub(crate) fn picture(&self, tile: Tile) -> RgbaImage {
        let mut picture = RgbaImage::new(self.tile_size().width, self.tile_size().height);
        for (to, &from) in picture.pixels_mut().zip(self.texels(tile).flatten()) {
            to.0 = if is_clear(from) { [0; 4] } else { from };
        }
        picture
    }

    /// Where an ASCII character's ink lies in its tile, unless the sheet has a picture in its place.
    /// A true letter is about as tall as its neighbours, and is shaped as in the text sheet.
    pub(crate) fn letter_ink(&self, letter: char) -> Option<Rect> {
        let letter = Some(letter).filter(char::is_ascii_graphic)?;
        let (ours, model) = (Ink::of(self, letter)?, Ink::of(&Bundled::Text.sheet(), letter)?);
        let mut tall: Vec<_> = "bdhkEHT".chars().filter_map(|it| Ink::of(self, it)).collect();
        tall.sort_by_key(|it| it.bounds.height);
        let tall = tall.get(tall.len() / 2)?.bounds;
        let slack = (tall.height as i32 / 8).max(1);
        let descends = !letter.is_ascii_alphanumeric() || "fgjpqyJQ".contains(letter);
        let is_in_line = ours.bounds.y >= tall.y - slack - i32::from(descends)
            && (descends || (ours.bounds.bottom() - tall.bottom()).abs() <= slack);
        let needed = if letter.is_ascii_alphabetic() { MIN_LIKENESS } else { MIN_SYMBOL_LIKENESS };
        let is_alike = correlation(ours.thumbnail(), model.thumbnail()) >= needed;
        (is_in_line && is_alike).then_some(ours.bounds)
    }
}

/// The texels of a tile that stand out from its background.
struct Ink {
    texels: Vec<Point>,
    bounds: Rect,
}

impl Ink {
    fn of(sheet: &Sheet, letter: char) -> Option<Self> {
        let tile = sheet.tile_for(letter)?;
        let strengths = || sheet.texels(tile).flatten().map(|&texel| ink(texel));
        let (least, most) = (strengths().min()?, strengths().max()?);
        let threshold = least + (most - least) / 5 * 2;
        let places = Rect::from(sheet.tile_size()).points().zip(strengths());
        let texels: Vec<_> = places.filter(|&(_, it)| it > threshold).map(|(at, _)| at).collect();
        let areas = texels.iter().map(|&at| Rect::at(at, Size::new(1, 1)));
        Some(Self { bounds: areas.reduce(Rect::union)?, texels })
    }

    /// How much ink each part has. A narrow letter gets margins, so that an `l` is not a solid block.
    fn thumbnail(&self) -> [f32; SIDE * SIDE] {
        let Rect { x, y, width, height } = self.bounds;
        let wide = (width as f32).max(height as f32 / 2.0);
        let left = x as f32 - (wide - width as f32) / 2.0;
        let overlap = |start: f32, length: f32, part: usize| {
            let [start, end] = [start, start + 1.0].map(|at| at * SIDE as f32 / length);
            (end.min(part as f32 + 1.0) - start.max(part as f32)).max(0.0)
        };
        std::array::from_fn(|part| {
            let share = |at: &Point| {
                overlap(at.x as f32 - left, wide, part % SIDE)
                    * overlap((at.y - y) as f32, height as f32, part / SIDE)
            };
            self.texels.iter().map(share).sum()
        })
    }
}

/// Pearson's coefficient, from -1 to 1.
fn correlation<const N: usize>(a: [f32; N], b: [f32; N]) -> f32 {
    let [a, b] = [a, b].map(|values| {
        let mean = values.iter().sum::<f32>() / N as f32;
        values.map(|value| value - mean)
    });
    let dot = |a: &[f32; N], b: &[f32; N]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
    dot(&a, &b) / (dot(&a, &a) * dot(&b, &b)).sqrt().max(0.01)
}
