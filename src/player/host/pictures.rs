//! Drawing NetHack's map from one of its own tilesets.

use runegrid::{Cell, Color, Point, Source, Style, Tile};

use super::identify::MonsterIdentifier;
use super::nethack_tiles;
use super::terrain::Terrain;
use crate::shared::monsters::Release;

pub struct Pictures<'a> {
    pub terrain: &'a Terrain<'a>,
    pub identifier: &'a MonsterIdentifier<'a>,
    /// The release that the tileset is for.
    pub sheet: Release,
}

impl Pictures<'_> {
    /// The picture of a map cell, if what it shows is certain.
    pub fn tile(&self, at: Point) -> Option<Tile> {
        if let Some(candidates) = self.identifier.candidates(at) {
            return candidates.tile(self.sheet);
        }
        if let Some((tile, game)) = self.identifier.marked_tile(at) {
            return nethack_tiles::translated(tile, game, self.sheet);
        }
        nethack_tiles::named(&self.terrain.picture_name(at)?, self.sheet)
    }
}

/// A cell with a tile of the NetHack tileset, in the tile's own colours.
pub fn with_picture(cell: Cell, tile: Tile) -> Cell {
    let source = Source::page(0).unwrap_or(Source::MAP);
    let style = cell.style | Style::UNTINTED;
    cell.with_source(source).with_tile(tile).with_style(style)
}

/// The floor that letters and other pictures stand on.
pub fn floor(sheet: Release) -> Option<Cell> {
    Some(with_picture(Cell::blank(Color::BLACK), nethack_tiles::named("floor of a room", sheet)?))
}
