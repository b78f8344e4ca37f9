//! Letters that are made from a sheet's tiles, in the sheet's own pixels: accented, bold or italic.

mod accents;
mod base;
mod emphasis;
mod marks;

pub(super) use accents::accented;
pub(super) use emphasis::emphasised;

use image::Rgba;

/// How much of the foreground colour a texel shows, from 0 to 255.
fn strength(Rgba([r, g, b, a]): Rgba<u8>) -> u32 {
    u32::from(r.max(g).max(b)) * u32::from(a) / 255
}
