//! Keys, prose and monsters, on screens that are written out here.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use runegrid::terminal::{Encoding, Terminal, TileMark};
use runegrid::{AccentLevel, Grid, Key, KeyPress, Modifiers, Point, Size, Source, Tile, View};

use super::game_screen::GameScreen;
use super::keys;
use super::nethack::evidence;
use super::profiles::Profiles;

const NETHACK: &str = "NetHack, Copyright Version 3.6.6\x1b[1;30m\x1b[m\x1b[2J\x1b[H";
const ARROWS: &str = "\x1b[?1h\x1b=";

/// Looks at a terminal that has had this output, through the profile of its banner.
fn look<T>(output: &str, at: impl FnOnce(&GameScreen, &Terminal) -> T) -> T {
    let profiles = Profiles::bundled().unwrap();
    let mut terminal = Terminal::new(Size::new(80, 24), Encoding::Utf8);
    profiles.watch(&mut terminal);
    evidence::watch(&mut terminal);
    terminal.feed(output.replace('\n', "\r\n").as_bytes());
    at(&GameScreen::take(&terminal, &profiles), &terminal)
}

fn painted(output: &str, level: u8) -> Grid {
    let (mut grid, mut view) = (Grid::new(Size::new(80, 24)), View::default());
    view.accents = AccentLevel::new(level).unwrap();
    look(output, |game_screen, _| game_screen.paint(&mut grid, &view));
    grid
}

/// NetHack's screen below the message row.
fn map(output: &str, level: u8) -> String {
    painted(&format!("{NETHACK}\n{output}"), level).to_text().trim().to_owned()
}

fn sent(output: &str, key: Key, modifiers: Modifiers, keypad: bool) -> Vec<u8> {
    look(output, |game_screen, terminal| {
        let (press, keys) =
            (KeyPress::new(key, modifiers, keypad), game_screen.profile.keys.as_ref());
        let modes = terminal.input_modes();
        keys::bytes(press, keys, modes, game_screen.arrow_use(modes.wants_arrows()))
    })
}

const NONE: Modifiers = Modifiers::empty();

#[test]
fn tty_nethack_gets_its_own_keys_and_never_an_escape_sequence() {
    let cases: [(_, _, _, &[u8]); 11] = [
        (Key::Left, NONE, false, b"h"),
        (Key::PageDown, Modifiers::SHIFT, false, b"N"),
        (Key::Char('9'), NONE, true, b"u"),
        (Key::Char('9'), NONE, false, b"9"),
        (Key::Char('p'), Modifiers::ALT, false, if cfg!(windows) { b"\x1bp" } else { b"\xF0" }),
        (Key::Char('é'), Modifiers::ALT, false, b""),
        (Key::Escape, NONE, false, b"\x1b"),
        (Key::Delete, NONE, false, b""),
        (Key::Up, Modifiers::CTRL, false, b""),
        (Key::F(7), NONE, false, b""),
        (Key::F(2), Modifiers::SHIFT, false, b"\x1bOQ"),
    ];
    for (key, modifiers, keypad, bytes) in cases {
        assert_eq!(
            sent(&format!("{NETHACK}\n@\x08"), key, modifiers, keypad),
            bytes,
            "{key:?} {modifiers:?}"
        );
    }
}

#[test]
fn an_arrow_answers_no_question_but_that_for_a_direction() {
    let asked = |prompt: &str, key, keypad| sent(&format!("{NETHACK}{prompt}"), key, NONE, keypad);
    assert_eq!(asked("Really attack the guard? [yn] (n) ", Key::Home, false), b"");
    assert_eq!(asked("Really attack the guard? [yn] (n) ", Key::Char('7'), true), b"7");
    assert_eq!(asked("\n\n  (1 of 2)", Key::Down, false), b"");
    assert_eq!(asked("In what direction? ", Key::Home, false), b"y");
    assert_eq!(asked("\n|.?..: .", Key::Home, false), b"y");
}

#[test]
fn an_arrow_answers_no_question_that_has_wrapped() {
    assert_eq!(sent(&format!("{NETHACK}Really attack?\n(n) "), Key::Home, NONE, false), b"");
}

#[test]
fn a_statue_and_a_variants_monster_get_no_accent() {
    assert_eq!(map("|.\x1b[1;37me\x1b[m.|", 5), "|.e.|");
    assert!(painted("NetHack, Copyright\n\n|.\x1b[31me\x1b[m.|", 5).shows("|.e.|"));
}

