//! The private symbols that each release is given, and the hints that they stand for.

use std::collections::HashMap;

use runegrid::terminal::TileMark;

use super::filter::Replacements;
use crate::host::nethack::features::{Feature, SymbolSet};
use crate::shared::monsters::{Release, Species};

/// The names of the classes `a` to `z`, `A` to `Z` and `@` in the options.
const CLASSES: &str = "ant blob cockatrice dog eye feline gremlin humanoid imp jelly kobold \
    leprechaun mimic nymph orc piercer quadruped rodent spider trapper unicorn vortex worm xan \
    light zruty angel bat centaur dragon elemental fungus gnome giant invisible jabberwock kop \
    lich mummy naga ogre pudding quantmech rustmonst snake troll umber vampire wraith xorn yeti \
    zombie human";
/// The bytes that IBMgraphics uses. They are avoided because a player may use that set for the
/// Rogue level alone.
const IBM_BYTES: [u8; 10] = [0xAD, 0xB0, 0xB1, 0xB3, 0xB4, 0xB9, 0xBA, 0xBB, 0xBC, 0xBF];
const FIRST_PRIVATE: u32 = 0x10_0000;
/// The kinds of monster in the glyphs' names, with the flags of 5.0's tile escapes.
const KINDS: [(&str, u16); 4] = [("", 0), ("pet_", 0x10), ("detected_", 0x8), ("ridden_", 0x20)];
const SEXES: [(&str, u16); 2] = [("male", 0x1000), ("female", 0x2000)];

#[derive(Default)]
pub struct Symbols {
    /// The player's options that `lines` replaces.
    pub replaced_options: &'static [&'static str],
    /// The lines to append to the rc file.
    pub lines: String,
    pub replacements: Replacements,
}

impl Symbols {
    /// Gives the sink and each class of monster a byte that cannot start a UTF-8 character.
    pub fn for_3_6() -> Self {
        let mut symbols = Self { lines: "OPTIONS=eight_bit_tty\n".into(), ..Self::default() };
        symbols.replaced_options = &["eight_bit_tty"];
        let letters = ('a'..='z').chain('A'..='Z').chain(['@']);
        let classes = CLASSES.split(' ').zip(letters).map(|(name, letter)| (name, 0, letter));
        let sink = Feature::named("sink").and_then(|it| it.tile(Release::V3_6));
        let hints = classes.chain(sink.map(|tile| ("sink", tile.0, '#')));
        let bytes = (0x80..0xC0).filter(|byte| !IBM_BYTES.contains(byte));
        for ((name, tile, symbol), byte) in hints.zip(bytes) {
            symbols.lines += &format!("SYMBOLS=S_{name}:\\x{byte:02x}\n");
            // With DECgraphics, the G0 character set may be set to line drawing. So the hint shifts
            // to G1, which is ASCII, and back.
            let hint = format!("\x0E{}\x0F", TileMark::hint(tile, 0, symbol));
            symbols.replacements.insert(vec![byte], hint);
        }
        symbols
    }

    /// Each glyph that the game lists, and that the tables know, gets a private-use character.
    pub fn for_5_0(listed: &str, set: SymbolSet, boulder: Option<char>) -> Self {
        let mut symbols = Self::default();
        if set != SymbolSet::Enhanced {
            // Only the Enhanced1 set can show private-use characters. Its custom colours are turned
            // off, because the player did not choose them.
            symbols.lines += "OPTIONS=symset:Enhanced1\nOPTIONS=!customcolors\n";
            symbols.replaced_options = &["symset", "decgraphics", "ibmgraphics", "customcolors"];
        }
        let hints: HashMap<_, _> = monster_hints().chain(feature_hints(set, boulder)).collect();
        let names = listed.lines().filter_map(|line| Some(line.split_once(" G_")?.1));
        for (name, code) in names.zip(FIRST_PRIVATE..) {
            let hint = hints.get(name.trim_start_matches("piletop_"));
            if let (Some(hint), Some(private)) = (hint, char::from_u32(code)) {
                symbols.lines += &format!("OPTIONS=glyph:G_{name}:U+{code:X}\n");
                symbols.replacements.insert(private.to_string().into(), hint.clone());
            }
        }
        symbols
    }
}

