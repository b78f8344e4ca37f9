//! A sheet's own letter with marks added.
//!
//! Where a tile has no room for them, the letter is moved, and then loses the rows that it can best
//! spare. That is how the accented capitals of bitmap fonts are drawn.

use image::{GrayImage, Pixel, Rgba, RgbaImage};
use unicode_normalization::UnicodeNormalization;

use super::marks::{self, Bar, MarkStyle};
use super::strength;
use crate::grid::{Point, Rect, Size};
use crate::render::font::{MAX_MARKS, Rasterizer, Side};
use crate::tileset::Sheet;

/// In a smaller font, marks cannot be told apart.
const MIN_EM: f32 = 11.0;
/// A letter keeps at least this many rows, which an `E` needs.
const MIN_ROWS: u32 = 5;
/// In a tile of fewer rows, a mark with soft edges is a blur.
const MIN_SMOOTH_ROWS: u32 = 24;

/// A tile for a letter with marks. There is none if the sheet has a picture for the plain letter, or
/// if the marks would leave too little of it.
pub(in crate::render) fn accented(
    text: &str,
    sheet: &Sheet,
    font: &mut Rasterizer,
) -> Option<RgbaImage> {
    let mut characters = text.nfd();
    let first = characters.next()?;
    let (plain, bar) = Bar::of(first).map_or((first, None), |(plain, bar)| (plain, Some(bar)));
    let marks = characters.map(|mark| Some((mark, Side::of(mark)?))).collect::<Option<Vec<_>>>()?;
    if marks.len() > MAX_MARKS || marks.is_empty() && bar.is_none() {
        return None;
    }
    let mut letter = Letter::of(sheet, plain)?;
    let shape = sheet.letter_shape()?;
    let tile = sheet.tile_size();
    let style = MarkStyle {
        em: (tile.height as f32).min(1.6 * tile.width as f32).max(MIN_EM),
        is_bold: shape.bold,
        is_smooth: tile.height >= MIN_SMOOTH_ROWS && letter.has_soft_edges(),
    };
    let marks =
        marks.iter().map(|&(mark, side)| Some((marks::from_font(font, mark, style)?, side)));
    let marks = marks.collect::<Option<Vec<_>>>()?;

    let gap = (tile.height / 20).max(1);
    let rows_taken = |(mark, side): &(GrayImage, Side)| match side {
        Side::Above => (mark.height() + gap, 0),
        Side::Below => (0, mark.height() + gap),
        Side::Attached => (0, mark.height()),
        Side::Across | Side::Through => (0, 0),
    };
    let (above, below) =
        marks.iter().map(rows_taken).fold((0, 0), |sum, rows| (sum.0 + rows.0, sum.1 + rows.1));
    if above > 0 && matches!(plain, 'i' | 'j') {
        letter.erase_above(((shape.baseline - shape.x_height) * tile.height as f32).round() as i32);
    }
    letter.make_room(above, below)?;

    if let Some(bar) = bar {
        letter.draw(&bar.coverage(letter.ink, tile), Point::default());
    }
    let mut taken = letter.ink;
    for (mark, side) in &marks {
        let mut place = letter.ink.centered(Size::new(mark.width(), mark.height()));
        place.x = place.x.min(tile.width as i32 - place.width as i32).max(0);
        place.y = match side {
            Side::Above => taken.y - (gap + place.height) as i32,
            Side::Below => taken.bottom() + gap as i32,
            Side::Attached => taken.bottom(),
            Side::Across => place.y,
            Side::Through => {
                ((shape.baseline - shape.x_height / 2.0) * tile.height as f32) as i32
                    - place.height as i32 / 2
            }
        };
        if !matches!(side, Side::Across | Side::Through) {
            taken = taken.union(place);
        }
        letter.draw(mark, place.origin());
    }
    Some(letter.tile)
}

struct Letter {
    tile: RgbaImage,
    ink: Rect,
    /// Its strongest texel, which marks are drawn with.
    color: Rgba<u8>,
}

impl Letter {
    fn of(sheet: &Sheet, plain: char) -> Option<Self> {
        let ink = sheet.letter_ink(plain)?;
        let tile = sheet.picture(sheet.tile_for(plain)?);
        let color = *tile.pixels().max_by_key(|&&texel| strength(texel))?;
        Some(Self { tile, ink, color })
    }

