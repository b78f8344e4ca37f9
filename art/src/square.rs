//! The square sheet: 16x16 pixel art, with a bitmap font for the rarer symbols.

use anyhow::{Context, Result};
use image::{GrayAlphaImage, imageops};
use unicode_normalization::UnicodeNormalization;

use crate::bitmap_font::BitmapFont;
use crate::pixel_art::{self, Drawings, SIZE};
use crate::sheet::{self, BLACK, CLEAR, Tile};
use crate::walls;

pub fn draw() -> Result<GrayAlphaImage> {
    let masonry = pixel_art::parse(include_str!("../square/walls.txt"))?;
    let terrain = pixel_art::parse(include_str!("../square/terrain.txt"))?;
    let things = pixel_art::parse(include_str!("../square/things.txt"))?;
    let letters = pixel_art::parse(include_str!("../square/letters.txt"))?;
    sheet::assemble((SIZE, SIZE), |character| {
        let name = character.to_string();
        if let Some(pieces) = walls::pieces(character) {
            stack(&masonry, &pieces).context("a piece of wall is missing")
        } else if let Some(ground) = terrain.get(&*name) {
            Ok(ground.clone())
        } else if let Some(thing) = things.get(&*name) {
            Ok(outlined(thing))
        } else if sheet::joins(character) {
            symbol(character)
        } else {
            letter(&letters, character).map_or_else(|| symbol(character), Ok).map(shaded)
        }
    })
}

/// A glyph of the 8x16 font, centred. Lines and blocks are drawn out to the tile's sides.
pub fn symbol(character: char) -> Result<Tile> {
    let glyph = BitmapFont::parse(include_str!("../fonts/bold-8x16.txt"), 8)?.tile(character)?;
    let margin = (SIZE - glyph.width()) / 2;
    Ok(Tile::from_fn(SIZE, SIZE, |x, y| {
        let nearest = x.clamp(margin, SIZE - margin - 1);
        if nearest == x || sheet::joins(character) { glyph[(nearest - margin, y)] } else { CLEAR }
    }))
}

/// A drawn letter. An accented one that has no drawing is its base under its mark.
fn letter(letters: &Drawings, character: char) -> Option<Tile> {
    let name = character.to_string();
    let parts: Vec<String> = match *name.nfd().collect::<Vec<_>>() {
        ['i', mark] => vec!["ı".into(), format!("◌{mark}")],
        // Capitals leave no room for a mark above.
        [base, mark] if base.is_lowercase() => vec![base.into(), format!("◌{mark}")],
        _ => vec![name],
    };
    stack(letters, &parts)
}

/// The named drawings laid one over another, if they all exist.
fn stack(drawings: &Drawings, names: &[impl AsRef<str>]) -> Option<Tile> {
    let mut tile = Tile::new(SIZE, SIZE);
    for name in names {
        imageops::overlay(&mut tile, drawings.get(name.as_ref())?, 0, 0);
    }
    Some(tile)
}

/// Adds a black outline, which lifts a thing off any background.
pub fn outlined(thing: &Tile) -> Tile {
    let is_ink = |(x, y)| thing.get_pixel_checked(x, y).is_some_and(|&pixel| pixel != CLEAR);
    Tile::from_fn(SIZE, SIZE, |x, y| {
        let beside = [(x.wrapping_sub(1), y), (x + 1, y), (x, y.wrapping_sub(1)), (x, y + 1)];
        if !is_ink((x, y)) && beside.into_iter().any(is_ink) { BLACK } else { thing[(x, y)] }
    })
}

/// Dims the lower half of a letter, only slightly, since letters from the font are flat.
fn shaded(mut letter: Tile) -> Tile {
    for (_, y, pixel) in letter.enumerate_pixels_mut() {
        let brightness = 255 - 8 * y.saturating_sub(7);
        pixel[0] = (u32::from(pixel[0]) * brightness / 255) as u8;
    }
    letter
}
