//! The player's parsers, through the words of its commands. No input ever chooses those words.

use std::fs;

use clap::Parser;
use runegrid::{App, Headless, Options, Screen};

use crate::cli::{Cli, Command};
use crate::scratch::{Target, confined, gzip, parts, write};
use crate::shared::scene::Scene;

pub const ALL: &[(&str, Target)] = &[
    ("ttyrec", ttyrec),
    ("asciicast", any_file),
    ("any-file", any_file),
    ("profile", profile),
    ("maze", maze),
    ("editor", editor),
    ("ppn", ppn),
    ("csv", csv),
    ("save", save),
    ("replay", replay),
];

/// Plays keys to a scene, and returns its last screen. Its prompt can open no other scene.
fn play(command: &[&str], keys: &str) -> Option<Screen> {
    let cli = Cli::try_parse_from(["runegrid"].iter().chain(command)).ok()?;
    let Some(Command::Scene(command)) = cli.command else { return None };
    let mut scene = Scene::from(crate::scenes::open(command, false).ok()?);
    let mut app: &mut dyn App = scene.app.as_mut();
    let mut run = Headless::start(&mut app, Options::default()).ok()?;
    run.keys(keys).ok()?;
    Some(run.frame().0.clone())
}

fn succeeds(command: &[&str]) -> bool {
    crate::run(Parser::parse_from(["runegrid"].iter().chain(command))).is_ok()
}

fn ttyrec(input: &[u8]) {
    play(&["view", write("game.ttyrec", input)], "<Home><Right><End>");
}

fn any_file(input: &[u8]) {
    play(&["view", write("download", input)], "<Home><Right><End>");
}

/// A profile, and the output of its game.
fn profile(input: &[u8]) {
    let [profile, output] = parts(input);
    let header = [0, 0, output.len() as u32].map(u32::to_le_bytes);
    let ttyrec = write("game.ttyrec", &[header.as_flattened(), output].concat());
    play(&["view", ttyrec, "--profile", write("game.toml", profile)], "<point:1,1>");
}

/// A maze, and its table of colours.
fn maze(input: &[u8]) {
    let [maze, colors] = parts(input);
    let command = ["maze", write("maze.txt", maze), "--colors", write("colors.toml", colors)];
    if play(&command, "h<wait:900>k<wait:900>l<wait:900>j<wait:900>e").is_some() {
        assert!(succeeds(&["check", "maze.txt"]));
    }
}

/// A maze, and the keys that edit it. What they save must be a maze.
fn editor(input: &[u8]) {
    let [maze, keys] = parts(input);
    // A game with no chasers would go on for as long as it is waited for.
    let Some(keys) = confined(keys).filter(|keys| !keys.contains("wait")) else { return };
    if play(&["maze", write("maze.txt", maze), "--edit"], &format!("{keys}<C-s>")).is_some() {
        assert!(play(&["maze", "maze.txt"], "").is_some());
    }
}

fn ppn(input: &[u8]) {
    board(write("game.ppn", input));
}

fn csv(input: &[u8]) {
    board(write("game.csv", input));
}

/// A game must look the same when it has been saved and read again.
fn board(file: &str) {
    let _ = fs::remove_file("game-1.ppn");
    let Some(shown) = play(&["board", file, "--annotate=algebraic"], "<Home><End>s") else {
        return;
    };
    let saved = play(&["board", "game-1.ppn", "--annotate=algebraic"], "");
    assert!(saved.expect("a saved game can be read").layers() == shown.layers());
    assert!(succeeds(&["board", file, "--text", "--style=duo"]));
}

/// A save says where its maze belongs, so none of these keys may be one that writes the maze.
fn save(input: &[u8]) {
    write("runegrid/saves/maze-1.save", &gzip(input));
    play(&["maze"], "hj <wait:300>kl.>g<Enter>ia<Esc>uzb<Esc>o<Tab>");
}

fn replay(input: &[u8]) {
    let file = write("game.replay", &gzip(input));
    play(&["replay", file], "<Home><Right><End>");
    succeeds(&["replay", file, "--verify"]);
}
