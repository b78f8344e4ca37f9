//! Post-processing, and the two ways to a surface.

use runegrid::render::{PresentPath, SurfaceWriter};
use runegrid::tileset::Effect;
use runegrid::*;

use crate::fixtures::*;

fn wide_screen() -> Screen {
    let row = "☺#@g~".repeat(40);
    screen_of_text(&vec![row; 30].join("\n"), Size::new(10, 10))
}

#[test]
fn a_picture_that_is_drawn_in_pieces_has_no_seams() {
    let screen = wide_screen();
    for name in ["crt", "glow"] {
        let look = Look { effect: Effect::find(name).unwrap(), ..font_look() };
        let mut canvas = Canvas::for_pictures(&GPU);
        update(&mut canvas, &screen, &look);
        let (whole, pieces) = (canvas.read().unwrap(), draw(&screen, &look));
        let worst = whole.iter().zip(pieces.iter()).map(|(a, b)| a.abs_diff(*b)).max();
        assert!(worst <= Some(2), "{name}: {worst:?}");
        assert!(whole != draw(&screen, &font_look()));
    }
}

#[test]
fn an_effect_leaves_the_overlay_alone() {
    let red = Effect::from_wgsl("fn effect(p: vec2f) -> vec4f { return vec4f(1, 0, 0, 1); }");
    let mut screen = screen_of_text("ab", Size::new(8, 8));
    screen.start_overlay();
    screen
        .layer(Rect::new(8, 0, 8, 8), Size::new(8, 8))
        .grid
        .set((0, 0), Cell::blank(Color::WHITE));
    let picture = draw(&screen, &Look { effect: red.unwrap(), ..font_look() });
    assert_eq!([picture[(3, 3)].0, picture[(11, 3)].0], [[255, 0, 0, 255], WHITE]);
}

#[test]
fn a_mistake_is_reported_with_its_line() {
    let source = "fn effect(pixel: vec2f) -> vec4f {\n\n    return sauce(pixel);\n}";
    let message = Effect::from_wgsl(source).unwrap_err().to_string();
    assert!(message.contains("line 3") && message.contains("sauce"), "{message}");
}

#[test]
fn both_paths_to_a_surface_give_the_same_pixels() {
    let look = font_look();
    let screens = ["abc", "axc"].map(|text| screen_of_text(text, Size::new(9, 16)));
    for path in [PresentPath::Direct, PresentPath::Copy] {
        // Any texture that can be drawn on stands in for a surface.
        let mut surface = Canvas::for_pictures(&GPU);
        update(&mut surface, &screens[0], &look);
        let mut writer = SurfaceWriter::new(&GPU, surface.texture().format(), path);
        for screen in &screens {
            assert!(writer.prepare(screen, &look, screen.size()));
            writer.submit(Some(surface.texture()));
            assert!(surface.read().unwrap() == draw(screen, &look), "{path:?}");
            assert!(!writer.prepare(screen, &look, screen.size()));
        }
    }
}
