//! Recording, showing and verifying replays.

use std::fs;
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use runegrid::image::imageops;
use tempfile::{TempDir, tempdir};

use crate::fixtures::*;

const GAME: [&str; 5] =
    ["dungeon", "--seed", "3", "--keys", "hh<wait:1000>ooo<F4><wait:1000><point:9,9>"];

fn recorded(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/recorded").join(name)
}

/// A folder with `game.replay`, and the last screen of that game.
fn record() -> (TempDir, String) {
    let folder = tempdir().unwrap();
    let screen =
        output_of(runegrid(folder.path(), &GAME).args(["--text", "--record", "game.replay"]));
    (folder, screen)
}

fn unpacked(path: &Path) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(fs::File::open(path).unwrap()).read_to_string(&mut text).unwrap();
    text
}

/// Changes the text inside a save or a replay.
pub fn rewrite(path: &Path, from: &str, to: &str) {
    let text = unpacked(path);
    assert!(text.contains(from));
    let mut file =
        flate2::write::GzEncoder::new(fs::File::create(path).unwrap(), flate2::Compression::fast());
    file.write_all(text.replacen(from, to, 1).as_bytes()).unwrap();
}

#[test]
fn a_replay_ends_on_the_games_own_screen_in_any_tileset() {
    let (folder, screen) = record();
    assert_eq!(
        screen,
        output_of(runegrid(folder.path(), &GAME).arg("--text")),
        "recording changed the game"
    );
    assert_eq!(
        output_of(&mut runegrid(folder.path(), &["replay", "game.replay", "--text"])),
        screen
    );
    assert!(png_of(folder.path(), &["replay", "game.replay"]) == png_of(folder.path(), &GAME));

    let corner = |arguments: &[&str]| {
        let picture =
            png_of(folder.path(), &[arguments, &["--tileset", "smooth", "--zoom", "0.5"]].concat());
        imageops::crop_imm(&picture, 0, 300, 1280, 400).to_image()
    };
    assert!(
        corner(&["replay", "game.replay"])
            .rows()
            .skip(200)
            .flatten()
            .eq(corner(&GAME).rows().skip(200).flatten())
    );
}

#[test]
fn stepping_and_seeking_reach_earlier_screens() {
    let (folder, last) = record();
    let game = |keys| {
        output_of(&mut runegrid(
            folder.path(),
            &["dungeon", "--seed", "3", "--text", "--keys", keys],
        ))
    };
    let replay = |keys| {
        output_of(&mut runegrid(
            folder.path(),
            &["replay", "game.replay", "--text", "--keys", keys],
        ))
    };
    assert_eq!(replay(","), game("hhooo<F4>"));
    assert_eq!(replay("<Home>,"), game("h"));
    assert_eq!(replay("<Home>+ <wait:600>"), game("hhooo<F4>"));
    assert_eq!(replay("<Left><End>"), last);
}

