//! `runegrid run`, with shell scripts for games.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::process::{Command, Output};

use tempfile::tempdir;

use crate::fixtures::*;

/// Shows what it is sent, with control characters spelled out.
const ECHO: &str = "stty raw -echo; printf 'ready '; LC_ALL=C cat -uv";

fn run(folder: &Path, options: &[&str], script: &str) -> Command {
    let mut command = runegrid(folder, &["run", "--text"]);
    command.args(options).args(["--", "sh", "-c", script]);
    command
}

fn screen(options: &[&str], script: &str) -> String {
    output_of(&mut run(tempdir().unwrap().path(), options, script)).trim().to_owned()
}

#[test]
fn a_program_has_a_terminal_of_the_size_that_was_asked_for() {
    let script = "stty size; echo $TERM; printf '한e\\314\\201'";
    assert_eq!(screen(&["--size", "33x7"], script), "7 33\nxterm-256color\n한e\u{301}");
    for size in ["0x0", "80", "99999x99999"] {
        let complaint = error_of(&mut run(tempdir().unwrap().path(), &["--size", size], ""));
        assert!(complaint.contains("1000x500"), "{complaint}");
    }
}

#[test]
fn the_windows_own_keys_never_reach_the_program() {
    let keys = "<until:ready>a<F2><F4><C-0><C-S-c><C-S-v><S-F2><C-c><M-p><Up><lt>~<until:~>";
    assert_eq!(screen(&["--keys", keys], ECHO), "ready a^[OQ^C^[p^[[A<~");
}

#[test]
fn queries_and_clicks_are_answered_through_the_terminal() {
    let script = "stty raw -echo; printf '\\033[?1000;1006h\\033[6n'; cat -uv";
    let keys = ["--keys", "<until:R><click:4,2><until:m>"];
    assert_eq!(screen(&keys, script), "^[[1;1R^[[<0;5;3M^[[<0;5;3m");
}

#[test]
fn a_program_that_fails_leaves_its_screen_and_its_status() {
    for (end, status) in [("exit 7", 7), ("kill -9 $$", 137)] {
        let script = format!("echo No dungeon; {end}");
        let output = run(tempdir().unwrap().path(), &[], &script).output().unwrap();
        assert_eq!(output.status.code(), Some(status));
        assert!(output.stdout.starts_with(b"No dungeon\n"));
        assert!(output.stderr.starts_with(b"runegrid: sh ended with"));
    }
}

#[test]
fn a_missing_program_is_named_and_costs_no_recording() {
    let folder = tempdir().unwrap();
    let arguments = ["run", "--text", "--record", "x.ttyrec", "--", "no-such-game"];
    assert!(error_of(&mut runegrid(folder.path(), &arguments)).contains("no-such-game: not"));
    assert!(!folder.path().join("x.ttyrec").exists());
}

#[test]
fn a_bad_flag_starts_no_program_and_costs_no_recording() {
    let folder = tempdir().unwrap();
    error_of(&mut run(folder.path(), &["--zoom", "0", "--record", "x.ttyrec"], ": >started"));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_file_that_cannot_be_run_is_refused_with_the_cause() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("game");
    fs::write(&path, "#!/no/such/shell").unwrap();
    let mut command = runegrid(folder.path(), &["run", "--text", "--", "./game"]);
    assert!(error_of(&mut command).contains("./game: not marked as executable"));
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    let complaint = error_of(&mut command);
    assert!(complaint.starts_with("runegrid: game: ") && complaint.contains("os error 2"));
}

#[test]
fn keys_get_through_an_endless_flood() {
    let script = "yes & read word; kill $!; wait; echo got $word";
    let shown = screen(&["--keys", "<until:y>through<Enter><until:got through>"], script);
    assert!(shown.ends_with("got through"), "{shown}");
}

/// Runs a script under a profile until it says "ready", and then closes it.
fn closed(folder: &Path, profile: &str, script: &str) -> Output {
    fs::write(folder.join("game.toml"), profile).unwrap();
    run(folder, &["--profile", "game.toml", "--keys", "<until:ready>"], script).output().unwrap()
}

const IDLE: &str = "echo ready; exec 2>&-; while :; do sleep 0.1; done";

#[test]
fn a_game_is_closed_in_the_way_that_its_profile_says() {
    let traps = "trap 'echo hang-up >log; exit' HUP";
    let cases = [
        ("hang-up", format!("{traps}; {IDLE}")),
        ("terminate", format!("trap '' HUP; trap 'echo terminate >log; exit' TERM; {IDLE}")),
        ("end-input", "echo ready; read key; echo end-input >log".into()),
    ];
    for (method, script) in cases {
        let folder = tempdir().unwrap();
        assert!(closed(folder.path(), &format!("close = '{method}'"), &script).status.success());
        assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap().trim(), method);
    }
}

