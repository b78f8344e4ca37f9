//! The sheets of props: one row of pictures for things that code page 437 has no place for.

use anyhow::{Context, Result};
use image::{GrayAlphaImage, imageops};

use crate::sheet::Tile;
use crate::{pixel_art, smooth, square};

/// In the order of the library's `Prop`.
const NAMES: [&str; 12] = [
    "scroll",
    "wand",
    "book",
    "tool",
    "open-door",
    "fountain",
    "sink",
    "altar",
    "grave",
    "web",
    "tree",
    "pit",
];
/// These fill their tile.
const WITHOUT_OUTLINE: [&str; 2] = ["open-door", "web"];

pub fn square() -> Result<GrayAlphaImage> {
    let drawings = pixel_art::parse(include_str!("../square/props.txt"))?;
    row(|name| {
        let drawing = drawings.get(name).context("the drawing is missing")?;
        Ok(if WITHOUT_OUTLINE.contains(&name) {
            drawing.clone()
        } else {
            square::outlined(drawing)
        })
    })
}

pub fn smooth() -> Result<GrayAlphaImage> {
    row(|name| smooth::render(&smooth::place(name)))
}

fn row(draw: impl Fn(&str) -> Result<Tile>) -> Result<GrayAlphaImage> {
    let tiles = NAMES.map(|name| draw(name).with_context(|| format!("cannot draw {name}")));
    let tiles = tiles.into_iter().collect::<Result<Vec<_>>>()?;
    let side = tiles[0].width();
    let mut sheet = GrayAlphaImage::new(side * NAMES.len() as u32, side);
    for (tile, column) in tiles.iter().zip(0..) {
        imageops::replace(&mut sheet, tile, (column * side).into(), 0);
    }
    Ok(sheet)
}
