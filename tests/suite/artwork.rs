//! REXPaint and ANSI art files.

use std::io::{BufReader, Read, Write};

use proptest::prelude::*;
use runegrid::artwork::ArtError;
use runegrid::*;

use crate::fixtures::*;

fn gzipped(numbers: &[i32], cells: &[u8]) -> Vec<u8> {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), Default::default());
    numbers.iter().for_each(|number| gzip.write_all(&number.to_le_bytes()).unwrap());
    gzip.write_all(cells).unwrap();
    gzip.finish().unwrap()
}

/// One layer of 2x2 cells, column after column. The last is transparent.
const CELLS: [[u8; 10]; 4] = [
    [201, 0, 0, 0, 1, 2, 3, 4, 5, 6],
    [200, 0, 0, 0, 9, 9, 9, 0, 0, 0],
    [1, 0, 0, 0, 9, 9, 9, 0, 0, 0],
    [65, 0, 0, 0, 7, 7, 7, 255, 0, 255],
];

#[test]
fn xp_codes_are_tile_numbers_with_or_without_a_version() {
    for header in [&[-1, 1, 2, 2][..], &[1, 2, 2]] {
        let flat = RexPaint::read(&gzipped(header, CELLS.as_flattened())[..]).unwrap().flatten();
        assert_eq!(flat.to_text(), "╔☺\n╚\n");
        assert_eq!(
            flat.cells()[0],
            Cell::from_tile(Tile(201), Color::hex(0x010203), Color::hex(0x040506))
        );
    }
}

#[test]
fn an_xp_file_is_written_back_byte_for_byte() {
    let file = gzipped(&[-1, 1, 2, 2], CELLS.as_flattened());
    let mut written = Vec::new();
    RexPaint::read(&file[..]).unwrap().write(&mut written).unwrap();
    let unzipped = |file: &[u8]| {
        BufReader::new(flate2::read::GzDecoder::new(file)).bytes().flatten().collect::<Vec<_>>()
    };
    assert_eq!(unzipped(&written), unzipped(&file));
}

#[test]
fn upper_layers_cover_lower_ones_except_where_they_are_transparent() {
    let layer = |text| {
        let mut grid = Grid::new(Size::new(3, 1));
        grid.print((0, 0), text, Pen::map(Color::WHITE).on(Color::hex(0xFF00FF)));
        grid
    };
    let mut file = Vec::new();
    RexPaint { layers: vec![layer("abc"), layer("X")] }.write(&mut file).unwrap();
    assert_eq!(RexPaint::read(&file[..]).unwrap().flatten().to_text(), "Xbc\n");
    let unwritable = RexPaint { layers: vec![layer("ø")] }.write(&mut file);
    assert!(matches!(unwritable, Err(ArtError::NoTile(_))));
}

