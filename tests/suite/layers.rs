//! Clipped and scrolled layers, picking, the cursor, and dividing rectangles.

use proptest::prelude::*;
use runegrid::*;

use crate::fixtures::*;

const CELL: Size = Size::new(8, 8);
const VIEWPORT: Rect = Rect::new(5, 3, 30, 20);

fn color_of(at: Point) -> Color {
    Color::rgb(100 + at.x as u8, 100 + at.y as u8, 1)
}

fn scrolled(offset: Point) -> Screen {
    let mut screen = Screen::new(Size::new(48, 32), CellSizes { map: CELL, text: CELL });
    let layer = screen.scrolled_layer(VIEWPORT, Size::new(10, 10), offset).named("map");
    for at in layer.visible_cells().points() {
        layer.grid.set(at, Cell::blank(color_of(at)));
    }
    screen
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn a_scrolled_layer_shows_and_is_picked_only_inside_its_viewport(
        offsets in prop::collection::vec((-12..70, -12..70), 3),
    ) {
        let mut canvas = Canvas::new(&GPU, wgpu::TextureFormat::Rgba8Unorm);
        for offset in offsets.into_iter().map(Point::from) {
            let screen = scrolled(offset);
            update(&mut canvas, &screen, &Look::default());
            let picture = canvas.read().unwrap();
            for pixel in screen.bounds().points() {
                let world = pixel - VIEWPORT.origin() + offset;
                let is_shown = VIEWPORT.contains(pixel) && Rect::new(0, 0, 80, 80).contains(world);
                let cell = is_shown.then(|| Point::new(world.x / 8, world.y / 8));
                prop_assert_eq!(screen.pick(pixel).map(|hit| hit.cell), cell);
                let expected = cell.map_or(BLACK, |cell| bytes(color_of(cell)));
                prop_assert_eq!(picture[(pixel.x as u32, pixel.y as u32)].0, expected);
            }
        }
    }

    #[test]
    fn the_parts_of_a_split_make_up_the_whole(width in 0..40_u32, height in 0..40_u32, cut in 0..50_u32) {
        let whole = Rect::new(-3, 7, width, height);
        for split in [Rect::split_left, Rect::split_right, Rect::split_top, Rect::split_bottom] {
            let (strip, rest) = split(whole, cut);
            prop_assert!(strip.intersection(rest).is_empty());
            prop_assert_eq!(strip.size().area() + rest.size().area(), whole.size().area());
            prop_assert!(whole.is_empty() || strip.union(rest) == whole);
        }
    }
}

#[test]
fn a_sprite_is_cut_off_at_the_clip_rectangle() {
    let mut screen = scrolled(Point::new(8, 8));
    screen.layers_mut()[0].sprites.push(Sprite::new(Cell::blank(Color::WHITE), [8.0, 8.0]));
    let picture = draw(&screen, &Look::default());
    assert_eq!(bounds_of(&picture, |pixel| pixel == WHITE), Rect::new(5, 3, 4, 4));
}

#[test]
fn text_has_only_the_cells_that_show() {
    let mut screen = Screen::new(Size::new(48, 8), CellSizes { map: CELL, text: CELL });
    let map = screen.scrolled_layer(Rect::new(0, 0, 24, 8), Size::new(9, 1), Point::new(17, 0));
    map.grid.print((0, 0), "abcdefghi", Pen::map(Color::WHITE));
    screen.text_layer(Rect::new(24, 0, 24, 8)).grid.print((0, 0), "|HP", Pen::text(Color::WHITE));
    assert_eq!(screen.flatten().to_text(), "cde|HP\n");
}

#[test]
fn the_cursor_is_drawn_over_its_cell_and_is_no_part_of_the_text() {
    let mut screen = screen_of(&[Cell::blank(Color::BLACK); 2], 2, Size::new(10, 20));
    screen.set_cursor((1, 0), CursorShape::Bar, Color::WHITE);
    assert_eq!(ink_of(&draw(&screen, &Look::default())), Rect::new(10, 0, 2, 20));
    assert_eq!(screen.flatten().to_text(), "\n");
}
