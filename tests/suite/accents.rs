//! Accents on a sheet's own letters.

use std::collections::HashSet;

use proptest::prelude::*;
use runegrid::image::{Rgba, RgbaImage, imageops};
use runegrid::*;

use crate::fixtures::*;

const TILE: Size = Size::new(16, 16);

fn square() -> Look {
    Look { map: Bundled::Square.sheet(), ..Look::default() }
}

fn cell(text: &str) -> Cell {
    Cell::new(Glyph::new(text), Color::WHITE, Color::BLACK)
}

fn letter(text: &str) -> Cell {
    cell(text).with_style(Style::LETTER)
}

fn pictures(cells: &[Cell], size: Size, look: &Look) -> Vec<RgbaImage> {
    let picture = draw(&screen_of(cells, cells.len() as u32, size), look);
    (0..cells.len() as u32).map(|x| cell_of(&picture, (x, 0), size)).collect()
}

/// Whether `marked` has all the ink of `plain`, in the same place and colour, and more.
fn adds_to(plain: &RgbaImage, marked: &RgbaImage) -> bool {
    plain != marked
        && plain.pixels().zip(marked.pixels()).all(|(a, b)| a.0 == BLACK || a[0] <= b[0])
}

#[test]
fn a_mark_is_added_to_the_sheets_own_letter() {
    for (plain, marked) in
        [("d", "ḍ"), ("o", "õ"), ("s", "ş"), ("d", "đ"), ("o", "ø"), ("x", "x\u{304}")]
    {
        let pictures = pictures(&[cell(plain), cell(marked)], TILE, &square());
        assert!(adds_to(&pictures[0], &pictures[1]), "{marked}");
    }
}

#[test]
fn marks_are_whole_texels_at_any_zoom() {
    let cells = ["ḍ", "ã", "Ď", "ḧ"].map(cell);
    let large = pictures(&cells, Size::new(48, 48), &square());
    for (small, large) in pictures(&cells, TILE, &square()).iter().zip(large) {
        assert!(imageops::resize(small, 48, 48, imageops::Nearest) == large);
        assert!(small.pixels().all(|pixel| pixel.0 == BLACK || pixel[0] > 100));
    }
}

#[test]
fn every_mark_of_level_six_looks_different_at_16_pixels() {
    let above = [
        "", "\u{301}", "\u{300}", "\u{304}", "\u{30A}", "\u{308}", "\u{307}", "\u{303}", "\u{302}",
        "\u{30C}",
    ];
    let below = ["", "\u{331}", "\u{323}", "\u{32D}", "\u{324}"];
    let mut cells = Vec::new();
    for plain in ["a", "d", "h", "i", "D"] {
        for above in above {
            cells.extend(below.map(|below| letter(&format!("{plain}{below}{above}"))));
        }
    }
    let mut seen = HashSet::new();
    for (picture, cell) in pictures(&cells, TILE, &square()).into_iter().zip(&cells) {
        // The dot of an `i` may be the same as a dot above it.
        let is_new = seen.insert(picture.into_raw());
        assert!(
            is_new
                || cell.glyph.to_string().starts_with('i')
                    && cell.glyph.to_string().ends_with('\u{307}'),
            "{:?}",
            cell.glyph
        );
    }
}

#[test]
fn a_letter_passes_over_the_sheets_picture_for_it() {
    let lever = RgbaImage::from_pixel(1, 1, Rgba(WHITE));
    let map = square().map.with_tile(Tile::from_cp437('ò').unwrap(), &lever);
    let pictures = pictures(&[cell("ò"), cell("o"), letter("ò")], TILE, &Look { map, ..square() });
    assert!(pictures[0].pixels().all(|pixel| pixel.0 == WHITE));
    assert!(adds_to(&pictures[1], &pictures[2]) && pictures[2] != pictures[0]);
}

#[test]
fn the_font_draws_the_whole_glyph_where_the_sheet_has_no_true_letter() {
    let is_from_font = |text: &str, look: &Look| {
        let pictures = pictures(&[letter(text), cell(text).with_source(Source::FONT)], TILE, look);
        pictures[0] == pictures[1]
    };
    assert!(!is_from_font("ḍ", &square()));
    assert!(is_from_font("ḍ", &Look { mode: Mode::Font, ..square() }));
    // The sheet has a knight for `@`, and no sheet has a hook to add.
    assert!(is_from_font("@\u{301}", &square()) && is_from_font("ƙ", &square()));
    assert!(is_from_font("D\u{30A}\u{30A}\u{30A}", &square()));

    let dog = RgbaImage::from_fn(16, 16, |x, y| {
        let is_ink = (2..14).contains(&x) && (6..11).contains(&y)
            || (10..15).contains(&x) && (3..8).contains(&y)
            || [2, 3, 4, 10, 11, 12].contains(&x) && (11..13).contains(&y);
        Rgba(if is_ink { WHITE } else { MAGENTA })
    });
    let look = Look { map: square().map.with_tile(Tile(b'd'.into()), &dog), ..square() };
    assert!(is_from_font("ḍ", &look));
    assert!(!is_from_font("ḥ", &look));
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn any_marks_draw_on_a_sheet_of_any_size(
        texts in prop::collection::vec("[bdhijkgoDW;đŁ][\u{300}-\u{36F}]{0,3}", 40),
        width in 1..24_u32,
        height in 1..40_u32,
    ) {
        let text = Bundled::Text.sheet();
        let image = imageops::resize(text.image(), 16 * width, 16 * height, imageops::Nearest);
        let sheet = Sheet::from_image(image).unwrap();
        let look = Look { map: sheet.clone(), text: sheet, ..Look::default() };
        let cells: Vec<_> =
            texts.iter().map(|it| letter(it).with_style(Style::BOLD | Style::ITALIC)).collect();
        let picture = draw(&screen_of(&cells, 40, TILE), &look);
        prop_assert_eq!(picture.dimensions(), (640, 16));
    }
}
