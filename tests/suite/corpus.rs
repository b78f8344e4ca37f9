//! Real sheets and packs, from the folder that `RUNEGRID_CORPUS` names.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use runegrid::tileset::{Background, Layout, SheetFormat};
use runegrid::*;

use crate::fixtures::*;

fn corpus(path: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("RUNEGRID_CORPUS").unwrap()).join(path)
}

fn manifest(folder: &str) -> Vec<HashMap<String, String>> {
    let text = fs::read_to_string(corpus(folder).join("MANIFEST.tsv")).unwrap();
    let mut rows = text.lines().map(|row| row.split('\t').map(str::to_owned));
    let heads = rows.next().unwrap();
    rows.map(|row| heads.clone().zip(row).collect()).collect()
}

fn every_tile(map: Sheet) -> image::RgbaImage {
    let cells: Vec<_> =
        (0..256).map(|n| Cell::from_tile(Tile(n), Color::WHITE, Color::hex(0x80))).collect();
    draw(&screen_of(&cells, 16, map.tile_size()), &Look { map, ..Look::default() })
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn every_sheet_is_read_as_its_manifest_says() {
    for row in manifest("tilesets").iter().filter(|row| !row["quirks"].contains("creature-page")) {
        let (file, quirks) = (&row["file"], &row["quirks"]);
        let sheet = Sheet::open(corpus("tilesets").join(file)).unwrap();
        // The manifest overlooks this one's four extra rows of Cyrillic.
        let tile = if file == "consolesdl__curses.bmp" { "8x12" } else { &row["tile_size"] };
        assert_eq!(sheet.tile_size().to_string(), tile, "{file}");
        let format = sheet.format();
        assert_eq!(
            format.layout == Some(Layout::Columns),
            quirks.contains("column-major"),
            "{file}"
        );
        assert_eq!(format.layout == Some(Layout::Tcod), quirks.contains("tcod-layout"), "{file}");
        let background = match format.background.unwrap() {
            Background::Both | Background::Mask => "alpha",
            Background::Color => "key",
            other => other.name(),
        };
        assert_eq!(background, row["background"], "{file}");
    }
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn every_encoding_of_a_sheet_draws_alike() {
    let drawn = |path| every_tile(Sheet::open(path).unwrap());
    let expected = drawn(corpus("tilesets/vanilla__curses_640x300.bmp"));
    let paths =
        fs::read_dir(corpus("tilesets/re-encoded")).unwrap().map(|entry| entry.unwrap().path());
    for path in paths.filter(|path| !path.ends_with("README.md")) {
        assert!(drawn(path.clone()) == expected, "{path:?}");
    }
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn every_kind_of_bmp_matches_its_reference() {
    let format = SheetFormat { background: Some(Background::Both), ..SheetFormat::default() };
    for row in manifest("bmpsuite") {
        let [bmp, png] = [&row["file"], &row["reference_png"]].map(|name| {
            every_tile(
                Sheet::with_format(&fs::read(corpus("bmpsuite").join(name)).unwrap(), &format)
                    .unwrap(),
            )
        });
        assert_eq!(bmp.dimensions(), png.dimensions());
        assert!(bmp.iter().zip(png.iter()).all(|(a, b)| a.abs_diff(*b) <= 1), "{}", row["file"]);
    }
}

#[test]
#[ignore = "needs the reference data that RUNEGRID_CORPUS names"]
fn the_packs_load() {
    for (name, tile, creature) in [
        ("autoreiv", "20x20", Some("KOBOLD")),
        ("phoebus", "16x16", Some("GOBLIN")),
        ("taffer", "9x9", None),
        ("vanilla-40d", "8x12", None),
        ("yadfm-mayday-bmp", "16x16", Some("ORC")),
    ] {
        let Tileset { sheet, pack, .. } = Tileset::open(corpus("packs").join(name)).unwrap();
        assert_eq!((&*sheet.tile_size().to_string(), pack.palette.is_some()), (tile, true));
        assert!(
            creature.map_or(pack.pages.is_empty(), |id| pack.creatures.get(id).is_some()),
            "{name}"
        );
    }
}
