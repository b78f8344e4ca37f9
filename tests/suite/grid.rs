//! Cells, printing and text, with no GPU.

use proptest::prelude::*;
use runegrid::terminal::TextTooLarge;
use runegrid::*;

use crate::fixtures::seeded;

const PEN: Pen = Pen::text(Color::WHITE);

fn ansi(text: &str) -> Grid {
    Grid::from_ansi(text, &Palette::default()).unwrap()
}

#[test]
fn a_cell_is_sixteen_bytes() {
    assert_eq!(size_of::<Cell>(), 16);
}

#[test]
fn printing_over_half_a_wide_glyph_removes_the_other_half() {
    let mut grid = Grid::new(Size::new(6, 1));
    grid.print((0, 0), "漢字語", PEN);
    grid.print((1, 0), "ab", PEN);
    assert_eq!(grid.to_text(), " ab 語\n");
    grid.print((3, 0), "한", PEN);
    assert_eq!(grid.to_text(), " ab한\n");
}

#[test]
fn frames_join_and_clip() {
    let mut grid = Grid::new(Size::new(7, 3));
    grid.frame(Rect::new(0, 0, 4, 3), Stroke::Double, PEN);
    grid.frame(Rect::new(5, 1, 9, 9), Stroke::Light, PEN);
    assert_eq!(grid.to_text(), "╔══╗\n║  ║ ┌─\n╚══╝ │\n");
}

#[test]
fn layers_flatten_to_the_same_text_at_any_cell_sizes() {
    for (map, text) in [((16, 16), (10, 20)), ((64, 64), (10, 20)), ((4, 6), (10, 20))] {
        let [map, text] = [map, text].map(|(width, height)| Size::new(width, height));
        let area = Rect::from(Size::new(3, 2).times(map));
        let mut screen = Screen::new(Size::new(999, 999), CellSizes { map, text });
        screen.map_layer(area).grid.cells_mut().fill(PEN.cell('#'));
        let line = Size::new(4, 1).times(text);
        screen.text_layer(Rect::at(Point::new(area.right(), 0), line)).grid.print(
            (0, 0),
            "side",
            PEN,
        );
        screen
            .text_layer(Rect::at(Point::new(0, area.bottom().max(text.height as i32)), line))
            .grid
            .print((0, 0), "log", PEN);
        let over_the_map = Rect::at(Point::new(map.width as i32, 0), text);
        screen.text_layer(over_the_map).grid.print((0, 0), "?", PEN);
        assert_eq!(screen.flatten().to_text(), "#?#side\n###\nlog\n");
    }
}

#[test]
fn code_page_437_goes_both_ways_and_keeps_its_three_dots_apart() {
    for tile in (1..256).map(Tile) {
        assert_eq!(Tile::from_cp437(tile.to_cp437().unwrap()), Some(tile));
    }
    assert_eq!(['•', '∙', '·'].map(Tile::from_cp437), [7, 0xF9, 0xFA].map(|n| Some(Tile(n))));
}

#[test]
fn ansi_text_is_its_widest_line_by_its_number_of_lines() {
    for (text, width, height) in [
        ("ab\ncdef\n", 4, 2),
        ("ab\r\ncdef", 4, 2),
        ("a\n\n", 1, 2),
        ("a\tb", 9, 1),
        ("\x1b[31mab  \x1b[0m\n\x1b[0m", 4, 1),
        ("漢e\u{301}", 3, 1),
        ("a\x1b[5Cb\x1b[999C", 7, 1),
    ] {
        assert_eq!(ansi(text).size(), Size::new(width, height), "{text:?}");
    }
}

#[test]
fn ansi_colours_go_through_the_palette() {
    let palette = Palette::default();
    let grid = ansi("a\x1b[31mb\x1b[1mc\x1b[0;38;5;75;48;2;1;2;3md\x1b[0;7me");
    let colors: Vec<_> = grid.cells().iter().map(|cell| (cell.fg, cell.bg)).collect();
    let [grey, black, red, bright] =
        [Hue::LightGray, Hue::Black, Hue::Red, Hue::LightRed].map(|hue| palette[hue]);
    let chosen = (Color::hex(0x5FAFFF), Color::hex(0x010203));
    assert_eq!(colors, [(grey, black), (red, black), (bright, black), chosen, (black, grey)]);
}

#[test]
fn a_long_text_keeps_every_line() {
    let text: String = (0..3210).map(|number| format!("line {number}\n")).collect();
    assert_eq!(ansi(&text).to_text(), text);
}

#[test]
fn a_text_of_absurd_extent_is_refused() {
    let text = "x".repeat(10_000) + &"\n".repeat(10_000);
    assert_eq!(
        Grid::from_ansi(&text, &Palette::default()),
        Err(TextTooLarge(Size::new(10_000, 10_000)))
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn printed_text_never_becomes_an_escape_sequence(text in "[\\x00-\\xA0\u{301}漢]{0,20}", x: i32) {
        let mut grid = Grid::new(Size::new(30, 1));
        grid.print((x % 8, 0), &text, PEN);
        grid.print((x, 0), &text, PEN);
        prop_assert!(!grid.to_text().trim_end_matches('\n').contains(char::is_control));
    }

    #[test]
    fn wrapping_keeps_every_letter_within_the_width(text in "[ab 漢\n]{0,60}", width in 2..12_u32) {
        let lines = wrap(&text, width);
        prop_assert!(lines.iter().all(|line| text_width(line.trim_end()) <= width));
        prop_assert_eq!(lines.concat().replace(' ', ""), text.replace([' ', '\n'], ""));
    }

    #[test]
    fn picking_inverts_placing(origin: (i16, i16), cell in (1..99_u32, 1..99_u32), pixel: (i16, i16)) {
        let point = |(x, y): (i16, i16)| Point::new(x.into(), y.into());
        let lattice = Lattice::new(point(origin), Size::new(cell.0, cell.1));
        let picked = Rect::at(lattice.cell_at(point(pixel)), Size::new(1, 1));
        prop_assert!(lattice.pixels(picked).contains(point(pixel)));
    }

    #[test]
    fn coloured_output_reads_back_the_same(pieces in prop::collection::vec(("[a-z漢]{1,3}", any::<[u32; 2]>()), 1..8)) {
        let mut grid = Grid::new(Size::new(pieces.iter().map(|(text, _)| text_width(text)).sum(), 1));
        pieces.iter().fold(Point::default(), |at, (text, [fg, bg])| {
            grid.print(at, text, Pen::map(Color::hex(*fg)).on(Color::hex(*bg)))
        });
        prop_assert_eq!(ansi(&grid.to_ansi(ColorDepth::TrueColor, &Palette::default())), grid);
    }

    #[test]
    fn stray_escapes_never_leak_into_the_text(text in "(\x1b\\[[0-9;?]{0,5}[@-~]|\x1b[7-9A-Mc\\]]|[\\x00-\\x20a漢\u{301}]){0,30}") {
        prop_assert!(!ansi(&text).to_text().contains(|c: char| c.is_control() && c != '\n'));
    }
}
