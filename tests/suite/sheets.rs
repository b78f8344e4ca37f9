//! Reading sheets and palettes, good and bad.

use std::io::Cursor;

use proptest::prelude::*;
use runegrid::image::{DynamicImage, ImageFormat, RgbaImage};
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
    assert!(matches!(Palette::from_scheme("[FONT:curses.png]"), Err(Fault::NotAPalette)));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_damaged_header_is_refused_or_gives_tiles(at in 2..54_usize, value: u8) {
        let mut bytes = checkers(ImageFormat::Bmp);
        bytes[at] = value;
        prop_assert!(Sheet::from_bytes(&bytes).ok().is_none_or(|sheet| sheet.tile_size().area() > 0));
    }
}
