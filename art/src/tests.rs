//! The committed sheets are up to date, and their tiles fit together.

use image::{GenericImageView, GrayAlphaImage, LumaA};

use crate::sheet::{self, CLEAR, Tile, WHITE};
use crate::{SMOOTH_PROPS, SQUARE_PROPS, pixel_art, props, smooth, square, text, tileset, walls};

const SHEETS: [&str; 3] = ["text.png", "square.bmp", "smooth.png"];

fn committed(name: &str) -> GrayAlphaImage {
    let image = image::open(tileset(name)).unwrap().into_rgba8();
    GrayAlphaImage::from_fn(image.width(), image.height(), |x, y| match image[(x, y)].0 {
        [255, 0, 255, _] => CLEAR,
        [_, grey, _, alpha] => LumaA([grey, alpha]),
    })
}

fn tiles(sheet: &GrayAlphaImage) -> impl Iterator<Item = (char, Tile)> {
    let (width, height) = (sheet.width() / 16, sheet.height() / 16);
    sheet::places().map(move |(character, column, row)| {
        (character, sheet.view(column * width, row * height, width, height).to_image())
    })
}

fn tile(sheet: &GrayAlphaImage, character: char) -> Tile {
    tiles(sheet).find(|tile| tile.0 == character).unwrap().1
}

/// The pixels along the north, east, south and west edges.
fn edges(tile: &Tile) -> [Vec<LumaA<u8>>; 4] {
    let row = |y| (0..tile.width()).map(|x| tile[(x, y)]).collect();
    let column = |x| (0..tile.height()).map(|y| tile[(x, y)]).collect();
    [row(0), column(tile.width() - 1), row(tile.height() - 1), column(0)]
}

#[test]
fn committed_sheets_are_what_the_generator_draws() {
    // The grey of a nearly clear pixel is mostly rounding error, so compare what shows.
    let shown =
        |&LumaA([grey, alpha]): &LumaA<u8>| u32::from(grey) * u32::from(alpha) / u32::from(u8::MAX);
    for (name, drawn, tolerance) in [
        ("text.png", text::draw(), 0),
        ("square.bmp", square::draw(), 0),
        ("smooth.png", smooth::draw(), 2),
        (SQUARE_PROPS, props::square(), 0),
        (SMOOTH_PROPS, props::smooth(), 2),
    ] {
        let (drawn, committed) = (drawn.unwrap(), committed(name));
        assert_eq!(drawn.dimensions(), committed.dimensions(), "{name}");
        let same = drawn.pixels().zip(committed.pixels()).all(|(new, old)| {
            shown(new).abs_diff(shown(old)).max(new[1].abs_diff(old[1]).into()) <= tolerance
        });
        assert!(same, "{name} is stale: run `cargo run -p runegrid-art`");
    }
}

#[test]
fn square_is_a_24_bit_bmp() {
    let bytes = std::fs::read(tileset("square.bmp")).unwrap();
    assert_eq!((&bytes[..2], bytes[28]), (&b"BM"[..], 24));
}

#[test]
fn only_three_tiles_are_empty() {
    for name in SHEETS {
        let sheet = committed(name);
        let empty =
            tiles(&sheet).enumerate().filter(|(_, tile)| tile.1.pixels().all(|p| p[1] == 0));
        assert_eq!(empty.map(|tile| tile.0).collect::<Vec<_>>(), [0, 32, 255], "{name}");
    }
}

#[test]
fn blocks_are_exact() {
    // Each block with the columns and rows that it covers, in half tiles.
    let blocks = [
        ('█', 0..2, 0..2),
        ('▀', 0..2, 0..1),
        ('▄', 0..2, 1..2),
        ('▌', 0..1, 0..2),
        ('▐', 1..2, 0..2),
    ];
    for name in SHEETS {
        let sheet = committed(name);
        for (block, columns, rows) in &blocks {
            let tile = tile(&sheet, *block);
            for (x, y, &pixel) in tile.enumerate_pixels() {
                let inside = columns.contains(&(2 * x / tile.width()))
                    && rows.contains(&(2 * y / tile.height()));
                assert_eq!(pixel, if inside { WHITE } else { CLEAR }, "{block} in {name}");
            }
        }
    }
}

#[test]
fn lines_join_across_edges() {
    // For each side, the characters with a single arm there and those with a double one.
    let arms = [
        ["│┤╡╛└┴├┼╞╧╘╪┘", "║╢╣╝╜╟╚╩╠╬╨╙╫"],
        ["─└┴┬├┼╟╨╥╙╓╫┌", "═╞╚╔╩╦╠╬╧╤╘╒╪"],
        ["│┤╡╕┐┬├┼╞╤╒╪┌", "║╢╖╣╗╟╔╦╠╬╥╓╫"],
        ["─┤╢╖╜┐┴┬┼╨╥╫┘", "═╡╕╣╗╝╛╩╦╬╧╤╪"],
    ];
    let is_picture = |character| walls::pieces(character).is_some() || "┼╤╥".contains(character);
    for name in SHEETS {
        let sheet = committed(name);
        let is_line = |&character: &char| name == "text.png" || !is_picture(character);
        for (side, weight) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
            let mut ends = [side, side + 2].into_iter().flat_map(|side| {
                let lines = arms[side][weight].chars().filter(is_line);
                let sheet = &sheet;
                lines.map(move |line| (line, edges(&tile(sheet, line))[side].clone()))
            });
            let (first, expected) = ends.next().unwrap();
            assert!(expected.contains(&WHITE), "{first} in {name} stops short");
            for (line, end) in ends {
                assert_eq!(end, expected, "{line} does not meet {first} in {name}");
            }
        }
    }
}

#[test]
fn walls_are_solid_and_outlined_only_where_nothing_joins() {
    for name in ["square.bmp", "smooth.png"] {
        let sheet = committed(name);
        for (wall, tile) in tiles(&sheet).filter(|tile| walls::pieces(tile.0).is_some()) {
            assert!(tile.pixels().all(|pixel| pixel[1] == 255), "{wall} in {name} has a hole");
            let sides = [walls::NORTH, walls::EAST, walls::SOUTH, walls::WEST];
            for (joining, edge) in sides.into_iter().zip(edges(&tile)) {
                let is_outline = edge.iter().all(|pixel| pixel[0] < 40);
                assert_eq!(is_outline, !joining.contains(wall), "{wall} in {name}");
            }
        }
    }
}

#[test]
fn a_ragged_drawing_is_named() {
    let error = pixel_art::parse("A comment.\n\nsword\n..9..\n").unwrap_err();
    assert_eq!(format!("{error:#}"), "bad drawing sword: the row `..9..` is not 16 pixels long");
}
