//! Every way in which a window can end keeps the player's game.

use std::fs;
use std::path::Path;

use runegrid::image::RgbaImage;
use runegrid::{Hue, Palette};
use tempfile::tempdir;

use super::x11::{Desktop, Window, eventually};
use crate::fixtures::*;

fn text(folder: &Path, arguments: &[&str]) -> String {
    output_of(runegrid(folder, arguments).arg("--text"))
}

/// A dungeon that has been shown, and its seed.
fn play<'a>(desktop: &'a Desktop, folder: &Path, arguments: &[&str]) -> (Window<'a>, String) {
    let window = desktop.open(&mut runegrid(folder, arguments));
    window.shows("the dungeon", |picture| !ink_of(picture).is_empty());
    let seed = window.title().rsplit(' ').next().unwrap().trim_end_matches(')').to_owned();
    (window, seed)
}

/// Keys that wait a turn and then point again and again, so that input never pauses.
fn keys_without_a_pause() -> String {
    format!(".{}", "<wait:100><Esc>".repeat(400))
}

fn assert_resumes(folder: &Path, seed: &str) {
    let played_on = text(folder, &["dungeon", "--seed", seed, "--keys", ".o"]);
    assert_eq!(text(folder, &["--keys", "o"]), played_on);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_lost_display_saves_the_game() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let (mut window, seed) = play(&desktop, folder.path(), &["--keys", &keys_without_a_pause()]);
    desktop.end();
    assert!(!window.exit_status().success());
    assert_resumes(folder.path(), &seed);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn repeated_hangups_save_the_game() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let (mut window, seed) = play(&desktop, folder.path(), &["--keys", &keys_without_a_pause()]);
    let id = window.program.0.id();
    // A stopped process receives both signals at once when it continues.
    for signal in ["STOP", "HUP", "TERM", "CONT"] {
        desktop.run(&format!("kill -{signal} {id}"));
    }
    assert!(window.exit_status().success());
    assert_resumes(folder.path(), &seed);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_pause_saves_the_game_so_that_a_kill_loses_nothing() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let (window, seed) = play(&desktop, folder.path(), &["--keys", "."]);
    let save = folder.path().join("data/runegrid/saves/dungeon-1.save");
    eventually("the save", || save.exists().then_some(()));
    drop(window);
    assert_resumes(folder.path(), &seed);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_window_that_was_opened_by_accident_never_hides_a_played_game() {
    const KEYS: &str = "............";
    let (desktops, folder) = ([Desktop::start(), Desktop::start()], tempdir().unwrap());
    let (played, seed) = play(&desktops[0], folder.path(), &["--keys", KEYS]);
    let (accident, _) = play(&desktops[1], folder.path(), &["--keys", "."]);
    for mut window in [played, accident] {
        window.keys("Q Return");
        assert!(window.exit_status().success());
    }
    let expected =
        text(folder.path(), &["dungeon", "--seed", &seed, "--keys", &format!("{KEYS}o")]);
    assert_eq!(text(folder.path(), &["--keys", "o"]), expected);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_failed_save_stops_the_first_close_and_sets_the_status() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    fs::write(folder.path().join("data"), "a file in place of the folder").unwrap();
    let (mut window, _) = play(&desktop, folder.path(), &["--keys", &keys_without_a_pause()]);
    let alarm = bytes(Palette::default().legible()[Hue::LightRed]);
    let has_error = |picture: &RgbaImage| {
        (0..30).any(|y| (0..picture.width()).filter(|&x| picture[(x, y)].0 == alarm).count() > 200)
    };
    window.request_close();
    window.shows("the failure", has_error);
    window.request_close();
    assert_eq!(window.exit_status().code(), Some(1));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn closing_a_seeded_game_asks_first() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let (mut window, _) = play(&desktop, folder.path(), &["dungeon", "--seed", "1", "--keys", "."]);
    let before = window.shows("the dungeon", |_| true);
    window.request_close();
    window.shows("the question", |picture| *picture != before);
    window.keys("Return");
    assert!(window.exit_status().success());
}

#[test]
fn quitting_speaks_of_losing_only_a_game_that_is_not_saved() {
    let folder = tempdir().unwrap();
    assert!(text(folder.path(), &["--keys", ".Q"]).contains("save and quit"));
    let seeded = text(folder.path(), &["dungeon", "--seed", "1", "--keys", ".Q"]);
    assert!(seeded.contains("lose this game"));
}
