//! The terminal driver, in tmux.

use std::{env, fs};

use runegrid::*;

use super::tmux::Tmux;
use super::x11::eventually;
use crate::fixtures::*;

const RUNEGRID: &str = env!("CARGO_BIN_EXE_runegrid");

fn play(arguments: &[&str]) -> Tmux {
    Tmux::start(&[&[RUNEGRID, "--tty"], arguments].concat())
}

/// A dungeon in which a turn has passed, and input never pauses for long enough to save it.
fn unsaved_dungeon(launcher: &[&str]) -> (Tmux, String) {
    let keys = format!(".{}", "<wait:100><Esc>".repeat(600));
    let tmux = Tmux::start(&[launcher, &[RUNEGRID, "--tty", "--keys", &keys]].concat());
    tmux.shows("Health");
    let title = tmux.run(&["display-message", "-p", "#{pane_title}"]);
    let seed = title.trim().rsplit(' ').next().unwrap().trim_end_matches(')').to_owned();
    (tmux, seed)
}

fn assert_resumes(tmux: &Tmux, seed: &str) {
    let text = |arguments: &[&str]| output_of(runegrid(tmux.folder(), arguments).arg("--text"));
    assert_eq!(text(&["--keys", "o"]), text(&["dungeon", "--seed", seed, "--keys", ".o"]));
}

#[test]
#[ignore = "needs tmux: run scripts/test"]
fn the_dungeon_takes_keys_the_mouse_and_a_new_size() {
    let tmux = play(&["dungeon", "--seed", "7"]);
    let (x, y) = tmux.find("@");
    assert!(tmux.run(&["capture-pane", "-p", "-e"]).contains("\x1b[38;2;"));
    tmux.send(&format!("\x1b[<35;{};{}M", x + 1, y + 1));
    tmux.shows("│ you");
    tmux.keys("o o o o o");
    tmux.shows("ṛ giant rat        hunting");
    tmux.run(&["resize-window", "-x", "140", "-y", "40"]);
    tmux.screen("sidebar at the right", |screen| {
        screen.lines().any(|row| row.contains("Health") && row.chars().count() > 130)
    });
    tmux.keys("C-c");
    tmux.shows("A game from a seed is not saved");
    tmux.keys("Enter");
    let screen = tmux.ends_restored(0);
    assert_eq!(screen.trim(), "before\nstatus 0");
}

#[test]
#[ignore = "needs tmux: run scripts/test"]
fn the_panels_offer_only_what_a_terminal_has_and_take_a_paste() {
    let tmux = play(&[]);
    tmux.shows("Health");
    tmux.keys("F1");
    let help = tmux.shows("command prompt");
    assert!(!["tileset", "zoom", "full screen"].iter().any(|it| help.contains(it)), "{help}");
    tmux.keys("F5");
    assert!(!tmux.shows("Del default").contains("Tileset"));
    tmux.keys("F6");
    tmux.shows("Tab completes");
    tmux.run(&["set-buffer", "maze cellar"]);
    tmux.run(&["paste-buffer", "-p"]);
    tmux.shows("> maze cellar");
    tmux.keys("Enter");
    tmux.shows("Arrows to start");
    tmux.keys("Left");
    tmux.screen("score", |screen| screen.contains("Score ") && !screen.contains("Score 0"));
}

#[test]
#[ignore = "needs tmux: run scripts/test"]
fn a_piece_is_dragged_on_a_board_that_scrolls() {
    let tmux = play(&["board", "chess"]);
    let (x, y) = tmux.find("5●");
    tmux.drag((x, y), (x, y - 6));
    tmux.shows("e1-e4");
    assert_eq!(tmux.find("5●"), (x, y - 6));
    tmux.run(&["resize-window", "-x", "80", "-y", "10"]);
    tmux.screen("top half", |screen| screen.contains('┌') && !screen.contains('└'));
    tmux.keys("j j j j j");
    tmux.screen("bottom half", |screen| screen.contains('└') && !screen.contains('┌'));
    let (x, y) = tmux.find("4●");
    tmux.drag((x, y), (x, y - 4));
    tmux.shows("d1-d3");
}

#[test]
#[ignore = "needs tmux: run scripts/test"]
fn a_signal_saves_the_game_and_restores_the_terminal() {
    for signal in ["TERM", "INT"] {
        let (tmux, seed) = unsaved_dungeon(&[]);
        tmux.signal(signal);
        tmux.ends_restored(0);
        assert_resumes(&tmux, &seed);
    }
}

