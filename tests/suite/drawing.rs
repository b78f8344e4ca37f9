//! Paragraphs, joined lines, pixel blits and coloured text, with no GPU.

use proptest::prelude::*;
use runegrid::image::{Rgba, RgbaImage};
use runegrid::*;

use crate::fixtures::*;

const PEN: Pen = Pen::text(Color::WHITE);

fn written(text: impl Into<Text>, width: u32, align: Align) -> Grid {
    let text = text.into();
    let mut grid = Grid::new(Size::new(width, text.height(width)));
    grid.write(grid.bounds(), text, align, PEN);
    grid
}

#[test]
fn paragraphs_wrap_and_align_by_graphemes() {
    let text = "e\u{301}l漢字 ab\n\nabcdefghij";
    assert_eq!(written(text, 8, Align::Left).to_text(), "e\u{301}l漢字\nab\n\nabcdefgh\nij\n");
    assert_eq!(
        written(text, 8, Align::Center).to_text(),
        " e\u{301}l漢字\n   ab\n\nabcdefgh\n   ij\n"
    );
    assert_eq!(
        written(text, 9, Align::Right).to_text(),
        "e\u{301}l漢字 ab\n\nabcdefghi\n        j\n"
    );
}

#[test]
fn a_paragraph_stays_inside_its_area_and_says_how_long_it_is() {
    let mut grid = Grid::new(Size::new(6, 3));
    assert_eq!(grid.write(Rect::new(1, 1, 3, 1), "one two six", Align::Left, PEN), 3);
    assert_eq!(grid.to_text(), "\n one\n\n");
}

#[test]
fn tags_nest_across_lines_and_other_brackets_are_text() {
    let palette = Palette::default();
    let grid =
        written(Text::markup("a[red]b[#010203 on blue]c d[/]e[/]f", &palette), 3, Align::Left);
    let (red, exact, blue) = (palette[Hue::Red], Color::hex(0x010203), palette[Hue::Blue]);
    let fgs: Vec<_> = grid.cells().iter().map(|cell| cell.fg).collect();
    assert_eq!(fgs, [Color::WHITE, red, exact, exact, red, Color::WHITE]);
    assert_eq!((grid.cells()[3].bg, grid.cells()[4].bg), (blue, Color::CLEAR));
    assert_eq!(Text::markup("[x] [[red] [/] [[[red]a[", &palette).as_str(), "[x] [red] [/] [a[");
}

#[test]
fn lines_join_in_either_order() {
    let steps: [fn(&mut Grid); 3] = [
        |grid| grid.frame(grid.bounds(), Stroke::Double, PEN),
        |grid| grid.line((0, 2), (6, 2), Stroke::Light, PEN),
        |grid| grid.line((3, 0), (3, 2), Stroke::Light, PEN),
    ];
    for order in [[0, 1, 2], [1, 2, 0], [2, 1, 0]] {
        let mut grid = Grid::new(Size::new(7, 4));
        order.into_iter().for_each(|step| steps[step](&mut grid));
        assert_eq!(grid.to_text(), "╔══╤══╗\n║  │  ║\n╟──┴──╢\n╚═════╝\n", "{order:?}");
    }
}

#[test]
fn frames_share_their_edges_and_lines_turn_a_corner() {
    let mut grid = Grid::new(Size::new(9, 3));
    grid.frame(Rect::new(0, 0, 3, 3), Stroke::Light, PEN);
    grid.frame(Rect::new(2, 0, 3, 3), Stroke::Light, PEN);
    grid.line((6, 0), (8, i32::MAX), Stroke::Heavy, PEN);
    assert_eq!(grid.to_text(), "┌─┬─┐ ━━┓\n│ │ │   ┃\n└─┴─┘   ┃\n");
}

fn modes() -> impl Iterator<Item = PixelMode> {
    let sizes = [(false, false), (false, true), (true, false), (true, true)].into_iter();
    sizes.flat_map(|(double, double_height)| {
        [Dots::HalfBlocks, Dots::Quadrants, Dots::Braille].map(|dots| PixelMode {
            dots,
            double,
            double_height,
        })
    })
}