#[test]
fn blue_may_be_black_until_the_game_has_shown_black() {
    let ant = "NetHack, Copyright Version 3.6.6\n\n|.\x1b[34ma\x1b[m.|";
    assert!(painted(ant, 5).shows("|.a.|"));
    assert!(painted(&format!("{ant}\x1b[1;30m"), 5).shows("|.á.|"));
}

#[test]
fn a_variant_gets_no_accents_whatever_it_sends() {
    let monsters = "\n|.\x1b[1;0;48;0zh\x1b[1;1z.|";
    assert!(painted(&format!("EvilHack, from {NETHACK}{monsters}"), 5).shows("|.h.|"));
    let menu = format!("EvilHack{}", "\r".repeat(500));
    let grid = painted(&format!("{menu}{NETHACK}{monsters}"), 5);
    assert!(grid.shows("|.ḧ.|"));
    let king = grid.cells().iter().find(|cell| cell.glyph == 'ḧ'.into()).unwrap();
    assert_eq!((king.source, king.style), (Source::MAP, runegrid::Style::LETTER));
}

#[test]
fn a_door_and_a_throne_are_told_from_a_book_and_a_ray_by_their_neighbours() {
    let is_picture = |rows: &str, x, y| {
        let coloured = rows.replace('+', "\x1b[33m+\x1b[m").replace('\\', "\x1b[93m\\\x1b[m");
        painted(&format!("{NETHACK}\n{coloured}"), 0).get((x, y)).unwrap().source == Source::MAP
    };
    assert!(is_picture("-+-", 1, 1) && !is_picture("---\n.+.\n...", 1, 2));
    assert!(is_picture(".\\.", 1, 1) && !is_picture(".\\.\n..\\", 1, 1));
    assert!(!is_picture(".Φ.", 1, 1) && !is_picture(".*.", 1, 1));
}

#[test]
fn each_number_pad_mode_gets_its_own_keys() {
    let profiles = |name| Profiles::load(Some(name), None).unwrap();
    let mut terminal = Terminal::new(Size::new(80, 24), Encoding::Utf8);
    terminal.feed(b"\r\n@\x08");
    let five = KeyPress { keypad: true, ..Key::Char('5').into() };
    let run = KeyPress { modifiers: Modifiers::SHIFT, ..Key::Up.into() };
    for (name, expected) in [
        ("nethack", &b"ky.K"[..]),
        ("nethack-numpad", b"875\xB8"),
        ("nethack-phone", b"215\xB2"),
        ("nethack-qwertz", b"kz.K"),
    ] {
        let profiles = profiles(name);
        let game_screen = GameScreen::take(&terminal, &profiles);
        let (keys, arrows) = (game_screen.profile.keys.as_ref(), game_screen.arrow_use(false));
        let presses = [Key::Up.into(), Key::Home.into(), five, run];
        let sent = presses.map(|press| keys::bytes(press, keys, terminal.input_modes(), arrows));
        assert!(cfg!(windows) || sent.concat() == expected, "{name}: {sent:?}");
    }
}

#[test]
fn bold_is_only_bright_on_the_map_and_bold_in_prose() {
    let [bold, bright] = ["1;33", "93"].map(|codes| {
        painted(&format!("{NETHACK}\x1b[{codes}mYou see\x1b[m\n\n|.\x1b[{codes}md*%\x1b[m.|"), 5)
    });
    assert_eq!(bold.rows().nth(2), bright.rows().nth(2));
    assert!(bold.cells()[0].style.contains(runegrid::Style::BOLD));
}

#[test]
fn unsure_symbols_are_never_pictures() {
    let nethack = painted(&format!("{NETHACK}\n%#@\x1b[1;37m|"), 0);
    for grid in [nethack, painted("\n0/0%", 0)] {
        assert!((0..4).all(|x| grid.get((x, 1)).unwrap().source == Source::TEXT));
    }
}

#[test]
fn curses_nethack_gets_arrows_only_in_a_menu_that_scrolls() {
    let curses = format!("{NETHACK}{ARROWS}\n@\x08");
    assert_eq!(sent(&curses, Key::Up, NONE, false), b"k");
    let question = format!("{NETHACK}{ARROWS}Really quit? [yn] (n) ");
    assert_eq!(sent(&question, Key::Home, NONE, false), b"");
    let menu = format!("{NETHACK}{ARROWS}\n  (Page 1 of 2)");
    assert_eq!(sent(&menu, Key::Down, NONE, false), b"\x1bOB");
    assert_eq!(sent(&curses, Key::Char('p'), Modifiers::ALT, false), b"\x1bp");
    assert_eq!(sent(&curses, Key::Char('6'), NONE, true), b"l");
}