#[test]
fn a_bad_xp_file_is_refused_with_its_cause() {
    for (file, cause) in [
        (b"plain text, and long enough".to_vec(), "gzip"),
        (gzipped(&[-1, 1, 2, 2], &CELLS[0]), "whole"),
        (gzipped(&[-1, 1, 1 << 30, 1 << 30], &[]), "limit"),
        (gzipped(&[-1, 1, 0, -1], &[]), "limit"),
        (gzipped(&[-1, 2, 0, 1 << 20, 1 << 20, 0], &[]), "limit"),
        (gzipped(&[-1, 1 << 30], &[]), "layers"),
    ] {
        let message = RexPaint::read(&file[..]).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

fn ans(file: &[u8]) -> AnsiArt {
    AnsiArt::read(file, &Palette::default()).unwrap()
}

#[test]
fn sauce_gives_the_width_and_the_credits_and_is_not_drawn() {
    let mut record = *format!("SAUCE00{:35}{:20}{:20}19960401{:\0<38}", "Moon", "Ann", "", "")
        .as_bytes()
        .as_array::<128>()
        .unwrap();
    (record[94], record[95], record[96], record[104]) = (1, 1, 3, 1);
    for end in [&b"\x1A"[..], b""] {
        let art =
            ans(&[b"abcde", end, format!("COMNT{:64}", "Thanks").as_bytes(), &record].concat());
        let sauce = art.sauce.unwrap();
        assert_eq!(art.grid.to_text(), "abc\nde\n");
        assert_eq!((&*sauce.title, &*sauce.author, &*sauce.date), ("Moon", "Ann", "19960401"));
        assert_eq!(sauce.comments, ["Thanks"]);
    }
}

#[test]
fn the_cursor_moves_as_in_dos() {
    let art = ans(b"a\x1b[3Cb\r\n\x1b[s\x10\x1b[2;7Hc\x1b[u\x1b[Bd\x1b[A\x1b[Ce\x1b[=7h");
    assert_eq!(
        (art.grid.size(), art.grid.to_text()),
        (Size::new(80, 3), "a   b\n► e   c\nd\n".into())
    );
    assert_eq!(ans(&[b'x'; 81]).grid.size(), Size::new(80, 2));
}

#[test]
fn bold_brightens_the_letter_and_blink_its_background() {
    let palette = Palette::default();
    let art = ans(b"\x1b[1;31;42ma\x1b[0;5;33;44mb\x1b[m\x1b[1;1;2;3tc\x1b[48;5;75;7md");
    let colors: Vec<_> = art.grid.cells()[..4].iter().map(|cell| [cell.fg, cell.bg]).collect();
    let named = [[Hue::LightRed, Hue::Green], [Hue::Brown, Hue::LightBlue]]
        .map(|hues| hues.map(|hue| palette[hue]));
    let exact = [[0x010203, 0], [0x5FAFFF, 0x010203]].map(|colors| colors.map(Color::hex));
    assert_eq!(colors, [named, exact].concat());
}

#[test]
fn ansi_art_that_runs_away_is_refused() {
    let file = b"\x1b[60000B".repeat(9).into_iter().chain(*b"x").collect::<Vec<_>>();
    assert!(matches!(AnsiArt::read(&file, &Palette::default()), Err(ArtError::TooLarge)));
    let file = b"\x1b[9999Bx\x1b[2J".repeat(99);
    assert!(matches!(AnsiArt::read(&file, &Palette::default()), Err(ArtError::TooManyErasures)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_escapes_give_whole_rows_of_tiles(file in "(\x1b\\[[0-9;]{0,3}[A-KfHmstu]|[\\x00-\\x7F]){0,30}") {
        let grid = ans(file.as_bytes()).grid;
        prop_assert!(grid.size().width == 80 && grid.cells().iter().all(|cell| cell.tile().is_some()));
    }

    #[test]
    fn any_cells_survive_an_xp_file(cells in prop::collection::vec((0..1000_u16, any::<u32>(), 0..0xFF0000_u32), 6)) {
        let mut grid = Grid::new(Size::new(3, 2));
        for (cell, (tile, fg, bg)) in grid.cells_mut().iter_mut().zip(cells) {
            *cell = Cell::from_tile(Tile(tile), Color::hex(fg), Color::hex(bg));
        }
        let (picture, mut file) = (RexPaint { layers: vec![grid.clone(), grid] }, Vec::new());
        picture.write(&mut file).unwrap();
        prop_assert_eq!(RexPaint::read(&file[..]).unwrap(), picture);
    }
}

#[test]
fn view_shows_art_files_and_pictures() {
    let folder = tempfile::tempdir().unwrap();
    let save = |name, bytes: &[u8]| std::fs::write(folder.path().join(name), bytes).unwrap();
    let text = |arguments: &[&str]| {
        output_of(runegrid(folder.path(), &["view", "--text"]).args(arguments))
    };
    save("art.xp", &gzipped(&[-1, 1, 2, 2], CELLS.as_flattened()));
    assert_eq!(text(&["art.xp"]), "╔☺\n╚\n");
    save("ART.ANS", b"\x1b[33m\xDB\x1A");
    assert_eq!(png_of(folder.path(), &["view", "ART.ANS"])[(0, 0)].0, [0xAA, 0x55, 0, 255]);

    let corner = |x, y| image::Rgba(if x + y < 2 { WHITE } else { BLACK });
    image::RgbaImage::from_fn(2, 2, corner).save(folder.path().join("corner.png")).unwrap();
    assert_eq!(text(&["corner.png", "--as", "picture"]), "█▀\n");
    assert_eq!(text(&["corner.png", "--as", "picture", "--dots", "quadrants"]), "▛\n");
    save("cut.xp", b"\x1F\x8B");
    assert!(
        error_of(&mut runegrid(folder.path(), &["view", "cut.xp", "--text"])).contains("cut.xp")
    );
}
