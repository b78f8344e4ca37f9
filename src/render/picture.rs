//! Choosing a cell's picture: a tile where its sheet has one, and the font where not.

use unicode_normalization::UnicodeNormalization;

use super::font::ShapedGlyph;
use super::upload::AtlasUploader;
use crate::grid::{Cell, Size, Source, Style, Tile};
use crate::tileset::{Look, Mode, Sheet};

pub(super) enum SlotImage {
    Blank,
    Tile(Sheet, Tile),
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
            && let Some(tile) = tile_of(cell, &text, sheet)
        {
            return Self::Tile(sheet.clone(), tile);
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
        Self::ShapedGlyph(uploader.rasterizer(&look.font).set(&text, room, size, shape))
    }

    pub fn size(&self) -> Size {
        match self {
            Self::Blank => Size::new(1, 1),
            Self::Tile(sheet, _) => sheet.tile_size(),
            Self::ShapedGlyph(shaped_glyph) => shaped_glyph.size,
        }
    }

    /// Whether the foreground colours it. A letter that stands in for a sprite needs its colour.
    pub fn is_tinted(&self, style: Style) -> bool {
        match self {
            Self::Blank => true,
            Self::Tile(..) => !style.contains(Style::UNTINTED),
            Self::ShapedGlyph(shaped_glyph) => !shaped_glyph.colored,
        }
    }
}

fn tile_of(cell: &Cell, text: &str, sheet: &Sheet) -> Option<Tile> {
    let named = cell.tile().filter(|&tile| sheet.has(tile));
    let has_glyph = cell.glyph != Cell::EMPTY.glyph;
    named.or_else(|| sheet.tile_for(text.parse().ok().filter(|_| has_glyph)?))
}
