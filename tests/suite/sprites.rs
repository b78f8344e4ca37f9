//! Sprites against the cells that they should equal.

use std::f32::consts::FRAC_PI_2;

use proptest::prelude::*;
use runegrid::image::{RgbaImage, imageops};
use runegrid::*;

use crate::fixtures::*;

const CELL: Size = Size::new(16, 16);

fn hero() -> Cell {
    Cell::new('@', Color::hex(0xFFC080), Color::hex(0x203040))
}

/// Sprites over a black layer of 4x4 cells.
fn picture(sprites: &[Sprite], look: &Look) -> RgbaImage {
    let mut screen = screen_of(&[Cell::blank(Color::BLACK); 16], 4, CELL);
    screen.layers_mut()[0].sprites = sprites.to_vec();
    draw(&screen, look)
}

fn is_near(a: &RgbaImage, b: &RgbaImage) -> bool {
    a.dimensions() == b.dimensions() && a.iter().zip(b.iter()).all(|(a, b)| a.abs_diff(*b) <= 1)
}

#[test]
fn an_upright_sprite_is_its_cell_at_any_pixel_even_beside_a_turned_one() {
    let look = Look::default();
    let cell = draw(&screen_of(&[hero()], 1, CELL), &look);
    let (plain, turned) = (
        Sprite::new(hero(), [13.2, 10.8]),
        Sprite { angle: 1.0, ..Sprite::new(hero(), [48.0; 2]) },
    );
    for sprites in [&[plain][..], &[plain, turned]] {
        assert!(imageops::crop_imm(&picture(sprites, &look), 5, 3, 16, 16).to_image() == cell);
    }
}

#[test]
fn turning_scaling_and_mirroring_rearrange_the_picture() {
    let look = Look::default();
    let large = draw(&screen_of(&[hero()], 1, Size::new(64, 64)), &look);
    let drawn =
        |scale, angle| picture(&[Sprite { cell: hero(), center: [32.0; 2], scale, angle }], &look);
    assert!(is_near(&drawn([4.0, 4.0], 0.0), &large));
    assert!(is_near(&drawn([4.0, 4.0], FRAC_PI_2), &imageops::rotate90(&large)));
    assert!(is_near(&drawn([-4.0, 4.0], 0.0), &imageops::flip_horizontal(&large)));
}

#[test]
fn a_sprite_reads_as_the_cell_under_its_middle() {
    let mut screen = screen_of(&[Cell::new('.', Color::WHITE, Color::BLACK); 4], 4, CELL);
    screen.layers_mut()[0].sprites =
        [[37.0, 3.0], [99.0, 3.0]].map(|at| Sprite::new(hero(), at)).to_vec();
    assert_eq!(screen.flatten().to_text(), "..@.\n");
}

#[test]
fn absurd_numbers_draw_nothing() {
    let at = |center| Sprite::new(hero(), center);
    let sprites = [
        at([f32::NAN; 2]),
        at([1e30, -1e30]),
        Sprite { scale: [0.0, 1.0], ..at([8.0; 2]) },
        Sprite { angle: f32::INFINITY, ..at([8.0; 2]) },
    ];
    assert!(picture(&sprites, &Look::default()).pixels().all(|pixel| pixel.0 == BLACK));
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_sprite_never_shows_a_neighbours_texels(angle in 0.0..7_f32, scale in 0.3..3_f32) {
        let look = look_of(CELL, |tile, _, _| if tile == 65 { [0, 255, 0, 255] } else { [255, 0, 0, 255] });
        let sprite = |glyph, center| Sprite { angle, scale: [scale; 2], ..Sprite::new(Pen::map(Color::WHITE).cell(glyph), center) };
        // The neighbours take their slots in a corner of the picture, at next to no size.
        let speck = |glyph| Sprite { scale: [0.01; 2], ..sprite(glyph, [0.5; 2]) };
        let picture = picture(&[speck('B'), sprite('A', [32.0; 2]), speck('C')], &look);
        prop_assert!(picture.pixels().skip(1).all(|pixel| pixel[0] == 0));
        let area = picture.pixels().map(|pixel| f32::from(pixel[1]) / 255.0).sum::<f32>();
        prop_assert!((area.sqrt() - 16.0 * scale).abs() < 0.6, "it covers {} pixels", area);
    }
}