#[test]
fn the_twelve_modes_have_their_pixels_per_cell() {
    let cells: Vec<_> = modes().map(|mode| mode.cells_for(Size::new(4, 4)).to_string()).collect();
    assert_eq!(
        cells,
        ["4x2", "2x2", "2x1", "4x4", "2x4", "2x2", "8x4", "4x4", "4x2", "8x8", "4x8", "4x4"]
    );
}

#[test]
fn a_picture_of_two_colours_comes_out_exactly_in_every_mode() {
    let inks = [[200, 30, 90, 255], [10, 140, 250, 255]];
    let image =
        RgbaImage::from_fn(8, 8, |x, y| Rgba(inks[usize::from((x * x + 3 * y + x * y) % 5 < 2)]));
    for mode in modes() {
        let mut grid = Grid::new(mode.cells_for(Size::new(8, 8)));
        grid.blit_pixels((0, 0), &image, mode);
        let picture =
            draw(&screen_of(grid.cells(), grid.size().width, Size::new(4, 8)), &Look::default());
        let (width, height) = picture.dimensions();
        let is_right =
            |(x, y, pixel): (u32, u32, &Rgba<u8>)| *pixel == image[(x * 8 / width, y * 8 / height)];
        assert!(picture.enumerate_pixels().all(is_right), "{mode:?}");
    }
}

#[test]
fn clear_pixels_keep_the_background() {
    let mut grid = Grid::new(Size::new(2, 1));
    grid.fill(grid.bounds(), Cell::new('.', Color::WHITE, Color::hex(0x102030)));
    let dot =
        RgbaImage::from_fn(2, 2, |x, y| Rgba([0, 0, 0, if (x, y) == (0, 1) { 255 } else { 0 }]));
    grid.blit_pixels((0, 0), &dot, Dots::HalfBlocks);
    assert_eq!((grid.to_text(), grid.cells()[0].bg), ("▄.\n".into(), Color::hex(0x102030)));
}

#[test]
fn each_colour_depth_uses_only_its_own_escapes() {
    let (mut grid, palette) = (Grid::new(Size::new(1, 1)), Palette::default());
    grid.print((0, 0), "x", Pen::text(Color::hex(0x5FAFFF)).on(palette[Hue::Red]));
    let text = |depth| grid.to_ansi(depth, &palette);
    assert!(text(ColorDepth::Indexed).starts_with("\x1b[0;38;5;75;48;5;"));
    assert_eq!(text(ColorDepth::Sixteen), "\x1b[0;94;41mx\x1b[0m\n");
    assert_eq!(text(ColorDepth::Eight), "\x1b[0;1;34;41mx\x1b[0m\n");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_glyph_vanishes_into_its_background(bg: u32, nudge in 1..0x0F0F0F_u32) {
        let (mut grid, palette) = (Grid::new(Size::new(1, 1)), Palette::default());
        grid.print((0, 0), "x", Pen::text(Color::hex(bg ^ nudge)).on(Color::hex(bg)));
        for depth in [ColorDepth::Eight, ColorDepth::Sixteen, ColorDepth::Indexed] {
            let without_bold = grid.to_ansi(depth, &palette).replace("[0;1;", "[0;");
            let cell = Grid::from_ansi(&without_bold, &palette).unwrap().cells()[0];
            prop_assert_ne!(cell.fg, cell.bg, "{:?}", depth);
        }
    }

    #[test]
    fn doubled_brackets_make_any_markup_plain(text in "(\\[|\\]|/|red|on |#|漢){0,12}") {
        let markup = Text::markup(&text.replace('[', "[["), &Palette::default());
        prop_assert_eq!(markup.as_str(), text);
    }

    #[test]
    fn drawing_anywhere_clips(x: i32, y in -3..9, size: (u32, u32), markup in "(\\[red\\]|\\[/\\]|a| |\n|漢){0,12}") {
        let (mut grid, area) = (Grid::new(Size::new(6, 6)), Rect::new(x / (1 << (19 + y + 3)), y, size.0 % 9, size.1));
        grid.fill(area, PEN.cell('.'));
        grid.frame(area, Stroke::Light, PEN);
        grid.write(area, Text::markup(&markup, &Palette::default()), Align::Center, PEN);
        prop_assert!(grid.bounds().points().all(|at| area.contains(at) || grid.get(at) == Some(Cell::EMPTY)));
    }
}
