//! What each tile is used for, and a sample map that shows a tileset.

use std::collections::HashMap;
use std::sync::LazyLock;

use runegrid::{Cell, Grid, Hue, Size, Tile, View};
use serde::Deserialize;

#[derive(Deserialize)]
struct Sample {
    map: String,
    colors: HashMap<String, String>,
    creatures: HashMap<char, String>,
    uses: HashMap<char, String>,
}

static SAMPLE: LazyLock<Sample> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../data/tile-uses.toml")).expect("the table is well formed")
});

/// What a tile stands for on maps.
pub fn use_of(tile: Tile) -> &'static str {
    let character = tile.to_cp437().unwrap_or_default();
    match SAMPLE.uses.get(&character) {
        Some(purpose) => purpose,
        None if character.is_ascii_alphabetic() => "Text, and creatures with this initial",
        None if ('─'..='╬').contains(&character) => "Smooth walls, tracks, branches and frames",
        None => "Text",
    }
}

pub fn size() -> Size {
    let width = SAMPLE.map.lines().map(|row| row.chars().count()).max().unwrap_or(0);
    Size::new(width as u32, SAMPLE.map.lines().count() as u32)
}

/// The sample map, with a pack's creatures where it has them.
pub fn map(view: &View) -> Grid {
    let (mut grid, palette) = (Grid::new(size()), &view.palette);
    for (y, row) in (0..).zip(SAMPLE.map.lines()) {
        for (x, character) in (0..).zip(row.chars()) {
            let listed = SAMPLE.colors.iter().find(|(_, listed)| listed.contains(character));
            let colors = listed.and_then(|(triple, _)| palette.triple(triple));
            let (fg, bg) = colors.unwrap_or((palette[Hue::LightGray], palette[Hue::Black]));
            let id = SAMPLE.creatures.get(&character).map(String::as_str);
            grid.set((x, y), view.creatures.with_sprite(Cell::new(character, fg, bg), id));
        }
    }
    grid
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sample_is_a_rectangle_of_tiles_with_one_colour_each() {
        assert!(SAMPLE.map.lines().all(|row| row.chars().count() as u32 == size().width));
        for character in SAMPLE.map.lines().flat_map(str::chars).chain(SAMPLE.uses.keys().copied())
        {
            assert!(Tile::from_cp437(character).is_some(), "{character}");
            assert!(SAMPLE.colors.values().filter(|it| it.contains(character)).count() <= 1);
        }
        assert!(SAMPLE.colors.keys().all(|it| View::default().palette.triple(it).is_some()));
    }
}
