//! The menu of games.

use std::path::Path;

use tempfile::tempdir;

use crate::fixtures::*;

fn after(folder: &Path, scene: &[&str], keys: &str) -> String {
    output_of(runegrid(folder, scene).args(["--text", "--keys", keys]))
}

#[test]
fn a_game_that_was_started_in_the_menu_ends_there() {
    let folder = tempdir().unwrap();
    let after = |keys| after(folder.path(), &["menu"], keys);
    assert!(after("").contains("Terminal games"));
    assert!(!after("<Down><Down><Enter>").contains("Terminal games"));
    assert!(after("<Down><Down><Enter><Enter>q").contains("Terminal games"));
}

#[test]
fn the_menu_key_leads_back_to_the_game_as_it_was() {
    let folder = tempdir().unwrap();
    let after = |keys| after(folder.path(), &["dungeon", "--seed", "7"], keys);
    assert!(after("oo<F7>").contains("dungeon, depth 1 (seed 7)"));
    assert_eq!(after("oo<F7><Enter>"), after("oo"));
    assert_eq!(after("oo<F7><Esc>"), after("oo"));
}

#[cfg(unix)]
#[test]
fn a_command_is_added_run_and_removed() {
    let folder = tempdir().unwrap();
    let after = |keys: &str| after(folder.path(), &["menu"], &format!("jjjjjjj{keys}"));
    after("<Enter>printf '%s-%s' a b<Enter>");
    assert!(after("").contains("printf '%s-%s' a b"));
    assert!(after("<Enter><until:a-b>").contains("a-b"));
    after("<Delete>");
    assert!(!after("").contains("printf"));
}

#[cfg(unix)]
#[test]
fn a_terminal_game_that_is_open_is_not_started_again() {
    let folder = tempdir().unwrap();
    std::os::unix::fs::symlink("/bin/sh", folder.path().join("moria")).unwrap();
    let script = "stty raw; echo first copy; cat";
    let keys = "<until:first copy><F7>jjjjjjj<Enter>";
    let game = ["run", "--text", "--keys", keys, "--", "./moria", "-c", script];
    assert!(output_of(&mut runegrid(folder.path(), &game)).contains("first copy"));
    let menu = [&game[..3], &["<until:first copy><F7>jjjjjjj"], &game[4..]].concat();
    assert!(output_of(&mut runegrid(folder.path(), &menu)).contains("Go back to the game"));
}

#[test]
fn a_tileset_that_is_opened_in_the_menu_goes_to_the_next_game() {
    let folder = tempdir().unwrap();
    std::fs::write(folder.path().join("mine.png"), runegrid::Bundled::Text.bytes()).unwrap();
    let screen = after(folder.path(), &["menu"], "<F6>open mine.png<Enter><Enter><F5>");
    assert!(screen.contains("mine.png") && !screen.contains("Terminal games"), "{screen}");
    // The tileset of a game under the menu stays with that game.
    let keys = "<F6>open mine.png<Enter><F7>jj<Enter><F5>";
    let screen = after(folder.path(), &["dungeon", "--seed", "7"], keys);
    assert!(screen.contains("square"), "{screen}");
}
