//! The text sheet: a 10x20 bitmap font, with no pictures.

use anyhow::Result;
use image::GrayAlphaImage;

use crate::bitmap_font::BitmapFont;
use crate::sheet;

pub fn draw() -> Result<GrayAlphaImage> {
    let font = BitmapFont::parse(include_str!("../fonts/bold-10x20.txt"), 10)?;
    sheet::assemble((10, 20), |character| font.tile(character))
}
