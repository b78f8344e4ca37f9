//! An image cut into tiles.

use std::collections::HashMap;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use image::{RgbaImage, imageops};

use super::background::is_clear;
use super::bitmap_font::{self, BitmapFont};
use super::cut::{Cut, Layout, Padding, rows_of, size_of};
use super::decode::{MAX_FILE_MIB, MAX_IMAGE, decode_image, gunzipped};
use super::files::read_within;
use super::recognise::{self, Hints};
use super::{Background, Charset, LoadError, LoadErrorKind, SheetFormat, charset};
use crate::grid::{Rect, Size, Tile};

/// Tiles of any size. Whatever their order in the image, the first 256 are numbered as in code page
/// 437, and any others follow.
///
/// Exact magenta is background, and every other texel is multiplied by the foreground colour.
/// Cloning is cheap, and two sheets are equal only if one is a clone of the other.
///
/// ```
/// use runegrid::{Bundled, Sheet, Size, Tile};
///
/// let sheet = Sheet::from_bytes(Bundled::Text.bytes())?;
/// assert_eq!(sheet.tile_size(), Size::new(10, 20));
/// assert_eq!(sheet.tile_for('@'), Some(Tile(64)));
/// assert_eq!(sheet.tile_for('ø'), None);
/// # Ok::<(), runegrid::tileset::LoadErrorKind>(())
/// ```
#[derive(Clone)]
pub struct Sheet(Arc<Tiles>);

#[derive(Clone)]
struct Tiles {
    image: RgbaImage,
    cut: Cut,
    background: Option<Background>,
    charset: Option<Charset>,
    /// Where each tile lies, by its number.
    areas: Vec<Option<Rect>>,
    /// The tiles of characters that code page 437 lacks.
    others: HashMap<char, Tile>,
    /// Whether its tiles are pictures that stand for no characters.
    is_indexed: bool,
}

/// The most tiles that a cell can refer to.
const MAX_TILES: usize = u16::MAX as usize;

