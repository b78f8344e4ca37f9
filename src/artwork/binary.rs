//! Art that is a copy of a PC's video memory: XBin, and `.bin` files.

use image::{Rgba, RgbaImage};

use super::{ArtError, MAX_CELLS, Sauce};
use crate::grid::{Cell, Color, Grid, Palette, Size, Tile};
use crate::tileset::Sheet;

/// The widths that a `.bin` file with no SAUCE record may have.
const USUAL_WIDTHS: [u16; 2] = [80, 160];
/// The flags of XBin's header.
const HAS_PALETTE: u8 = 1;
const HAS_FONT: u8 = 2;
const IS_PACKED: u8 = 4;
const HAS_ICE_COLORS: u8 = 8;
const HAS_512_CHARACTERS: u8 = 16;

/// A picture with a character and an attribute for each cell.
///
/// ```
/// use runegrid::artwork::BinaryArt;
///
/// let art = BinaryArt::read(b"XBIN\x1A\x02\0\x01\0\x10\0o\x07k\x07", &Default::default())?;
/// assert_eq!(art.grid.to_text(), "ok\n");
/// # Ok::<(), runegrid::artwork::ArtError>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct BinaryArt {
    /// The picture.
    pub grid: Grid,
    /// Its SAUCE record, if it has one.
    pub sauce: Option<Sauce>,
    /// The font embedded in the file, if any. The picture should be drawn with it.
    pub font: Option<Sheet>,
}

impl BinaryArt {
    /// How an XBin file starts.
    pub const XBIN_SIGNATURE: &[u8] = b"XBIN\x1A";

    /// Reads an XBin file, or else a `.bin` file. `palette` is used if the file has none of its
    /// own.
    pub fn read(file: &[u8], palette: &Palette) -> Result<Self, ArtError> {
        let (art, sauce) = Sauce::split(file);
        // A PC numbers its colours with red and blue exchanged.
        let colors =
            [0, 4, 2, 6, 1, 5, 3, 7, 8, 12, 10, 14, 9, 13, 11, 15].map(|it| palette.ansi(it));
        if let Some(xbin) = art.strip_prefix(Self::XBIN_SIGNATURE) {
            let (grid, font) = read_xbin(xbin, colors)?;
            return Ok(Self { grid, sauce, font });
        }
        let pairs = art.as_chunks().0;
        let width =
            sauce.as_ref().and_then(|sauce| sauce.width).unwrap_or_else(|| likely_width(pairs));
        let size = within_limit(width.into(), pairs.len().div_ceil(width.into()))?;
        let flags =
            if sauce.as_ref().is_none_or(|it| it.has_ice_colors) { HAS_ICE_COLORS } else { 0 };
        Ok(Self { grid: grid_of(pairs, size, colors, flags), sauce, font: None })
    }
}

/// Guesses the width. At the right one, cells most often have the same colours as the cell above.
fn likely_width(pairs: &[[u8; 2]]) -> u16 {
    let matches = |width: u16| {
        let below = pairs.iter().skip(width.into());
        pairs.iter().zip(below).filter(|(upper, lower)| upper[1] == lower[1]).count()
    };
    let [narrow, wide] = USUAL_WIDTHS;
    if matches(wide) > matches(narrow) { wide } else { narrow }
}

fn read_xbin(bytes: &[u8], mut colors: [Color; 16]) -> Result<(Grid, Option<Sheet>), ArtError> {
    let (&[w0, w1, h0, h1, font_height, flags], mut rest) =
        bytes.split_first_chunk().ok_or(ArtError::BadXBin)?;
    let size =
        within_limit(u16::from_le_bytes([w0, w1]).into(), u16::from_le_bytes([h0, h1]).into())?;
    let mut part = |flag: u8, length: usize| {
        (flags & flag != 0).then(|| rest.split_off(..length).ok_or(ArtError::BadXBin)).transpose()
    };
    let own_colors = part(HAS_PALETTE, 48)?.unwrap_or_default().as_chunks().0;
    for (color, channels) in colors.iter_mut().zip(own_colors) {
        // Each channel has six bits.
        let [r, g, b] = channels.map(|channel| (channel & 63) << 2 | (channel & 63) >> 4);
        *color = Color::rgb(r, g, b);
    }
    let glyphs = if flags & HAS_512_CHARACTERS != 0 { 512 } else { 256 };
    let font = part(HAS_FONT, glyphs * usize::from(font_height))?;
    let font = font.map(|rows| sheet_of(rows, font_height.into())).transpose()?;
    let pairs = if flags & IS_PACKED != 0 {
        unpack(rest, size.area())
    } else {
        Some(rest.as_chunks().0.to_vec())
    };
    let pairs = pairs.filter(|pairs| pairs.len() >= size.area()).ok_or(ArtError::BadXBin)?;
    Ok((grid_of(&pairs, size, colors, flags), font))
}

fn within_limit(width: usize, height: usize) -> Result<Size, ArtError> {
    let fits = width.max(1).saturating_mul(height) <= MAX_CELLS;
    fits.then(|| Size::new(width as u32, height as u32)).ok_or(ArtError::TooLarge)
}

/// Decodes XBin's run-length compression. The first byte of a run gives its length, and whether its
/// cells share a character, an attribute or both.
fn unpack(packed: &[u8], cells: usize) -> Option<Vec<[u8; 2]>> {
    let (mut bytes, mut pairs) = (packed.iter().copied(), Vec::new());
    while pairs.len() < cells {
        let run = bytes.next()?;
        let character = if run & 0x40 != 0 { Some(bytes.next()?) } else { None };
        let attribute = if run & 0x80 != 0 { Some(bytes.next()?) } else { None };
        for _ in 0..=run & 0x3F {
            pairs.push([character.or_else(|| bytes.next())?, attribute.or_else(|| bytes.next())?]);
        }
    }
    Some(pairs)
}

fn grid_of(pairs: &[[u8; 2]], size: Size, colors: [Color; 16], flags: u8) -> Grid {
    let cell = |[character, attribute]: [u8; 2]| {
        let (fg, bg) = (usize::from(attribute & 15), usize::from(attribute >> 4));
        let bg = colors[if flags & HAS_ICE_COLORS != 0 { bg } else { bg & 7 }];
        let cell = Cell::from_tile(Tile(character.into()), colors[fg], bg);
        // With 512 characters, the bit for bright also chooses the second half of the font.
        let is_upper = flags & HAS_512_CHARACTERS != 0 && flags & HAS_FONT != 0 && fg >= 8;
        if is_upper { cell.with_tile(Tile(256 + u16::from(character))) } else { cell }
    };
    let mut grid = Grid::new(size);
    let padded = pairs.iter().copied().chain(std::iter::repeat([b' ', 7]));
    grid.cells_mut().iter_mut().zip(padded).for_each(|(place, pair)| *place = cell(pair));
    grid
}

/// Makes a sheet from a font that is 8 pixels wide, with a byte for each row of each glyph.
fn sheet_of(rows: &[u8], height: u32) -> Result<Sheet, ArtError> {
    let image = RgbaImage::from_fn(16 * 8, rows.len() as u32 / 16, |x, y| {
        let row = rows[((y / height * 16 + x / 8) * height + y % height) as usize];
        Rgba([if row & (0x80 >> (x % 8)) != 0 { u8::MAX } else { 0 }; 4])
    });
    let grid = Size::new(16, image.height().checked_div(height).ok_or(ArtError::BadXBin)?);
    Sheet::from_grid(image, grid).map_err(|_| ArtError::BadXBin)
}
