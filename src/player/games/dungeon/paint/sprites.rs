//! The hero and the monsters as a pack's creatures.

use std::collections::HashMap;
use std::sync::LazyLock;

use runegrid::{Cell, View};

/// The name that the table has for the hero.
pub const HERO: &str = "hero";

/// The creature ids for each name, separated by spaces.
static MATCHES: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    let lines = include_str!("../../../../../data/sprites.txt").lines();
    let rows = lines.filter(|line| !line.starts_with('#')).filter_map(|row| row.split_once(" = "));
    rows.flat_map(|(names, ids)| names.split(", ").map(move |name| (name, ids))).collect()
});

/// A species' cell, with the pack's sprite for it if there is one.
pub fn with_sprite(cell: Cell, name: &str, view: &View) -> Cell {
    view.creatures.with_sprite(cell, ids(name).split_whitespace())
}

fn ids(name: &str) -> &'static str {
    let shorter = || Some(ids(name.split_once([' ', '-'])?.1));
    MATCHES.get(name).copied().or_else(shorter).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_longest_listed_ending_of_a_name_decides() {
        assert_eq!(ids("baby red dragon"), "DRAGON CAVE_DRAGON");
        assert_eq!(ids("Green-elf"), ids("elf"));
        assert_ne!(ids("dwarf zombie"), ids("zombie"));
        assert_eq!(ids("small mimic"), "");
    }
}
