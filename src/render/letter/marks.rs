//! Marks at the size of a sheet's pixels: accents from the font, and the strokes of `đ` and `ø`.

use image::{GrayImage, Luma};

use crate::grid::{Point, Rect, Size};
use crate::render::font::{Rasterizer, Side};

/// The font draws a mark at least this large, so that its hinting does not matter.
const DRAWN_EM: f32 = 192.0;

/// How a sheet's marks are drawn.
#[derive(Clone, Copy)]
pub(super) struct MarkStyle {
    /// The size of the font, in texels.
    pub em: f32,
    pub is_bold: bool,
    /// Whether texels may be partly covered.
    pub is_smooth: bool,
}

/// A mark's coverage. Its outline is stretched to whole texels, which keeps it symmetrical and sharp.
pub(super) fn from_font(
    font: &mut Rasterizer,
    mark: char,
    side: Side,
    style: MarkStyle,
) -> Option<GrayImage> {
    let drawn_em = DRAWN_EM.max(style.em);
    let large = font.coverage(mark, drawn_em, style.is_bold)?;
    // A ring would otherwise take a third of the tile.
    let is_stacked = matches!(side, Side::Above | Side::Below | Side::Attached);
    let most_rows = if is_stacked { (style.em / 4.0).round() } else { style.em };
    let scale = (style.em / drawn_em).min(most_rows / large.height() as f32);
    let texels = |length: u32| ((length as f32 * scale).round() as u32).max(1);
    let mut mark = shrunk(&large, Size::new(texels(large.width()), texels(large.height())));
    let most = mark.iter().copied().max().filter(|&most| most > 0)?;
    for coverage in mark.iter_mut() {
        let share = u32::from(*coverage) * 255 / u32::from(most);
        *coverage = match style.is_smooth {
            true => share as u8,
            false if share >= 150 => 255,
            false => 0,
        };
    }
    Some(mark)
}

/// Each texel is the mean of the pixels under it.
fn shrunk(large: &GrayImage, size: Size) -> GrayImage {
    let under = |texel: u32, texels: u32, pixels: u32| {
        texel * pixels / texels..((texel + 1) * pixels).div_ceil(texels)
    };
    GrayImage::from_fn(size.width, size.height, |x, y| {
        let columns = under(x, size.width, large.width());
        let rows = under(y, size.height, large.height());
        let count = (columns.len() * rows.len()) as u32;
        let pixels = rows.flat_map(|y| columns.clone().map(move |x| u32::from(large[(x, y)][0])));
        Luma([(pixels.sum::<u32>() / count) as u8])
    })
}

/// The line through a letter such as `đ`. Its ends are in hundredths of the plain letter's ink.
#[derive(Clone, Copy)]
pub(super) struct Bar([Point; 2]);

impl Bar {
    /// The plain letter and the bar that make up a letter.
    pub fn of(letter: char) -> Option<(char, Self)> {
        let mut rows = include_str!("../../../data/stroked-letters.txt").lines();
        let mut words = rows.find_map(|row| row.strip_prefix(letter))?.split_whitespace();
        let plain = words.next()?.parse().ok()?;
        let mut end = || {
            let (x, y) = words.next()?.split_once(',')?;
            Some(Point::new(x.parse().ok()?, y.parse().ok()?))
        };
        Some((plain, Self([end()?, end()?])))
    }

    /// Its coverage over a whole tile, whose letter has this `ink`.
    pub fn coverage(self, ink: Rect, tile: Size) -> GrayImage {
        let thickness = (tile.height / 16).max(1);
        let along = |start: i32, length: u32, hundredths: i32| {
            start as f32 + (length - 1) as f32 * hundredths as f32 / 100.0
        };
        let [(x0, y0), (x1, y1)] =
            self.0.map(|end| (along(ink.x, ink.width, end.x), along(ink.y, ink.height, end.y)));
        let steps = (x1 - x0).abs().max((y1 - y0).abs()).ceil().max(1.0);
        let mut coverage = GrayImage::new(tile.width, tile.height);
        for share in (0..=steps as u32).map(|step| step as f32 / steps) {
            let middle = [x0 + share * (x1 - x0), y0 + share * (y1 - y0)];
            let [x, y] = middle.map(|at| (at - (thickness - 1) as f32 / 2.0).round() as i32);
            for at in Rect::new(x, y, thickness, thickness).intersection(tile.into()).points() {
                coverage[(at.x as u32, at.y as u32)] = Luma([255]);
            }
        }
        coverage
    }
}
