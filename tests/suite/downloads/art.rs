//! Text and art in old encodings and formats.

use proptest::prelude::*;
use runegrid::artwork::BinaryArt;
use runegrid::{AnsiArt, Color, Hue, Palette, Size, Tile};

use super::{gzip, viewed};
use crate::fixtures::seeded;

fn with_sauce(art: &[u8], types: [u8; 2], flags: u8, font: &str) -> Vec<u8> {
    let mut record = [0; 128];
    record[..7].copy_from_slice(b"SAUCE00");
    record[94..96].copy_from_slice(&types);
    record[105] = flags;
    record[106..][..font.len()].copy_from_slice(font.as_bytes());
    [art, b"\x1A", &record].concat()
}

#[test]
fn text_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = "\u{FEFF}╔══\r\né".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let packed = gzip("╔══\né".as_bytes());
    for bytes in [&b"\xC9\xCD\xCD\r\n\x82\r\n"[..], "╔══\ré\r".as_bytes(), &utf16, &packed] {
        assert_eq!(viewed("x", bytes, &[]).unwrap(), "╔══\né");
    }
    assert_eq!(viewed("x", b"caf\x82\r\n\x1A", &[]).unwrap(), "café");
    assert!(viewed("x", b"caf\xE9 au lait", &[]).unwrap_err().contains("--encoding"));
    assert_eq!(viewed("x", b"caf\xE9", &["--encoding", "latin1"]).unwrap(), "café");
}

#[test]
fn dos_art_with_no_line_ends_wraps_at_80_columns() {
    let art = [&[0xDB; 100][..], b"\x1A"].concat();
    assert_eq!(viewed("x.asc", &art, &[]).unwrap(), "█".repeat(80) + "\n" + &"█".repeat(20));
}

#[test]
fn one_long_line_does_not_make_a_log_too_large() {
    let log = "x".repeat(40_000) + &"\nline".repeat(1000);
    let text = viewed("x.log", log.as_bytes(), &[]).unwrap();
    assert_eq!((text.matches('x').count(), text.matches("line").count()), (40_000, 1000));
}

#[test]
fn the_record_decides_the_characters_and_what_blinking_means() {
    let palette = Palette::default();
    let read = |file: &[u8]| AnsiArt::read(file, &palette).map(|art| art.grid);
    for (font, text) in [("IBM VGA", "Θ\n"), ("IBM VGA 866", "щ\n"), ("Amiga Topaz 2+", "é\n")] {
        assert_eq!(read(&with_sauce(b"\xE9", [1, 1], 0, font)).unwrap().to_text(), text);
    }
    assert_eq!(read("▄█ é".as_bytes()).unwrap().to_text(), "▄█ é\n");
    for (flags, hue) in [(0, Hue::Blue), (1, Hue::LightBlue)] {
        let grid = read(&with_sauce(b"\x1b[5;44mx", [1, 1], flags, "")).unwrap();
        assert_eq!(grid.cells()[0].bg, palette[hue]);
    }
}

#[test]
fn other_formats_are_refused_by_name() {
    assert!(viewed("x", &with_sauce(b"@X07", [1, 4], 0, ""), &[]).unwrap_err().contains("PCBoard"));
    assert!(viewed("X.ADF", b"\x01\0\0", &[]).unwrap_err().contains("ArtWorx"));
    let greek = with_sauce(b"\x80", [1, 1], 0, "IBM VGA 737");
    assert!(viewed("x", &greek, &[]).unwrap_err().contains("--encoding"));
}

/// Six cells, with a palette, a font of one row, and each of the four kinds of run.
fn xbin() -> Vec<u8> {
    let (mut palette, font) = ([0; 48], [0x80; 256]);
    palette[3..6].copy_from_slice(&[63, 21, 0]);
    let runs = [0x00, b'a', 1, 0x40, b'b', 1, 0x81, 1, b'c', b'd', 0xC1, b'e', 0x91];
    [&b"XBIN\x1A\x03\0\x02\0\x01\x07"[..], &palette, &font, &runs].concat()
}

#[test]
fn an_xbin_has_its_own_palette_and_font() {
    let art = BinaryArt::read(&xbin(), &Palette::default()).unwrap();
    assert_eq!(art.grid.to_text(), "abc\ndee\n");
    let last = art.grid.cells()[5];
    assert_eq!([last.fg, last.bg], [Color::rgb(255, 85, 0); 2]);
    let font = art.font.unwrap();
    assert!(font.tile_size() == Size::new(8, 1) && font.has(Tile(255)));
    assert_eq!(viewed("x", &with_sauce(b"o\x07k\x07", [5, 1], 0, ""), &[]).unwrap(), "ok");
}

#[test]
fn a_bin_file_with_no_record_has_the_width_at_which_its_columns_line_up() {
    for width in [80, 160] {
        let file: Vec<_> = (0..4 * width).flat_map(|cell| [b'x', (cell % width) as u8]).collect();
        assert_eq!(
            BinaryArt::read(&file, &Palette::default()).unwrap().grid.size(),
            Size::new(width, 4)
        );
    }
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_damaged_xbin_is_refused_or_has_the_size_that_it_states(at in 5..11usize, byte: u8, cut in 0..20usize) {
        let mut file = xbin();
        file[at] = byte;
        if let Ok(art) = BinaryArt::read(&file[..file.len() - cut], &Palette::default()) {
            let stated = |at: usize| u32::from(u16::from_le_bytes([file[at], file[at + 1]]));
            prop_assert_eq!(art.grid.size(), Size::new(stated(5), stated(7)));
        }
    }
}
