//! The terminal by itself: output to cells, and input to bytes.

use proptest::prelude::*;
use runegrid::terminal::{Encoding, Terminal};
use runegrid::*;

use crate::fixtures::seeded;

fn after(output: &[u8]) -> Terminal {
    let mut terminal = Terminal::new(Size::new(12, 3), Encoding::Utf8);
    terminal.feed(output);
    terminal
}

fn text(terminal: &Terminal) -> String {
    terminal.snapshot().grid.to_text().trim_end().to_owned()
}

#[test]
fn dec_line_drawing_gives_lines_in_both_encodings() {
    assert_eq!(text(&after(b"\x1b(0lqk\x1b(B\r\n\x1b)0\x0ex~x\x0fx")), "┌─┐\n│·│x");
    let mut terminal = Terminal::new(Size::new(12, 1), Encoding::Cp437);
    terminal.feed(b"\x1b(0q\x1b(B\xB3\x9B\xFA");
    assert_eq!(text(&terminal), "─│¢·");
    assert_eq!(terminal.input_modes().key(Key::Char('é').into()), b"\x82");
}

#[test]
fn colours_go_through_the_palette_and_the_programs_changes() {
    let output =
        b"\x1b[1;30ma\x1b[0;38;5;9mb\x1b[38;2;1;2;3mc\x1b[0;7;33md\x1b]4;3;rgb:7F/4C/00\x07";
    let (cells, palette) = (after(output).snapshot().grid, Palette::default());
    let inks: Vec<_> = cells.cells()[..3].iter().map(|cell| cell.fg).collect();
    assert_eq!(inks, [palette[Hue::DarkGray], palette[Hue::LightRed], Color::rgb(1, 2, 3)]);
    assert_eq!(cells.cells()[3].bg, Color::hex(0x7F4C00));
}

#[test]
fn queries_are_answered_but_not_with_the_clipboard_or_the_programs_text() {
    let mut terminal = after(b"\x1b]2;rm -rf\x07\x1b]4;1;rgb:12/34/56\x07");
    assert_eq!(terminal.feed(b"\x1b]4;1;?\x07"), b"\x1b]4;1;rgb:1212/3434/5656\x07");
    assert_eq!(terminal.feed(b"\x1b[18t\x1b[c"), b"\x1b[8;3;12t\x1b[?6c");
    assert_eq!(terminal.feed(b"\x1b]52;c;?\x07\x1b[21t\x1b[20t\x1bP$qtext\x1b\\\x05"), b"");
    assert_eq!(terminal.title(), "rm -rf");
}

#[test]
fn endless_titles_repeats_and_marks_are_cut_short() {
    let title = [b"\x1b]2;".as_slice(), &[b'x'; 100_000], b"\x07ok"].concat();
    assert_eq!(text(&after(&title)), "ok");
    assert_eq!(after(b"x\x1b[65535b").snapshot().cursor.x, 4097 % 12);
    let marks = format!("e\u{301}{}", "\x1b[9999b".repeat(20));
    assert_eq!(text(&after(marks.as_bytes())).chars().count(), 17);
}

#[test]
fn a_character_that_is_cut_in_two_costs_no_other() {
    let mut terminal = after(b"\xC3");
    terminal.feed(b"\xA9a\xC3\xA9");
    assert_eq!(text(&terminal), "éaé");
}

#[test]
fn a_tile_escape_ends_an_unfinished_sequence() {
    for unfinished in ["\x1bP", "\x1b_", "\x1b(", "\x1b[?"] {
        assert_eq!(text(&after(format!("{unfinished}\x1b[1zd").as_bytes())), "d");
    }
}

#[test]
fn a_short_text_that_would_take_minutes_to_lay_out_is_refused() {
    let line = "x".repeat(100_000);
    for text in [
        format!("\x1b[4h{line}"),
        format!("{line}\r{}", "\x1b[K".repeat(50_000)),
        format!("{}{}", &line[..999], "\x1b[2J\n".repeat(5000)),
    ] {
        let refusal = Grid::from_ansi(&text, &Palette::default()).unwrap_err().to_string();
        assert!(refusal.contains("escapes rewrite"), "{refusal}");
    }
}

#[test]
fn keys_follow_the_terminals_modes() {
    let (none, ctrl, alt) = (Modifiers::empty(), Modifiers::CTRL, Modifiers::ALT);
    let cases = [
        ("", Key::Char('<'), none, false, "<"),
        ("", Key::Char('ê'), none, false, "ê"),
        ("", Key::Char('X'), ctrl | Modifiers::SHIFT, false, "\x18"),
        ("", Key::Char('1'), ctrl, false, ""),
        ("", Key::Char('x'), ctrl | alt, false, "\x1b\x18"),
        ("", Key::Backspace, none, false, "\x7f"),
        ("", Key::Char('7'), none, true, "7"),
        ("\x1b=", Key::Char('7'), none, true, "\x1bOw"),
        ("\x1b=", Key::Char('7'), none, false, "7"),
        ("\x1b[?1h", Key::Home, none, false, "\x1bOH"),
        ("\x1b[?1h", Key::Left, ctrl, false, "\x1b[1;5D"),
        ("", Key::F(12), alt, false, "\x1b[24;3~"),
    ];
    for (modes, key, modifiers, keypad, bytes) in cases {
        let sent = after(modes.as_bytes()).input_modes().key(KeyPress::new(key, modifiers, keypad));
        assert_eq!(sent, bytes.as_bytes(), "{key:?} after {modes:?}");
    }
}

