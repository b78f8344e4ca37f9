//! The cell: its glyph, the source of its picture, its style and its colours.

use bytemuck::NoUninit;
use serde::{Deserialize, Serialize};

use super::{Color, Glyph};

/// The number of a tile in a sheet, counted along the rows from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tile(pub u16);

impl Tile {
    /// The tile at a column and row of an [indexed sheet](crate::Sheet::indexed).
    pub const fn at(column: u8, row: u8) -> Self {
        Self(u16::from_le_bytes([column, row]))
    }
}

/// Where a cell's picture comes from. Whatever a sheet lacks comes from the font.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, NoUninit)]
#[repr(transparent)]
pub struct Source(u8);

impl Source {
    /// The player's tileset. Its tiles need not look like their characters: `0` may be a coffin.
    pub const MAP: Self = Self(0);
    /// The readable text sheet.
    pub const TEXT: Self = Self(1);
    /// The font, whatever the sheets hold.
    pub const FONT: Self = Self(2);
    const FIRST_SHEET: u8 = 3;
    const FIRST_PAGE: u8 = 67;

    /// One of an app's [own sheets](crate::App::sheets). An index of 64 or more gives the font.
    pub const fn sheet(index: u8) -> Self {
        if index < Self::FIRST_PAGE - Self::FIRST_SHEET {
            Self(Self::FIRST_SHEET + index)
        } else {
            Self::FONT
        }
    }

    /// One of a pack's [pages](crate::Look::pages). Returns `None` for an index of 189 or more.
    pub fn page(index: usize) -> Option<Self> {
        u8::try_from(index).ok()?.checked_add(Self::FIRST_PAGE).map(Self)
    }

    /// Looks this source up in an app's sheets or a pack's pages. Returns `None` for other sources.
    pub(crate) fn among<'a, T>(self, sheets: &'a [T], pages: &'a [T]) -> Option<&'a T> {
        match self.0.checked_sub(Self::FIRST_PAGE) {
            Some(page) => pages.get(usize::from(page)),
            None => sheets.get(usize::from(self.0.checked_sub(Self::FIRST_SHEET)?)),
        }
    }
}

/// How a cell's picture is flipped, tinted and decorated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, NoUninit)]
#[repr(transparent)]
pub struct Style(u16);

// `shaders/upload.wgsl` reads these bits.
bitflags::bitflags! {
    impl Style: u16 {
        /// Mirrored left to right.
        const FLIP_X = 1;
        /// Mirrored top to bottom.
        const FLIP_Y = 2;
        /// Mirrored in the diagonal from top left to bottom right, before any flip. See
        /// [`Style::turned`].
        const TRANSPOSE = 4;
        /// With a line along the bottom.
        const UNDERLINE = 8;
        /// The left half of a picture that is two cells wide.
        const LEFT_HALF = 16;
        /// The right half of a picture that is two cells wide.
        const RIGHT_HALF = 32;
        /// In the picture's own colours, whatever the foreground.
        const UNTINTED = 64;
        /// Draws an accented letter as the sheet's plain letter with the accents added. The sheet's
        /// own tile for it is ignored, because Dwarf Fortress sheets have levers at `ò` and `ó`.
        const LETTER = 128;
        /// Bold. This affects only glyphs from the text sheet or the font.
        const BOLD = 256;
        /// Italic. This affects the same glyphs as [`Style::BOLD`].
        const ITALIC = 512;
        /// With a line through the middle.
        const STRIKETHROUGH = 1024;
    }
}

impl Style {
    /// The styles that draw a line, and so are visible even on a space.
    pub(crate) const LINES: Self = Self::UNDERLINE.union(Self::STRIKETHROUGH);
    /// The styles that change the shape of a letter.
    pub(crate) const FACE: Self = Self::BOLD.union(Self::ITALIC);

    /// The same picture after some clockwise quarter turns.
    pub fn turned(self, quarters: i32) -> Self {
        (0..quarters.rem_euclid(4)).fold(self, |before, _| {
            let mut after = before ^ Self::TRANSPOSE;
            after.set(Self::FLIP_X, !before.contains(Self::FLIP_Y));
            after.set(Self::FLIP_Y, before.contains(Self::FLIP_X));
            after
        })
    }

    /// Whether this is either half of a wide picture.
    #[cfg(feature = "gpu")]
    pub(crate) fn is_half(self) -> bool {
        self.intersects(Self::LEFT_HALF | Self::RIGHT_HALF)
    }
}

