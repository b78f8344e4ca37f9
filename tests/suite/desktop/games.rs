//! Debian's own games through the pseudo-terminal, and a hosted program in a real window.

use std::fs;
use std::path::Path;
use std::process::Command;

use tempfile::{TempDir, tempdir};

use super::x11::{Desktop, eventually};
use crate::fixtures::*;

/// NetHack keeps its saved games for all players in one place, so each test has a hero of its own.
/// Its levels cannot be seeded, so there is no pet and no picking up, which would add messages.
fn nethack(folder: &TempDir, options: &str, keys: &str) -> String {
    let name = folder.path().file_name().unwrap().to_str().unwrap().replace('.', "x");
    let hero = format!("name:{name},role:val,race:hum,gender:fem,align:law");
    let quiet = "!legacy,!news,!mail,!bones,!autopickup,pettype:none";
    let mut command =
        runegrid(folder.path(), &["run", "--text", "--keys", keys, "nethack-console"]);
    command.env("NETHACKOPTIONS", format!("{hero},{quiet},color,{options}"));
    output_of(&mut command)
}

const QUIT: &str = "<Esc><Esc>#quit<Enter><until:Really quit>y<until:identified>q";

#[test]
#[ignore = "needs nethack-console: run scripts/test"]
fn nethack_prays_on_alt_p_and_is_saved_by_the_hang_up() {
    let folder = tempdir().unwrap();
    let prayer = nethack(&folder, "symset:DECgraphics", "<until:Dlvl><Esc><Esc><M-p><until:pray?>");
    assert!(prayer.starts_with("Are you sure you want to pray?"), "{prayer}");
    // Even in a dark room, the hero sees a wall or some floor.
    assert!(prayer.contains(['│', '─', '·']), "{prayer}");
    let screen = nethack(&folder, "time", &format!("<until:Restoring><Space><until:Dlvl>{QUIT}"));
    assert!(!screen.contains("Dlvl"), "{screen}");
}

#[test]
#[ignore = "needs nethack-console: run scripts/test"]
fn arrows_give_nethack_directions_with_and_without_the_number_pad() {
    for options in ["number_pad:0", "number_pad:1", "number_pad:3", "number_pad:-1"] {
        // Closing asks for a direction, and costs no turn where there is no door.
        let keys = format!("<until:Dlvl><Esc><Esc>c<until:direction><Left><until:door>{QUIT}");
        let screen = nethack(&tempdir().unwrap(), options, &keys);
        assert!(!screen.contains("Dlvl"), "{screen}");
    }
}

/// Plays a game in a folder until the keys are spent, closes it, and returns its last screen.
fn play(folder: &TempDir, command: &str, keys: &str) -> String {
    let command = command.replace("HOME", folder.path().to_str().unwrap());
    let mut run = runegrid(folder.path(), &["run", "--text", "--keys", keys, "--"]);
    output_of(run.args(command.split(' ')).env("LC_ALL", "C.UTF-8"))
}

const MORIA_BIRTH: &str = "<until:press any key> <until:Human>a<until:Male>m<until:ESC><Esc>\
    <until:Warrior>a<until:name>Test<Enter><until:any key> <until:Town level>";

#[test]
#[ignore = "needs moria: run scripts/test"]
fn moria_is_saved_by_closing_even_at_a_question() {
    let folder = tempdir().unwrap();
    play(&folder, "moria -n -s 42 test.sav", &format!("{MORIA_BIRTH}Q<until:want to quit>"));
    let screen = play(&folder, "moria test.sav", "<until:press any key> <until:hange character>");
    assert!(screen.contains(": Test"), "{screen}");
}

#[test]
#[ignore = "needs angband: run scripts/test"]
fn angband_goes_on_after_ctrl_z_and_is_saved_by_closing() {
    let (folder, command) =
        (tempdir().unwrap(), "angband -mgcu -duser=HOME -dsave=HOME -dapex=HOME -uTest");
    let birth = "<until:Press any key> <until:Female>aaaa<wait:500><Enter><wait:500><Enter>\
        <wait:500><Enter><wait:1000>";
    // Angband drops the first letter that is typed here.
    let inscribe = "{<wait:500>a<wait:500>plugh<Enter><wait:500>i<wait:500>";
    play(&folder, command, &format!("{birth}<C-z><wait:1000>{inscribe}"));
    let screen = play(&folder, command, "<until:Press any key><wait:300> <wait:1000>i<wait:500>");
    assert!(screen.contains("lugh}"), "{screen}");
}

#[test]
#[ignore = "needs crawl: run scripts/test"]
fn crawl_is_saved_by_closing() {
    let folder = tempdir().unwrap();
    let command = "crawl -dir HOME -name Test -species Mi -background Be -seed 42 \
        -extra-opt-last weapon=mace -extra-opt-last show_more=false";
    // The first start builds a database, which can take longer than one `until` waits.
    play(&folder, command, "<wait:10000><until:Health:>s<until:Time: 1.0>");
    let screen = play(&folder, command, "<until:Welcome back><until:Time:>");
    assert!(screen.contains("Time: 1.0"), "{screen}");
}