#[test]
fn angband_gets_the_arrows_as_they_are_and_digits_for_the_diagonals() {
    let screen = format!("rephial.org{ARROWS}\nCur AC       .@\x08");
    assert_eq!(
        [Key::Up, Key::Home].map(|key| sent(&screen, key, NONE, false)),
        [&b"\x1bOA"[..], b"7"]
    );
}

#[test]
fn a_banner_holds_until_its_game_ends() {
    assert_eq!(sent(&format!("{NETHACK}\x1b[?1049l"), Key::Up, NONE, false), b"\x1b[A");
    assert_eq!(
        sent(&format!("{NETHACK}Koeneke's classic roguelike\r\n@\x08"), Key::Up, NONE, false),
        b"k"
    );
    assert_eq!(sent("", Key::F(6), NONE, false), b"");
}

#[test]
fn by_letter_and_colour_an_accent_comes_only_when_all_candidates_agree() {
    let room = "|.\x1b[34ma\x1b[35mh\x1b[31md\x1b[36md\x1b[1;30mo\x1b[m.|";
    assert_eq!(map(room, 0), "|.ahddo.|");
    assert_eq!(map(room, 5), "|.áhdđø.|");
    assert_eq!(map(room, 6), "|.a\u{300}hddo\u{303}.|");
    let name = look(&format!("{NETHACK}\n{room}"), |it, _| it.name_at(Point::new(3, 1)));
    assert_eq!(name.unwrap(), "dwarf king, mind flayer or master mind flayer");
    assert_eq!(map("|.e.u.|", 5), "|.e.u.|", "a game without colour");
}

#[test]
fn tile_escapes_tell_the_species_in_each_release() {
    assert_eq!(map("\x1b[1;0;48;0z\x1b[0mh\x1b[1;1zh", 5), "ḧh");
    assert_eq!(map("\x1b[1;0;101;8192zh\x1b[1;1z", 5), "ĥ");
    assert_eq!(map("\x1b[0;18zd\x1b[1z \x1b[1;0;18;0zd\x1b[1;1z", 5), "ḏ ḍ");
    assert_eq!(map("\x1b[1;0;48;0zq\x1b[1;1z", 5), "q", "a variant's numbers");
    assert_eq!(map("\x1b[1;0;48;0zh\x1b[1;1z\rh", 5), "h", "overwritten");
}

#[test]
fn menus_over_the_map_are_never_accented() {
    let menus = [
        "|.\x1b[34ma\x1b[m.| \x1b[34ma - ?\x1b[m\n|...| \x1b[31ma - a\x1b[m\n|...| (end)",
        "|.\x1b[34ma\x1b[m.| \x1b[34ma + 2 ya\x1b[m\n|...| (1 of 12)",
        "|.\x1b[34ma\x1b[m.| \x1b[34ma\x1b[m\n|...| --More--",
        "|.\x1b[34ma\x1b[m.|  \x1b[34ma - a cursed ring\x1b[m",
        "|.\x1b[34ma\x1b[m.|┌─────┐\n     │\x1b[31ma) i\x1b[m │\n     │Rings│\n     └─────┘",
    ];
    for menu in menus {
        assert_eq!(map(menu, 5), map(menu, 0).replacen('a', "á", 1));
    }
    let wrapped = format!("{NETHACK}You see\n\x1b[34ma\x1b[m .--More--");
    assert_eq!(painted(&wrapped, 5).to_text(), painted(&wrapped, 0).to_text());
}

#[test]
fn a_crowd_is_not_taken_for_a_word() {
    assert_eq!(map("|.\x1b[34maoi\x1b[m.| \x1b[34maaa", 5), "|.áôî.| ááá");
}

#[test]
fn map_symbols_get_tiles_and_prose_keeps_its_punctuation() {
    let grid = painted(&format!("{NETHACK}#{{!\n---\n|\x1b[94m{{\x1b[m|\n---\x1b[H"), 5);
    let tile = |x, y| grid.get((x, y)).unwrap().tile().and_then(Tile::to_cp437).unwrap_or(' ');
    let rows: Vec<String> = (0..4).map(|y| (0..3).map(|x| tile(x, y)).collect()).collect();
    assert_eq!(rows, ["   ", "╔═╗", "║○║", "╚═╝"]);
    assert_eq!(grid.get((1, 0)).unwrap().source, Source::TEXT);
    assert!(grid.to_text().starts_with("#{!\n---\n|{|\n"));
}

