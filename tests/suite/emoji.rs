//! Emoji sequences, as one glyph in two cells.

use proptest::prelude::*;
use runegrid::terminal::{Encoding, Terminal};
use runegrid::*;

use crate::fixtures::*;

const SEQUENCES: [&str; 11] = [
    "👩\u{200D}🚀",
    "👨\u{200D}👩\u{200D}👧",
    "🏳\u{FE0F}\u{200D}🌈",
    "🏳\u{FE0F}\u{200D}⚧\u{FE0F}",
    "👩\u{200D}⚕\u{FE0F}",
    "🧑🏿\u{200D}🤝\u{200D}🧑🏻",
    "❤\u{FE0F}",
    "1\u{FE0F}\u{20E3}",
    "🇳🇴",
    "☝🏽",
    "🏴\u{E0067}\u{E0062}\u{E0073}\u{E0063}\u{E0074}\u{E007F}",
];

fn glyphs(grid: &Grid) -> Vec<(String, Style)> {
    grid.cells().iter().map(|cell| (cell.glyph.to_string(), cell.style)).collect()
}

fn fed(size: Size, output: &str) -> Grid {
    let mut terminal = Terminal::new(size, Encoding::Utf8);
    terminal.feed(output.as_bytes());
    terminal.snapshot().grid
}

#[test]
fn a_sequence_takes_two_cells_in_a_document_in_a_terminal_and_in_print() {
    for emoji in SEQUENCES {
        let (text, size) = (format!("{emoji}{emoji}|"), Size::new(5, 1));
        let halves = [Style::LEFT_HALF, Style::RIGHT_HALF].map(|half| (emoji.to_owned(), half));
        let expected = [&halves[..], &halves, &[("|".to_owned(), Style::empty())]].concat();

        let mut printed = Grid::new(size);
        printed.print((0, 0), &text, Pen::text(Color::WHITE));
        assert_eq!(glyphs(&printed), expected);
        assert_eq!(glyphs(&Grid::from_ansi(&text, &Palette::default()).unwrap()), expected);
        for piece in [1, 2, 3, 5, 100] {
            let mut terminal = Terminal::new(size, Encoding::Utf8);
            text.as_bytes().chunks(piece).for_each(|bytes| _ = terminal.feed(bytes));
            assert_eq!(glyphs(&terminal.snapshot().grid), expected, "in pieces of {piece}");
        }
    }
}

#[test]
fn what_is_no_sequence_keeps_its_own_cells() {
    for (text, width) in [("a🏽", 3), ("a\u{FE0F}", 1), ("a\u{200D}🚀", 3), ("🇳🇴🇳", 3), ("❤", 1)]
    {
        assert_eq!(
            Grid::from_ansi(text, &Palette::default()).unwrap().size().width,
            width,
            "{text}"
        );
    }
}

#[test]
fn a_sequence_wraps_and_is_inserted_as_a_wide_character_is() {
    let size = Size::new(4, 2);
    assert_eq!(fed(size, "abc❤\u{FE0F}d").to_text(), "abc\n❤\u{FE0F}d\n");
    assert_eq!(fed(size, "ab🇳🇴d").to_text(), "ab🇳🇴\nd\n");
    assert_eq!(fed(Size::new(6, 1), "ab\r\x1b[4h❤\u{FE0F}").to_text(), "❤\u{FE0F}ab\n");
    assert_eq!(fed(size, "\x1b[?7labc❤\u{FE0F}").to_text(), "abc❤\u{FE0F}\n\n");
}

#[test]
fn a_sequence_in_a_title_is_not_printed() {
    let mut terminal = Terminal::new(Size::new(4, 1), Encoding::Utf8);
    terminal.feed("👍\x1b]2;🏽🇳🇴\x07".as_bytes());
    assert_eq!((terminal.title(), terminal.snapshot().grid.to_text()), ("🏽🇳🇴", "👍\n".into()));
}

#[test]
fn a_sequence_is_one_picture_across_both_cells_with_or_without_an_emoji_font() {
    for emoji in SEQUENCES {
        let ink = ink_of(&draw(&screen_of_text(emoji, Size::new(16, 32)), &font_look()));
        assert!(ink.x < 16 && ink.right() > 16 && ink.height >= 10, "{emoji}: {ink:?}");
    }
}

const PARTS: &str = "(a|1|❤|⚕|─|👩|🚀|🏽|🇳|漢|\u{200D}|\u{FE0F}|\u{20E3}|\u{301}";

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_document_is_measured_as_it_is_laid_out(
        text in prop::string::string_regex(&format!("a{PARTS}){{0,12}}")).unwrap(),
    ) {
        let text = format!("{text}|");
        let grid = Grid::from_ansi(&text, &Palette::default()).unwrap();
        prop_assert_eq!(grid.to_text(), format!("{text}\n"));
        prop_assert_eq!(grid.cells().last().unwrap().glyph, '|'.into());
    }

    #[test]
    fn output_gives_the_same_screen_however_it_is_cut(
        output in prop::string::string_regex(
            &format!("{PARTS}|\r|\n|\x08|\x1b\\[(4h|\\?7l|P|@|2b|C)){{0,30}}"),
        ).unwrap(),
        width in 2..6_u32,
    ) {
        let mut terminal = Terminal::new(Size::new(width, 2), Encoding::Utf8);
        output.bytes().for_each(|byte| _ = terminal.feed(&[byte]));
        prop_assert_eq!(terminal.snapshot().grid, fed(Size::new(width, 2), &output));
    }
}
