//! An image cut into tiles.

use std::fmt;
use std::path::Path;
use std::sync::Arc;

use image::RgbaImage;

use super::decode::{decode_image, read_file};
use super::{Fault, LoadError};
use crate::grid::{Size, Tile};

/// Sixteen rows of sixteen tiles in the order of code page 437, of any tile size.
///
/// Exact magenta is background, and every other texel is a mask over the foreground colour.
/// Cloning is cheap, and two sheets are equal only if one is a clone of the other.
///
/// ```
/// use runegrid::{Bundled, Sheet, Size, Tile};
///
/// let sheet = Sheet::from_bytes(Bundled::Square.bytes())?;
/// assert_eq!(sheet.tile_size(), Size::new(16, 16));
/// assert_eq!(sheet.tile_for('@'), Some(Tile(64)));
/// assert_eq!(sheet.tile_for('ø'), None);
/// # Ok::<(), runegrid::Fault>(())
/// ```
#[derive(Clone)]
pub struct Sheet {
    image: Arc<RgbaImage>,
    tile: Size,
}

const TILES: Size = Size::new(16, 16);

/// Other spellings of a tile's symbol. A distinct letter, such as ø, never belongs here.
const ALIASES: [(char, char); 4] = [('\u{3BC}', 'µ'), ('◆', '♦'), ('▶', '►'), ('◀', '◄')];

impl Sheet {
    /// Reads a BMP, PNG or GIF file.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let sheet = read_file(path.as_ref()).and_then(|bytes| Self::from_bytes(&bytes));
        sheet.map_err(|fault| fault.in_file(path))
    }

    /// Decodes the bytes of a BMP, PNG or GIF file.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Fault> {
        Self::from_image(decode_image(bytes)?)
    }

    /// Cuts up an image. Pixels left over at the right and bottom are dropped.
    pub fn from_image(image: RgbaImage) -> Result<Self, Fault> {
        let size = Size::new(image.width(), image.height());
        match size.holds(TILES) {
            tile if tile.area() == 0 => Err(Fault::ImageTooSmall(size)),
            tile => Ok(Self { image: Arc::new(image), tile }),
        }
    }

    /// The size of one tile, in pixels.
    pub fn tile_size(&self) -> Size {
        self.tile
    }

    /// Whether the sheet is long enough to have this tile.
    pub fn has(&self, tile: Tile) -> bool {
        usize::from(tile.0) < TILES.area()
    }

    /// The tile that shows a character, if there is one.
    pub fn tile_for(&self, character: char) -> Option<Tile> {
        let alias = ALIASES.iter().find(|alias| alias.0 == character);
        Tile::from_cp437(alias.map_or(character, |alias| alias.1))
    }

    /// The texels of a tile that the sheet has, as rows of straight RGBA.
    pub(crate) fn texels(&self, tile: Tile) -> impl Iterator<Item = &[[u8; 4]]> {
        let (column, row) = (u32::from(tile.0) % TILES.width, u32::from(tile.0) / TILES.width);
        let rows = self.image.as_chunks().0.chunks(self.image.width() as usize);
        rows.skip((row * self.tile.height) as usize)
            .take(self.tile.height as usize)
            .map(move |row| &row[(column * self.tile.width) as usize..][..self.tile.width as usize])
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.image, &other.image)
    }
}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sheet of {} tiles", self.tile)
    }
}
