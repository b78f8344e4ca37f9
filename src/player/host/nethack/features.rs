//! NetHack's objects, terrain and effects, from `data/nethack-tiles.txt`.

use std::collections::HashMap;
use std::sync::LazyLock;

use runegrid::{Hue, Tile};

use super::monsters::alternatives;
use crate::shared::monsters::Release;

const TEXT: &str = include_str!("../../../../data/nethack-tiles.txt");
/// If there are more candidates than this, only their class is named.
const MAX_NAMED: usize = 4;
const CLASSES: [(char, &str); 12] = [
    (')', "a weapon"),
    ('[', "armor"),
    ('=', "a ring"),
    ('"', "an amulet"),
    ('(', "a tool"),
    ('%', "food or a corpse"),
    ('!', "a potion"),
    ('?', "a scroll"),
    ('+', "a closed door or a spellbook"),
    ('/', "a wand"),
    ('*', "a gem or a stone"),
    ('^', "a trap"),
];

/// The symbol sets that the table knows, in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolSet {
    Default,
    Dec,
    Ibm,
    Enhanced,
}

pub struct Feature {
    /// Its tile in each release.
    tiles: [Option<u16>; 3],
    /// Its name in the options of 5.0.
    pub glyph: Option<&'static str>,
    /// Its symbol in each symbol set.
    symbols: Vec<char>,
    /// Its colour before 5.0, and from 5.0 on.
    hues: [Hues; 2],
    pub name: &'static str,
    is_effect: bool,
}

#[derive(Clone, Copy)]
enum Hues {
    None,
    One(Hue),
    Any,
}

static ALL: LazyLock<Vec<Feature>> = LazyLock::new(|| {
    let (things, effects) = TEXT.split_once("# Effects.").unwrap_or_default();
    let rows = |text: &'static str, is_effect| {
        let rows = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
        rows.map(move |row| parse(row, is_effect).expect("the embedded table is well formed"))
    };
    rows(things, false).chain(rows(effects, true)).collect()
});

fn parse(row: &'static str, is_effect: bool) -> Option<Feature> {
    let columns: Vec<_> = row.splitn(7, ' ').collect();
    let [v3_4, v3_6, v5_0, glyph, symbols, hues, name] = columns[..] else { return None };
    let hue = |name: &str| match name {
        "-" => Some(Hues::None),
        "any" => Some(Hues::Any),
        _ => name.parse().ok().map(Hues::One),
    };
    let (old, new) = hues.split_once(',').unwrap_or((hues, hues));
    Some(Feature {
        tiles: [v3_4, v3_6, v5_0].map(|tile| tile.parse().ok()),
        glyph: Some(glyph).filter(|&glyph| glyph != "-"),
        symbols: symbols.replace('␠', " ").chars().collect(),
        hues: [hue(old)?, hue(new)?],
        name,
        is_effect,
    })
}

/// Builds an index from each key to the features that have it, in the table's order.
fn index<K: std::hash::Hash + Eq, I: IntoIterator<Item = K>>(
    keys: impl Fn(&'static Feature) -> I,
) -> HashMap<K, Vec<&'static Feature>> {
    let mut index = HashMap::<_, Vec<_>>::new();
    for feature in Feature::all() {
        keys(feature).into_iter().for_each(|key| index.entry(key).or_default().push(feature));
    }
    index
}

impl Feature {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        ALL.iter()
    }

    /// The first with this name.
    pub fn named(name: &str) -> Option<&'static Self> {
        static INDEX: LazyLock<HashMap<&str, Vec<&Feature>>> =
            LazyLock::new(|| index(|it| [it.name]));
        Some(INDEX.get(name)?[0])
    }

    pub fn with_tile(tile: u16, release: Release) -> Option<&'static Self> {
        type Index = HashMap<(usize, Option<u16>), Vec<&'static Feature>>;
        static INDEX: LazyLock<Index> =
            LazyLock::new(|| index(|it| it.tiles.into_iter().enumerate()));
        Some(INDEX.get(&(release as usize, Some(tile)))?[0])
    }

    /// The features that a release shows with this symbol, in any symbol set, and in a colour that
    /// passes `has_hue`.
    pub fn looking_like(
        symbol: char,
        has_hue: impl Fn(Hue) -> bool,
        release: Release,
    ) -> Vec<&'static Self> {
        static INDEX: LazyLock<HashMap<char, Vec<&Feature>>> =
            LazyLock::new(|| index(|it| it.symbols.iter().copied()));
        let fits = |feature: &&Self| match feature.hues[usize::from(release == Release::V5_0)] {
            Hues::None => false,
            Hues::One(hue) => has_hue(hue),
            Hues::Any => true,
        };
        INDEX.get(&symbol).into_iter().flatten().copied().filter(fits).collect()
    }

    /// Its tile in a release, if that has one.
    pub fn tile(&self, release: Release) -> Option<Tile> {
        self.tiles[release as usize].map(Tile)
    }

    pub fn symbol(&self, set: SymbolSet) -> char {
        self.symbols.get(set as usize).copied().unwrap_or(self.symbols[0])
    }

    /// Its name as players see it.
    pub fn label(&self) -> &'static str {
        self.name.split(',').next().unwrap_or(self.name)
    }
}

/// The label for a cell that shows one of these features. Effects pass too quickly to be pointed
/// at, so they are named only if there is nothing else.
pub fn names(features: &[&Feature]) -> Option<String> {
    let first = features.first()?;
    let mut labels = Vec::new();
    for feature in features.iter().filter(|it| it.is_effect == first.is_effect) {
        if !labels.iter().any(|known| known == feature.label()) {
            labels.push(feature.label().to_owned());
        }
    }
    let class =
        CLASSES.iter().find(|class| class.0 == first.symbols[0] && labels.len() > MAX_NAMED);
    Some(class.map_or_else(|| alternatives(labels), |class| class.1.to_owned()))
}
