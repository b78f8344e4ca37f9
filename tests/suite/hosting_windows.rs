//! `runegrid run` on Windows, with `cmd` for a game.

use tempfile::tempdir;

use crate::fixtures::*;

/// Wine 8 gives a hosted program no standard handles, so this one opens the console by its name.
#[test]
fn a_program_that_opens_its_console_gets_keys_and_passes_on_its_status() {
    let script = "echo ready>CON& set /p name=<CON& echo got !name!>CON& exit 3";
    let folder = tempdir().unwrap();
    let mut command = runegrid(folder.path(), &["run", "--text", "--keys"]);
    command.arg("<until:ready>abc<Enter><until:got abc><wait:3000>");
    let output = command.args(["--", "cmd", "/d", "/v:on", "/c", script]).output().unwrap();
    assert_eq!(output.status.code(), Some(3), "{output:?}");
    assert!(String::from_utf8(output.stdout).unwrap().contains("got abc"));
}
