//! The table against its own rules, the proposal and NetHack.

use std::collections::HashSet;

use runegrid::Tile;
use unicode_normalization::UnicodeNormalization;

use super::*;

fn level(number: u8) -> AccentLevel {
    AccentLevel::new(number).unwrap()
}

fn ladder(name: &str) -> String {
    (0..=5).map(|number| Species::named(name).unwrap().character(level(number))).collect()
}

/// The rows of a table in the corpus, without its heading.
fn corpus(name: &str) -> Vec<Vec<String>> {
    let path = format!("{}/nethack/{name}", std::env::var("RUNEGRID_CORPUS").unwrap());
    let text = std::fs::read_to_string(path).unwrap();
    text.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()).collect()
}

#[test]
fn accents_arrive_level_by_level() {
    assert_eq!(ladder("dwarf king"), "hhhħħḧ");
    assert_eq!(ladder("wererat"), "rrrřřř");
    assert_eq!(ladder("fire elemental"), "EEÊÊÊÊ");
}

#[test]
fn each_character_is_in_the_repertoire_of_its_level() {
    for species in Species::all() {
        for (number, character) in species.characters.into_iter().enumerate() {
            let needs = match character {
                ..='~' => 0,
                // The proposal has these two at level 1, though code page 437 lacks them.
                'ã' | 'õ' => 1,
                ..='ÿ' if Tile::from_cp437(character).is_some() => 1,
                ..='ÿ' => 2,
                ..='\u{17F}' => 3,
                ..='\u{24F}' => 4,
                '\u{1E00}'..='\u{1EFF}' => 5,
                _ => 6,
            };
            assert!(needs <= number, "{} at level {number}", species.name);
            let base = character.nfd().next().unwrap();
            assert!(base == species.letter() || !base.is_ascii(), "{}", species.name);
        }
    }
}

#[test]
fn level_six_tells_every_species_apart_and_keeps_its_letter() {
    let mut seen = HashSet::new();
    for species in Species::all() {
        let glyph = species.glyph(level(6));
        assert!(glyph.to_string().starts_with(species.letter()) && glyph.width() == 1);
        assert!(seen.insert(glyph.to_string().nfd().collect::<String>()), "{}", species.name);
    }
    assert_eq!(seen.len(), 397);
}

#[test]
fn above_level_one_accented_monsters_are_letters_of_the_tileset() {
    let is_letter = |name, accents| {
        let mut view = View::default();
        view.accents = level(accents);
        let cell = Species::named(name).unwrap().cell(&view, Color::BLACK);
        assert_eq!(cell.source, runegrid::Source::MAP);
        cell.style.contains(Style::LETTER)
    };
    assert!(!is_letter("hobgoblin", 1));
    assert!(is_letter("hobgoblin", 2));
    assert!(!is_letter("goblin", 5));
}

#[test]
fn the_rc_lines_use_the_names_of_5_0() {
    let lines = glyph_options(level(5)).join("\n");
    assert!(lines.contains("\nOPTIONS=glyph:G_pet_female_dwarf_ruler:U+1E27\n"));
    assert!(!lines.contains("cerberus") && !lines.contains("giant_ant"));
    assert!(glyph_options(level(0)).is_empty());
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn the_table_has_the_code_points_of_the_proposal_in_the_corpus() {
    let rows = corpus("accents-a-to-o.tsv");
    assert_eq!(rows.len(), 78);
    for row in rows {
        let points =
            ladder(&row[0]).chars().map(|it| format!("U+{:04X}", it as u32)).collect::<Vec<_>>();
        assert_eq!(points, row[1..], "{}", row[0]);
    }
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn tiles_and_glyph_names_are_those_of_nethack_in_the_corpus() {
    let (old, new) = (corpus("monsters.tsv"), corpus("monsters-5.tsv"));
    let columns = [
        (&old, 6, Release::V3_6),
        (&old, 7, Release::V3_4),
        (&new, 6, Release::V5_0),
        (&new, 7, Release::V5_0),
    ];
    for (rows, column, release) in columns {
        for row in rows {
            let tile = row[column].parse().unwrap();
            let found = Species::all().find(|it| it.appearance(release).tiles.contains(&tile));
            let found = found.unwrap();
            assert!(found.appearance(release).name.ends_with(&row[1]), "{row:?}");
            assert_eq!(found.letter().to_string(), row[2]);
            assert_eq!(found.is_in(release), row[0] != "-");
        }
    }
    let names: HashSet<_> = new.iter().flat_map(|row| [&*row[8], &*row[9]]).collect();
    for line in glyph_options(level(5)).iter().filter(|line| line.contains("G_male")) {
        assert!(names.contains(line.split(':').nth(1).unwrap()), "{line}");
    }
}
