//! Species of monster: their names, their colours and the accents that tell them apart.

use std::sync::LazyLock;

use runegrid::{AccentLevel, Cell, Color, Hue, Source, View};
use serde::Deserialize;
use serde::de::value::{Error, StrDeserializer};

/// What holds for a kind of monster in any game.
#[derive(Debug)]
pub struct Species {
    pub name: &'static str,
    pub hue: Hue,
    /// At accent levels 0 to 5.
    glyphs: [char; 6],
}

static TABLE: LazyLock<Vec<Species>> = LazyLock::new(|| {
    let lines = include_str!("../../../data/monsters.txt").lines();
    let rows = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    rows.map(|row| Species::parse(row).expect("a row has six glyphs, a hue and a name")).collect()
});

impl Species {
    fn parse(row: &'static str) -> Option<Self> {
        let (glyphs, rest) = row.split_once(' ')?;
        let (hue, name) = rest.trim_start().split_once(' ')?;
        Some(Self {
            name: name.trim(),
            hue: Hue::deserialize(StrDeserializer::<Error>::new(hue)).ok()?,
            glyphs: glyphs.chars().collect::<Vec<_>>().try_into().ok()?,
        })
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        TABLE.iter().find(|species| species.name == name)
    }

    /// Its letter, with no accent.
    pub fn letter(&self) -> char {
        self.glyphs[0]
    }

    /// Its character. Levels beyond the table show the table's last.
    pub fn glyph(&self, accents: AccentLevel) -> char {
        self.glyphs[usize::from(accents.get()).min(self.glyphs.len() - 1)]
    }

    /// How it appears on a map.
    pub fn cell(&self, view: &View, bg: Color) -> Cell {
        let glyph = self.glyph(view.accents);
        // Dwarf Fortress sheets draw levers at ò and ó.
        let is_from_font = view.accents.get() > 1 && glyph != self.letter();
        let source = if is_from_font { Source::FONT } else { Source::MAP };
        Cell::new(glyph, view.palette[self.hue], bg).with_source(source)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn level(number: u8) -> AccentLevel {
        AccentLevel::new(number).unwrap()
    }

    #[test]
    fn accents_arrive_level_by_level() {
        let king = Species::named("dwarf king").unwrap();
        assert_eq!((0..=6).map(|n| king.glyph(level(n))).collect::<String>(), "hhhħħḧḧ");
    }

    #[test]
    fn above_level_one_accented_monsters_come_from_the_font() {
        let source = |name, accents| {
            let mut view = View::default();
            view.accents = level(accents);
            Species::named(name).unwrap().cell(&view, Color::BLACK).source
        };
        assert_eq!(source("hobgoblin", 1), Source::MAP);
        assert_eq!(source("hobgoblin", 2), Source::FONT);
        assert_eq!(source("goblin", 5), Source::MAP);
    }

    #[test]
    #[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
    fn the_table_has_the_code_points_of_the_proposal_in_the_corpus() {
        let corpus = std::env::var("RUNEGRID_CORPUS").unwrap();
        let proposal = std::fs::read_to_string(corpus + "/nethack/accents-a-to-o.tsv").unwrap();
        let rows: Vec<_> = proposal.lines().skip(1).collect();
        assert_eq!(rows.len(), 78);
        for row in rows {
            let (name, expected) = row.split_once('\t').unwrap();
            let glyphs = Species::named(name).unwrap().glyphs;
            let points = glyphs.map(|glyph| format!("U+{:04X}", u32::from(glyph)));
            assert_eq!(points.join("\t"), expected, "{name}");
        }
    }
}