#[test]
fn the_mouse_is_reported_only_as_asked() {
    let report = |modes: &str, action, held| {
        let (cell, modifiers) = (Point::new(2, 1), Modifiers::empty());
        let mouse = Mouse { hit: None, action, cell, pixel: cell, modifiers };
        String::from_utf8(after(modes.as_bytes()).input_modes().mouse(mouse, held)).unwrap()
    };
    let left = Button::Left;
    assert_eq!(report("", MouseAction::Press(left), None), "");
    assert_eq!(report("\x1b[?1000h", MouseAction::Press(left), None), "\x1b[M #\"");
    assert_eq!(report("\x1b[?1000h", MouseAction::Move, Some(left)), "");
    assert_eq!(report("\x1b[?1002;1006h", MouseAction::Move, Some(left)), "\x1b[<32;3;2M");
    assert_eq!(report("\x1b[?1000;1006h", MouseAction::Release(left), None), "\x1b[<0;3;2m");
    assert_eq!(report("\x1b[?1000;1006h", MouseAction::Wheel(-1), None), "\x1b[<65;3;2M");
}

#[test]
fn a_paste_cannot_close_its_bracket() {
    let text = "a\x1b[201~\u{9B}\r\nb";
    assert_eq!(after(b"").input_modes().paste(text), b"a[201~\rb");
    assert_eq!(after(b"\x1b[?2004h").input_modes().paste(text), b"\x1b[200~a[201~\rb\x1b[201~");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn where_output_is_cut_makes_no_difference(
        output in "(\x1b\\[1;0;[0-9]{1,6};8z|\x1b\\[1;1z|\x1b\\[0;7z|\x1b\\[[0-9;?]{0,5}[@-~]|banner|é|한|[\x1b\\[\\]\x07\r\nz1;]){0,40}",
        length in 1..9usize,
    ) {
        let [whole, cut] = [usize::MAX, length].map(|length| {
            let mut terminal = after(b"");
            terminal.watch("banner");
            output.as_bytes().chunks(length).for_each(|read| drop(terminal.feed(read)));
            (terminal.snapshot(), terminal.last_seen("banner"))
        });
        prop_assert_eq!(whole, cut);
    }

    #[test]
    fn any_bytes_leave_a_screen_without_control_characters(output: Vec<u8>) {
        prop_assert!(!text(&after(&output)).replace('\n', "").contains(char::is_control));
    }
}

#[test]
fn the_keypad_with_shift_or_control_sends_xterms_sequences() {
    let modes = Terminal::new(Size::new(8, 1), Encoding::Utf8).input_modes();
    let sent = |digit, held| modes.key(KeyPress::new(Key::Char(digit), held, true));
    assert_eq!(sent('8', Modifiers::SHIFT), b"\x1b[1;2A");
    assert_eq!(sent('3', Modifiers::CTRL), b"\x1b[6;5~");
}

#[test]
fn a_soft_reset_restores_the_modes_and_keeps_the_screen_and_the_cursor() {
    let mut terminal = after(b"a\x1b(0\x1b[4h\x1b[?25l\x1b[?1h\x1b[2;3r\x1b[1;2H\x1b[!");
    terminal.feed(b"pq\rb");
    assert_eq!(text(&terminal), "bq");
    assert!(terminal.snapshot().shows_cursor && !terminal.input_modes().wants_arrows());
}

#[test]
fn only_a_recording_sets_its_own_size_and_seeking_back_restores_the_earlier_one() {
    let mut terminal = after(b"\x1b[8;5;20t");
    assert_eq!(terminal.size(), Size::new(12, 3));
    terminal.obeys_resizes = true;
    let frame =
        |output: &[u8]| [&[0; 8], &(output.len() as u32).to_le_bytes()[..], output].concat();
    let ttyrec = terminal::Ttyrec::new([frame(b"a"), frame(b"\x1b[8;5;20t")].concat()).unwrap();
    let mut playhead = terminal::Playhead::new(ttyrec, terminal);
    for (frames, size) in [(2, Size::new(20, 5)), (1, Size::new(12, 3))] {
        playhead.seek(frames, usize::MAX);
        assert_eq!(playhead.terminal.size(), size);
    }
}
