//! What `--png` and `--record` may write over, and what they must leave alone.

use std::fs;
use std::path::Path;

use super::folder_with;
use crate::fixtures::*;

fn assert_is_refused(folder: &Path, command: &str, file: &str, cause: &str) {
    let before = fs::read(folder.join(file)).unwrap();
    let arguments: Vec<_> = command.split(' ').collect();
    let complaint = error_of(&mut runegrid(folder, &arguments));
    assert!(complaint.contains(cause), "{command}: {complaint}");
    assert!(fs::read(folder.join(file)).unwrap() == before, "{command}");
}

#[test]
fn a_file_of_another_kind_is_not_replaced() {
    let folder = folder_with("x");
    fs::write(folder.path().join("game.ppn"), "1. t@(1,1) 2. cS@(1,1)").unwrap();
    for (command, cause) in [
        ("board --png game.ppn", "game.ppn: the file exists and is not a PNG"),
        ("board --text --record game.ppn", "not a replay"),
        (
            &format!("run --text --record game.ppn {}", if cfg!(unix) { "sh" } else { "cmd" }),
            "ttyrec",
        ),
    ] {
        assert_is_refused(folder.path(), command, "game.ppn", cause);
    }
}

#[test]
fn an_input_is_not_replaced_by_any_path_or_link() {
    let folder = folder_with("x");
    let path = |name: &str| folder.path().join(name);
    fs::create_dir(path("tilesets")).unwrap();
    fs::hard_link(path("sheet.png"), path("tilesets/mine.png")).unwrap();
    fs::write(path("tilesets/by-path.toml"), "text_sheet = \"../sheet.png\"").unwrap();
    fs::write(path("by-name.toml"), "tileset = \"mine\"").unwrap();
    for command in [
        "view sheet.png --png sheet.png",
        "view sheet.png --as picture --png tilesets/../sheet.png",
        "view sheet.png --png tilesets/mine.png",
        "view page.txt --tileset mine --png sheet.png",
        "view page.txt --config by-name.toml --png sheet.png",
        "view page.txt --config tilesets/by-path.toml --png sheet.png",
        "view page.txt --keys <F6>view<Space>sheet.png<Enter> --png sheet.png",
    ] {
        assert_is_refused(folder.path(), command, "sheet.png", "so it is left alone");
    }
    output_of(&mut runegrid(folder.path(), &["maze", "--text", "--record", "game.replay"]));
    let command = "replay game.replay --text --record game.replay";
    assert_is_refused(folder.path(), command, "game.replay", "this run uses the file");
}

#[test]
fn a_png_is_made_again_in_place() {
    let folder = folder_with("x");
    let width = |zoom| png_of(folder.path(), &["view", "page.txt", "--zoom", zoom]).width();
    assert_eq!(2 * width("1"), width("2"));
}

#[cfg(unix)]
#[test]
fn a_ttyrec_outlives_later_ones_and_those_of_other_windows() {
    let folder = tempfile::tempdir().unwrap();
    let record = |script: &str| {
        runegrid(folder.path(), &["run", "--text", "--record", "x.ttyrec", "sh", "-c", script])
    };
    let shown = |file| output_of(&mut runegrid(folder.path(), &["view", file, "--text"]));
    // The inner run starts while the outer one's recording is still empty.
    let inner =
        r#""$RUNEGRID" run --text --record x.ttyrec echo inner >/dev/null 2>&1; echo outer"#;
    let mut outer = runegrid(folder.path(), &["--keys", "<until:outer>"]);
    outer.args(record(inner).get_args()).env("RUNEGRID", env!("CARGO_BIN_EXE_runegrid"));
    output_of(&mut outer);
    let said = error_of(&mut record("echo refused; exit 1"));
    assert!(said.contains("x.ttyrec is kept, and this recording is x-2.ttyrec"), "{said}");
    for (file, word) in [("x.ttyrec", "outer"), ("x-1.ttyrec", "inner"), ("x-2.ttyrec", "refused")]
    {
        assert_eq!(shown(file).trim(), word);
    }
}

#[test]
fn a_tileset_is_not_replaced_even_if_the_run_does_not_use_it() {
    let folder = folder_with("x");
    fs::write(folder.path().join("mine.png"), runegrid::Bundled::Smooth.bytes()).unwrap();
    assert_is_refused(folder.path(), "board chess --png mine.png", "mine.png", "is a tileset");
}

#[test]
fn a_picture_is_drawn_in_silence_without_a_runtime_folder() {
    let folder = folder_with("x");
    let mut command = runegrid(folder.path(), &["view", "page.txt", "--png", "out.png"]);
    let run = command.env_remove("XDG_RUNTIME_DIR").output().unwrap();
    assert_eq!((run.status.success(), String::from_utf8_lossy(&run.stderr).trim()), (true, ""));
}

#[test]
#[cfg(target_os = "linux")]
fn nethackrc_never_gives_a_file_a_second_symbol_set() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("rc");
    let append_to = |text: &str| {
        fs::write(&path, text).unwrap();
        let file = fs::File::options().append(true).open(&path).unwrap();
        let status = runegrid(folder.path(), &["nethackrc"]).stdout(file).output().unwrap().status;
        (status.success(), fs::read_to_string(&path).unwrap())
    };
    let (has_worked, rc) = append_to("OPTIONS=symset:Enhanced1");
    assert!(has_worked && rc.starts_with("OPTIONS=symset:Enhanced1\nOPTIONS=glyph:"));
    assert_eq!(append_to("OPTIONS=DECgraphics\n"), (false, "OPTIONS=DECgraphics\n".into()));
}
