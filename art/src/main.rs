//! Draws the bundled tilesets and writes them to `tilesets/`, and their props to `assets/`.

mod bitmap_font;
mod outline_font;
mod pixel_art;
mod props;
mod sheet;
mod smooth;
mod square;
#[cfg(test)]
mod tests;
mod text;
mod walls;

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use image::GrayAlphaImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

/// These are outside `tilesets/`, where F3 would take them for tilesets.
const SQUARE_PROPS: &str = "../assets/props-square.png";
const SMOOTH_PROPS: &str = "../assets/props-smooth.png";

fn main() -> Result<()> {
    let magenta = sheet::on_magenta(&square::draw()?);
    magenta.save(tileset("square.bmp")).context("cannot write square.bmp")?;
    save_png(&smooth::draw()?, "smooth.png").context("cannot write smooth.png")?;
    save_png(&props::square()?, SQUARE_PROPS).context("cannot write the square props")?;
    save_png(&props::smooth()?, SMOOTH_PROPS).context("cannot write the smooth props")?;
    save_png(&text::draw()?, "text.png").context("cannot write text.png")
}

fn tileset(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../tilesets").join(name)
}

/// Compresses hard, since every program that uses runegrid embeds the file.
fn save_png(sheet: &GrayAlphaImage, name: &str) -> Result<()> {
    let file = File::create(tileset(name))?;
    let encoder = PngEncoder::new_with_quality(file, CompressionType::Best, FilterType::Adaptive);
    Ok(sheet.write_with_encoder(encoder)?)
}
