//! The species that a cell may show.

use std::sync::LazyLock;

use runegrid::{AccentLevel, Hue, Tile};

use crate::shared::monsters::{Release, Species};

pub const PRIVATE_START: char = '\u{F0000}';
/// Of more candidates than this, only the first few are named.
const MAX_NAMED: usize = 8;
const NAMED_OF_MANY: usize = 2;

pub struct Candidates {
    species: Vec<&'static Species>,
    release: Release,
    is_female: bool,
    pub may_be_statue: bool,
}

impl Candidates {
    fn of(species: impl Iterator<Item = &'static Species>, release: Release) -> Option<Self> {
        let species: Vec<_> = species.collect();
        (!species.is_empty()).then_some(Self {
            species,
            release,
            is_female: false,
            may_be_statue: false,
        })
    }

    /// The species with this tile. The letter must match too, because variants renumber the tiles.
    pub fn by_tile(tile: u16, symbol: char, release: Release) -> Option<Self> {
        let fits = |it: &&Species| it.appearance(release).tiles.contains(&tile);
        let found = Self::of(Species::written(symbol).filter(fits), release)?;
        Some(Self { is_female: release == Release::V5_0 && tile % 2 == 1, ..found })
    }

    pub fn by_hue(has_hue: impl Fn(Hue) -> bool, symbol: char, release: Release) -> Option<Self> {
        let fits = |it: &&Species| it.is_in(release) && has_hue(it.appearance(release).hue);
        Self::of(Species::written(symbol).filter(fits), release)
    }

    /// The species for a private-use character. An rc file for 5.0 can number the monsters from
    /// U+F0000, and repeat that every 0x400 for pets, detected monsters and ridden ones.
    pub fn by_private_use(symbol: char) -> Option<Self> {
        const RELEASE: Release = Release::V5_0;
        static SLOTS: LazyLock<Vec<u16>> = LazyLock::new(|| {
            let present = Species::all().filter(|species| species.is_in(RELEASE));
            let mut slots: Vec<_> = present.map(slot).collect();
            slots.sort_unstable();
            slots.dedup();
            slots
        });
        fn slot(species: &Species) -> u16 {
            species.appearance(RELEASE).tiles[0] / 2
        }
        let code = symbol as usize - PRIVATE_START as usize;
        let wanted = SLOTS.get(code % 0x400).filter(|_| code < 4 * 0x400).copied();
        Self::of(Species::all().filter(|species| Some(slot(species)) == wanted), RELEASE)
    }

    /// The first candidate, if all have the same glyph at this accent level and the cell cannot be
    /// a statue.
    pub fn agreed(&self, accents: AccentLevel) -> Option<&'static Species> {
        let (first, others) = self.species.split_first()?;
        let are_alike = others.iter().all(|other| other.glyph(accents) == first.glyph(accents));
        (are_alike && !self.may_be_statue).then_some(first)
    }

    /// The species' tile in a sheet, if there is just one candidate.
    pub fn tile(&self, sheet: Release) -> Option<Tile> {
        let [species] = self.species[..] else { return None };
        let tiles = &species.appearance(sheet).tiles;
        let tile = tiles.get(usize::from(self.is_female)).or(tiles.first())?;
        (!self.may_be_statue).then_some(Tile(*tile))
    }

    /// Such as "dwarf king, mind flayer or master mind flayer".
    pub fn names(&self) -> String {
        let names = self.species.iter().map(|species| species.appearance(self.release).name);
        let mut names: Vec<_> = names.map(String::from).collect();
        if names.len() > MAX_NAMED {
            let others = names.split_off(NAMED_OF_MANY).len();
            names.push(format!("one of {others} others"));
        }
        names.extend(self.may_be_statue.then(|| "a statue".into()));
        alternatives(names)
    }
}

/// Such as "a, b or c".
pub fn alternatives(mut names: Vec<String>) -> String {
    let last = names.pop().unwrap_or_default();
    if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
}
