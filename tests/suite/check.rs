//! `runegrid check`, the tileset inspector and packs, through the program.

use std::fs;

use serde_json::{Value, json};

use crate::fixtures::*;
use crate::packs::{SPRITE, pack};

#[test]
fn check_reports_facts_and_warnings_and_still_succeeds() {
    let folder = pack("[CREATURE_GRAPHICS:DWARF][DEFAULT:P:0:0:AS_IS][MINER:\x1b\u{9B}:0:0:AS_IS]");
    let text = output_of(&mut runegrid(folder.path(), &["check", "download"]));
    for fact in [
        "4x4 pixels",
        "rows, cp437",
        "magenta",
        "100x25 cells",
        "creatures.txt:1: there is no page",
    ] {
        assert!(text.contains(fact), "{text}");
    }
    assert!(!text.contains(['\x1b', '\u{9B}']));

    let json = output_of(&mut runegrid(folder.path(), &["check", "download", "--json"]));
    let report: Value = serde_json::from_str(&json).unwrap();
    assert_eq!(report["sheet"]["tile"], json!({ "width": 4, "height": 4 }));
    assert_eq!(
        (&report["creatures"], &report["warnings"][0]["line"]),
        (&json!(["DWARF"]), &json!(1))
    );
}

#[test]
fn an_unknown_name_gets_the_tilesets_and_the_mazes() {
    let complaint = error_of(&mut runegrid(tempfile::tempdir().unwrap().path(), &["check", "x"]));
    assert!(complaint.contains("smooth") && complaint.contains("garden"), "{complaint}");
}

#[test]
fn a_web_page_is_named_as_one() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("saved.png"), "<html></html>").unwrap();
    for arguments in [&["check", "saved.png"][..], &["view", "saved.png", "--text"]] {
        assert!(
            error_of(&mut runegrid(folder.path(), arguments)).contains("saved.png: a web page")
        );
    }
}

#[test]
fn the_inspector_says_what_the_picked_tile_is_for() {
    let folder = pack("");
    let arguments = [
        "view",
        "download/Mine/data/art/plain.png",
        "--text",
        "--keys",
        "?<Left><Up><Right><Right>",
    ];
    let screen = output_of(&mut runegrid(folder.path(), &arguments));
    for part in ["Tile 48", "Coffins", "@ABCDEFGHIJKLMNO", "╔═════╦"] {
        assert!(screen.contains(part), "{screen}");
    }
}

#[test]
fn the_hero_takes_the_packs_dwarf_in_tile_mode_alone() {
    let folder = pack("[CREATURE_GRAPHICS:DWARF][DEFAULT:P:0:0:AS_IS][ADVENTURER:P:1:0:AS_IS]");
    for (mode, expected) in [("tiles", 16), ("font", 0)] {
        let picture = png_of(
            folder.path(),
            &["dungeon", "--seed", "1", "--tileset", "download", "--mode", mode],
        );
        assert_eq!(picture.pixels().filter(|pixel| pixel.0 == SPRITE).count(), expected);
    }
}
