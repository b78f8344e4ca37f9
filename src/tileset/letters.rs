//! Measuring a sheet's letters, so that letters from the font can be sized to match. This also
//! tells letters from pictures, so that accents are put only on letters.

use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::background::{ink, is_clear};
use super::{Bundled, Sheet};
use crate::grid::{Point, Rect, Size, Tile};

/// The position and size of lower-case letters in a tile. Lengths are fractions of the tile's
/// height.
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
/// The least correlation that a letter's thumbnail must have with the same letter in the text
/// sheet.
const MIN_LIKENESS: f32 = 0.4;
/// The least median correlation for the sheet's tall letters. One picture may resemble a letter by
/// chance, but several will not.
const MIN_MEDIAN_LIKENESS: f32 = 0.65;
/// The least correlation for a digit or a punctuation mark. It is high because a picture of a face
/// is shaped much like `@`.
const MIN_SYMBOL_LIKENESS: f32 = 0.9;
/// A tile whose weight is over this many times the median of the tall letters is a picture.
const MAX_WEIGHT: f32 = 1.7;

impl Sheet {
    /// A tile as an image, with magenta made clear.
    pub(crate) fn picture(&self, tile: Tile) -> RgbaImage {
        let mut picture = RgbaImage::new(self.tile_size().width, self.tile_size().height);
        for (to, &from) in picture.pixels_mut().zip(self.texels(tile).flatten()) {
            to.0 = if is_clear(from) { [0; 4] } else { from };
        }
        picture
    }

    /// The bounds of an ASCII character's ink in its tile, or `None` if the tile is a picture. A
    /// tile counts as a letter if its shape matches the text sheet's, and its height and weight
    /// match the sheet's other letters.
    pub(crate) fn letter_ink(&self, letter: char) -> Option<Rect> {
        let own = Comparison::of(self, Some(letter).filter(char::is_ascii_graphic)?)?;
        // These stand on the baseline and reach the top.
        let tall = if letter.is_ascii_lowercase() { "bdhkl" } else { "BEHKR" };
        let tall: Vec<_> = tall.chars().filter_map(|it| Comparison::of(self, it)).collect();
        let median = |measure: fn(&Comparison) -> f32| {
            let mut values: Vec<_> = tall.iter().map(measure).collect();
            values.sort_by(f32::total_cmp);
            values.get(values.len() / 2).copied()
        };
        let (top, baseline) = (median(|it| it.ink.y as f32)?, median(|it| it.ink.bottom() as f32)?);
        let slack = ((baseline - top) / 8.0).max(1.0);
        let descends = !letter.is_ascii_alphanumeric() || "fgjpqyJQ".contains(letter);
        let is_in_line = own.ink.y as f32 >= top - slack - f32::from(descends)
            && (descends || (own.ink.bottom() as f32 - baseline).abs() <= slack);

        let needed = if letter.is_ascii_alphabetic() { MIN_LIKENESS } else { MIN_SYMBOL_LIKENESS };
        let is_alike = own.likeness >= needed && median(|it| it.likeness)? >= MIN_MEDIAN_LIKENESS;
        let is_light = own.weight <= MAX_WEIGHT * median(|it| it.weight)?
            && own.thickness <= (1.5 * median(|it| it.thickness)?).max(3.0);
        (is_in_line && is_alike && is_light).then_some(own.ink)
    }
}

/// A comparison of a sheet's tile for a letter with the text sheet's tile for it.
struct Comparison {
    ink: Rect,
    /// The correlation of the two thumbnails, from -1 to 1.
    likeness: f32,
    /// The number of inked texels in this tile, divided by that in the text sheet's.
    weight: f32,
    /// The side of its largest square of solid ink. This is small for a letter's thin strokes, and
    /// large for a picture's filled areas.
    thickness: f32,
}

impl Comparison {
    fn of(sheet: &Sheet, letter: char) -> Option<Self> {
        let (own, model) = (Ink::of(sheet, letter)?, Ink::of(&Bundled::Text.sheet(), letter)?);
        Some(Self {
            ink: own.bounds,
            likeness: correlation(own.thumbnail(), model.thumbnail()),
            weight: own.texels.len() as f32 / model.texels.len() as f32,
            thickness: own.largest_square() as f32,
        })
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

    fn largest_square(&self) -> u32 {
        // Texels are in reading order, so each extends the squares that end above it and to its left.
        let mut sides = FxHashMap::default();
        for &at in &self.texels {
            let side = |x, y| sides.get(&(at - Point::new(x, y))).copied().unwrap_or(0);
            sides.insert(at, 1 + side(1, 0).min(side(0, 1)).min(side(1, 1)));
        }
        sides.into_values().max().unwrap_or(0)
    }

    /// How much ink lies near each point of a grid. The grid is scaled by the ink's standard
    /// deviation, which a serif changes far less than it does the bounds.
    fn thumbnail(&self) -> [f32; SIDE * SIDE] {
        let spread = |along: fn(&Point) -> i32| {
            let values = || self.texels.iter().map(|at| along(at) as f32);
            let mean = values().sum::<f32>() / self.texels.len() as f32;
            let squares = values().map(|value| (value - mean).powi(2)).sum::<f32>();
            // A twelfth is the variance within one texel.
            (mean, (squares / self.texels.len() as f32 + 1.0 / 12.0).sqrt())
        };
        let ((middle_x, across), (middle_y, down)) = (spread(|at| at.x), spread(|at| at.y));
        // A narrow letter is not stretched to the full width, which would turn an `l` into a solid
        // block.
        let across = across.max(down / 2.0);
        let nearness = |deviations: f32, point: usize| {
            (1.0 - (deviations - 0.8 * (point as f32 - (SIDE / 2) as f32)).abs()).max(0.0)
        };
        std::array::from_fn(|point| {
            let share = |at: &Point| {
                nearness((at.x as f32 - middle_x) / across, point % SIDE)
                    * nearness((at.y as f32 - middle_y) / down, point / SIDE)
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
