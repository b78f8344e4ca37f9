//! Which of NetHack's monsters a map cell shows: exactly by its tile, or else by letter and colour.

use std::sync::LazyLock;

use runegrid::terminal::{Snapshot, Terminal, TileMark};
use runegrid::{AccentLevel, Hue, Point, Tile};

use super::map_mask::{MapMask, character};
use super::terrain::hue;
use crate::shared::monsters::{Release, Species};

const BANNERS: [(&str, Release); 4] = [
    ("Version 3.4.", Release::V3_4),
    ("Version 3.6.", Release::V3_6),
    ("Version 3.7.", Release::V5_0),
    ("Version 5.", Release::V5_0),
];
/// Flags that only 5.0 sets, and its flag for the hero.
const SEXES: u16 = 0x3000;
const HERO: u16 = 1;
/// The curses interface redefines this colour as its black.
const CURSES_BLACK: u8 = 17;
const PRIVATE_START: char = '\u{F0000}';
/// Of more candidates than this, only the first few are named.
const MAX_NAMED: usize = 8;
const NAMED_OF_MANY: usize = 2;

/// Variants have monsters of their own, and may still print NetHack's version.
const VARIANTS: [&str; 12] = [
    "Slash'EM",
    "SLASH'EM",
    "Hack'EM",
    "UnNetHack",
    "dNetHack",
    "xNetHack",
    "EvilHack",
    "SpliceHack",
    "GruntHack",
    "SporkHack",
    "GnollHack",
    "NerfHack",
];
/// A variant's name within this many bytes before a version is part of the same banner.
const BANNER_LENGTH: u64 = 400;
/// The ends of the escapes for black. With `!use_darkgray` NetHack sends blue in their place.
const BLACKS: [&str; 3] = ["[30m", ";30m", "[90m"];

pub fn watch(terminal: &mut Terminal) {
    let banners = BANNERS.into_iter().map(|(banner, _)| banner);
    banners.chain(VARIANTS).chain(BLACKS).for_each(|phrase| terminal.watch(phrase));
}

/// What the output so far has shown about the game.
#[derive(Clone, Copy)]
pub struct Evidence {
    /// The release whose banner came last.
    release: Option<Release>,
    is_variant: bool,
    has_dark_gray: bool,
}

impl Evidence {
    pub fn of(terminal: &Terminal, has_dark_gray: bool) -> Self {
        let last_of =
            |phrases: &[&str]| phrases.iter().filter_map(|it| terminal.last_seen(it)).max();
        let banners =
            BANNERS.iter().filter_map(|&(text, it)| Some((terminal.last_seen(text)?, it)));
        let (version_at, release) = banners.max_by_key(|&(offset, _)| offset).unzip();
        Self {
            release,
            is_variant: last_of(&VARIANTS).is_some_and(|at| Some(at + BANNER_LENGTH) > version_at),
            has_dark_gray: has_dark_gray || last_of(&BLACKS).is_some(),
        }
    }
}

pub struct MonsterIdentifier<'a> {
    screen: &'a Snapshot,
    map_mask: &'a MapMask,
    release: Option<Release>,
    evidence: Evidence,
    /// With the colour option off, every monster would pass for a grey one.
    is_in_color: bool,
}

/// The species that a cell may show.
pub struct Candidates {
    species: Vec<&'static Species>,
    release: Release,
    may_be_statue: bool,
}

impl<'a> MonsterIdentifier<'a> {
    pub fn new(screen: &'a Snapshot, map_mask: &'a MapMask, evidence: Evidence) -> Self {
        let cells = screen.grid.bounds().points().filter(|&at| map_mask.is_map(at));
        let (mut has_sexes, mut is_in_color) = (false, false);
        for attributes in cells.map(|at| screen.attributes(at)) {
            has_sexes |= attributes.mark.and_then(|mark| mark.flags).unwrap_or(0) & SEXES != 0;
            is_in_color |= attributes.ink != Some(7);
        }
        Self {
            screen,
            map_mask,
            release: has_sexes.then_some(Release::V5_0).or(evidence.release),
            evidence,
            is_in_color,
        }
    }