impl Sheet {
    /// Reads a BMP, PNG or GIF file, or a BDF or PSF font. An image's format comes from its [side
    /// file](SheetFormat), its name and its content.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let (path, format) = (path.as_ref(), SheetFormat::read_beside(&path)?);
        read_within(path, MAX_FILE_MIB)
            .and_then(|bytes| Self::decode(&bytes, path, &format))
            .map_err(|it| it.in_file(path))
    }

    /// Decodes the bytes of a BMP, PNG or GIF file, and works out its layout and background.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, LoadErrorKind> {
        Self::with_format(bytes, &SheetFormat::default())
    }

    /// Decodes the bytes of a BMP, PNG or GIF file, and detects whatever `format` leaves unset.
    /// With a [complete format](SheetFormat::cp437), nothing is guessed.
    pub fn with_format(bytes: &[u8], format: &SheetFormat) -> Result<Self, LoadErrorKind> {
        Self::decode(bytes, Path::new(""), format)
    }

    fn decode(bytes: &[u8], path: &Path, format: &SheetFormat) -> Result<Self, LoadErrorKind> {
        let bytes = gunzipped(bytes)?;
        match bitmap_font::read(&bytes) {
            Some(font) => Self::of_font(font?),
            None => Self::read(decode_image(&bytes)?, path, format),
        }
    }

    pub(super) fn of_font(font: BitmapFont) -> Result<Self, LoadErrorKind> {
        let (image, characters) = font.draw();
        let grid = size_of(&image).holds(font.cell);
        let mut tiles = Arc::unwrap_or_clone(Self::from_grid(image, grid)?.0);
        tiles.charset = None;
        tiles.renumber(&characters);
        Ok(Self(Arc::new(tiles)))
    }

    /// Its first 256 tiles, at another size.
    pub(super) fn resized(&self, tile: Size) -> Result<Self, LoadErrorKind> {
        let size = tile.times(Layout::Rows.usual_grid());
        if !size.fits_in(MAX_IMAGE) {
            return Err(LoadErrorKind::ImageTooLarge { size, limit: MAX_IMAGE });
        }
        let mut image = RgbaImage::new(size.width, size.height);
        for (number, area) in (0..256).filter_map(|it| Some((u32::from(it), self.area(Tile(it))?)))
        {
            let own = imageops::crop_imm(
                &self.0.image,
                area.x as u32,
                area.y as u32,
                area.width,
                area.height,
            );
            let picture = imageops::resize(&*own, tile.width, tile.height, imageops::Nearest);
            let (x, y) = (number % 16 * tile.width, number / 16 * tile.height);
            imageops::replace(&mut image, &picture, x.into(), y.into());
        }
        Self::from_image(image)
    }

    /// Decodes a sheet of sprites, for [`Cell::sprite`](crate::Cell::sprite) to pick by column and
    /// row. Nothing is guessed: alpha and exact magenta are background, and no tile stands for a
    /// character. The first 256 columns and 255 rows are used.
    pub fn indexed(bytes: &[u8], tile: Size) -> Result<Self, LoadErrorKind> {
        let image = decode_image(bytes)?;
        let size = size_of(&image);
        let cut =
            (tile.area() > 0).then(|| Cut::by_tile(size, Layout::Rows, tile, Padding::default()));
        let cut = cut.flatten().ok_or(LoadErrorKind::BadFit(size))?;
        let area = |at| cut.area(cut.grid.index_of(at)?);
        let areas = Rect::new(0, 0, 256, cut.grid.height.min(255)).points().map(area).collect();
        Ok(Self(Arc::new(Tiles {
            areas,
            charset: None,
            is_indexed: true,
            ..Tiles::in_order(image, cut)
        })))
    }

    /// Cuts an image into 16 rows of 16 tiles, as it is. Pixels left over are dropped.
    pub fn from_image(image: RgbaImage) -> Result<Self, LoadErrorKind> {
        Self::from_grid(image, Layout::Rows.usual_grid())
    }

    /// Cuts an image into these columns and rows of tiles, numbered along the rows.
    pub fn from_grid(image: RgbaImage, grid: Size) -> Result<Self, LoadErrorKind> {
        let size = size_of(&image);
        let cut = Cut::by_grid(size, Layout::Rows, grid, Padding::default());
        Ok(Self(Arc::new(Tiles::in_order(image, cut.ok_or(LoadErrorKind::ImageTooSmall(size))?))))
    }

    pub(super) fn read(
        mut image: RgbaImage,
        path: &Path,
        format: &SheetFormat,
    ) -> Result<Self, LoadErrorKind> {
        let hints = Hints::of(&path.file_stem().unwrap_or_default().to_string_lossy());
        let background = format.background.unwrap_or_else(|| match Background::of(&image) {
            Background::Alpha if hints.is_mask => Background::Mask,
            found => found,
        });
        background.apply(&mut image);
        let cut = recognise::cut(&image, format, &hints)?;
        let mut tiles = Tiles { background: Some(background), ..Tiles::in_order(image, cut) };
        let own_order = format.character_order(cut.grid.width as usize);
        if let Some(order) = own_order.or((cut.layout == Layout::Tcod).then(charset::tcod)) {
            tiles.charset = None;
            tiles.renumber(&order);
        } else {
            let charset = format.charset.unwrap_or_else(|| recognise::charset(&tiles.image, cut));
            tiles.charset = Some(charset);
            // A full sheet in code page 437 is not renumbered, so that its deliberately blank tiles
            // stay blank instead of falling back to the font.
            if charset != Charset::Cp437 || cut.grid.area() < 256 {
                tiles.renumber(&charset.characters(cut.grid.area()));
            }
        }
        Ok(Self(Arc::new(tiles)))
    }

    /// A copy with one of its tiles redrawn. A picture of another size is scaled to the tile's.
    pub fn with_tile(&self, tile: Tile, picture: &RgbaImage) -> Self {
        let mut tiles = Tiles::clone(&self.0);
        if let Some(area) = self.area(tile) {
            let picture = imageops::resize(picture, area.width, area.height, imageops::Nearest);
            imageops::replace(&mut tiles.image, &picture, area.x.into(), area.y.into());
        }
        Self(Arc::new(tiles))
    }

    /// The size of one tile, in pixels.
    pub fn tile_size(&self) -> Size {
        self.0.cut.tile
    }

    /// The columns and rows of tiles in its image.
    pub fn grid(&self) -> Size {
        self.0.cut.grid
    }

    /// Its image, with the background made clear or magenta.
    pub fn image(&self) -> &RgbaImage {
        &self.0.image
    }

    /// The size of its image, in pixels.
    pub fn image_size(&self) -> Size {
        size_of(&self.0.image)
    }

    /// Whether its tiles, gutters and margin leave no pixel over.
    pub fn divides_evenly(&self) -> bool {
        self.0.cut.extent() == self.image_size()
    }

    /// The format that it was read with. The charset is `None` if the layout or the side file lists
    /// the characters.
    pub fn format(&self) -> SheetFormat {
        let Tiles { ref image, cut, background, charset, .. } = *self.0;
        SheetFormat {
            nethack: None,
            layout: Some(cut.layout),
            tile: Some(cut.tile),
            gutter: Some(cut.padding.gutter),
            margin: Some(cut.padding.margin),
            charset,
            characters: None,
            background: background.or_else(|| Some(Background::of(image))),
        }
    }

    /// Whether it looks like a sheet rather than a screenshot or a photograph. It does if its ASCII
    /// tiles look like letters, or if it has a transparent or magenta background and divides evenly
    /// into tiles that are no wider than they are tall.
    pub fn reads_as_sheet(&self) -> bool {
        use Background::{Alpha, Both, Magenta, Mask};
        let is_keyed = matches!(self.format().background, Some(Magenta | Alpha | Both | Mask));
        self.has_letters() || is_keyed && self.has_likely_tile_shape()
    }

    pub(super) fn has_letters(&self) -> bool {
        recognise::has_letters(&self.0.image, self.0.cut)
    }

    /// Whether its image divides into tiles that are no wider than high, as a picture seldom does.
    fn has_likely_tile_shape(&self) -> bool {
        self.divides_evenly() && self.tile_size().width <= self.tile_size().height
    }

    /// Whether the sheet has this tile.
    pub fn has(&self, tile: Tile) -> bool {
        self.area(tile).is_some()
    }

    /// The tile that shows a character, if there is one.
    pub fn tile_for(&self, character: char) -> Option<Tile> {
        let own = |character| {
            let tile = Tile::from_cp437(character).or(self.0.others.get(&character).copied());
            tile.filter(|&tile| self.has(tile) && !self.0.is_indexed)
        };
        own(character).or_else(|| own(charset::alias_of(character)?))
    }

    /// The texels of a tile that the sheet has, as rows of straight RGBA.
    #[cfg(feature = "gpu")]
    pub(crate) fn texels(&self, tile: Tile) -> impl Iterator<Item = &[[u8; 4]]> {
        rows_of(&self.0.image, self.area(tile).unwrap_or_default())
    }

    fn area(&self, tile: Tile) -> Option<Rect> {
        *self.0.areas.get(usize::from(tile.0))?
    }
}