#[test]
fn a_slow_save_is_waited_for_and_the_wait_is_announced() {
    let folder = tempdir().unwrap();
    let output =
        closed(folder.path(), "", &format!("trap 'sleep 7 && : >saved; exit' HUP; {IDLE}"));
    assert!(output.status.success() && folder.path().join("saved").exists());
    assert!(String::from_utf8_lossy(&output.stderr).contains("Waiting up to 60 s for sh to save"));
}

#[test]
fn a_program_that_never_exits_is_killed_and_the_run_fails() {
    let folder = tempdir().unwrap();
    let traps = "trap 'echo hangup >>log' HUP; trap 'echo term >>log' TERM; echo $$ >pid";
    let output = closed(folder.path(), "close_timeout = 1", &format!("{traps}; {IDLE}"));
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("sh did not exit and was killed"));
    assert_eq!(fs::read_to_string(folder.path().join("log")).unwrap(), "hangup\nterm\n");
    let probe = isolated("sh", folder.path()).args(["-c", "kill -0 $(cat pid)"]).output();
    assert!(!probe.unwrap().status.success());
}

#[test]
fn an_unknown_program_is_closed_only_after_a_question() {
    let ask = "<until:ready><F6>quit<Enter><until:(y/n)>";
    assert_eq!(screen(&["--keys", &format!("{ask}xnz<until:ready z>")], ECHO), "ready z");
    let script = format!("trap 'sleep 3; exit' HUP; {IDLE}");
    let shown = screen(&["--keys", &format!("{ask}y<until:Waiting up to>")], &script);
    assert!(!shown.contains("anyway"), "{shown}");
}

#[test]
fn a_program_that_suspends_itself_goes_on() {
    assert_eq!(screen(&["--keys", "<until:resumed>"], "kill -STOP 0; echo resumed"), "resumed");
}

#[test]
fn a_flood_of_queries_that_are_never_read_is_taken_in_to_its_end() {
    let script = "stty raw -echo; yes $(printf '\\033[c') | head -c 1000000; echo done";
    assert_eq!(screen(&["--keys", "abc<until:done>"], script), "done");
}

#[test]
fn a_recording_plays_back_to_the_same_screen() {
    let folder = tempdir().unwrap();
    let options = ["--record", "x.ttyrec", "--keys", "<until:ready>é<until:M-)>"];
    let live = output_of(&mut run(folder.path(), &options, ECHO));
    assert_eq!(output_of(&mut runegrid(folder.path(), &["view", "x.ttyrec", "--text"])), live);
}

#[test]
fn a_players_profile_is_picked_by_its_command_and_its_faults_are_placed() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("config/runegrid/profiles/own.toml");
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(&path, "keys.compass = '789456123'\ncommands = ['sh']\nsize = '20x2'").unwrap();
    let mut command = run(folder.path(), &["--keys", "<until:ready><Left><until:4>"], ECHO);
    assert_eq!(output_of(&mut command), "ready 4\n\n");
    fs::write(&path, "commands = ['sh']\nsize = 'big'").unwrap();
    assert!(error_of(&mut command).contains("own.toml: line 2: write COLSxROWS"));
}

#[test]
fn a_plain_terminal_fills_the_window_and_its_recording_states_the_size() {
    let folder = tempdir().unwrap();
    let options = ["--window", "1000x600", "--zoom", "1", "--record", "x.ttyrec"];
    let live = output_of(&mut run(folder.path(), &options, "stty size; printf '\\033[30;100Hx'"));
    assert!(live.starts_with("30 100\n") && live.trim_end().ends_with(" x"), "{live}");
    assert_eq!(output_of(&mut runegrid(folder.path(), &["view", "x.ttyrec", "--text"])), live);
    assert_eq!(screen(&["--window", "1000x600", "--size", "50x9"], "stty size"), "9 50");
}

#[test]
fn a_program_gets_a_utf8_locale_and_hears_of_no_outer_terminal() {
    let folder = tempdir().unwrap();
    let mut command = run(folder.path(), &[], "echo $LC_ALL,$TMUX$STY$TERMCAP");
    command.env("LC_ALL", "C").envs(["TMUX", "STY", "TERMCAP"].map(|it| (it, "x")));
    assert!(output_of(&mut command).trim().ends_with(".UTF-8,"));
}

#[test]
fn an_update_that_never_ends_is_shown_all_the_same() {
    let script = "printf '\\033[?2026hlate'; sleep 60";
    assert_eq!(screen(&["--keys", "<until:late>"], script), "late");
}
