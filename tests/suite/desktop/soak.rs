//! Each scene under random keys, clicks, resizes and drops. `RUNEGRID_SOAK` gives the number of rounds.

use std::fs;
use std::path::Path;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use super::tmux::Tmux;
use super::window::{folder, save_sheet};
use super::x11::{Desktop, Window};
use super::xdnd::drop_file;
use crate::fixtures::*;

const RECORDING: &str = "nethack.ttyrec";
const REPLAY: &str = "maze.replay";
/// A program that prints a file, if it is given one, and then shows each key.
const ECHO: &str = "trap '' INT; exec /bin/cat \"$@\" - 2>&1";
const SCENES: [&[&str]; 10] = [
    &["dungeon", "--seed", "1"],
    &["dungeon", "--seed", "2", "--effect", "crt"],
    &["maze", "garden"],
    &["board", "chess"],
    &["view", "page.txt"],
    &["view", RECORDING],
    &["replay", REPLAY],
    &["run", "--", "/bin/sh", "-c", ECHO, "sh", "-v"],
    &["run", "--profile", "nethack", "--", "/bin/sh", "-c", ECHO, "sh", "level.txt"],
    &["menu"],
];
/// None of them quits, or enters a command at the prompt.
const KEYS: &str = "h j k l y u b n o x e f g i p r t 1 5 9 period comma greater space Tab Return \
    Up Down Left Right Home End Prior Next Delete BackSpace eacute F1 F2 F2 F3 F3 F4 F5 F11 \
    ctrl+plus ctrl+minus ctrl+0";
const FILES: [&str; 6] = ["red.png", "blue.bmp", "cut.png", "serif.ttf", "colors.txt", "page.txt"];

fn save_files(folder: &Path) {
    // These are copied, because a key saves a clip beside the recording.
    fs::write(folder.join(RECORDING), include_bytes!("../../../docs/pictures/nethack.ttyrec"))
        .unwrap();
    fs::write(folder.join(REPLAY), include_bytes!("../../recorded/maze.replay")).unwrap();
    save_sheet(&folder.join("red.png"), [255, 0, 0, 255]);
    save_sheet(&folder.join("blue.bmp"), [0, 0, 255, 255]);
    fs::write(folder.join("cut.png"), &fs::read(folder.join("red.png")).unwrap()[..200]).unwrap();
    let level = output_of(&mut runegrid(folder, &["view", RECORDING, "--text", "--keys", "<End>"]));
    fs::write(folder.join("level.txt"), level.trim_end()).unwrap();
    fs::write(folder.join("serif.ttf"), dejavu::serif::regular()).unwrap();
    fs::write(folder.join("colors.txt"), include_str!("../../../data/palettes/ember.txt")).unwrap();
}

fn rounds() -> usize {
    std::env::var("RUNEGRID_SOAK").map_or(8, |rounds| rounds.parse().unwrap())
}

fn play_round(window: &Window, scene: &str, folder: &Path, random: &mut Pcg64) {
    // The menu is only looked through, since its entries start the real games that are installed.
    let is_allowed = |input: &&str| scene != "menu" || !["Return", "space", "1"].contains(input);
    let (keys, id) = (Vec::from_iter(KEYS.split(' ').filter(is_allowed)), window.id);
    let pressed = Vec::from_iter((0..20).map(|_| *keys.choose(random).unwrap()));
    let (width, height) = (random.random_range(1..1200), random.random_range(1..800));
    let (x, y) = (random.random_range(0..width), random.random_range(0..height));
    let buttons = Vec::from_iter(["1", "3", "4", "5"].into_iter().filter(is_allowed));
    let button = buttons.choose(random).unwrap();
    window.desktop.run(&format!("xdotool windowsize {id} {width} {height}"));
    window.keys(&pressed.join(" "));
    window.desktop.run(&format!("xdotool mousemove --window {id} {x} {y} click {button}"));
    // This waits for an answer, so the program has kept up, and is alive.
    drop_file(window, &folder.join(FILES.choose(random).unwrap()));
}

fn resident_mib(window: &Window) -> u64 {
    let pages = fs::read_to_string(format!("/proc/{}/statm", window.program.0.id())).unwrap();
    pages.split(' ').nth(1).unwrap().parse::<u64>().unwrap() / 256
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn random_input_brings_no_panic_and_memory_stays_flat() {
    let rounds = rounds();
    let (desktop, mut random) = (Desktop::start(), Pcg64::seed_from_u64(1));
    for scene in SCENES {
        let folder = folder();
        save_files(folder.path());
        let said = fs::File::create(folder.path().join("said")).unwrap();
        let window = desktop.open(runegrid(folder.path(), scene).stderr(said));
        let memory = Vec::from_iter((0..rounds).map(|_| {
            play_round(&window, scene[0], folder.path(), &mut random);
            resident_mib(&window)
        }));
        let said = fs::read_to_string(folder.path().join("said")).unwrap();
        assert!(!said.contains("panicked"), "{said}");

        // The window's size, and so its memory, goes up and down.
        let peaks = memory.chunks(rounds.div_ceil(4)).flat_map(|part| part.iter().max());
        let peaks = Vec::from_iter(peaks);
        println!("{}: at most {peaks:?} MiB in each quarter", scene[0]);
        assert!(*peaks[peaks.len() - 1] < peaks[0] + 100, "{scene:?}");
    }
}

#[test]
#[ignore = "needs tmux: run scripts/test"]
fn random_input_in_a_terminal_brings_no_panic() {
    let names = "h j k l y u b n o x e f g i p r t 1 5 . , > Space Tab Enter Up Down Left Right \
        Home End PageUp PageDown Delete BSpace é F1 F2 F3 F4 F5";
    let (keys, mut random) = (Vec::from_iter(names.split(' ')), Pcg64::seed_from_u64(1));
    let folder = folder();
    save_files(folder.path());
    let recording = folder.path().join(RECORDING);
    for scene in [SCENES[0], SCENES[2], SCENES[3], &["view", recording.to_str().unwrap()]] {
        let tmux = Tmux::start(&[&[env!("CARGO_BIN_EXE_runegrid"), "--tty"], scene].concat());
        tmux.screen("first frame", |screen| screen.trim().lines().count() > 2);
        for _ in 0..rounds() {
            let [width, height] = [200, 60].map(|most| random.random_range(1..most));
            tmux.run(&["resize-window", "-x", &width.to_string(), "-y", &height.to_string()]);
            let pressed = Vec::from_iter((0..20).map(|_| *keys.choose(&mut random).unwrap()));
            tmux.keys(&pressed.join(" "));
            let mut place = || (random.random_range(0..width), random.random_range(0..height));
            tmux.drag(place(), place());
        }
        // A new size is followed only once all earlier input has been taken.
        tmux.run(&["resize-window", "-x", "210", "-y", "70"]);
        tmux.screen("frame of the new size", |screen| screen.trim_end().lines().count() > 35);
        tmux.signal("TERM");
        let screen = tmux.shows("status ");
        assert!(!screen.contains("panicked") && !screen.contains("status 101"), "{screen}");
    }
}
