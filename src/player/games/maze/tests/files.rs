//! Reading maze files.

use proptest::prelude::*;
use runegrid::Point;

use super::*;
use crate::games::maze::format::{Code, Kind, Start};

#[test]
fn arguments_are_shell_words_and_the_last_wins() {
    let text = "\u{FEFF}2 2X1~1 CHERO=9 \\\r\n CHERO=\"0.5, 1\"\\\r\n\tABOUT=a\\ 'b \"c'\\x41\\102\\u00B7\r\n·■\r\n.\u{2008}";
    let file = read(text).unwrap();
    assert_eq!(file.text("ABOUT").unwrap(), "a b \"cAB·");
    assert_eq!(
        [0, 1].map(|layout| file.start(Start::Den, layout)),
        [(0, 14).into(), (1, 14).into()]
    );
    assert_eq!([Kind::Dot, Kind::Pellet].map(|kind| file.count(0, kind)), [1, 1]);
    assert_eq!(file.code(1, Point::new(1, 0)), Code::FILLER);
}

#[test]
fn a_malformed_maze_is_refused_with_its_line() {
    for (text, message) in [
        ("", "line 1: a maze is UTF-8 text"),
        ("1 0x3\n", "line 1: the levels and the size"),
        ("1 99999999999999999999999x9\n", "line 1: the maze is too large"),
        ("99999999999999 9x9\n", "line 1: the maze is too large"),
        ("1 1x1 \\\n SPEED=2\n.", "line 2: `SPEED` is not an argument"),
        ("1 1x1 CHERO=nan\n.", "line 1: CHERO takes numbers"),
        ("1 1x1 ABOUT=\"a\n.", "line 1: ABOUT lacks its closing quote"),
        ("1 3x3\r\n...\r\n..\r\n...\r\n", "line 3: a row is not as wide"),
        ("1 3x3\n...\n...\n", "line 3: the maze ends"),
    ] {
        let error = format!("{:#}", read(text).err().unwrap());
        assert!(error.starts_with(message), "{text:?}: {error}");
    }
}

#[test]
fn flags_choose_the_next_layout() {
    let layouts = |header: &str| {
        let file = read(&format!("3 1x1{header}\n...")).unwrap();
        let next = |layout: &mut usize, level| {
            Some(std::mem::replace(layout, file.layout_after(level, *layout)).to_string())
        };
        (1..=10).scan(0, next).collect::<String>()
    };
    assert_eq!(layouts(""), "0120120120");
    assert_eq!(layouts("~1"), "0011122220");
    assert_eq!(layouts("~2"), "0122222222");
    assert_eq!(layouts("~2 FLIP_TO=4"), "0121212121");
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_bytes_are_read_or_refused_with_a_line(
        header in r#"[0-2] [0-3]x[0-3](~[0-9])?( (ABOUT|CHERO|DOT_COLORS)=[-0-9.,"'\\xu\n]{0,5}){0,2}"#,
        body in proptest::collection::vec(prop_oneof![any::<u8>(), Just(0x1B), Just(b'['), Just(b'm')], 0..30),
    ) {
        match MazeFile::read(Content([header.as_bytes(), b"\n", &body].concat())) {
            Ok(file) => {
                let state = maze_of(file).state();
                let json = serde_json::to_string(&state).unwrap();
                prop_assert_eq!(state, serde_json::from_str(&json).unwrap());
            }
            Err(error) => prop_assert!(error.to_string().starts_with("line ")),
        }
    }

    #[test]
    fn any_maze_plays_and_stays_sound(
        (width, height, cells) in (1..6usize, 1..5usize, "[ .o=:l~<>^v+║A7]{20}"),
        place in -2..7,
    ) {
        let text = format!("1 {width}x{height} RHERO={place} RGHOST=1 RFRUIT={place}\n{cells}");
        let mut maze = maze_of(read(&text).unwrap());
        play(&mut maze, "h<wait:300>k<wait:300>l<wait:2000>j<wait:300>e1 8 9 <Enter>h<wait:99>");
        prop_assert!(Maze::resume(maze.state()).is_ok());
    }
}