/// One square of a grid.
///
/// Font mode and plain text always show the cell's glyph. Tile mode draws the source's tile for
/// that glyph, unless the cell [names a tile](Cell::with_tile) itself.
///
/// ```
/// use runegrid::{Cell, Color, Tile};
///
/// let wall = Cell::new('#', Color::WHITE, Color::BLACK).with_tile(Tile(177));
/// assert_eq!((wall.glyph.as_char(), wall.tile()), (Some('#'), Some(Tile(177))));
/// ```
#[derive(Clone, Copy, Debug, Default, Eq, NoUninit, Serialize, Deserialize)]
#[serde(from = "StoredCell", into = "StoredCell")]
#[repr(C)]
pub struct Cell {
    /// The character that font mode and plain text show.
    pub glyph: Glyph,
    /// Where its picture comes from.
    pub source: Source,
    /// The tile's number plus one, or 0 if the cell names no tile.
    tile: u16,
    /// How the picture is flipped, tinted and decorated.
    pub style: Style,
    /// The colour that tints the picture.
    pub fg: Color,
    /// The colour behind the picture.
    pub bg: Color,
}

impl Cell {
    /// Draws nothing, so that lower layers show.
    pub const EMPTY: Self = Self::blank(Color::CLEAR);

    /// A map cell.
    #[inline]
    pub fn new(glyph: impl Into<Glyph>, fg: Color, bg: Color) -> Self {
        Self { glyph: glyph.into(), fg, ..Self::blank(bg) }
    }

    /// Plain colour, with no picture.
    #[inline]
    pub const fn blank(bg: Color) -> Self {
        let (source, style) = (Source::MAP, Style::empty());
        Self { glyph: Glyph::NONE, tile: 0, source, style, fg: bg, bg }
    }

    /// A map cell that shows a tile. Its glyph is that tile's character in code page 437.
    #[inline]
    pub fn from_tile(tile: Tile, fg: Color, bg: Color) -> Self {
        Self::new(tile.to_cp437().unwrap_or(char::REPLACEMENT_CHARACTER), fg, bg).with_tile(tile)
    }

    /// A cell that shows the picture at a column and row of an [indexed
    /// sheet](crate::Sheet::indexed). Its background is clear, and its foreground is white so that
    /// the picture keeps its own colours. Font mode and plain text show `glyph`.
    #[inline]
    pub fn sprite(source: Source, (column, row): (u8, u8), glyph: char) -> Self {
        Self::new(glyph, Color::WHITE, Color::CLEAR)
            .with_source(source)
            .with_tile(Tile::at(column, row))
    }

    /// Shows this tile of its source. Font mode and plain text still show its glyph.
    #[inline]
    pub const fn with_tile(self, tile: Tile) -> Self {
        Self { tile: tile.0.wrapping_add(1), ..self }
    }

    /// Gives it other colours.
    #[inline]
    pub const fn with_colors(self, fg: Color, bg: Color) -> Self {
        Self { fg, bg, ..self }
    }

    /// Takes its picture from another source.
    #[inline]
    pub const fn with_source(self, source: Source) -> Self {
        Self { source, ..self }
    }

    /// Adds to its style.
    #[inline]
    pub const fn with_style(self, style: Style) -> Self {
        Self { style: self.style.union(style), ..self }
    }

    /// The tile that the cell names, if any.
    #[inline]
    pub fn tile(self) -> Option<Tile> {
        self.tile.checked_sub(1).map(Tile)
    }

    /// Whether either of its colours has any opacity.
    #[inline]
    pub fn is_visible(self) -> bool {
        self.fg.a | self.bg.a != 0
    }

    /// The cell as two little-endian numbers. The first holds everything that selects the picture,
    /// and the second holds the two colours.
    #[inline]
    pub(crate) fn words(&self) -> [u64; 2] {
        bytemuck::cast::<_, [u64; 2]>(*self).map(u64::from_le)
    }
}

impl PartialEq for Cell {
    // Comparing two words is much faster than comparing each field.
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.words() == other.words()
    }
}

/// A serialised cell: the glyph, both colours as `0xRRGGBBAA`, the tile's number plus one, the
/// source and the style. Replays hold cells in this form, so it must not change.
#[derive(Serialize, Deserialize)]
struct StoredCell(String, u32, u32, u16, u8, u16);

impl From<Cell> for StoredCell {
    fn from(Cell { glyph, tile, source, style, fg, bg }: Cell) -> Self {
        let glyph = if glyph == Glyph::NONE { String::new() } else { glyph.to_string() };
        let [fg, bg] = [fg, bg].map(|Color { r, g, b, a }| u32::from_be_bytes([r, g, b, a]));
        Self(glyph, fg, bg, tile, source.0, style.0)
    }
}

impl From<StoredCell> for Cell {
    fn from(StoredCell(glyph, fg, bg, tile, source, style): StoredCell) -> Self {
        let [fg, bg] = [fg, bg].map(|rgba| Color::hex(rgba >> 8).with_alpha(rgba as u8));
        Self {
            glyph: Glyph::new(&glyph),
            tile,
            source: Source(source),
            style: Style(style),
            fg,
            bg,
        }
    }
}
