//! Species of monster: their names, their colours and the accents that tell them apart.

mod nethackrc;
#[cfg(test)]
mod reference;
mod table;
#[cfg(test)]
mod tests;

pub use runegrid::tileset::NetHackRelease as Release;
use runegrid::{AccentLevel, Cell, Color, Glyph, Hue, Style, View};

pub use self::nethackrc::glyph_options;

/// The facts about a kind of monster that are the same in any game.
#[derive(Debug)]
pub struct Species {
    pub name: &'static str,
    pub hue: Hue,
    /// Its character at accent levels 0 to 5.
    characters: [char; 6],
    /// Its glyph at accent level 6, with combining marks.
    marked: Glyph,
    /// Whether ordinary builds of NetHack leave it out.
    is_left_out: bool,
    appearances: [Appearance; 3],
}

/// A species in one release of NetHack.
#[derive(Debug)]
pub struct Appearance {
    pub name: &'static str,
    pub hue: Hue,
    /// Its tiles, which is empty if the release lacks the species. In 5.0 a male's tile is even,
    /// and a female's is odd.
    pub tiles: Vec<u16>,
}

impl Species {
    /// In NetHack's order, class by class.
    pub fn all() -> impl Iterator<Item = &'static Self> + Clone {
        table::SPECIES.iter()
    }

    /// The species with this name. For a werecreature, which has two forms, this is the beast.
    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|species| species.name == name)
    }

    /// The species that have this character at some accent level.
    pub fn written(character: char) -> impl Iterator<Item = &'static Self> {
        table::BY_CHARACTER.get(&character).into_iter().flatten().copied()
    }

    pub fn appearance(&self, release: Release) -> &Appearance {
        &self.appearances[release as usize]
    }

    /// Whether an ordinary build of a release has it.
    pub fn is_in(&self, release: Release) -> bool {
        !self.is_left_out && !self.appearance(release).tiles.is_empty()
    }

    /// Its name in the `glyph:` options of 5.0.
    pub fn glyph_name(&self) -> String {
        self.appearance(Release::V5_0).name.to_lowercase().replace([' ', '-'], "_")
    }

    /// Its letter, with no accent.
    pub fn letter(&self) -> char {
        self.characters[0]
    }

    /// Its glyph as a single character. Level 6 has none, and gives that of level 5.
    pub fn character(&self, accents: AccentLevel) -> char {
        self.characters[usize::from(accents.get()).min(self.characters.len() - 1)]
    }

    pub fn glyph(&self, accents: AccentLevel) -> Glyph {
        self.characters.get(usize::from(accents.get())).map_or(self.marked, |&it| it.into())
    }

    /// How it appears on a map.
    pub fn cell(&self, view: &View, bg: Color) -> Cell {
        let glyph = self.glyph(view.accents);
        // Level 1 is defined to use the sheet's own tiles, even though some sheets draw levers at ò
        // and ó.
        let is_accented = view.accents.get() > 1 && glyph != self.letter().into();
        let style = if is_accented { Style::LETTER } else { Style::empty() };
        Cell::new(glyph, view.palette[self.hue], bg).with_style(style)
    }
}