impl Tiles {
    fn in_order(image: RgbaImage, cut: Cut) -> Self {
        let areas = (0..cut.grid.area().min(MAX_TILES)).map(|place| cut.area(place)).collect();
        let charset = Some(Charset::Cp437);
        Self {
            image,
            cut,
            background: None,
            charset,
            areas,
            others: HashMap::new(),
            is_indexed: false,
        }
    }

    /// Numbers the tiles by the characters that they show. Blank ones are left to the font.
    fn renumber(&mut self, order: &[char]) {
        let places = std::mem::replace(&mut self.areas, vec![None; 256]);
        for (&character, area) in order.iter().zip(places.into_iter().flatten()) {
            let is_blank = rows_of(&self.image, area).flatten().all(|&texel| is_clear(texel));
            if is_blank || character.is_control() {
                continue;
            }
            if let Some(tile) = Tile::from_cp437(character) {
                self.areas[usize::from(tile.0)].get_or_insert(area);
            } else if self.areas.len() < MAX_TILES {
                self.others.entry(character).or_insert(Tile(self.areas.len() as u16));
                self.areas.push(Some(area));
            }
        }
        // Character maps also use a space for an unused tile, which may hold any picture.
        self.areas[usize::from(b' ')] = None;
    }
}

impl PartialEq for Sheet {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Sheet of {} tiles", self.tile_size())
    }
}
