//! Screens as a terminal's characters, and the escape sequences that show them.

use proptest::prelude::*;
use runegrid::app::Input;
use runegrid::grid::AnsiDiff;
use runegrid::terminal::{Encoding, Terminal};
use runegrid::*;
use tempfile::tempdir;

use crate::fixtures::*;

const CHARACTER: Size = Size::new(10, 20);
const SQUARE: CellSizes = CellSizes { map: Size::new(20, 20), text: CHARACTER };
const PEN: Pen = Pen::map(Color::WHITE);

fn screen(columns: u32, rows: u32) -> Screen {
    Screen::new(Size::new(columns, rows).times(CHARACTER), SQUARE)
}

fn text(screen: &Screen) -> String {
    screen.to_characters(CHARACTER).to_text()
}

#[test]
fn a_panel_of_text_lies_over_square_cells_whose_lines_join() {
    let mut screen = screen(12, 2);
    screen.grid().print((0, 0), "┌─╖▓#@", PEN);
    screen.grid().print((0, 1), "......", PEN);
    screen.text_layer(Rect::new(30, 20, 40, 20)).grid.print((0, 0), "Menu", PEN.on(Color::BLACK));
    assert_eq!(text(&screen), "┌───╖ ▓▓# @\n. .Menu . .\n");
}

#[test]
fn a_scrolled_layer_and_its_sprites_stay_inside_the_viewport() {
    let mut screen = screen(8, 1);
    let layer = screen.scrolled_layer(Rect::new(10, 0, 60, 20), Size::new(6, 1), Point::new(30, 0));
    layer.grid.print((0, 0), "abcdef", PEN);
    let sprites = [('@', 80.0), ('x', 110.0), ('y', f32::NAN), ('z', f32::MAX)];
    layer.sprites.extend(sprites.map(|(glyph, x)| Sprite::new(PEN.cell(glyph), [x, 10.0])));
    assert_eq!(text(&screen), "  c d@e\n");
}

#[test]
fn a_translucent_layer_tints_the_glyph_below() {
    let mut screen = screen(2, 1);
    screen.grid().print((0, 0), "@", PEN);
    let veil = Cell::blank(Color::rgb(0, 0, 255).with_alpha(51));
    screen.map_layer(screen.bounds()).grid.set((0, 0), veil);
    let cell = screen.to_characters(CHARACTER).cells()[0];
    assert_eq!(cell, Cell::new('@', Color::rgb(204, 204, 255), Color::rgb(0, 0, 51)));
}

#[test]
fn no_glyph_shifts_its_row_or_becomes_an_escape_sequence() {
    let mut screen = screen(9, 1);
    let grid = &mut screen.text_layer(screen.bounds()).grid;
    for (x, glyph) in
        (0..).zip(["\x1b", "\u{9B}", "a\x1b[2J", "\u{202E}", "漢", "|", "漢", "", "|"])
    {
        grid.set((x, 0), PEN.cell(Glyph::new(glyph)));
    }
    assert_eq!(text(&screen), "\u{FFFD}\u{FFFD}\u{FFFD} ?|漢|\n");
}

#[test]
fn a_change_that_the_terminals_colours_cannot_show_is_not_sent() {
    let mut diff = AnsiDiff::new(Some(ColorDepth::Indexed), &Palette::default());
    let mut update = |red| {
        let mut grid = Grid::new(Size::new(1, 1));
        grid.set((0, 0), Cell::new('@', Color::rgb(red, 0, 0), Color::BLACK));
        diff.update(&grid)
    };
    assert_eq!(update(255), "\x1b[1;1H\x1b[0;38;5;196;48;5;16m@");
    assert_eq!(update(254), "");
}

#[test]
fn a_dim_colour_keeps_its_hue_among_eight() {
    let mut grid = Grid::new(Size::new(1, 1));
    grid.set((0, 0), Cell::new('#', Color::rgb(40, 40, 40), Color::BLACK));
    assert_eq!(grid.to_ansi(ColorDepth::Eight, &Palette::default()), "\x1b[0;37;40m#\x1b[0m\n");
}

#[test]
fn map_cells_are_square_where_the_app_then_fits() {
    let mut game = |screen: &mut Screen| _ = screen.grid().print((0, 0), "ab", PEN);
    let mut run = Headless::start(&mut game, Options::default()).unwrap();
    run.input(Input::Tty(CHARACTER));
    for (columns, shown) in [(160, "a b"), (159, "ab"), (20, "ab")] {
        run.resize(Size::new(columns, 24).times(CHARACTER));
        assert_eq!(text(run.frame().0).trim(), shown);
    }
    assert!(run.view().is_tty);
}

#[test]
fn tty_needs_a_terminal_and_no_other_output() {
    let folder = tempdir().unwrap();
    let error = |arguments| error_of(&mut runegrid(folder.path(), arguments));
    assert!(error(&["--tty"]).contains("ssh, add -t"));
    assert!(error(&["--tty", "maze", "--text"]).contains("--tty cannot be used with"));
    if cfg!(target_os = "linux") {
        assert!(error(&[]).contains("use --tty"));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_terminal_shows_each_frame_after_its_changes(
        prints in prop::collection::vec(
            (-1..8, 0..3, "(a| |─|漢|❤️|👍🏽|e\u{301}|\x1b){1,4}", 0..3_u8, 0..3_u8, 0..16_u16),
            1..20,
        ),
    ) {
        let mut screen = screen(8, 3);
        screen.text_layer(screen.bounds());
        let mut terminal = Terminal::new(Size::new(8, 3), Encoding::Utf8);
        let mut diff = AnsiDiff::new(Some(ColorDepth::TrueColor), &Palette::default());
        for (x, y, words, fg, bg, styles) in prints {
            let mut pen = Pen::text(Color::rgb(255, fg, 0)).on(Color::rgb(0, 0, bg));
            let all = [Style::BOLD, Style::ITALIC, Style::UNDERLINE, Style::STRIKETHROUGH];
            (0..).zip(all).for_each(|(bit, style)| pen.style.set(style, styles >> bit & 1 == 1));
            screen.grid().print((x, y), &words, pen);
            let wanted = screen.to_characters(CHARACTER);
            terminal.feed(diff.update(&wanted).as_bytes());
            let shown = terminal.snapshot().grid;
            prop_assert_eq!(shown.to_text(), wanted.to_text());
            for (shown, wanted) in shown.cells().iter().zip(wanted.cells()) {
                prop_assert_eq!(shown.bg, wanted.bg);
                let lines = Style::UNDERLINE | Style::STRIKETHROUGH;
                prop_assert_eq!(shown.style & lines, wanted.style & lines);
                prop_assert!((shown.fg, shown.style) == (wanted.fg, wanted.style) || wanted.glyph.to_string() == " ");
            }
        }
    }
}
