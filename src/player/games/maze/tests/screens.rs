//! What is painted.

use runegrid::{App, Cell, CellSizes, Color, Scrolling, Size, View};

use super::*;
use crate::games::maze::format::Kind;
use crate::games::maze::paint::ART;
use crate::games::maze::tables::TABLES;

fn colors(maze: &mut Maze, at: (i32, i32)) -> (Color, Color) {
    let cell = play(maze, "<Enter>").layers()[0].grid.get(at).unwrap();
    (cell.fg, cell.bg)
}

#[test]
fn every_chaser_and_fruit_has_a_picture() {
    let breeds = (0..16).map(|index| &TABLES.breed(index).name);
    for name in breeds.chain((1..20).map(|level| &TABLES.fruit(level).name)) {
        assert_ne!(ART.still(name), Cell::EMPTY, "{name}");
    }
}

#[test]
fn two_colours_go_by_what_a_wall_connects_to() {
    let text = "1 9x5~4 GHOSTS=0 WALL_COLORS=\\x02 MORTAR_COLORS=\\x03\n\
                ╔═╤═════╗\n║.│.....║\n║..╞╡.─=║\n║.......║\n╚═══════╝";
    let mut maze = maze_of(read(text).unwrap());
    let seen = [(2, 1), (3, 2), (6, 2)].map(|at| colors(&mut maze, at).0);
    assert_eq!(seen, [2, 3, 2].map(|index| TABLES.palette[index]));
}

#[test]
fn escapes_come_before_the_table_and_that_before_the_header() {
    let text = "1 4x1 GHOSTS=0 CHERO=3 RHERO=0 WALL_COLORS=\\x12 DOT_COLORS=\\x03\n\
                \x1b[38;2;1;2;3;48;5;16m.\x1b[m.═ ";
    let mut maze = maze_of(read(text).unwrap());
    maze.colors.insert(Kind::Dot, Color::WHITE);
    assert_eq!(colors(&mut maze, (0, 0)), (Color::rgb(1, 2, 3), Color::BLACK));
    assert_eq!(colors(&mut maze, (1, 0)).0, Color::WHITE);
    assert_eq!(colors(&mut maze, (2, 0)), (TABLES.palette[2], TABLES.palette[1]));
}

#[test]
fn the_level_gets_its_number_once_its_icons_are_ambiguous() {
    for (level, end) in [(1, " ●"), (3, " ●&♠"), (14, " )♣♣♣♣♣♣"), (15, " ♣♣♣♣♣♣♣15")]
    {
        let mut maze = bundled("garden");
        maze.game.level = level;
        let text = play(&mut maze, "").flatten().to_text();
        assert!(text.lines().nth_back(1).unwrap().ends_with(end), "{text}");
    }
}

#[test]
fn the_hero_shows_between_the_bars_in_any_window() {
    let cells = CellSizes { map: Size::new(16, 16), text: Size::new(10, 20) };
    let mut maze = bundled("ramparts");
    for (scrolling, keys) in [(Scrolling::Follow, "l<wait:900>"), (Scrolling::Flip, "j<wait:900>")]
    {
        play(&mut maze, keys);
        let mut view = View::default();
        view.scrolling = scrolling;
        for size in [Size::new(0, 0), Size::new(9, 9), Size::new(200, 150), Size::new(3000, 90)] {
            let mut screen = Screen::new(size, cells);
            maze.paint(&mut screen, &view);
            let layer = &screen.layers()[0];
            let [x, y] = layer.sprites.last().unwrap().center.map(|it| it as i32);
            let shows = maze.frame.maze.contains(layer.area().origin() + (x, y).into());
            assert_eq!(shows, size.height > 56, "{size}");
        }
    }
}