    fn has_soft_edges(&self) -> bool {
        let full = strength(self.color);
        self.tile.pixels().any(|&texel| (full / 4..3 * full / 4).contains(&strength(texel)))
    }

    /// Removes the dot of an `i`, which lies above this row.
    fn erase_above(&mut self, row: i32) {
        if (self.ink.y..self.ink.bottom()).contains(&row) {
            let rows: Vec<_> = (row as u32..self.ink.bottom() as u32).collect();
            self.rearrange(&rows, row as u32);
        }
    }

    /// Leaves so many rows free above and below the ink, unless too little of it would remain.
    fn make_room(&mut self, above: u32, below: u32) -> Option<()> {
        let room = self.tile.height().checked_sub(above + below)?;
        if room < self.ink.height.min(MIN_ROWS).max(self.ink.height / 2) {
            return None;
        }
        let mut rows: Vec<_> = self.ink.rows().map(|y| y as u32).collect();
        let baseline = self.ink.bottom() as u32;
        // A letter that leaves the baseline is more noticeable than one that is a little shorter.
        let on_baseline = baseline.saturating_sub(above).max(self.ink.height * 5 / 6).max(MIN_ROWS);
        while rows.len() as u32 > room.min(on_baseline) {
            rows.remove(self.most_redundant(&rows)?);
        }
        let height = rows.len() as u32;
        let top = (baseline - height).clamp(above, above + room - height);
        self.rearrange(&rows, top);
        Some(())
    }

    /// The place among some rows of the one that is most like the next. Of equals, it is one from
    /// the longest run, so that all parts of the letter shrink alike.
    fn most_redundant(&self, rows: &[u32]) -> Option<usize> {
        let difference = |pair: &[u32]| -> u32 {
            let at = |x, y| strength(self.tile[(x, y)]);
            (0..self.tile.width()).map(|x| at(x, pair[0]).abs_diff(at(x, pair[1]))).sum()
        };
        let differences: Vec<_> = rows.windows(2).map(difference).collect();
        let run = |place: usize| {
            differences[place..].iter().take_while(|&&next| next <= differences[place]).count()
        };
        let places = 0..differences.len();
        let pair = places.min_by_key(|&place| (differences[place], usize::MAX - run(place)))?;
        // The first and last rows give a letter its outline.
        Some(pair.max(1))
    }

    /// Puts these rows of ink one below another from `top`, on the tile's background.
    fn rearrange(&mut self, rows: &[u32], top: u32) {
        let (tile, ink) = (&self.tile, self.ink);
        let faintest = tile.pixels().copied().min_by_key(|&texel| strength(texel));
        let background = faintest.unwrap_or(Rgba([0; 4]));
        // A soft edge or a shadow lies just outside the ink, and moves with it.
        let fringe = |y: i32| u32::try_from(y).ok().filter(|&y| y < tile.height());
        let source = |y: u32| match y as i32 - top as i32 {
            -1 if rows.first() == Some(&(ink.y as u32)) => fringe(ink.y - 1),
            place if place == rows.len() as i32 => fringe(ink.bottom()),
            place if (0..rows.len() as i32).contains(&place) => Some(rows[place as usize]),
            _ => Some(y).filter(|&y| !(ink.y - 1..=ink.bottom()).contains(&(y as i32))),
        };
        self.tile = RgbaImage::from_fn(tile.width(), tile.height(), |x, y| {
            source(y).map_or(background, |y| tile[(x, y)])
        });
        self.ink = Rect { y: top as i32, height: rows.len() as u32, ..ink };
    }

    fn draw(&mut self, mark: &GrayImage, corner: Point) {
        for (x, y, coverage) in mark.enumerate_pixels().filter(|(.., coverage)| coverage[0] > 0) {
            let at = x.checked_add_signed(corner.x).zip(y.checked_add_signed(corner.y));
            if let Some(texel) = at.and_then(|(x, y)| self.tile.get_pixel_mut_checked(x, y)) {
                let mut ink = self.color;
                ink[3] = (u32::from(ink[3]) * u32::from(coverage[0]) / 255) as u8;
                texel.blend(&ink);
            }
        }
    }
}
