//! The GPU's pixels against plain arithmetic.

use proptest::prelude::*;
use runegrid::image::imageops;
use runegrid::*;

use crate::fixtures::*;

const TILE: Size = Size::new(8, 12);
const FG: Color = Color::hex(0x5FAFFF);
const BG: Color = Color::hex(0x301008);

fn pixel_rule(texel: [u8; 4], fg: Color, bg: Color) -> [u8; 4] {
    let alpha = if texel == MAGENTA { 0 } else { u32::from(texel[3]) };
    let channel = |index: usize| {
        let [mask, fg, bg] = [texel, bytes(fg), bytes(bg)].map(|color| u32::from(color[index]));
        let ink = if mask == 255 { fg } else { fg * mask / 256 };
        ((ink * alpha + bg * (255 - alpha)) / 255) as u8
    };
    [channel(0), channel(1), channel(2), 255]
}

fn assert_near(actual: [u8; 4], expected: [u8; 4], levels: u8) {
    let is_near = actual.iter().zip(expected).all(|(a, b)| a.abs_diff(b) <= levels);
    assert!(is_near, "{actual:?} is not within {levels} of {expected:?}");
}

/// Noise, the same for the same numbers.
fn noise(tile: u32, x: u32, y: u32) -> [u8; 4] {
    let mixed = (tile << 16 | y << 8 | x).wrapping_mul(0x9E37_79B9);
    let [r, g, b, _] = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B).to_be_bytes();
    [r, g, b, 255]
}

fn tile_cell(tile: u16) -> Cell {
    Cell::from_tile(Tile(tile), FG, BG)
}

#[test]
fn the_worked_examples_come_out_exactly() {
    let masks = [[0xCC, 0xCC, 0xCC, 255], [0, 0x80, 0x80, 255], BLACK, MAGENTA, [254, 0, 254, 255]];
    let look = look_of(Size::new(1, 1), |tile, _, _| masks[tile as usize % masks.len()]);
    let fgs = [0x0000FF, 0xC0C000, 0xFFFFFF, 0xFFFFFF, 0xFFFFFF].map(Color::hex);
    let cells: Vec<_> =
        (0..).zip(fgs).map(|(tile, fg)| Cell::from_tile(Tile(tile), fg, BG)).collect();
    let picture = draw(&screen_of(&cells, 5, Size::new(1, 1)), &look);
    let expected = [0x0000CB, 0x006000, 0x000000, 0x301008, 0xFD00FD].map(Color::hex).map(bytes);
    assert_eq!(picture.as_chunks::<4>().0, expected);
}

