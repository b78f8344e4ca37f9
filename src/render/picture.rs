//! Choosing a cell's picture: a tile where its sheet has one, else the sheet's plain letter with
//! accents added, else the font.

use image::RgbaImage;
use unicode_normalization::UnicodeNormalization;

use super::font::ShapedGlyph;
use super::upload::AtlasUploader;
use super::{drawn, letter};
use crate::grid::{Cell, Size, Source, Style, Tile};
use crate::tileset::{Look, Mode, Sheet};

pub(super) enum SlotImage {
    Blank,
    Tile(Sheet, Tile),
    /// A letter that was made from a tile.
    Letter(RgbaImage),
    ShapedGlyph(ShapedGlyph),
}

impl SlotImage {
    pub fn of(cell: &Cell, size: Size, look: &Look, uploader: &mut AtlasUploader) -> Self {
        // `e` and a combining acute are the sheet's `é`.
        let text: String = cell.glyph.to_string().nfc().collect();
        // Prose from a sheet is readable only at whole multiples; the font is sharp at any size.
        let matches = |sheet: &Sheet| {
            let multiple = size.holds(sheet.tile_size());
            cell.source != Source::TEXT
                || *sheet == look.map
                || multiple.width == multiple.height && multiple.times(sheet.tile_size()) == size
        };
        let tiles = look.mode == Mode::Tiles;
        let sheet = look.sheet(cell.source).filter(|sheet| tiles && matches(sheet));
        if let Some(sheet) = sheet
            && let Some(picture) = Self::from_sheet(cell, &text, sheet, look, uploader)
        {
            return picture;
        }
        if text.trim().is_empty() {
            return Self::Blank;
        }

        let among = if cell.source == Source::TEXT { sheet } else { tiles.then_some(&look.map) };
        let mut room = size.times(Size::new(1 + u32::from(cell.style.is_half()), 1));
        if cell.style.contains(Style::TRANSPOSE) {
            room = Size::new(room.height, room.width);
        }
        let shape = among.and_then(Sheet::letter_shape);
        Self::ShapedGlyph(uploader.rasterizer(&look.font).set(&text, room, size, shape, cell.style))
    }

    fn from_sheet(
        cell: &Cell,
        text: &str,
        sheet: &Sheet,
        look: &Look,
        uploader: &mut AtlasUploader,
    ) -> Option<Self> {
        if let Some(tile) = cell.tile().filter(|&tile| sheet.has(tile)) {
            return Some(Self::Tile(sheet.clone(), tile));
        }
        // Games use bold for bright, so it must leave a tileset's pictures, and lines that join, alone.
        let is_prose = *sheet == look.text && !text.starts_with(drawn::is_drawn);
        let face = if is_prose { cell.style & Style::FACE } else { Style::empty() };
        let picture = match tile_for(cell, text, sheet) {
            Some(tile) if face.is_empty() => return Some(Self::Tile(sheet.clone(), tile)),
            Some(tile) => sheet.picture(tile),
            None if text.is_ascii() => return None,
            None => letter::accented(text, sheet, uploader.rasterizer(&look.font))?,
        };
        Some(Self::Letter(letter::emphasised(picture, face)))
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Blank => Size::new(1, 1),
            Self::Tile(sheet, _) => sheet.tile_size(),
            Self::Letter(letter) => Size::new(letter.width(), letter.height()),
            Self::ShapedGlyph(shaped_glyph) => shaped_glyph.size,
        }
    }

    /// Whether the foreground colours it. A letter that stands in for a sprite needs its colour.
    pub fn is_tinted(&self, style: Style) -> bool {
        match self {
            Self::Blank => true,
            Self::Tile(..) | Self::Letter(_) => !style.contains(Style::UNTINTED),
            Self::ShapedGlyph(shaped_glyph) => !shaped_glyph.colored,
        }
    }
}

/// The tile for what a cell reads as.
fn tile_for(cell: &Cell, text: &str, sheet: &Sheet) -> Option<Tile> {
    let has_glyph = cell.glyph != Cell::EMPTY.glyph;
    let may_be_picture = cell.style.contains(Style::LETTER) && !text.is_ascii();
    sheet.tile_for(text.parse().ok().filter(|_| has_glyph && !may_be_picture)?)
}
