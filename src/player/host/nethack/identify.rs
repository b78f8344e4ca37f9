//! What a cell of NetHack's map shows: exactly by its tile, or else by symbol and colour.

use runegrid::terminal::{Snapshot, TileMark};
use runegrid::tileset::NetHackSheet;
use runegrid::{Hue, Point, Tile};

use super::evidence::Evidence;
use super::features::{self, Feature};
use super::monsters::{Candidates, PRIVATE_START};
use crate::host::map_mask::{MapMask, character, hue};
use crate::shared::monsters::Release;

/// Flags of the tile escapes: those for a monster's sex, which only 5.0 sets, and 5.0's flag for
/// the hero.
const SEXES: u16 = 0x3000;
const HERO: u16 = 1;
/// The curses interface redefines this colour as its black.
const CURSES_BLACK: u8 = 17;

pub struct Identifier<'a> {
    screen: &'a Snapshot,
    map_mask: &'a MapMask,
    release: Option<Release>,
    evidence: Evidence,
    /// Whether the map has any colour. With the colour option off, every monster would be mistaken
    /// for a grey one.
    is_in_color: bool,
}

impl<'a> Identifier<'a> {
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
            release: has_sexes.then_some(Release::V5_0).or(evidence.known.release),
            evidence,
            is_in_color,
        }
    }

    /// The species that a cell may show.
    pub fn monster(&self, at: Point) -> Option<Candidates> {
        let symbol = self.symbol(at)?;
        if symbol >= PRIVATE_START {
            return Candidates::by_private_use(symbol);
        }
        if let Some((tile, release)) = self.marked_tile(at) {
            return Candidates::by_tile(tile, symbol, release);
        }
        let (has_hue, release) = self.looks(at)?;
        let may_be_pile =
            !self.screen.attributes(at).is_reversed || !self.evidence.known.has_plain_piles;
        let may_be_statue = has_hue(Hue::White) && symbol.is_ascii_alphabetic() && may_be_pile;
        let mut candidates = Candidates::by_hue(has_hue, symbol, release)?;
        candidates.may_be_statue = may_be_statue;
        Some(candidates)
    }

    /// The species of a statue, if the game marked the cell with its tile.
    pub fn statue(&self, at: Point) -> Option<Candidates> {
        let (tile, release) = self.marked_tile(at)?;
        Candidates::by_tile(tile.checked_sub(release.tile_count())?, self.symbol(at)?, release)
    }

    /// The object, terrain or effect in a cell, if the game marked the cell with its tile.
    pub fn marked_feature(&self, at: Point) -> Option<&'static Feature> {
        let (tile, release) = self.marked_tile(at)?;
        let is_statue = tile >= release.tile_count();
        if is_statue { Feature::named("statue") } else { Feature::with_tile(tile, release) }
    }

    /// The objects, terrain and effects that a cell may show.
    fn features(&self, at: Point) -> Vec<&'static Feature> {
        let by_looks = || {
            let (symbol, (has_hue, release)) = (self.symbol(at)?, self.looks(at)?);
            let mut features = Feature::looking_like(symbol, has_hue, release);
            // A game that gives hints has one for every sink.
            features.retain(|it| !self.map_mask.has_hints || it.label() != "sink");
            Some(features)
        };
        self.marked_feature(at).map(|it| vec![it]).or_else(by_looks).unwrap_or_default()
    }

    /// The name of what a cell shows, or a list of the possibilities.
    pub fn name(&self, at: Point) -> Option<String> {
        let statue = || Some(format!("statue: {}", self.statue(at)?.names()));
        let monster = self.monster(at).map(|it| it.names());
        monster.or_else(statue).or_else(|| features::names(&self.features(at)))
    }

    /// A cell's tile in one of NetHack's own tilesets, if the game marked the cell or its symbol
    /// and colour leave only one possibility.
    pub fn tile(&self, at: Point, sheet: NetHackSheet) -> Option<Tile> {
        let release = sheet.release;
        if let Some(candidates) = self.monster(at) {
            return candidates.tile(release);
        }
        let statue = self.statue(at).filter(|_| sheet.has_statues).and_then(|it| it.tile(release));
        if let Some(Tile(monster)) = statue {
            return Some(Tile(release.tile_count() + monster));
        }
        if let Some(feature) = self.marked_feature(at) {
            return feature.tile(release);
        }
        // The table has the colours of later releases, so it cannot identify the features of 3.4.
        let features = (self.release != Some(Release::V3_4)).then(|| self.features(at))?;
        let (first, others) = features.split_first()?;
        let is_certain = others.iter().all(|other| other.name == first.name);
        first.tile(release).filter(|_| is_certain)
    }

    /// Whether the game says that this is the player, who needs no accent.
    pub fn is_hero(&self, at: Point) -> bool {
        let flags = self.screen.attributes(at).mark.and_then(|mark| mark.flags).unwrap_or(0);
        self.release == Some(Release::V5_0) && flags & HERO != 0
    }

    /// Whether the monster in a cell is certain to be a pet.
    pub fn is_pet(&self, at: Point) -> bool {
        let (attributes, known) = (self.screen.attributes(at), self.evidence.known);
        match self.marked_tile(at).zip(attributes.mark.and_then(|mark| mark.flags)) {
            Some(((_, release), flags)) => {
                flags & if release == Release::V5_0 { 0x10 } else { 0x8 } != 0
            }
            None => {
                let may_be_statue = !known.has_plain_piles && hue(attributes) == Some(Hue::White);
                attributes.is_reversed && known.reverses_only_pets && !may_be_statue
            }
        }
    }

    /// Whether the game names the species of its monsters.
    pub fn is_exact(&self) -> bool {
        self.map_mask.is_exact || self.map_mask.has_hints && self.release == Some(Release::V5_0)
    }

    /// The symbol of a map cell. It is `None` for a variant of NetHack, whose symbols may mean
    /// other things.
    fn symbol(&self, at: Point) -> Option<char> {
        (self.map_mask.is_map(at) && !self.evidence.is_variant).then(|| character(self.screen, at))
    }

    /// The tile that the game named for a cell, and the release that numbered it.
    fn marked_tile(&self, at: Point) -> Option<(u16, Release)> {
        let mark = self.symbol(at).and(self.screen.attributes(at).mark)?;
        let release = self.release_of(mark);
        // A hint from 3.6 says only that the cell is a monster, and not which species.
        let is_class =
            mark.is_hint && release != Release::V5_0 && mark.tile < release.monster_count();
        (!is_class).then_some((mark.tile, release))
    }

    /// Returns a test for whether a hue could be shown as this cell's colour, and the release whose
    /// tables apply.
    fn looks(&self, at: Point) -> Option<(impl Fn(Hue) -> bool + use<>, Release)> {
        // A game that has announced no release may be a variant. A ghost's letter is a space, so
        // every blank cell would match one.
        let release = self.release.filter(|_| self.is_in_color && self.symbol(at) != Some(' '))?;
        let attributes = self.screen.attributes(at);
        let is_black = matches!(attributes.ink, Some(0 | CURSES_BLACK));
        let shown = if is_black { Hue::DarkGray } else { hue(attributes)? };
        let may_be_black = shown == Hue::Blue && !self.evidence.known.has_dark_gray;
        Some((move |own| own == shown || may_be_black && own == Hue::DarkGray, release))
    }

    fn release_of(&self, mark: TileMark) -> Release {
        match (mark.flags, self.release) {
            (None, _) => Release::V3_4,
            (_, Some(Release::V5_0)) => Release::V5_0,
            _ => Release::V3_6,
        }
    }
}
