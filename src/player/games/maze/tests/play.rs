//! The rules, and saving them.

use crate::shared::progress::Progress;
use runegrid::{App, Point};

use super::*;
use crate::games::maze::State;
use crate::games::maze::heading::Heading;
use crate::games::maze::library::BUNDLED;
use crate::games::maze::rules::{Form, Phase, Steps};

fn run(maze: &mut Maze, way: Heading, ticks: u32) -> Point {
    maze.game.steer(Some(way));
    (0..ticks).for_each(|_| maze.tick());
    maze.game.hero.walker.cell
}

const FORK: [&str; 4] = ["-------", "|.....|", "---.---", "-------"];

#[test]
fn a_turn_waits_for_its_corner_and_may_come_a_little_late() {
    for (ticks, end) in [(1, (3, 2)), (18, (3, 2)), (22, (5, 1))] {
        let mut maze = arena("", &FORK);
        run(&mut maze, Heading::Right, ticks);
        assert_eq!(run(&mut maze, Heading::Down, 60), end.into(), "after {ticks}");
    }
}

#[test]
fn tunnels_teleporters_and_passages_lead_on_and_doors_do_not() {
    for (row, ticks, column) in
        [("  .. ", 24, 4), ("<  |>.", 16, 4), ("l  .|", 30, 0), ("=  .|", 30, 1)]
    {
        let mut maze = arena("", &[&"-".repeat(row.len()), row]);
        assert_eq!(run(&mut maze, Heading::Left, ticks).x, column, "{row}");
    }
}

#[test]
fn a_hunter_takes_lives_until_the_game_is_over() {
    let mut maze = arena("GHOSTS=1 RGHOST=1.5 CGHOST=5.5 ROGHOST=0", &FORK);
    assert_eq!(maze.tick_interval(), None);
    for lives in [2, 1, 0] {
        let checkpoint = maze.checkpoint();
        play(&mut maze, "<Left><wait:60000>");
        assert_eq!((maze.game.lives, maze.tick_interval()), (lives, None));
        assert_ne!(maze.checkpoint(), checkpoint);
    }
    assert!(maze.is_over());
}

#[test]
fn a_pellet_makes_a_grub_that_rolls_home_and_hatches() {
    let rows = ["----------", "| o     |.", "|.--------", "----------"];
    let mut maze = arena("GHOSTS=1 RGHOST=1.5 CGHOST=7.5 ROGHOST=0", &rows);
    run(&mut maze, Heading::Right, 6);
    assert_eq!((maze.game.score, maze.game.chasers[0].form), (50, Form::Grub));
    run(&mut maze, Heading::Right, 60);
    let chaser = &maze.game.chasers[0];
    assert_eq!((maze.game.score, chaser.form, chaser.walker.cell.x), (250, Form::Hunter, 7));
}

/// Makes for the nearest food by a way that keeps clear of hunters.
fn bot(maze: &Maze) -> Option<Heading> {
    let (game, board) = (&maze.game, &maze.board);
    let hunters = game.chasers.iter().filter(|it| it.form == Form::Hunter && it.wait == 0);
    let danger = board.walks(hunters.map(|it| it.walker.nearest_cell(board)));
    let room = |at| danger.at(at).unwrap_or(99);
    let food = Steps::flood(board.size, game.food.iter().copied(), |at, way| {
        Some(board.step(at, way)).filter(|&next| board.is_open(at, way) && room(next) > 2)
    });
    let here = game.hero.walker.cell;
    let ways = Heading::ALL.into_iter().filter(|&way| board.is_open(here, way));
    ways.min_by_key(|&way| {
        let next = board.step(here, way);
        (3u32.saturating_sub(room(next)), food.at(next).unwrap_or(u32::MAX))
    })
}

#[test]
fn a_careful_player_wins_each_bundled_maze_and_sees_fruit() {
    for (name, _) in BUNDLED {
        let (mut maze, mut saw_fruit) = (bundled(name), false);
        for _ in 0..20_000 {
            if maze.game.hero.walker.progress == 0 {
                maze.game.steer(bot(&maze));
            }
            maze.tick();
            saw_fruit |= maze.game.fruit.is_some();
            if maze.game.level == 2 || maze.game.phase == Phase::Over {
                break;
            }
        }
        assert_eq!(
            (maze.game.level, saw_fruit),
            (2, true),
            "{name}: {} left",
            maze.game.food.len()
        );
    }
}

#[test]
fn resuming_equals_playing_on() {
    let steps = "h<wait:900> k<wait:700>l <wait:4000>p p<wait:500>j e1<Space><S-Up> u <C-y><Enter> \
                 l<wait:800> <Esc><Esc> n h<wait:9000> l<wait:20000>";
    let (mut whole, mut parted) = (bundled("garden"), bundled("garden"));
    for keys in steps.split_whitespace() {
        let json = serde_json::to_string(&parted.state()).unwrap();
        parted = Maze::resume(serde_json::from_str(&json).unwrap()).unwrap();
        assert_eq!(play(&mut whole, keys).layers(), play(&mut parted, keys).layers(), "{keys}");
        assert_eq!(whole.state(), parted.state(), "{keys}");
    }
    assert!(whole.game.score > 0);
}

#[test]
fn an_inconsistent_state_is_refused() {
    let harms: [fn(&mut State); 7] = [
        |state| state.game.layout = 2,
        |state| state.game.level = 0,
        |state| state.game.hero.walker.cell.x = i32::MAX,
        |state| state.game.chasers[0].walker.progress = 9999,
        |state| _ = state.game.food.insert(Point::new(0, 0)),
        |state| state.content.0.truncate(300),
        |state| state.editor.as_mut().unwrap().cursor.y = -1,
    ];
    for (index, harm) in harms.into_iter().enumerate() {
        let mut maze = bundled("garden");
        maze.edit();
        let mut state = maze.state();
        harm(&mut state);
        assert!(Maze::resume(state).is_err(), "{index}");
    }
}

#[test]
fn a_new_game_is_asked_about_except_in_a_replay_from_before_the_question() {
    let mut maze = bundled("garden");
    assert!(play(&mut maze, "h<wait:900><C-n><C-n>").flatten().shows("End this game?"));
    let game = maze.game.clone();
    play(&mut maze, "<wait:900>n");
    assert!(game.score > 0 && maze.game == game);

    let json = serde_json::to_string(&maze.state()).unwrap().replace(r#","new_game":"Hidden""#, "");
    let mut replayed = Maze::resume(serde_json::from_str(&json).unwrap()).unwrap();
    play(&mut replayed, "<C-n>");
    play(&mut maze, "<C-n>y");
    assert_eq!([maze.game.score, replayed.game.score], [0, 0]);
}
