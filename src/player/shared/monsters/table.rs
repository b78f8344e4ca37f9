//! Reading `data/monsters.txt`.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::LazyLock;

use runegrid::{Glyph, Hue};

use super::{Appearance, Species};

const TEXT: &str = include_str!("../../../../data/monsters.txt");

pub(super) static SPECIES: LazyLock<Vec<Species>> = LazyLock::new(|| {
    let rows = TEXT.lines().filter(|line| !line.is_empty() && !line.starts_with(['#', '+']));
    rows.map(|row| parse(row).expect("the embedded table is well formed")).collect()
});

pub(super) static BY_CHARACTER: LazyLock<BTreeMap<char, Vec<&Species>>> = LazyLock::new(|| {
    let mut index = BTreeMap::<_, Vec<_>>::new();
    for species in SPECIES.iter() {
        for character in BTreeSet::from(species.characters) {
            index.entry(character).or_default().push(species);
        }
    }
    index
});

fn parse(mut row: &'static str) -> Option<Species> {
    let mut column = || {
        let (first, rest) = row.split_once(' ')?;
        row = rest.trim_start();
        Some(first)
    };
    let characters: Vec<_> = column()?.replace('␠', " ").chars().collect();
    let marked = format!("{}{}{}", characters[0], mark(column()?, 0)?, mark(column()?, 1)?);
    let (old_hue, new_hue) = pair(column()?, ",");
    let [v3_4, v3_6, v5_0] = [column()?, column()?, column()?];
    let (name, new_name) = pair(row.trim_start_matches('*'), " = ");
    let appearance = |name, hue_name, tiles: &str| {
        let tiles = tiles.split(',').filter(|&tile| tile != "-").map(|tile| tile.parse().ok());
        Some(Appearance { name, hue: hue(hue_name)?, tiles: tiles.collect::<Option<_>>()? })
    };
    Some(Species {
        name,
        hue: hue(old_hue)?,
        characters: characters.try_into().ok()?,
        marked: Glyph::new(&marked),
        is_left_out: row.starts_with('*'),
        appearances: [
            appearance(name, old_hue, v3_4)?,
            appearance(name, old_hue, v3_6)?,
            appearance(new_name, new_hue, v5_0)?,
        ],
    })
}

/// The parts before and after a separator. If there is no separator, both are the whole text.
fn pair<'a>(text: &'a str, separator: &str) -> (&'a str, &'a str) {
    text.split_once(separator).unwrap_or((text, text))
}

fn hue(name: &str) -> Option<Hue> {
    name.parse().ok()
}

/// A combining mark by its name, above (0) or below (1).
fn mark(name: &str, side: usize) -> Option<&'static str> {
    if name == "-" {
        return Some("");
    }
    let rows = TEXT.lines().filter_map(|line| line.strip_prefix("+ "));
    let mut row = rows.map(str::split_whitespace).find(|row| row.clone().next() == Some(name))?;
    row.nth(1 + side)?.strip_prefix('◌')
}
