//! Laying tiles out in a 16x16 sheet, in the order of code page 437.

use anyhow::{Context, Result, ensure};
use image::{GrayAlphaImage, LumaA, Rgb, RgbImage, imageops};

/// One tile's grey mask and coverage.
pub type Tile = GrayAlphaImage;

pub const CLEAR: LumaA<u8> = LumaA([0, 0]);
pub const BLACK: LumaA<u8> = LumaA([0, 255]);
pub const WHITE: LumaA<u8> = LumaA([255, 255]);

/// The three empty tiles, 0, 32 and 255, are all spaces here.
const CP437: &str = concat!(
    " ☺☻♥♦♣♠•◘○◙♂♀♪♫☼►◄↕‼¶§▬↨↑↓→←∟↔▲▼",
    " !\"#$%&'()*+,-./0123456789:;<=>?",
    "@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\\]^_",
    "`abcdefghijklmnopqrstuvwxyz{|}~⌂",
    "ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒ",
    "áíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐",
    "└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀",
    "αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■ ",
);

/// Each character with its column and row.
pub fn places() -> impl Iterator<Item = (char, u32, u32)> {
    CP437.chars().zip(0..).map(|(character, index)| (character, index % 16, index / 16))
}

/// Whether a character is a line, a block or a reversed symbol, which must reach the edges of its tile.
pub fn joins(character: char) -> bool {
    matches!(character, '─'..='▐' | '◘' | '◙')
}

/// A sheet of tiles of the given size, with `draw` called for all but the empty ones.
pub fn assemble(
    (width, height): (u32, u32),
    draw: impl Fn(char) -> Result<Tile>,
) -> Result<GrayAlphaImage> {
    let mut sheet = GrayAlphaImage::new(16 * width, 16 * height);
    for (character, column, row) in places().filter(|place| place.0 != ' ') {
        let tile = draw(character).with_context(|| format!("cannot draw {character}"))?;
        ensure!(tile.dimensions() == (width, height), "{character} is not {width}x{height}");
        imageops::replace(&mut sheet, &tile, (column * width).into(), (row * height).into());
    }
    Ok(sheet)
}

/// The sheet with magenta in place of transparency.
pub fn on_magenta(sheet: &GrayAlphaImage) -> RgbImage {
    RgbImage::from_fn(sheet.width(), sheet.height(), |x, y| match sheet[(x, y)] {
        LumaA([_, 0]) => Rgb([255, 0, 255]),
        LumaA([grey, _]) => Rgb([grey; 3]),
    })
}
