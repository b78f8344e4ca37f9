//! Sextants, octants, diagonal blocks and Powerline's symbols.

use proptest::prelude::*;
use runegrid::image::{Rgba, RgbaImage};
use runegrid::*;

use crate::fixtures::*;

/// Every pattern of dots in a row of cells, from 0.
fn patterns(dots: Dots) -> RgbaImage {
    let cell = dots.per_cell();
    RgbaImage::from_fn(2 << cell.area(), cell.height, |x, y| {
        Rgba(if (x / 2) >> (2 * y + x % 2) & 1 == 1 { WHITE } else { BLACK })
    })
}

fn blitted(dots: Dots) -> Grid {
    let mut grid = Grid::new(Size::new(1 << dots.per_cell().area(), 1));
    grid.blit_pixels((0, 0), &patterns(dots), dots);
    grid
}

#[test]
fn patterns_have_the_code_points_that_unicode_names() {
    // The names list the dots that are inked, as BLOCK SEXTANT-235 does.
    let named = |dots, name: &str| {
        let pattern: i32 = name.bytes().map(|dot| 1 << (dot - b'1')).sum();
        blitted(dots).get((pattern, 0)).unwrap().glyph.as_char().unwrap()
    };
    let sextants = ["1", "235", "135", "1235", "23456"].map(|it| named(Dots::Sextants, it));
    assert_eq!(sextants, ['\u{1FB00}', '\u{1FB14}', '▌', '\u{1FB15}', '\u{1FB3B}']);
    let octants = ["3", "2345678", "1", "8", "35", "12", "13"].map(|it| named(Dots::Octants, it));
    assert_eq!(
        octants,
        ['\u{1CD00}', '\u{1CDE5}', '\u{1CEA8}', '\u{1CEA0}', '\u{1FBE6}', '\u{1FB82}', '▘']
    );
    for (dots, block) in
        [(Dots::Sextants, '\u{1FB00}'..='\u{1FB3B}'), (Dots::Octants, '\u{1CD00}'..='\u{1CDE5}')]
    {
        let text = blitted(dots).to_text();
        assert!(text.chars().filter(|it| block.contains(it)).eq(block.clone()));
    }
}

#[test]
fn every_pattern_draws_as_the_pixels_that_it_was_made_from() {
    for dots in [Dots::Sextants, Dots::Octants] {
        let (grid, pixels) = (blitted(dots), patterns(dots));
        let screen =
            screen_of(grid.cells(), grid.size().width, dots.per_cell().times(Size::new(2, 3)));
        let picture = draw(&screen, &Look::default());
        assert!(picture.enumerate_pixels().all(|(x, y, pixel)| *pixel == pixels[(x / 2, y / 3)]));
    }
}

#[test]
fn view_shows_a_picture_in_sextants_or_octants() {
    let folder = tempfile::tempdir().unwrap();
    for (name, dots) in [("sextants", Dots::Sextants), ("octants", Dots::Octants)] {
        patterns(dots).save(folder.path().join("dots.png")).unwrap();
        let arguments = ["view", "dots.png", "--as", "picture", "--dots", name, "--text"];
        assert_eq!(output_of(&mut runegrid(folder.path(), &arguments)), blitted(dots).to_text());
    }
}

#[test]
fn each_diagonal_block_and_powerline_symbol_has_a_shape_of_its_own() {
    // E0BD and E0BF are the same lines as E0BB and E0B9.
    let powerline = ('\u{E0A0}'..='\u{E0A3}').chain('\u{E0B0}'..='\u{E0BC}').chain(['\u{E0BE}']);
    let text: String =
        powerline.chain('\u{1FB3C}'..='\u{1FB8B}').chain(" \u{FFFF}".chars()).collect();
    let (cell, count) = (Size::new(16, 32), text.chars().count());
    let picture = draw(&screen_of_text(&text, cell), &font_look());
    let shapes = (0..count as u32).map(|x| cell_of(&picture, (x, 0), cell).into_raw());
    assert_eq!(shapes.collect::<std::collections::HashSet<_>>().len(), count);
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn complements_fill_the_cell(width in 2..40_u32, height in 4..60_u32) {
        let [first, second] = [
            "\u{1FB00}\u{1FB14}\u{1CD00}\u{1FB3C}\u{1FB46}\u{1FB68}\u{E0B8}\u{1FB82}",
            "\u{1FB3B}\u{1FB27}\u{1CDE3}\u{1FB52}\u{1FB5C}\u{1FB6C}\u{E0BE}▆",
        ]
        .map(|text| draw(&screen_of_text(text, Size::new(width, height)), &font_look()));
        for (a, b) in first.pixels().zip(second.pixels()) {
            prop_assert!((u32::from(a[0]) + u32::from(b[0])).abs_diff(255) <= 17, "{a:?} {b:?}");
        }
    }

    #[test]
    fn a_separator_meets_its_segment_from_top_to_bottom(width in 8..40_u32, height in 16..60_u32) {
        let text = "\u{E0B0}\u{E0B4}\u{E0B2}\u{E0B6}";
        let picture = draw(&screen_of_text(text, Size::new(width, height)), &font_look());
        for x in [0, width, 3 * width - 1, 4 * width - 1] {
            prop_assert!((0..height).all(|y| picture[(x, y)][0] > 0));
            prop_assert!((4..height - 4).all(|y| picture[(x, y)][0] == 255));
        }
        prop_assert_eq!(picture[(width - 1, 0)].0, picture[(2 * width, 0)].0);
        prop_assert!(picture[(width - 1, 0)][0] < 50);
    }
}