#[test]
fn a_fault_in_a_profile_is_given_with_its_line() {
    for fault in ["size = '0x0'", "like = 'nothing'", "colour = 1", "keys.compass = 'hjkl'", "["] {
        let error = Profiles::bundled().unwrap().add("own", &format!("\n\n{fault}")).unwrap_err();
        assert!(error.to_string().starts_with("line 3: "), "{error}");
    }
}

fn names<const N: usize>(output: &str) -> [String; N] {
    look(output, |game, _| {
        std::array::from_fn(|x| game.name_at(Point::new(x as i32, 1)).unwrap_or_default())
    })
}

#[test]
fn any_cell_of_the_map_is_named_as_far_as_its_looks_allow() {
    let cells = "#\x1b[91m!\x1b[31m^\x1b[36m)\x1b[97m?\x1b[m ";
    let expected =
        ["corridor, sink or cloud", "orange potion", "land mine", "a weapon", "a scroll", ""];
    assert_eq!(names(&format!("{NETHACK}\n{cells}")), expected);
    let exact = "\x1b[1;0;898;0z^\x1b[1;1z\x1b[1;0;1094;32zd\x1b[1;1z";
    assert_eq!(names(&format!("{NETHACK}\n{exact}")), ["rolling boulder trap", "statue: jackal"]);
}

#[test]
fn hints_tell_a_sink_from_a_corridor_and_monsters_from_a_word() {
    let hinted =
        |letters: &str| letters.chars().map(|it| TileMark::hint(0, 0, it)).collect::<String>();
    let sink = TileMark::hint(880, 0, '#');
    let row = format!("{NETHACK}\n{sink}.# \x1b[34m{}\x1b[m   ok", hinted("aoi"));
    assert_eq!(names::<3>(&row), ["sink", "doorway or floor of a room", "corridor or cloud"]);
    assert!(painted(&row, 5).shows("#.# áôî   ok"));
    assert!(look(&row, |game, _| game.is_map(Point::new(4, 1)) && !game.is_map(Point::new(10, 1))));
}

#[test]
fn the_curses_banner_is_not_that_of_a_variant() {
    assert!(painted(&format!("\x1b[2d{NETHACK}\n|.\x1b[34ma\x1b[m.|"), 5).shows("|.á.|"));
}

#[test]
fn page_keys_turn_the_pages_of_a_menu_and_type_nothing_at_a_question() {
    let page_down = |screen: &str| sent(&format!("{NETHACK}{screen}"), Key::PageDown, NONE, false);
    assert_eq!(page_down("\n\n  (1 of 2)"), b">");
    assert_eq!(page_down("Call a scroll of light: "), b"");
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 24,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn accents_and_tiles_never_change_a_letter(
        output in "(\x1b\\[3[0-7]m|\x1b\\[1;0;[0-9]{1,3};0z|\\(end\\)|[-|a-e ┌│└─┘한\n]){0,300}",
    ) {
        let output = format!("{NETHACK}{output}");
        let plain = look(&output, |game_screen, _| game_screen.screen.grid.clone());
        prop_assert_eq!(painted(&output, 0).to_text(), plain.to_text());
        for (marked, plain) in painted(&output, 6).cells().iter().zip(plain.cells()) {
            prop_assert!(marked.glyph.to_string().starts_with(&plain.glyph.to_string()));
        }
    }
}

#[test]
fn ibm_graphics_are_read_while_nethack_runs_and_nowhere_else() {
    let text = |outputs: &[&[u8]]| {
        let mut terminal = Terminal::new(Size::new(40, 1), Encoding::Utf8);
        Profiles::bundled().unwrap().watch(&mut terminal);
        outputs.iter().for_each(|output| _ = terminal.feed(output));
        terminal.snapshot().grid.to_text()
    };
    let banner = b"NetHack, Copyright\r\x1b[K";
    assert_eq!(text(&[banner, b"\xB3\xFA", b"\xC4\xBF"]), "│·─┐\n");
    assert_eq!(text(&[banner, b"\xFA", b"\x1b[?1049l\r", "é".as_bytes()]), "é\n");
    assert_eq!(text(&[b"\xFA", "é".as_bytes()]), "\u{FFFD}é\n");
}

#[test]
fn angband_gets_its_curses_interface_unless_the_player_names_another() {
    let profiles = Profiles::bundled().unwrap();
    let arguments = |command, given: &str| profiles.arguments(command, &[given.into()]).join(" ");
    assert_eq!(arguments("angband", "-n"), "-mgcu -n");
    assert_eq!(arguments("angband", "-mx11"), "-mx11");
    assert_eq!(arguments("ssh", "server"), "server");
}
