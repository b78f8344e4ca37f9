//! Cells that show the tiles of one of NetHack's own tilesets.

use runegrid::tileset::NetHackSheet;
use runegrid::{Cell, Color, Grid, Size, Source, Style, Tile};

/// A cell with a tile of the NetHack tileset, in the tile's own colours.
pub fn with_picture(cell: Cell, tile: Tile) -> Cell {
    let source = Source::page(0).unwrap_or(Source::MAP);
    let style = cell.style | Style::UNTINTED;
    cell.with_source(source).with_tile(tile).with_style(style)
}

/// Every tile, in the rows of its sheet.
pub fn all(sheet: NetHackSheet) -> Grid {
    const COLUMNS: u32 = 40;
    let count = sheet.release.tile_count();
    let mut grid = Grid::new(Size::new(COLUMNS, u32::from(count).div_ceil(COLUMNS)));
    for (cell, number) in grid.cells_mut().iter_mut().zip(0..count) {
        *cell = with_picture(Cell::blank(Color::BLACK), Tile(number));
    }
    grid
}