#[test]
#[ignore = "needs moria: run scripts/test"]
fn arrows_and_the_keypad_walk_through_morias_town() {
    let hero_after = |moves: &str| {
        let keys = format!("{MORIA_BIRTH}{moves}i<until:carrying>");
        let screen = play(&tempdir().unwrap(), "moria -n -s 42 test.sav", &keys);
        screen.lines().enumerate().find_map(|(y, row)| Some((row.find('@')?, y))).unwrap()
    };
    let (x, y) = hero_after("");
    assert_eq!(hero_after("<Left><k2>"), (x - 1, y + 1));
}

fn hosting(folder: &Path, script: &str) -> Command {
    runegrid(folder, &["run", "--zoom", "1", "--", "sh", "-c", script])
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_hosted_program_gets_the_text_of_the_layout_and_what_was_copied() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    desktop.run("setxkbmap fr");
    let script = "stty raw -echo; printf 'xyzzy\\033[?2004h\\033]2;ready\\007'; cat >typed";
    let window = desktop.open(&mut hosting(folder.path(), script));
    window.is_titled("(ready)");
    let has_typed = |text: &str| {
        let typed = || fs::read_to_string(folder.path().join("typed")).ok();
        eventually(text, || typed().filter(|typed| typed == text));
    };
    window.keys("less asciitilde at dead_circumflex e F2 F2");
    has_typed("<~@ê");
    window.point_at(2, 5);
    desktop.run("xdotool mousedown 1");
    window.point_at(200, 5);
    desktop.run("xdotool mouseup 1");
    window.keys("ctrl+shift+c ctrl+shift+v");
    has_typed("<~@ê\x1b[200~xyzzy\x1b[201~");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_flooded_window_answers_and_a_failed_program_stays_until_enter() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let script = "trap 'exit 3' INT; printf '\\033]2;ready\\007'; yes";
    let mut window = desktop.open(&mut hosting(folder.path(), script));
    window.is_titled("(ready)");
    window.keys("ctrl+c");
    window.is_titled("exit status: 3");
    window.keys("Return");
    assert_eq!(eventually("the exit", || window.program.0.try_wait().unwrap()).code(), Some(3));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_running_program_hears_of_a_larger_window() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let script = "while :; do printf '\\033]2;%s\\007' \"$(stty size)\"; sleep 0.1; done";
    let window = desktop.open(&mut hosting(folder.path(), script));
    window.is_titled("(24 80)");
    window.resize(1000, 600);
    window.is_titled("(30 100)");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_games_scores_stay_and_its_zoom_is_remembered() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let scores = "printf 'No Points\\n1 500\\n'";
    let arguments =
        ["run", "--config", "mine.toml", "--profile", "nethack", "--", "sh", "-c", scores];
    let mut window = desktop.open(&mut runegrid(folder.path(), &arguments));
    window.keys("ctrl+plus");
    let config = || fs::read_to_string(folder.path().join("mine.toml")).ok();
    eventually("the zoom", || config().filter(|it| it.contains("[games.sh]\nzoom = 3")));
    window.keys("Return");
    assert!(window.exit_status().success());
}

#[test]
#[ignore = "needs nethack-console: run scripts/test"]
fn a_local_nethack_gives_hints_and_keeps_its_options_and_its_ordinary_letters() {
    let folder = tempdir().unwrap();
    let name = folder.path().file_name().unwrap().to_str().unwrap().replace('.', "x");
    let own = format!("OPTIONS=name:{name},role:val,race:hum,gender:fem,align:law,!legacy,time\n");
    fs::write(folder.path().join(".nethackrc"), &own).unwrap();
    let keys = format!("<until:T:1>{QUIT}");
    output_of(&mut runegrid(
        folder.path(),
        &["run", "--text", "--record", "x.ttyrec", "--keys", &keys, "nethack-console"],
    ));
    let ttyrec =
        runegrid::terminal::Ttyrec::new(fs::read(folder.path().join("x.ttyrec")).unwrap()).unwrap();
    let output = str::from_utf8(ttyrec.output(ttyrec.frames())).unwrap();
    assert!(output.contains("\x1b[9;0;0z@\x1b[9z"));
    assert_eq!(fs::read_to_string(folder.path().join(".nethackrc")).unwrap(), own);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn marking_the_map_with_the_mouse_writes_the_games_profile() {
    let (desktop, folder) = (Desktop::start(), tempdir().unwrap());
    let window = desktop.open(&mut runegrid(folder.path(), &["run", "--zoom", "1", "cat"]));
    window.point_at(25, 30);
    desktop.run("xdotool mousedown 1");
    window.point_at(405, 210);
    desktop.run("xdotool mouseup 1");
    window.keys("ctrl+shift+m");
    let file = folder.path().join("config/runegrid/profiles/cat.toml");
    let profile = eventually("the profile", || fs::read_to_string(&file).ok());
    assert!(profile.contains("columns = [2, 40], rows = [1, 10]"), "{profile}");
    // The map now has square tiles, and so a window of another size than 80x24 letters have.
    let next_run = ["run", "--png", "x.png", "--keys", "x<until:x><C-d><C-d>", "cat"];
    output_of(&mut runegrid(folder.path(), &next_run));
    assert_ne!(runegrid::image::image_dimensions(folder.path().join("x.png")).unwrap(), (800, 480));
}
