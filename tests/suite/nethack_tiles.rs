//! NetHack's own tilesets: recognising them, and which tile each cell gets.

use std::fs;
use std::path::Path;

use runegrid::image::{Rgba, RgbaImage};
use runegrid::tileset::NetHackRelease::{self, V3_4, V3_6, V5_0};
use runegrid::{Size, Tileset};
use tempfile::tempdir;

use crate::fixtures::*;

const MARKER: u8 = 200;

/// A sheet in which each tile's colour tells its row and column, but for the release's black one.
fn numbered(release: NetHackRelease, tile: Size) -> RgbaImage {
    let rows = u32::from(release.tile_count()).div_ceil(40);
    RgbaImage::from_fn(40 * tile.width, rows * tile.height, |x, y| {
        let number = y / tile.height * 40 + x / tile.width;
        let is_black = number == [829, 850, 1470][release as usize];
        Rgba(if is_black {
            [0, 0, 0, 255]
        } else {
            [(number / 40 * 4 + 2) as u8, (number % 40 * 4 + 2) as u8, MARKER, 255]
        })
    })
}

/// The tiles in the first cells of the map, after NetHack has printed something there.
fn tiles_shown<const N: usize>(
    sheet: NetHackRelease,
    version: &str,
    map: &str,
) -> [Option<u16>; N] {
    let folder = tempdir().unwrap();
    numbered(sheet, Size::new(8, 8)).save(folder.path().join("tiles.png")).unwrap();
    let output =
        format!("NetHack, Copyright Version {version}\x1b[1;30m\x1b[m\x1b[2J\x1b[2H{map}\x1b[H");
    let header = [1, 0, output.len() as u32].map(u32::to_le_bytes);
    fs::write(folder.path().join("x.ttyrec"), [header.as_flattened(), output.as_bytes()].concat())
        .unwrap();
    let picture = png_of(
        folder.path(),
        &["view", "x.ttyrec", "--tileset", "tiles.png", "--layout", "terminal"],
    );
    std::array::from_fn(|column| {
        let Rgba([red, green, blue, _]) = picture[(column as u32 * 8, 8)];
        // The pixel rule rounds down, even under a white foreground.
        (blue == MARKER - 1).then_some(u16::from(red / 4) * 40 + u16::from(green / 4))
    })
}

#[test]
fn the_release_and_the_size_of_tile_are_told_from_the_picture() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("tiles.bmp");
    for (release, tile) in
        [(V3_4, Size::new(12, 20)), (V3_6, Size::new(16, 16)), (V5_0, Size::new(9, 9))]
    {
        numbered(release, tile).save(&path).unwrap();
        let tileset = Tileset::open(&path).unwrap();
        assert_eq!(
            (tileset.pack.nethack.map(|it| it.release), tileset.sheet.tile_size()),
            (Some(release), tile)
        );
    }
    let said = output_of(&mut runegrid(folder.path(), &["check", "tiles.bmp"]));
    assert!(said.contains("for NetHack 5.0") && said.contains("9x9 pixels"), "{said}");
}

#[test]
fn a_picture_is_never_written_over_such_a_tileset() {
    let folder = tempdir().unwrap();
    numbered(V3_6, Size::new(8, 8)).save(folder.path().join("tiles.png")).unwrap();
    assert!(error_of(&mut runegrid(folder.path(), &["--png", "tiles.png"])).contains("tileset"));
}

#[test]
fn tile_escapes_are_exact_in_a_sheet_for_any_release() {
    // A mind flayer, a boulder and a fountain, as 3.6 numbers them.
    let map = "\x1b[1;0;49;0zh\x1b[1;1z\x1b[1;0;844;0z0\x1b[1;1z\x1b[1;0;881;0z{\x1b[1;1z";
    assert_eq!(tiles_shown(V3_6, "3.6.6", map), [49, 844, 881].map(Some));
    assert_eq!(tiles_shown(V3_4, "3.6.6", map), [49, 823, 859].map(Some));
    assert_eq!(tiles_shown(V5_0, "3.6.6", map), [100, 1266, 1313].map(Some));
}

#[test]
fn without_escapes_only_what_is_certain_gets_a_picture() {
    // A floor, a soldier ant, a dwarf king or mind flayer, one of two potions, a fountain, and an orange potion.
    let map = ".\x1b[34ma\x1b[35mh!\x1b[94m{\x1b[91m!";
    let expected = [Some(869), Some(2), None, None, Some(881), Some(670)];
    assert_eq!(tiles_shown(V3_6, "3.6.6", map), expected);
}

#[test]
fn a_sheet_whose_release_cannot_be_told_asks_and_a_side_file_answers() {
    let folder = tempdir().unwrap();
    let (path, mut image) = (folder.path().join("tiles.png"), numbered(V3_6, Size::new(8, 8)));
    image.pixels_mut().for_each(|texel| texel[2] = MARKER);
    image.save(&path).unwrap();
    let pack = Tileset::open(&path).unwrap().pack;
    assert!(pack.nethack.is_none() && pack.warnings[0].message.contains("set the release"));
    fs::write(folder.path().join("tiles.toml"), "nethack = '3.6'").unwrap();
    assert_eq!(Tileset::open(&path).unwrap().pack.nethack.unwrap().release, V3_6);
}

#[test]
#[ignore = "needs the files that RUNEGRID_CORPUS names"]
fn the_nethack_tilesets_of_the_corpus_are_recognised() {
    let folder =
        Path::new(&std::env::var_os("RUNEGRID_CORPUS").unwrap()).join("wild/nethack-tilesets");
    for (name, release, tile) in [
        ("Absurd_32", V3_4, Size::new(32, 32)),
        ("Default_32", V3_4, Size::new(32, 32)),
        ("Geoduck_40x24", V3_4, Size::new(24, 40)),
        ("vanilla-3.6.7-16", V3_6, Size::new(16, 16)),
        ("vanilla-5.0.0-16", V5_0, Size::new(16, 16)),
    ] {
        let tileset = Tileset::open(folder.join(format!("{name}.png"))).unwrap();
        assert_eq!(
            (tileset.pack.nethack.map(|it| it.release), tileset.sheet.tile_size()),
            (Some(release), tile),
            "{name}"
        );
    }
}
