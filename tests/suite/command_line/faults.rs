//! Every output of the program, on a full disk and into a pipe that nobody reads.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use tempfile::tempdir;

use crate::fixtures::*;

const PRINTING: [&[&str]; 9] = [
    &["--text"],
    &["board", "chess", "--text"],
    &["run", "--text", "--", "echo", "hello"],
    &["replay", "--verify", concat!(env!("CARGO_MANIFEST_DIR"), "/tests/recorded/maze.replay")],
    &["check", "square"],
    &["nethackrc"],
    &["completions", "bash"],
    &["--help"],
    &["--version"],
];

/// Each writes over 64 KiB to the file that is named after it.
const WRITING: [&[&str]; 3] = [
    &["dungeon", "--seed", "1", "--zoom", "2", "--png"],
    &[
        "dungeon",
        "--seed",
        "1",
        "--keys",
        "hlhlhlhlhlhlhlhlhlhlhlhlhlhlhlhlhlhlhlhlx",
        "--text",
        "--record",
    ],
    &["run", "--text", "--keys", "<until:99999>", "--record"],
];

fn writing(mut program: Command, arguments: &[&str], file: &str) -> Command {
    program.args(arguments).arg(file);
    if arguments[0] == "run" {
        program.args(["seq", "99999"]);
    }
    program
}

/// The program, with room for 32 KiB in each file.
fn cramped(folder: &Path) -> Command {
    let mut shell = isolated("sh", folder);
    shell.args(["-c", r#"ulimit -f 64; exec "$0" "$@""#, env!("CARGO_BIN_EXE_runegrid")]);
    // Mesa's cache would be cut short too.
    shell.env("MESA_SHADER_CACHE_DISABLE", "true");
    shell
}

fn assert_is_plain(complaint: &str, words: [&str; 2]) {
    let has_words = words.iter().all(|word| complaint.contains(word));
    assert!(has_words && complaint.lines().count() == 1, "{complaint}");
}

#[test]
fn a_full_disk_gets_one_message() {
    let folder = tempdir().unwrap();
    for arguments in PRINTING {
        let full = File::create("/dev/full").unwrap();
        let complaint = error_of(runegrid(folder.path(), arguments).stdout(full));
        assert_is_plain(&complaint, ["standard output", "No space left"]);
    }
    for arguments in WRITING {
        let mut command = writing(runegrid(folder.path(), &[]), arguments, "/dev/full");
        assert_is_plain(&error_of(&mut command), ["/dev/full", "No space left"]);
    }
}

#[test]
fn a_reader_that_leaves_is_a_quiet_end() {
    let folder = tempdir().unwrap();
    for arguments in PRINTING {
        let mut command = runegrid(folder.path(), arguments);
        let (_, unread) = std::io::pipe().unwrap();
        let output = command.stdout(unread).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{command:?}: {output:?}");
    }
    for arguments in WRITING {
        let mut shell = isolated("bash", folder.path());
        let script = r#"set -o pipefail; "$0" "$@" 3>&1 >/dev/null | head -c 1"#;
        shell.args(["-c", script, env!("CARGO_BIN_EXE_runegrid")]);
        let output = writing(shell, arguments, "/dev/fd/3").output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}: {output:?}");
    }
}

#[test]
fn a_disk_that_fills_up_harms_no_file_and_stops_no_game() {
    for arguments in WRITING {
        let folder = tempdir().unwrap();
        let printed = output_of(&mut writing(runegrid(folder.path(), &[]), arguments, "old"));
        let old = fs::read(folder.path().join("old")).unwrap();

        let output = writing(cramped(folder.path()), arguments, "old").output().unwrap();
        assert_eq!(output.status.code(), Some(1), "{arguments:?}: {output:?}");
        let said = String::from_utf8(output.stderr).unwrap();
        assert_is_plain(said.lines().last().unwrap(), ["runegrid: old", "too large"]);
        assert!(fs::read(folder.path().join("old")).unwrap() == old);
        assert_eq!(String::from_utf8(output.stdout).unwrap(), printed);
    }
}

#[test]
fn a_new_recording_plays_up_to_where_the_disk_was_full() {
    let folder = tempdir().unwrap();
    for (arguments, file, showing, words) in [
        (WRITING[1], "x.replay", &["replay"][..], "Health"),
        (WRITING[2], "x.ttyrec", &["view", "--size=9x200"], "00\n"),
    ] {
        error_of(&mut writing(cramped(folder.path()), arguments, file));
        let shown = output_of(runegrid(folder.path(), showing).args([file, "--text"]));
        assert!(shown.contains(words), "{shown}");
    }
}
