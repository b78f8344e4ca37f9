//! The characters that divide a cell into sextants or octants.

use std::sync::LazyLock;

/// The sextant characters, indexed by a bit for each of the 2x3 dots, row after row.
pub(crate) static SEXTANTS: LazyLock<Vec<char>> =
    LazyLock::new(|| read(include_str!("../../data/sextants.txt")));
/// The octant characters, indexed by a bit for each of the 2x4 dots, row after row.
pub(crate) static OCTANTS: LazyLock<Vec<char>> =
    LazyLock::new(|| read(include_str!("../../data/octants.txt")));

fn read(table: &str) -> Vec<char> {
    table.lines().filter(|row| !row.starts_with('#')).flat_map(str::chars).collect()
}
