//! Measuring a sheet's letters, so that those from the font can match them.

use super::Sheet;
use super::background::ink;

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
