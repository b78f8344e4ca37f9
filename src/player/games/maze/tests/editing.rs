//! The editor.

use runegrid::{App, Button, Modifiers, Mouse, MouseAction, Rect};

use super::*;
use crate::games::maze::heading::Heading;

const ROOM: [&str; 5] = ["╔═════╗", "║     ║", "║     ║", "║   · ║", "╚═════╝"];

fn rows(maze: &Maze) -> Vec<&str> {
    text_of(maze).lines().skip(1).collect()
}

#[test]
fn walls_join_and_part_and_strokes_are_undone_whole() {
    let mut maze = arena("", &ROOM);
    let screen = play(&mut maze, "ell<S-Down><S-Down>");
    let parted = ["╔══╦══╗", "║  ║  ║", "║  ║  ║", "║  ║· ║", "╚══╩══╝"];
    assert_eq!(rows(&maze), parted);
    assert!(screen.flatten().shows("1 unreachable"));
    play(&mut maze, "kx");
    assert_eq!(rows(&maze), ["╔══╦══╗", "║  ╨  ║", "║     ║", "║  ╥· ║", "╚══╩══╝"]);
    play(&mut maze, "uu");
    assert_eq!(rows(&maze), ROOM);
    play(&mut maze, "<C-y>");
    assert_eq!(rows(&maze), parted);
}

#[test]
fn a_quick_drag_leaves_no_gaps_and_a_click_picks_a_brush() {
    let mut maze = arena("", &ROOM);
    let screen = play(&mut maze, "e");
    let mut mouse = |action, layer: usize, cell: (i32, i32)| {
        let pixel = screen.layers()[layer].lattice.pixels(Rect::new(cell.0, cell.1, 1, 1)).origin();
        maze.editor_mouse(Mouse {
            hit: None,
            action,
            cell: cell.into(),
            pixel,
            modifiers: Modifiers::empty(),
        });
    };
    mouse(MouseAction::Press(Button::Left), 2, (3, 0));
    mouse(MouseAction::Press(Button::Left), 0, (1, 2));
    mouse(MouseAction::Move, 0, (4, 2));
    mouse(MouseAction::Release(Button::Left), 0, (4, 2));
    mouse(MouseAction::Move, 0, (5, 2));
    assert_eq!(rows(&maze)[2], "║■■■■ ║");
    play(&mut maze, "u");
    assert_eq!(rows(&maze), ROOM);
}

#[test]
fn columns_and_rows_come_and_go_and_the_starts_keep_their_cells() {
    let mut maze = arena("CHERO=4.5 RHERO=2.5", &ROOM);
    let before = text_of(&maze).to_owned();
    play(&mut maze, "ehk<C-Right><C-Right><C-Up>");
    assert_eq!(rows(&maze), ["╔═══════╗", "║       ║", "║     · ║", "╚═══════╝"]);
    assert_eq!(maze.board.hero, (6, 1).into());
    play(&mut maze, "j<C-Down><C-Left>");
    assert_eq!(rows(&maze), ["╔══════╗", "║      ║", "║    · ║", "║    · ║", "╚══════╝"]);
    play(&mut maze, "lllluuuuu");
    assert_eq!(text_of(&maze), before);
    assert!(play(&mut maze, &"<C-Left>".repeat(7)).flatten().shows("at least 1"));
    assert!(Maze::resume(maze.state()).is_ok());
}

#[test]
fn a_wall_that_ends_in_a_doubled_column_or_row_stays_in_one_piece() {
    let file = read("1 5x4\n·····\n·╞═╗·\n···╨·\n·····\n").unwrap();
    let text = |way, at: (i32, i32)| {
        String::from_utf8(file.resized(way, at.into()).unwrap().content.0).unwrap()
    };
    let rows = |text: String| text.split_once('\n').unwrap().1.to_owned();
    assert_eq!(rows(text(Heading::Right, (1, 0))), "······\n·╞══╗·\n····╨·\n······\n");
    assert_eq!(rows(text(Heading::Down, (0, 2))), "·····\n·╞═╗·\n···║·\n···╨·\n·····\n");
}

#[test]
fn what_is_not_changed_keeps_its_bytes() {
    let text = "\u{FEFF}2 3x1 RHERO=0.5 \\\r\n NOTE='a'\r\n\x1b[31m.\x1b[m o\r\n・ ●\r\nsurplus";
    let mut maze = maze_of(read(text).unwrap());
    play(&mut maze, "e<PageDown>3 l9 ");
    let arguments = "'a' CHERO=1.5,2.5 CFRUIT=1.5 CGHOST=1.5";
    assert_eq!(text_of(&maze), text.replace("・ ", "・·").replace("'a'", arguments));
}

#[test]
fn a_file_that_changes_under_the_editor_is_kept_beside_the_edited_one() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let path = folder.path().join("room.txt");
    let text = text_of(&arena("", &ROOM)).to_owned();
    std::fs::write(&path, text.replace("╗", "╗ ")).unwrap();
    let args = Args { name: Some(path.clone()), edit: true, colors: None };
    let mut maze = Maze::open(&args, &[]).unwrap();
    play(&mut maze, "l4 <C-s>");
    assert_eq!(read("room.txt"), text_of(&maze));

    std::fs::write(&path, &text).unwrap();
    play(&mut maze, "l <C-s>l <C-s>");
    assert_eq!([read("room.txt"), read("room-1.txt")], [&text, text_of(&maze)]);
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 2);
}

#[test]
fn unsaved_work_is_asked_about_and_can_be_dropped() {
    let mut maze = arena("", &ROOM);
    play(&mut maze, "l<wait:100>");
    let game = maze.game.clone();
    play(&mut maze, "e4 <Enter>l<wait:100>");
    assert_eq!(maze.game.score, 50);
    assert!(!maze.may_close());
    assert!(play(&mut maze, "").flatten().shows("Save your changes?"));
    play(&mut maze, "<Esc><Esc>n");
    assert_eq!((rows(&maze), &maze.game), (ROOM.to_vec(), &game));
    assert!(maze.may_close());
}

#[test]
fn saving_over_the_maze_of_a_game_in_progress_asks_first() {
    let mut maze = arena("", &ROOM).used_for(crate::shared::progress::Purpose::Verifying);
    play(&mut maze, "l<wait:300>");
    assert!(play(&mut maze, "e4 <C-s>").flatten().shows("This ends your game"));
    assert!(maze.has_unsaved_edits());
    play(&mut maze, "<C-s>");
    assert!(!maze.has_unsaved_edits());
}
