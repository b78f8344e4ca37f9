//! The tiles of NetHack's objects, terrain and effects, by name and from one release to another.

use std::collections::HashMap;
use std::sync::LazyLock;

use runegrid::Tile;

use crate::shared::monsters::Release;

const TEXT: &str = include_str!("../../../data/nethack-tiles.txt");

struct Row {
    /// By release.
    tiles: [Option<u16>; 3],
    name: &'static str,
}

static ROWS: LazyLock<Vec<Row>> = LazyLock::new(|| {
    let row = |line: &'static str| {
        let mut columns = line.splitn(4, ' ');
        let tiles = [(); 3].map(|()| columns.next()?.parse().ok());
        Row { tiles, name: columns.next().unwrap_or_default() }
    };
    TEXT.lines().filter(|line| !line.starts_with('#')).map(row).collect()
});

pub fn named(name: &str, sheet: Release) -> Option<Tile> {
    static BY_NAME: LazyLock<HashMap<&str, &Row>> =
        LazyLock::new(|| ROWS.iter().map(|row| (row.name, row)).collect());
    BY_NAME.get(name)?.tiles[sheet as usize].map(Tile)
}

/// The tile of a sheet that shows what a game's tile does, if the sheet has one.
pub fn translated(tile: u16, game: Release, sheet: Release) -> Option<Tile> {
    if tile >= game.tile_count() {
        return named("statue", sheet);
    }
    if game == sheet {
        return Some(Tile(tile));
    }
    ROWS.iter().find(|row| row.tiles[game as usize] == Some(tile))?.tiles[sheet as usize].map(Tile)
}
