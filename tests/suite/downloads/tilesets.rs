//! Archives, mods, bitmap fonts, and sheets that are not what they seem.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use proptest::prelude::*;
use runegrid::image::{ImageFormat, Rgba, RgbaImage, imageops};
use runegrid::{Bundled, Sheet, Size, Tileset};
use tempfile::tempdir;

use super::gzip;
use crate::fixtures::*;

fn png(image: &RgbaImage) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    bytes.into_inner()
}

fn zipped(folder: &Path, files: &[(&str, &[u8])]) -> Result<Tileset, String> {
    let path = folder.join("download.zip");
    let mut zip = zip::ZipWriter::new(fs::File::create(&path).unwrap());
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap();
    Tileset::open(path).map_err(|error| error.to_string())
}

const DOG: &[u8] = b"[TILE_PAGE:P][FILE:images/dog.png][TILE_DIM:32:32]\n[CREATURE_GRAPHICS:DOG][DEFAULT:P:0:0:AS_IS]";

fn dog() -> Vec<u8> {
    png(&RgbaImage::from_pixel(32, 32, Rgba([200, 100, 0, 255])))
}

#[test]
fn a_pack_loads_from_its_archive_and_nothing_is_unpacked() {
    let folder = tempdir().unwrap();
    let tileset = zipped(
        folder.path(),
        &[
            ("Pack 1.0\\Data\\init\\init.txt", b"[FONT:mine.bmp]"),
            ("Pack 1.0/Data/init/colors.txt", b"[WHITE_B:0]"),
            ("Pack 1.0/Data/art/mine.png", Bundled::Text.bytes()),
            ("Pack 1.0/raw/graphics/set.txt", DOG),
            ("Pack 1.0/raw/graphics/images/dog.png", &dog()),
            ("__MACOSX/data/art/._mine.png", b"junk"),
        ],
    )
    .unwrap();
    assert_eq!(
        (tileset.sheet.tile_size(), &tileset.pack.warnings[..]),
        (Size::new(10, 20), &[][..])
    );
    assert!(tileset.pack.palette.is_some() && tileset.pack.creatures.get("DOG").is_some());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_zipped_sheet_is_found_among_screenshots() {
    let files: [(&str, &[u8]); 2] =
        [("Mine/a screenshot.png", &dog()), ("Mine/tiles.png", Bundled::Text.bytes())];
    assert_eq!(
        zipped(tempdir().unwrap().path(), &files).unwrap().sheet.tile_size(),
        Size::new(10, 20)
    );
}

#[test]
fn no_path_leads_out_of_an_archive() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("outside.png"), Bundled::Text.bytes()).unwrap();
    let files: [(&str, &[u8]); 3] = [
        ("data/init/init.txt", b"[FONT:../../../outside.png]"),
        ("data/art/readme.txt", b""),
        ("../outside.png", Bundled::Text.bytes()),
    ];
    assert!(zipped(folder.path(), &files).unwrap_err().contains("is not in data/art"));
}

#[test]
fn a_mod_shows_its_creatures_at_their_own_size_and_its_thumbnail_is_no_font() {
    let thumbnail = png(&RgbaImage::new(256, 256));
    let tileset = zipped(
        tempdir().unwrap().path(),
        &[
            ("dog/info.txt", b"[ID:dog]"),
            ("dog/preview.png", &thumbnail),
            ("dog/graphics/graphics_dog.txt", DOG),
            ("dog/graphics/images/dog.png", &dog()),
        ],
    )
    .unwrap();
    assert!(tileset.sheet.reads_as_sheet() && tileset.pack.creatures.get("DOG").is_some());
    assert_eq!(tileset.sheet.tile_size(), Size::new(32, 32));
}

#[test]
fn a_stacked_font_is_read_and_a_sheet_with_no_letters_says_so() {
    let mut stacked = RgbaImage::new(160, 16 * 320);
    imageops::tile(&mut stacked, Bundled::Text.sheet().image());
    assert_eq!(Sheet::from_bytes(&png(&stacked)).unwrap().tile_size(), Size::new(10, 20));

    let folder = tempdir().unwrap();
    fs::write(folder.path().join("x.png"), dog()).unwrap();
    assert!(
        output_of(&mut runegrid(folder.path(), &["check", "x.png"]))
            .contains("no letters were found")
    );
}

const BDF: &str = "STARTFONT 2.1\r\nFONTBOUNDINGBOX 8 4 0 -1\r\nCHARS 3\r\n\
    STARTCHAR A\r\nENCODING 65\r\nDWIDTH 4 0\r\nBBX 2 2 1 0\r\nBITMAP\r\nC0\r\n40\r\nENDCHAR\r\n\
    STARTCHAR d\r\nENCODING 7693\r\nDWIDTH 4 0\r\nBBX 1 1 0 -1\r\nBITMAP\r\n80\r\nENDCHAR\r\n\
    STARTCHAR wide\r\nENCODING 26085\r\nDWIDTH 8 0\r\nBBX 8 1 0 0\r\nBITMAP\r\nFF\r\nENDCHAR\r\nENDFONT\r\n";

/// Each has glyphs of 8x2, of which the first is `ḍ` and `A`.
fn psf_fonts() -> [Vec<u8>; 2] {
    let table = [0x1E0D, 0x41, 0xFFFE, 0x42, 0x301, 0xFFFF].map(u16::to_le_bytes);
    let header = [0x864A_B572, 0, 32, 1, 1, 2, 2, 8].map(u32::to_le_bytes);
    [
        [&[0x36, 4, 2, 2][..], &[0x81; 512], table.as_flattened()].concat(),
        [header.as_flattened(), &[0x81; 2], "ḍA".as_bytes(), b"\xFEB\xCC\x81\xFF"].concat(),
    ]
}

#[test]
fn bitmap_fonts_are_sheets_with_their_own_characters() {
    let [first, second] = psf_fonts();
    for (file, tile) in
        [(BDF.into(), Size::new(4, 4)), (gzip(&first), Size::new(8, 2)), (second, Size::new(8, 2))]
    {
        let sheet = Sheet::from_bytes(&file).unwrap();
        assert_eq!(sheet.tile_size(), tile);
        assert_eq!(
            ['A', 'ḍ', 'B', '日'].map(|it| sheet.tile_for(it).is_some()),
            [true, true, false, false]
        );
    }
    let sheet = Sheet::from_bytes(BDF.as_bytes()).unwrap();
    let ink: Vec<_> =
        sheet.image().enumerate_pixels().filter(|it| it.2[3] > 0).map(|it| (it.0, it.1)).collect();
    assert_eq!(ink, [(1, 1), (2, 1), (2, 2), (4, 3)]);
}

#[test]
fn a_packed_font_is_found_in_an_archive() {
    let font = gzip(&psf_fonts()[0]);
    let tileset = zipped(tempdir().unwrap().path(), &[("fonts/mine.psf.gz", &font)]).unwrap();
    assert_eq!(tileset.sheet.tile_size(), Size::new(8, 2));
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_damaged_font_is_refused_or_is_a_sound_sheet(which in 0..3usize, at: usize, byte: u8) {
        let [first, second] = psf_fonts();
        let mut file = [BDF.into(), first, second][which].clone();
        let at = at % file.len().min(300);
        file[at] = byte;
        if let Ok(sheet) = Sheet::from_bytes(&file) {
            prop_assert_eq!(sheet.grid().times(sheet.tile_size()), sheet.image_size());
        }
    }
}