/// No signal reaches a program in a session of its own.
#[test]
#[ignore = "needs tmux: run scripts/test"]
fn a_hang_up_saves_the_game_with_or_without_a_signal() {
    for launcher in [&[][..], &["setsid"]] {
        let (tmux, seed) = unsaved_dungeon(launcher);
        tmux.hang_up();
        assert_resumes(&tmux, &seed);
    }
}

/// Lists the keys that it gets. It takes text once `t` has been held, and panics at `!`.
#[derive(Default)]
struct KeyLog(String);

impl App for KeyLog {
    fn paint(&mut self, screen: &mut Screen, _: &View) {
        screen.grid().print((0, 0), &format!("Keys:{}", self.0), Pen::text(Color::WHITE));
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Key(press) if press.key == Key::Char('!') => panic!("the game has a bug"),
            Event::Key(press) if context.is_held(press.physical) => self.0 += &format!(" +{press}"),
            Event::Key(press) => self.0 += &format!(" {press}"),
            Event::Text(text) => self.0 += &format!(" {text:?}"),
            Event::KeyRelease(press) => self.0 += &format!(" -{press}"),
            _ => {}
        }
    }

    fn takes_text(&self) -> bool {
        self.0.contains("+t")
    }

    fn title(&self) -> String {
        "\x07\x1b[2J".into()
    }
}

/// Starts this test again in tmux, after a shell command. There it plays a [`KeyLog`] instead.
fn key_log(first: &str) -> Tmux {
    const CHILD: &str = "RUNEGRID_TEST_CHILD";
    if env::var_os(CHILD).is_some() {
        run_tty(&mut KeyLog::default(), Options::new("Log")).unwrap();
        std::process::exit(0);
    }
    let (program, test) = (env::current_exe().unwrap(), std::thread::current());
    let script = format!(
        "{first}; {CHILD}=1 RUST_BACKTRACE=0 exec \"$0\" --ignored --nocapture --exact \"$1\""
    );
    Tmux::start(&["sh", "-c", &script, program.to_str().unwrap(), test.name().unwrap()])
}

#[test]
#[ignore = "needs tmux: run scripts/test"]
fn a_panic_restores_the_terminal_before_its_message() {
    let tmux = key_log("true");
    tmux.shows("Keys:");
    let title = tmux.run(&["display-message", "-p", "#{pane_title}"]);
    assert_eq!(title.trim(), "Log: \u{FFFD}\u{FFFD}[2J");
    tmux.keys("!");
    tmux.ends_restored(101);
    assert!(tmux.run(&["capture-pane", "-p", "-S", "-"]).contains("\nthe game has a bug\n"));
}

#[test]
#[ignore = "needs tmux: run scripts/test"]
fn a_key_sends_only_the_cells_that_it_changes() {
    let tmux = key_log("true");
    tmux.shows("Keys:");
    tmux.keys("a");
    tmux.shows("Keys: a");
    let log = tmux.folder().join("output");
    tmux.run(&["pipe-pane", &format!("cat >'{}'", log.display())]);
    tmux.keys("b");
    let output = eventually("the frame", || {
        fs::read_to_string(&log).ok().filter(|it| it.contains('b') && it.ends_with("?2026l"))
    });
    assert!(output.len() < 100, "{output:?}");
}

/// tmux lacks the kitty keyboard protocol, so the test sends its reply and its keys.
#[test]
#[ignore = "needs tmux: run scripts/test"]
fn keys_are_held_and_released_where_the_terminal_says_so() {
    let tmux = key_log("stty raw -echo; echo waiting; dd bs=1 count=1 >/dev/null 2>&1");
    tmux.shows("waiting");
    tmux.send(".\x1b[?7u");
    tmux.shows("Keys:");
    tmux.send("w\x1b[A\x1b[119;1:3u\x1b[1;1:3A\r");
    tmux.shows("Keys: +w +Up -w -Up Enter");
    // While the app takes text, the terminal reports no releases, so no key may stay held.
    tmux.send("t");
    tmux.shows("Enter +t -t");
    tmux.send("é\x1b[B");
    tmux.shows("+t -t \"é\" Down");
}