#[test]
fn every_mask_under_every_foreground_is_exact_on_plain_and_srgb_targets() {
    use wgpu::TextureFormat::*;
    let mask = |tile: u32| [tile as u8, 255 - tile as u8, (tile * 7) as u8, 255];
    let look = look_of(Size::new(1, 1), |tile, _, _| mask(tile));
    let cell =
        |at: Point| Cell::from_tile(Tile(at.x as u16), Color::hex(0x010101 * at.y as u32), BG);
    let cells: Vec<_> = Rect::new(0, 0, 256, 256).points().map(cell).collect();
    for format in [Rgba8Unorm, Bgra8Unorm, Rgba8UnormSrgb, Bgra8UnormSrgb] {
        let mut canvas = Canvas::new(&GPU, format);
        update(&mut canvas, &screen_of(&cells, 256, Size::new(1, 1)), &look);
        for ((x, _, pixel), cell) in canvas.read().unwrap().enumerate_pixels().zip(&cells) {
            assert_eq!(pixel.0, pixel_rule(mask(x), cell.fg, BG), "{format:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn translucent_texels_are_within_three_levels(seed in 0..200_u32, fg: u32, bg: u32) {
        let (fg, bg) = (Color::hex(fg), Color::hex(bg));
        let texel = |tile, x, y| {
            let [r, g, b, _] = noise(tile, x + seed, y);
            if x == 0 { [255, 255, 255, tile as u8] } else { [r, g, b, tile as u8] }
        };
        let cells: Vec<_> = (0..256).map(|tile| Cell::from_tile(Tile(tile), fg, bg)).collect();
        let picture = draw(&screen_of(&cells, 16, TILE), &look_of(TILE, texel));
        for (pixel, texel) in picture.pixels().zip(sheet_image(TILE, texel).pixels()) {
            let levels = if matches!(texel[3], 0 | 255) { 0 } else { 3 };
            assert_near(pixel.0, pixel_rule(texel.0, fg, bg), levels);
        }
    }

    #[test]
    fn whole_zooms_repeat_each_texel(width in 1..20_u32, height in 1..20_u32, zoom in 1..4_u32) {
        let tile = Size::new(width, height);
        let cells: Vec<_> = (0..256).map(tile_cell).collect();
        let screen = screen_of(&cells, 16, tile.times(Size::new(zoom, zoom)));
        let sheet = sheet_image(tile, noise);
        for (x, y, pixel) in draw(&screen, &look_of(tile, noise)).enumerate_pixels() {
            prop_assert_eq!(pixel.0, pixel_rule(sheet[(x / zoom, y / zoom)].0, FG, BG));
        }
    }

    #[test]
    fn a_cell_shows_only_its_own_tile_at_any_size(width in 1..40_u32, height in 1..40_u32) {
        let look = look_of(TILE, |tile, x, y| match tile {
            219 => WHITE,
            65 => MAGENTA,
            _ => noise(tile, x, y),
        });
        for (tile, color) in [(219, FG), (65, BG)] {
            let field = screen_of(&[tile_cell(tile); 60], 10, Size::new(width, height));
            prop_assert!(draw(&field, &look).pixels().all(|pixel| pixel.0 == bytes(color)));
        }
    }
}

#[test]
fn art_in_tile_0_is_drawn_and_is_not_taken_for_the_background() {
    let look = look_of(TILE, |tile, _, _| if tile == 0 { WHITE } else { MAGENTA });
    let cells = [tile_cell(0), Cell::new(' ', FG, BG), Cell::new(Glyph::NONE, FG, BG)];
    let picture = draw(&screen_of(&cells, 3, TILE), &look);
    assert_eq!([0, 8, 16].map(|x| picture[(x, 0)].0), [FG, BG, BG].map(bytes));
}

#[test]
fn magenta_leaves_no_fringe_at_a_fractional_zoom() {
    for background in [MAGENTA, [255, 0, 255, 0]] {
        let look = look_of(TILE, |_, x, y| if (x + y) % 2 == 0 { WHITE } else { background });
        let cell = Cell::new('A', Color::WHITE, Color::BLACK);
        let picture = draw(&screen_of(&[cell], 1, Size::new(12, 18)), &look);
        assert!(picture.pixels().all(|pixel| pixel[0] == pixel[1] && pixel[1] == pixel[2]));
        assert!(picture.pixels().any(|pixel| (100..156).contains(&pixel[0])), "edges are blended");
    }
}

#[test]
fn flips_turns_halves_and_underline_rearrange_the_tile() {
    let (tile, look) = (Size::new(16, 16), look_of(Size::new(16, 16), noise));
    let styled = |style| draw(&screen_of(&[tile_cell(7).with_style(style)], 1, tile), &look);
    let plain = styled(Style::empty());
    assert!(styled(Style::FLIP_X) == imageops::flip_horizontal(&plain));
    assert!(styled(Style::FLIP_Y) == imageops::flip_vertical(&plain));
    assert!(styled(Style::empty().turned(1)) == imageops::rotate90(&plain));
    assert!(styled(Style::empty().turned(-1)) == imageops::rotate270(&plain));
    assert!(styled(Style::FLIP_X.turned(1)) == imageops::rotate90(&styled(Style::FLIP_X)));
    assert_eq!(styled(Style::RIGHT_HALF)[(3, 5)], plain[(9, 5)]);
    assert_eq!(styled(Style::UNDERLINE)[(4, 15)].0, bytes(FG));
    assert_near(styled(Style::UNTINTED)[(2, 3)].0, noise(7, 2, 3), 1);
}

#[test]
fn each_source_draws_from_its_own_sheet() {
    let flat = |grey| look_of(TILE, move |_, _, _| [grey, grey, grey, 255]).map;
    let look = Look { map: flat(51), text: flat(101), sheets: vec![flat(151)], ..Look::default() };
    let sources = [Source::MAP, Source::TEXT, Source::sheet(0), Source::FONT];
    let cells =
        sources.map(|source| Cell::new('.', Color::WHITE, Color::BLACK).with_source(source));
    let picture = draw(&screen_of(&cells, 4, TILE), &look);
    assert_eq!([0, 8, 16, 24].map(|x| picture[(x, 0)][0]), [50, 100, 150, 0]);
}

#[test]
fn the_house_is_tile_127() {
    let look = look_of(TILE, |tile, _, _| if tile == 127 { WHITE } else { MAGENTA });
    assert!(draw(&screen_of_text("⌂", TILE), &look).pixels().all(|pixel| pixel.0 == WHITE));
}

#[test]
fn layers_blend_by_their_alpha_over_the_backdrop() {
    let mut screen = screen_of(&[Cell::blank(Color::hex(0xC80000)), Cell::EMPTY], 2, TILE);
    let veil = Cell::blank(Color::hex(0x0000C8).with_alpha(128));
    screen.layer(Rect::new(4, 0, 8, 12), Size::new(4, 6)).grid.cells_mut().fill(veil);
    let row = |screen: &Screen| {
        let picture = draw(screen, &Look::default());
        [0, 4, 8, 12].map(|x| picture[(x, 0)].0)
    };
    let on_black = [[200, 0, 0, 255], [100, 0, 100, 255], [0, 0, 100, 255], BLACK];
    row(&screen)
        .into_iter()
        .zip(on_black)
        .for_each(|(pixel, wanted)| assert_near(pixel, wanted, 1));
    screen.backdrop = Backdrop::Transparent;
    assert_near(row(&screen)[2], [0, 0, 200, 128], 2);
    assert_eq!(row(&screen)[3], [0; 4]);
}

#[test]
fn a_picture_may_be_wider_than_the_largest_texture() {
    let columns = GPU.device.limits().max_texture_dimension_2d / 7 + 50;
    let (tile, look) = (Size::new(7, 3), look_of(Size::new(7, 3), noise));
    let cells: Vec<_> = (0..columns).map(|column| tile_cell(column as u16 % 256)).collect();
    for (x, y, pixel) in draw(&screen_of(&cells, columns, tile), &look).enumerate_pixels() {
        assert_eq!(pixel.0, pixel_rule(noise(x / 7 % 256, x % 7, y), FG, BG));
    }
}
