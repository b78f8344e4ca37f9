//! Saved games, which only a real window writes.

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::tempdir;

use super::x11::{Desktop, Window, eventually};
use crate::fixtures::*;
use crate::replay::rewrite;

fn save(folder: &Path, number: u32) -> PathBuf {
    folder.join(format!("data/runegrid/saves/dungeon-{number}.save"))
}

fn quit(mut window: Window) {
    window.keys("Q Return");
    assert!(eventually("the exit", || window.program.0.try_wait().unwrap()).success());
}

/// Plays some keys to a window, which is left open, and returns the seed in its title.
fn play<'a>(desktop: &'a Desktop, folder: &Path, keys: &str) -> (Window<'a>, String) {
    let window = desktop.open(&mut runegrid(folder, &["--keys", keys]));
    let seed = window.title().rsplit(' ').next().unwrap().trim_end_matches(')').to_owned();
    (window, seed)
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn resuming_gives_the_game_that_playing_on_would_have_and_a_seed_leaves_it_alone() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let (window, seed) = play(&desktop, folder.path(), "kkoo<Tab>");
    quit(window);
    let saved = fs::read(save(folder.path(), 1)).unwrap();
    let text = |arguments: &[&str]| output_of(runegrid(folder.path(), arguments).arg("--text"));
    let played_on = text(&["dungeon", "--seed", &seed, "--keys", "kkoo<Tab>o<Tab><Tab>o"]);
    assert_eq!(text(&["--keys", "o<Tab><Tab>o"]), played_on);

    quit(desktop.open(&mut runegrid(folder.path(), &["dungeon", "--seed", "1", "--keys", "ooo"])));
    assert!(fs::read(save(folder.path(), 1)).unwrap() == saved && !save(folder.path(), 2).exists());
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn two_windows_keep_both_games_even_when_they_are_killed() {
    let (desktops, folder) = ([Desktop::start(), Desktop::start()], tempdir().unwrap());
    let open_both = |keys| {
        let mut number = 0;
        let mut seeds = desktops
            .each_ref()
            .map(|desktop| {
                let opened = play(desktop, folder.path(), keys);
                number += 1;
                eventually("a checkpoint", || save(folder.path(), number).exists().then_some(()));
                opened
            })
            .map(|(_killed, seed)| seed);
        seeds.sort();
        seeds
    };
    let seeds = open_both("............");
    assert_ne!(seeds[0], seeds[1]);
    assert_eq!(open_both(""), seeds);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_damaged_or_newer_save_is_reported_and_kept() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let (mut window, _) = play(&desktop, folder.path(), "k");
    // A signal saves, as quitting does.
    desktop.run(&format!("kill -TERM {}", window.program.0.id()));
    assert!(eventually("the exit", || window.program.0.try_wait().unwrap()).success());
    let (first, second) = (save(folder.path(), 1), save(folder.path(), 2));
    let whole = fs::read(&first).unwrap();
    fs::write(&second, &whole[..whole.len() - 5]).unwrap();
    rewrite(&first, r#""version":1"#, r#""version":2"#);
    let before = [&first, &second].map(|path| fs::read(path).unwrap());

    let said =
        String::from_utf8(runegrid(folder.path(), &["--text"]).output().unwrap().stderr).unwrap();
    assert!(
        ["dungeon-1.save", "newer", "dungeon-2.save", "cut off"]
            .iter()
            .all(|word| said.contains(word)),
        "{said}"
    );
    quit(play(&desktop, folder.path(), "k").0);
    assert!(
        [&first, &second].map(|path| fs::read(path).unwrap()) == before
            && save(folder.path(), 3).exists()
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_maze_played_in_real_time_verifies_and_resumes_where_its_replay_ends() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let keys = "<Left><wait:2500><Up><wait:300>p";
    let mut window = desktop.open(&mut runegrid(
        folder.path(),
        &["maze", "cellar", "--keys", keys, "--record", "game.replay"],
    ));
    let text = |arguments: &[&str]| output_of(runegrid(folder.path(), arguments).arg("--text"));
    let is_paused = || {
        let shown =
            runegrid(folder.path(), &["replay", "game.replay", "--text"]).output().unwrap().stdout;
        String::from_utf8(shown).unwrap().to_lowercase().contains("paused")
    };
    eventually("the pause", || is_paused().then_some(()));
    desktop.run(&format!("kill -TERM {}", window.program.0.id()));
    eventually("the exit", || window.program.0.try_wait().unwrap());

    output_of(&mut runegrid(folder.path(), &["replay", "game.replay", "--verify"]));
    let letters = |text: String| text.replace([' ', '\n'], "");
    assert_eq!(letters(text(&["maze"])), letters(text(&["replay", "game.replay"])));
    assert_eq!(text(&["maze", "cellar"]), text(&["maze"]));
    assert_ne!(text(&["maze", "garden"]), text(&["maze"]));
}
