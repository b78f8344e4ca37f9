//! Unsaved work in the maze editor and on a board, when a signal ends the window.

use std::fs;
use std::path::Path;

use tempfile::tempdir;

use super::x11::{Desktop, Window, eventually};
use crate::fixtures::*;

const LANE: &str = "1 7x3 GHOSTS=0 CHERO=1.5 RHERO=1.5\n╔═════╗\n║     ║\n╚═════╝\n";

fn saves(folder: &Path) -> usize {
    let files = fs::read_dir(folder.join("data/runegrid/saves")).into_iter().flatten().flatten();
    files.filter(|file| file.path().extension() == Some("save".as_ref())).count()
}

fn await_exit(mut window: Window) {
    assert!(eventually("the exit", || window.program.0.try_wait().unwrap()).success());
}

fn terminate(window: Window) {
    window.desktop.run(&format!("kill -TERM {}", window.program.0.id()));
    await_exit(window);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn edits_are_offered_again_and_do_not_overwrite_a_newer_file() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    let edit = |keys| runegrid(folder.path(), &["maze", "lane.txt", "--edit", "--keys", keys]);
    fs::write(folder.path().join("lane.txt"), LANE).unwrap();
    let window = desktop.open(&mut edit("l3 <C-s>l4 "));
    eventually("the saved dot", || read("lane.txt").contains('·').then_some(()));
    let is_offered = || output_of(edit("").arg("--text")).contains("·■");
    eventually("the unsaved pellet", || is_offered().then_some(()));
    terminate(window);

    let newer = LANE.replace("     ", "   ··");
    fs::write(folder.path().join("lane.txt"), &newer).unwrap();
    let window = desktop.open(&mut edit("<C-s>"));
    eventually("the end of the save", || (saves(folder.path()) == 0).then_some(()));
    terminate(window);
    assert_eq!([read("lane.txt"), read("lane-1.txt")], [newer, LANE.replace("     ", " ·■  ")]);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_game_on_a_maze_that_was_just_edited_is_resumed_by_its_name() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    fs::write(folder.path().join("lane.txt"), LANE).unwrap();
    let keys = "el3 l l <C-s><Esc>lp";
    let window = desktop.open(&mut runegrid(folder.path(), &["maze", "lane.txt", "--keys", keys]));
    let shown = || output_of(&mut runegrid(folder.path(), &["maze", "lane.txt", "--text"]));
    eventually("the paused game", || shown().contains("Paused").then_some(()));
    terminate(window);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn moves_are_offered_again_until_they_are_saved_or_discarded() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    fs::write(folder.path().join("game.ppn"), "1. t@(1,1) 2. cS@(1,1) 3. a1-(0.5,0.5)").unwrap();
    let board = |keys| runegrid(folder.path(), &["board", "game.ppn", "--keys", keys]);
    let text = |more: &[&str]| output_of(runegrid(folder.path(), &["board", "--text"]).args(more));
    let leave_unsaved = || {
        let window = desktop.open(&mut board("u"));
        eventually("the save", || (saves(folder.path()) == 1).then_some(()));
        terminate(window);
    };
    let whole = text(&["game.ppn"]);

    leave_unsaved();
    assert_eq!(text(&["game.ppn"]), whole);
    let window = desktop.open(&mut board("s"));
    eventually("the end of the save", || (saves(folder.path()) == 0).then_some(()));
    terminate(window);
    assert_eq!(text(&["game-1.ppn"]), text(&["game.ppn", "--move", "2"]));

    leave_unsaved();
    let window = desktop.open(&mut board(""));
    window.keys("q q");
    await_exit(window);
    assert_eq!(saves(folder.path()), 0);
}
