//! Reading sheets and palettes, good and bad.

use std::fs;
use std::io::Cursor;

use proptest::prelude::*;
use runegrid::image::{DynamicImage, ImageFormat, Rgba, RgbaImage, imageops};
use runegrid::tileset::{Background, Charset, Layout, LoadErrorKind, SheetFormat};
use runegrid::*;

use crate::fixtures::*;

fn encoded(image: RgbaImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(image).into_rgb8().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn checkers(format: ImageFormat) -> Vec<u8> {
    encoded(
        sheet_image(Size::new(3, 5), |_, x, y| if (x + y) % 2 == 0 { WHITE } else { MAGENTA }),
        format,
    )
}

#[test]
fn bmp_and_png_draw_alike() {
    let [bmp, png] = [ImageFormat::Bmp, ImageFormat::Png].map(|format| {
        let map = Sheet::from_bytes(&checkers(format)).unwrap();
        draw(&screen_of_text("@", map.tile_size()), &Look { map, ..Look::default() })
    });
    assert!(bmp == png);
    assert_eq!((bmp.dimensions(), bmp[(0, 0)].0, bmp[(1, 0)].0), ((3, 5), WHITE, BLACK));
}

#[test]
fn grey_and_colour_images_keep_every_value() {
    let image =
        DynamicImage::from(sheet_image(Size::new(3, 1), |n, x, _| [n as u8, 7, x as u8, !n as u8]));
    let format = SheetFormat { background: Some(Background::Both), ..SheetFormat::default() };
    let kinds: [DynamicImage; 3] =
        [image.to_luma8().into(), image.to_luma_alpha8().into(), image.to_rgb8().into()];
    for image in kinds {
        let mut bytes = Cursor::new(Vec::new());
        image.write_to(&mut bytes, ImageFormat::Png).unwrap();
        assert!(*Sheet::with_format(bytes.get_ref(), &format).unwrap().image() == image.to_rgba8());
    }
}

#[test]
fn a_bad_sheet_is_refused_with_its_cause() {
    let mut huge = checkers(ImageFormat::Bmp);
    huge[18..26].copy_from_slice(&[60_000_u32.to_le_bytes(); 2].concat());
    for (bytes, cause) in [
        (Vec::new(), "empty"),
        (b"Dear diary".to_vec(), "not a BMP"),
        (checkers(ImageFormat::Png)[..70].to_vec(), "cut off"),
        (checkers(ImageFormat::Bmp)[..999].to_vec(), "cut off"),
        (encoded(RgbaImage::new(3, 3), ImageFormat::Png), "3x3"),
        (huge, "60000x60000"),
        (b"\n<!DOCTYPE HTML><title>File:Curses.png</title>".to_vec(), "web page"),
        (b"PK\x03\x04".to_vec(), "unpack"),
    ] {
        let message = Sheet::from_bytes(&bytes).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_colour_scheme_reads_the_same_however_it_was_typed() {
    let clean = Palette::from_scheme("[BLUE_R:1]\n[BLUE_G:2]\n[BLUE_B:3]\n").unwrap();
    assert_eq!((clean[Hue::Blue], clean[Hue::Red]), (Color::hex(0x010203), Color::hex(0x800000)));
    let typed = "\u{FEFF}My colours\r\n\r\n  [blue_r: 1] [Blue_G:2]\r\n\t[BLUE_B:3 ] the sky";
    assert_eq!(Palette::from_scheme(typed).unwrap(), clean);
    assert!(matches!(Palette::from_scheme("[FONT:curses.png]"), Err(LoadErrorKind::NotAPalette)));
}

fn png(image: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

/// Some text in white on blue.
fn drawn(text: &str, map: Sheet) -> RgbaImage {
    let cells: Vec<_> =
        text.chars().map(|it| Cell::new(it, Color::WHITE, Color::hex(0xFF))).collect();
    draw(&screen_of(&cells, cells.len() as u32, map.tile_size()), &Look { map, ..Look::default() })
}

const BLUE: [u8; 4] = [0, 0, 255, 255];

/// The bundled text sheet, with each tile moved to a column and row of another grid.
fn rearranged(
    grid: Size,
    gutter: u32,
    margin: u32,
    place: impl Fn(u32) -> Option<(u32, u32)>,
) -> RgbaImage {
    let (plain, tile) = (
        image::load_from_memory(Bundled::Text.bytes()).unwrap().into_rgba8(),
        Bundled::Text.sheet().tile_size(),
    );
    let (across, down) = (tile.width + gutter, tile.height + gutter);
    let mut sheet = RgbaImage::new(
        grid.width * across - gutter + 2 * margin,
        grid.height * down - gutter + 2 * margin,
    );
    for (number, (column, row)) in (0..256).filter_map(|number| Some((number, place(number)?))) {
        let picture = cell_of(&plain, (number % 16, number / 16), tile);
        imageops::replace(
            &mut sheet,
            &picture,
            (margin + column * across).into(),
            (margin + row * down).into(),
        );
    }
    sheet
}

#[test]
fn each_kind_of_background_shows_the_cells_own() {
    let (clear, grey) = ([0; 4], [128, 128, 128, 255]);
    for (paper, ink, kind) in [
        (MAGENTA, WHITE, Background::Magenta),
        (clear, WHITE, Background::Alpha),
        (clear, BLACK, Background::Mask),
        (BLACK, WHITE, Background::Black),
        ([3, 3, 3, 255], grey, Background::Black),
        (BLACK, MAGENTA, Background::Black),
        ([252, 2, 252, 255], WHITE, Background::Color),
        (WHITE, BLACK, Background::Color),
    ] {
        let image = sheet_image(Size::new(3, 1), |_, x, _| if x == 0 { ink } else { paper });
        let sheet = Sheet::from_bytes(&png(&image)).unwrap();
        assert_eq!(sheet.format().background, Some(kind));
        assert_eq!(
            drawn("@", sheet).into_raw(),
            [WHITE, BLUE, BLUE].concat(),
            "{ink:?} on {paper:?}"
        );
    }
}

#[test]
fn the_fourth_byte_of_a_bmp_is_alpha_unless_it_is_all_zero() {
    let bmp = |alpha: u8, is_v4: bool| {
        let (length, compression) = if is_v4 { (108, 3) } else { (40, 0) };
        let mut header = vec![length, 16, 32, 32 << 16 | 1, compression, 0, 0, 0, 0, 0];
        header.extend([0xFF_0000, 0xFF00, 0xFF, 0xFF00_0000]);
        header.resize(length as usize / 4, 0);
        let pixels =
            (0..512).map(|at| u32::from_le_bytes([255, 255, 255, alpha * (at / 16 % 2) as u8]));
        let words = [0, 0, 14 + length].into_iter().chain(header).chain(pixels);
        let bytes: Vec<_> = b"BM".iter().copied().chain(words.flat_map(u32::to_le_bytes)).collect();
        drawn("@", Sheet::from_bytes(&bytes).unwrap()).into_raw()
    };
    for is_v4 in [false, true] {
        assert_eq!(bmp(0, is_v4), [WHITE, WHITE].concat());
        assert_eq!(bmp(255, is_v4), [WHITE, BLUE].concat());
    }
}

#[test]
fn other_grids_are_recognised_by_their_letters() {
    let in_rows = |grid: Size, gutter, margin| {
        let place = |n| Some((n % grid.width, n / grid.width)).filter(|at| at.1 < grid.height);
        rearranged(grid, gutter, margin, place)
    };
    let text = "Rogue @ 42!";
    let expected = drawn(text, Bundled::Text.sheet());
    for (name, image) in [
        ("columns", rearranged(Size::new(16, 16), 0, 0, |n| Some((n / 16, n % 16)))),
        ("32x8", in_rows(Size::new(32, 8), 0, 0)),
        ("strip", in_rows(Size::new(256, 1), 0, 0)),
        ("ASCII", in_rows(Size::new(8, 16), 0, 0)),
        ("extra rows", in_rows(Size::new(16, 21), 0, 0)),
        ("gutters", in_rows(Size::new(16, 16), 1, 1)),
        ("margin", in_rows(Size::new(32, 8), 0, 8)),
    ] {
        let sheet = Sheet::from_bytes(&png(&image)).unwrap();
        assert!(sheet.divides_evenly() && drawn(text, sheet) == expected, "{name}");
    }
}

#[test]
fn names_follow_their_conventions() {
    let folder = tempfile::tempdir().unwrap();
    for (name, layout, tile) in [
        ("font_gs_tc.png", Layout::Tcod, "4x24"),
        ("font_as.png", Layout::Columns, "8x12"),
        ("same_as_before.png", Layout::Rows, "8x12"),
        ("font8x8_ro.png", Layout::Rows, "8x8"),
        ("curses_640x300.png", Layout::Rows, "8x12"),
        ("font_16x16.png", Layout::Rows, "8x12"),
    ] {
        let path = folder.path().join(name);
        RgbaImage::from_pixel(128, 192, Rgba(WHITE)).save(&path).unwrap();
        let sheet = Sheet::open(path).unwrap();
        assert_eq!(
            (sheet.format().layout, &*sheet.tile_size().to_string()),
            (Some(layout), tile),
            "{name}"
        );
    }
}

#[test]
fn tiles_keep_their_numbers_in_any_order_and_the_font_has_the_rest() {
    // Each tile's red is its place in the image.
    let bytes = png(&sheet_image(Size::new(2, 2), |place, _, _| [place as u8, 255, 255, 255]));
    let read = |format| {
        Sheet::with_format(&bytes, &SheetFormat { background: Some(Background::None), ..format })
            .unwrap()
    };
    let place = |sheet: &Sheet, text| drawn(text, sheet.clone())[(0, 0)][0] + 1;

    let cp850 = read(SheetFormat { charset: Some(Charset::Cp850), ..SheetFormat::default() });
    assert_eq!((place(&cp850, "ø"), place(&cp850, "¢")), (0x9B, 0xBD));
    assert_eq!((cp850.tile_for('¢'), cp850.tile_for('π')), (Some(Tile(0x9B)), None));

    let characters = Some(vec!["ab".to_owned(), "ж@".to_owned()]);
    let own =
        read(SheetFormat { characters, tile: Some(Size::new(2, 2)), ..SheetFormat::default() });
    assert_eq!((place(&own, "ж"), place(&own, "@"), own.has(Tile(99))), (16, 17, false));

    let tcod = read(SheetFormat { layout: Some(Layout::Tcod), ..SheetFormat::default() });
    assert_eq!((place(&tcod, "A"), tcod.tile_for('█')), (96, None));
}

#[test]
fn a_side_file_is_read_back_and_a_broken_one_is_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let (sheet, side) = (folder.path().join("a.png"), folder.path().join("a.png.toml"));
    RgbaImage::new(70, 64).save(&sheet).unwrap();
    assert!(Tileset::open(&sheet).unwrap().pack.warnings[0].message.contains("divide evenly"));

    let format = SheetFormat { tile: Some(Size::new(5, 4)), ..SheetFormat::default() };
    format.write_beside(&sheet).unwrap();
    assert_eq!(fs::read_to_string(&side).unwrap(), "tile = \"5x4\"\n");
    let tileset = Tileset::open(&sheet).unwrap();
    assert_eq!((tileset.sheet.grid(), tileset.pack.warnings), (Size::new(14, 16), vec![]));
    assert!(tileset.pack.files.contains(&side));

    let broken = "gutter = 1\nlayout = \"spiral\"";
    fs::write(&side, broken).unwrap();
    assert!(format.write_beside(&sheet).unwrap_err().to_string().contains("line 2"));
    assert_eq!(fs::read_to_string(&side).unwrap(), broken);
    assert_eq!(Tileset::open(&sheet).unwrap().pack.warnings[0].line, Some(2));
}

#[test]
fn the_bundled_palettes_differ() {
    let palettes = Palette::NAMES.map(|name| Palette::find(name).unwrap());
    assert_eq!(palettes[0], Palette::default());
    assert!((1..palettes.len()).all(|index| !palettes[..index].contains(&palettes[index])));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_header_is_refused_or_gives_tiles(at in 2..54_usize, value: u8) {
        let mut bytes = checkers(ImageFormat::Bmp);
        bytes[at] = value;
        prop_assert!(Sheet::from_bytes(&bytes).ok().is_none_or(|sheet| sheet.tile_size().area() > 0));
    }

    #[test]
    fn any_format_is_refused_or_fits_the_image(
        tile in proptest::option::of((0..60_u32, 0..90_u32)),
        gutter in proptest::option::of(0..40_u8),
        margin in proptest::option::of(0..40_u8),
        layout in proptest::sample::select(&Layout::ALL),
        characters in proptest::option::of(proptest::collection::vec("[ a-cж]{0,5}", 0..4)),
    ) {
        let tile = tile.map(|(width, height)| Size::new(width, height));
        let format = SheetFormat { tile, gutter, margin, layout: Some(layout), characters, ..SheetFormat::default() };
        let sheet = Sheet::with_format(&checkers(ImageFormat::Bmp), &format).ok();
        prop_assert!(sheet.is_none_or(|it| it.grid().times(it.tile_size()).fits_in(it.image_size())));
    }
}