#[test]
fn verifying_names_the_first_tick_that_differs() {
    let (folder, _) = record();
    let mut verify = runegrid(folder.path(), &["replay", "game.replay", "--verify"]);
    assert_eq!(output_of(&mut verify), "all 8 ticks match\n");
    rewrite(&folder.path().join("game.replay"), r#"{"Char":"o"}"#, r#"{"Char":"x"}"#);
    let message = error_of(&mut verify);
    assert!(message.contains("game.replay: tick 3 differs, 1.00 s in"), "{message}");
}

#[test]
fn the_screens_outlive_the_rules() {
    let (folder, screen) = record();
    rewrite(&folder.path().join("game.replay"), r#""hero""#, r#""heroine""#);
    assert_eq!(
        output_of(&mut runegrid(folder.path(), &["replay", "game.replay", "--text"])),
        screen
    );
    assert!(
        error_of(&mut runegrid(folder.path(), &["replay", "game.replay", "--verify"]))
            .contains("version")
    );
}

#[test]
fn a_cut_off_replay_plays_up_to_the_cut_and_other_files_are_refused() {
    let (folder, screen) = record();
    let (path, mut show) = (
        folder.path().join("game.replay"),
        runegrid(folder.path(), &["replay", "game.replay", "--text"]),
    );
    let whole = fs::read(&path).unwrap();
    fs::write(&path, &whole[..whole.len() * 4 / 5]).unwrap();
    let earlier = output_of(&mut show);
    assert!(earlier != screen && earlier.contains('@'));

    fs::write(&path, whole).unwrap();
    rewrite(&path, r#""cells":{"width":40,"#, r#""cells":{"width":4000000,"#);
    assert!(error_of(&mut show).contains("limit"));
    rewrite(&path, r#""version":1"#, r#""version":99"#);
    assert!(error_of(&mut show).contains("newer runegrid"));
    fs::write(&path, "hjkl").unwrap();
    assert!(error_of(&mut show).contains("not a runegrid replay"));
}

#[test]
fn a_short_replay_that_would_take_minutes_to_open_is_refused() {
    let (folder, _) = record();
    let shape = r#""origin":{"x":0,"y":0},"cell":{"width":1,"height":1}"#;
    let huge =
        format!(r#"{{"layers":[{{"shape":{{{shape},"cells":{{"width":2000,"height":2000}}}}}}]}}"#);
    let first = r#"{"ms":0,"#;
    rewrite(&folder.path().join("game.replay"), first, &((huge + "\n").repeat(5000) + first));
    let complaint = error_of(&mut runegrid(folder.path(), &["replay", "game.replay", "--text"]));
    assert!(complaint.contains("again and again"), "{complaint}");
}

#[test]
fn a_replay_with_a_far_layer_or_a_huge_cell_is_refused() {
    for (from, to, cause) in [
        (r#""origin":{"x":0,"y":0}"#, r#""origin":{"x":0,"y":2147483647}"#, "far apart"),
        (r#""map":{"width":16"#, r#""map":{"width":2147483647"#, "absurd size"),
    ] {
        let (folder, _) = record();
        rewrite(&folder.path().join("game.replay"), from, to);
        let complaint =
            error_of(&mut runegrid(folder.path(), &["replay", "game.replay", "--verify"]));
        assert!(complaint.contains(cause), "{complaint}");
    }
}

#[test]
fn the_recorded_games_still_play_as_they_did() {
    let folder = tempdir().unwrap();
    for name in ["dungeon.replay", "maze.replay"] {
        assert!(
            output_of(runegrid(folder.path(), &["replay", "--verify"]).arg(recorded(name)))
                .ends_with("match\n")
        );
    }
}

#[test]
fn files_of_version_1_still_open() {
    let folder = tempdir().unwrap();
    let saves = folder.path().join("data/runegrid/saves");
    fs::create_dir_all(&saves).unwrap();
    for (game, words) in [("dungeon", "The gate falls shut"), ("maze", "Score")] {
        let file = |ending| recorded(&format!("version-1/{game}.{ending}"));
        fs::copy(file("save"), saves.join(format!("{game}-1.save"))).unwrap();
        let resumed = runegrid(folder.path(), &[game, "--text"]).output().unwrap();
        assert!(resumed.status.success() && resumed.stderr.is_empty(), "{resumed:?}");
        assert!(
            output_of(runegrid(folder.path(), &["replay", "--text"]).arg(file("replay")))
                .contains(words)
        );
    }
}

#[test]
fn a_dungeon_of_version_1_is_verified_by_the_characters_of_its_map() {
    let folder = tempdir().unwrap();
    for name in ["dungeon.replay", "dungeon-fights.replay"] {
        fs::copy(recorded("version-1").join(name), folder.path().join("old.replay")).unwrap();
        let said = output_of(&mut runegrid(folder.path(), &["replay", "old.replay", "--verify"]));
        assert!(said.contains("only the map's characters") && said.ends_with("match\n"), "{said}");
    }
    rewrite(&folder.path().join("old.replay"), r#"{"Char":"o"}"#, r#"{"Char":"h"}"#);
    let message = error_of(&mut runegrid(folder.path(), &["replay", "old.replay", "--verify"]));
    assert!(message.contains("tick 1 differs"), "{message}");
}

#[test]
fn a_dungeon_that_no_game_could_come_to_is_kept_and_not_resumed() {
    let folder = tempdir().unwrap();
    let save = folder.path().join("data/runegrid/saves/dungeon-1.save");
    fs::create_dir_all(save.parent().unwrap()).unwrap();
    for (from, to) in [
        (r#""hero":{"at":{"x":"#, r#""hero":{"at":{"x":99"#),
        (r#""depth":"#, r#""depth":9"#),
        (r#""rank":"#, r#""rank":99999"#),
        (r#""terrain":["rock","#, r#""terrain":["#),
        (r#""terrain":["rock""#, r#""terrain":["rubble""#),
    ] {
        fs::copy(recorded("version-1/dungeon.save"), &save).unwrap();
        rewrite(&save, from, to);
        let output = runegrid(folder.path(), &["--text", "--keys", "o"]).output().unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success() && said.contains("not resumed: it is damaged"), "{said}");
    }
}

#[test]
fn a_board_is_recorded_whatever_it_prints() {
    let folder = tempdir().unwrap();
    let text = |arguments: &[&str]| output_of(runegrid(folder.path(), arguments).arg("--text"));
    assert_eq!(text(&["board", "chess", "--record", "x.replay"]), text(&["board", "chess"]));
    let shown = png_of(folder.path(), &["replay", "x.replay"]);
    assert!(shown == png_of(folder.path(), &["board", "chess"]));
}

#[test]
fn a_recording_gets_a_numbered_name_beside_an_earlier_one() {
    let (folder, screen) = record();
    let maze = ["maze", "--text", "--record", "game.replay"];
    let show = |file| output_of(&mut runegrid(folder.path(), &["replay", file, "--text"]));
    error_of(runegrid(folder.path(), &maze).args(["--zoom", "0"]));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    assert_eq!(output_of(&mut runegrid(folder.path(), &maze)), show("game-1.replay"));
    assert_eq!(show("game.replay"), screen);
}

#[test]
fn a_mazes_replay_holds_no_local_path() {
    let folder = tempdir().unwrap();
    let record = ["maze", "--text", "--keys", "e <C-s>", "--record", "game.replay"];
    output_of(&mut runegrid(folder.path(), &record));
    let text = unpacked(&folder.path().join("game.replay"));
    assert!(!text.contains(folder.path().file_name().unwrap().to_str().unwrap()));
    output_of(&mut runegrid(folder.path(), &["replay", "game.replay", "--verify"]));
}

#[test]
fn verifying_a_replay_of_the_editor_writes_no_file() {
    let folder = tempdir().unwrap();
    let edit = [
        "maze",
        "mine.txt",
        "--edit",
        "--keys",
        "<Space><C-s>",
        "--text",
        "--record",
        "edit.replay",
    ];
    output_of(&mut runegrid(folder.path(), &edit));
    fs::remove_file(folder.path().join("mine.txt")).unwrap();
    output_of(&mut runegrid(folder.path(), &["replay", "edit.replay", "--verify"]));
    assert!(!folder.path().join("mine.txt").exists());
}