    pub fn candidates(&self, at: Point) -> Option<Candidates> {
        let (symbol, attributes) = (character(self.screen, at), self.screen.attributes(at));
        let found = match attributes.mark {
            _ if !self.map_mask.is_map(at) || self.evidence.is_variant => return None,
            _ if symbol >= PRIVATE_START => by_private_use(symbol),
            Some(mark) => self.by_tile(mark, symbol),
            // A ghost's letter is a space, so every blank cell would match one.
            None if symbol == ' ' || !self.is_in_color => return None,
            // A game that has announced no release may be a variant, with monsters of its own.
            None if self.release.is_none() => return None,
            None if matches!(attributes.ink, Some(0 | CURSES_BLACK)) => {
                self.by_hue(Hue::DarkGray, symbol)
            }
            None => self.by_hue(hue(attributes)?, symbol),
        };
        (!found.species.is_empty()).then_some(found)
    }

    /// Whether the game says that this is the player, who needs no accent.
    pub fn is_hero(&self, at: Point) -> bool {
        let flags = self.screen.attributes(at).mark.and_then(|mark| mark.flags).unwrap_or(0);
        self.release == Some(Release::V5_0) && flags & HERO != 0
    }

    /// The tile that the game named for a cell that is no monster, and the release that numbered it.
    pub fn marked_tile(&self, at: Point) -> Option<(u16, Release)> {
        let mark = self.screen.attributes(at).mark.filter(|_| !self.evidence.is_variant)?;
        let release = self.release_of(mark);
        // A monster's tile with another's letter comes from a variant.
        let is_monster = Species::all().any(|it| it.appearance(release).tiles.contains(&mark.tile));
        (!is_monster).then_some((mark.tile, release))
    }

    pub fn is_marked_pet(&self, at: Point) -> bool {
        let is_pet = |mark: TileMark| {
            let flag = if self.release_of(mark) == Release::V5_0 { 0x10 } else { 0x8 };
            mark.flags.unwrap_or(0) & flag != 0
        };
        self.screen.attributes(at).mark.is_some_and(is_pet)
    }

    fn release_of(&self, mark: TileMark) -> Release {
        match (mark.flags, self.release) {
            (None, _) => Release::V3_4,
            (_, Some(Release::V5_0)) => Release::V5_0,
            _ => Release::V3_6,
        }
    }

    /// Variants renumber the tiles, so the letter must agree.
    fn by_tile(&self, mark: TileMark, symbol: char) -> Candidates {
        let release = self.release_of(mark);
        let fits = |it: &&Species| it.appearance(release).tiles.contains(&mark.tile);
        Candidates {
            species: Species::written(symbol).filter(fits).collect(),
            release,
            may_be_statue: false,
        }
    }

    fn by_hue(&self, hue: Hue, symbol: char) -> Candidates {
        let releases = self.release.map_or([Release::V3_6, Release::V5_0], |known| [known; 2]);
        let may_be_black = hue == Hue::Blue && !self.evidence.has_dark_gray;
        let matches = |own: Hue| own == hue || may_be_black && own == Hue::DarkGray;
        let fits = |it: &&Species| {
            let is_in =
                |&release: &Release| it.is_in(release) && matches(it.appearance(release).hue);
            releases.iter().any(is_in)
        };
        let may_be_statue = hue == Hue::White && symbol.is_ascii_alphabetic();
        let species = Species::written(symbol).filter(fits).collect();
        Candidates { species, release: releases[0], may_be_statue }
    }
}

/// An rc file for 5.0 can give each monster its number from U+F0000, and again every 0x400 for
/// pets, detected and ridden ones.
fn by_private_use(symbol: char) -> Candidates {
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
    let species = Species::all().filter(|species| Some(slot(species)) == wanted).collect();
    Candidates { species, release: RELEASE, may_be_statue: false }
}

impl Candidates {
    /// One of them, if they all look alike at this level.
    pub fn agreed(&self, accents: AccentLevel) -> Option<&'static Species> {
        let (first, others) = self.species.split_first()?;
        let are_alike = others.iter().all(|other| other.glyph(accents) == first.glyph(accents));
        (are_alike && !self.may_be_statue).then_some(first)
    }

    /// The species' tile in a sheet, if there is just one candidate.
    pub fn tile(&self, sheet: Release) -> Option<Tile> {
        let [species] = self.species[..] else { return None };
        species.appearance(sheet).tiles.first().filter(|_| !self.may_be_statue).copied().map(Tile)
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
        let last = names.pop().unwrap_or_default();
        if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) }
    }
}
