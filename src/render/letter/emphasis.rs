//! Bold and italic, for a sheet that has neither.

use image::{Rgba, RgbaImage};

use super::strength;
use crate::grid::Style;

/// The rows that an italic rises for each column. A wide letter takes the first slant that fits.
const SLANTS: [i32; 4] = [4, 5, 6, 8];

pub(in crate::render) fn emphasised(mut letter: RgbaImage, style: Style) -> RgbaImage {
    if style.contains(Style::BOLD) {
        letter = (0..(letter.width() / 12).max(1)).fold(letter, |letter, _| thickened(&letter));
    }
    if style.contains(Style::ITALIC) {
        letter = slanted(&letter);
    }
    letter
}

/// Extends each stroke by a texel to the right, unless that would close the gap to the next.
fn thickened(letter: &RgbaImage) -> RgbaImage {
    RgbaImage::from_fn(letter.width(), letter.height(), |x, y| {
        let [left, own, right] = [-1, 0, 1].map(|step| texel(letter, x as i32 + step, y));
        let is_gap = strength(right) > strength(own);
        if strength(left) > strength(own) && !is_gap { left } else { own }
    })
}

fn slanted(letter: &RgbaImage) -> RgbaImage {
    let (width, middle) = (letter.width() as i32, letter.height() as i32 * 9 / 16);
    let shift = |y: u32, slant: i32| (middle - y as i32 + slant / 2).div_euclid(slant);
    let span = |slant| {
        let ink = letter.enumerate_pixels().filter(|&(.., &texel)| strength(texel) > 64);
        let columns = ink.map(|(x, y, _)| x as i32 + shift(y, slant));
        columns.fold((width, 0), |(left, right), x| (left.min(x), right.max(x + 1)))
    };
    let fits = |&slant: &i32| span(slant).1 - span(slant).0 <= width;
    let slant = SLANTS.into_iter().find(fits).unwrap_or(SLANTS[SLANTS.len() - 1]);
    let (left, right) = span(slant);
    let inwards = (width - right).min(0).max(-left);
    RgbaImage::from_fn(letter.width(), letter.height(), |x, y| {
        texel(letter, x as i32 - shift(y, slant) - inwards, y)
    })
}

/// Beyond its sides, a letter is clear.
fn texel(letter: &RgbaImage, x: i32, y: u32) -> Rgba<u8> {
    let inside = u32::try_from(x).ok().and_then(|x| letter.get_pixel_checked(x, y));
    inside.copied().unwrap_or(Rgba([0; 4]))
}
