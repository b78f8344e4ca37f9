//! The plain letter that marks are added to.
//!
//! Where its tile has no room for them, it is moved, and loses the rows that matter least.
//! That is how the accented capitals of bitmap fonts are drawn.

use std::ops::Range;

use image::{GrayImage, Pixel, Rgba, RgbaImage};

use super::strength;
use crate::grid::{Point, Rect};
use crate::tileset::Sheet;

/// A letter keeps at least this many rows, which an `E` needs.
const MIN_ROWS: u32 = 5;
/// With a shorter ascender, `d` would read as `a`.
const MIN_ASCENDER: u32 = 2;
/// With fewer rows below its ascender, `d` would have no bowl.
const MIN_BODY: u32 = 3;

pub(super) struct Letter {
    pub tile: RgbaImage,
    pub ink: Rect,
    /// How many of its rows are an ascender that must stay recognisable.
    ascender: u32,
    /// Its strongest texel, which marks are drawn with.
    color: Rgba<u8>,
}

impl Letter {
    pub fn of(sheet: &Sheet, plain: char) -> Option<Self> {
        let ink = sheet.letter_ink(plain)?;
        let tile = sheet.picture(sheet.tile_for(plain)?);
        let color = *tile.pixels().max_by_key(|&&texel| strength(texel))?;
        Some(Self { tile, ink, ascender: 0, color })
    }

    pub fn has_soft_edges(&self) -> bool {
        let full = strength(self.color);
        self.tile.pixels().any(|&texel| (full / 4..3 * full / 4).contains(&strength(texel)))
    }

    /// Removes the dot of an `i`, which lies above this row.
    pub fn erase_above(&mut self, row: i32) {
        if (self.ink.y..self.ink.bottom()).contains(&row) {
            let rows: Vec<_> = (row as u32..self.ink.bottom() as u32).collect();
            self.rearrange(&rows, row as u32);
        }
    }

    /// Treats the ink above a row as an ascender, and any further rows that repeat the last of those.
    pub fn keep_ascender_above(&mut self, row: i32) {
        let most = self.ink.height / 2;
        self.ascender = (row - self.ink.y).clamp(0, most as i32) as u32;
        while (1..most).contains(&self.ascender)
            && self.difference(self.body_top() as u32 - 1, self.body_top() as u32) == 0
        {
            self.ascender += 1;
        }
    }

    /// The first row below its ascender.
    pub fn body_top(&self) -> i32 {
        self.ink.y + self.ascender as i32
    }

    /// The free columns beside its ascender and over its body, if there are at least `width`.
    pub fn beside_ascender(&self, width: u32) -> Option<Range<i32>> {
        // The last row of the ascender may have the soft edge of the body.
        let rows = self.ink.y as u32..(self.body_top() - 1).max(0) as u32;
        let is_inked = |&x: &i32| {
            rows.clone().any(|y| 2 * strength(self.tile[(x as u32, y)]) > strength(self.color))
        };
        let (first, last) =
            (self.ink.columns().find(is_inked)?, self.ink.columns().rfind(is_inked)?);
        let is_on_right = first - self.ink.x > self.ink.right() - 1 - last;
        let free = if is_on_right { 0..first - 1 } else { last + 2..self.tile.width() as i32 };
        (free.len() >= width as usize).then_some(free)
    }

    /// Leaves so many rows free above and below the ink, unless too little of it would remain. If
    /// marks stand beside the ascender, its rows count among those above.
    pub fn make_room(&mut self, above: u32, below: u32, is_beside: bool) -> Option<()> {
        let mut rows: Vec<_> = self.ink.rows().map(|y| y as u32).collect();
        let (body_top, baseline) = (self.body_top() as u32, self.ink.bottom() as u32);
        // A letter that leaves the baseline is more noticeable than one that is a little shorter.
        let least_on_baseline = (self.ink.height * 5).div_ceil(6).max(MIN_ROWS);
        let least = self.ink.height.min(MIN_ROWS).max(self.ink.height / 2);
        loop {
            let height = rows.len() as u32;
            let ascender = rows.partition_point(|&y| y < body_top) as u32;
            let above = above.saturating_sub(if is_beside { ascender } else { 0 });
            let fits = above + height + below <= self.tile.height();
            if fits && (above + height <= baseline || height <= least_on_baseline) {
                let top = (baseline - height).clamp(above, self.tile.height() - below - height);
                self.rearrange(&rows, top);
                self.ascender = ascender;
                return Some(());
            } else if height <= least {
                return None;
            }
            let is_ascender_short = ascender <= MIN_ASCENDER.max(height / 4);
            let candidates = match (height - ascender <= MIN_BODY, is_ascender_short) {
                (true, true) => return None,
                (true, false) => 0..ascender as usize,
                (false, _) if is_ascender_short || is_beside => ascender as usize..rows.len(),
                (false, _) => 0..rows.len(),
            };
            rows.remove(candidates.start + self.most_redundant(&rows[candidates])?);
        }
    }

    /// The place among some rows of the one that is most like the next. Of equals, it is one from
    /// the longest run, so that all parts of the letter shrink alike.
    fn most_redundant(&self, rows: &[u32]) -> Option<usize> {
        let differences: Vec<_> =
            rows.windows(2).map(|pair| self.difference(pair[0], pair[1])).collect();
        let least = *differences.iter().min()?;
        let run = |place: usize| differences[place..].iter().take_while(|&&it| it == least).count();
        // The first and last rows give a letter its outline.
        Some((0..differences.len()).max_by_key(|&place| run(place))?.max(1))
    }

    fn difference(&self, row: u32, other: u32) -> u32 {
        let at = |x, y| strength(self.tile[(x, y)]);
        (0..self.tile.width()).map(|x| at(x, row).abs_diff(at(x, other))).sum()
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

    pub fn draw(&mut self, mark: &GrayImage, corner: Point) {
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
