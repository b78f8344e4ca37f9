//! The glyphs of a bitmap font, and drawing them on a sheet.

use image::{Rgba, RgbaImage};

use crate::grid::{Point, Rect, Size};
use crate::tileset::decode::MAX_IMAGE;

const MAX_CELL: Size = Size::new(256, 256);
const MAX_GLYPHS: usize = u16::MAX as usize;

pub(in crate::tileset) struct BitmapFont {
    pub cell: Size,
    pub(super) glyphs: Vec<Glyph>,
    /// Each character, and the number of its glyph.
    pub(super) characters: Vec<(char, usize)>,
}

pub(super) struct Glyph {
    /// Where its pixels lie, from the top left corner of the cell.
    pub area: Rect,
    /// A bit for each pixel, with the leftmost in the highest bit. Each row starts a new byte.
    pub rows: Vec<u8>,
}

impl BitmapFont {
    pub(super) fn is_usable(&self) -> bool {
        self.cell.area() > 0 && self.cell.fits_in(MAX_CELL) && !self.characters.is_empty()
    }

    /// Draws a tile for each character, up to the limit on an image's size. Returns the image and
    /// the characters in it.
    pub fn draw(&self) -> (RgbaImage, Vec<char>) {
        let most = MAX_IMAGE.holds(self.cell);
        let count = self.characters.len().min(most.area()).min(MAX_GLYPHS);
        let columns = (count as u32).div_ceil(most.height).max(16);
        let size = Size::new(columns, (count as u32).div_ceil(columns)).times(self.cell);
        let mut image = RgbaImage::new(size.width, size.height);
        for (&(_, glyph), place) in self.characters[..count].iter().zip(0..) {
            let (left, top) =
                (place % columns * self.cell.width, place / columns * self.cell.height);
            for at in Rect::from(self.cell).points().filter(|&at| self.glyphs[glyph].has_ink(at)) {
                image.put_pixel(left + at.x as u32, top + at.y as u32, Rgba([u8::MAX; 4]));
            }
        }
        (image, self.characters[..count].iter().map(|it| it.0).collect())
    }
}

impl Glyph {
    fn has_ink(&self, at: Point) -> bool {
        let Point { x, y } = at - self.area.origin();
        let byte =
            || self.rows.get(y as usize * self.area.width.div_ceil(8) as usize + x as usize / 8);
        self.area.contains(at) && byte().is_some_and(|byte| byte & (0x80 >> (x % 8)) != 0)
    }
}