/// The hints for monsters and their statues, by the names of their glyphs.
fn monster_hints() -> impl Iterator<Item = (String, String)> {
    let mut hints = Vec::new();
    for species in Species::all().filter(|species| species.is_in(Release::V5_0)) {
        let (appearance, letter) = (species.appearance(Release::V5_0), species.letter());
        let name = species.glyph_name();
        for &tile in &appearance.tiles {
            let (sex, sex_flag) = SEXES[usize::from(tile % 2)];
            for (kind, flag) in KINDS {
                let hint = TileMark::hint(tile, flag | sex_flag, letter);
                hints.push((format!("{kind}{sex}_{name}"), hint));
            }
            let statue = TileMark::hint(Release::V5_0.tile_count() + tile, sex_flag, letter);
            hints.push((format!("statue_of_{sex}_{name}"), statue));
        }
        let corpse =
            Feature::named("corpse").and_then(|it| hint(it, it.symbol(SymbolSet::Default)));
        hints.extend(corpse.map(|hint| (format!("body_{name}"), hint)));
    }
    hints.into_iter()
}

fn feature_hints(set: SymbolSet, boulder: Option<char>) -> impl Iterator<Item = (String, String)> {
    Feature::all().filter_map(move |feature| {
        let symbol = boulder.filter(|_| feature.name == "boulder").unwrap_or(feature.symbol(set));
        // Objects that look alike share a hint, so that it does not reveal whether a gem is diamond
        // or glass.
        Some((feature.glyph?.to_owned(), hint(Feature::named(feature.name)?, symbol)?))
    })
}

fn hint(feature: &Feature, symbol: char) -> Option<String> {
    Some(TileMark::hint(feature.tile(Release::V5_0)?.0, 0, symbol))
}

#[test]
fn every_class_of_3_6_and_the_sink_have_a_byte() {
    let Symbols { lines, replacements, .. } = Symbols::for_3_6();
    assert!(lines.contains("S_dog:\\x83\n") && lines.contains("S_sink:\\xbe\n"), "{lines}");
    let mut terminal =
        runegrid::terminal::Terminal::new(runegrid::Size::new(9, 1), Default::default());
    let [dog, human] = [0x83, 0xBD].map(|byte| &replacements[&vec![byte]]);
    terminal.feed(format!("\x1b(0q{dog}{human}q").as_bytes());
    assert_eq!(terminal.snapshot().grid.to_text(), "─d@─\n");
}

#[test]
fn only_glyphs_that_5_0_lists_are_named_and_no_hint_identifies_an_object() {
    let listed = "(0) G_pet_female_little_dog\n(1) G_novelty\n(2) G_magic_lamp\n\
                  (3) G_piletop_oil_lamp\n(4) G_potion_of_healing\n(5) G_boulder\n(6) G_vwall_mines";
    let Symbols { lines, replacements, .. } = Symbols::for_5_0(listed, SymbolSet::Dec, Some('0'));
    let hint = |number: u32| {
        let private = char::from_u32(FIRST_PRIVATE + number).unwrap();
        replacements.get(private.to_string().as_bytes()).cloned()
    };
    assert_eq!(lines.matches("glyph:").count(), 5, "{lines}");
    assert_eq!(hint(0), Some(TileMark::hint(33, 0x2010, 'd')));
    assert_eq!([hint(1), hint(2), hint(4)], [None, hint(3), None]);
    assert_eq!(
        [hint(5), hint(6)],
        [(1266, '0'), (1471, '│')].map(|it| Some(TileMark::hint(it.0, 0, it.1)))
    );
}
