//! Settings and packs in a real window.

use std::fs;
use std::path::{Path, PathBuf};

use runegrid::*;

use super::window::{VIEW, folder, is_tiled_in, save_sheet};
use super::x11::{Desktop, eventually};
use super::xdnd::drop_file;
use crate::fixtures::*;

/// A pack whose white is yellow, with a white font for the window and a green one for full screen.
fn save_pack(folder: &Path) -> PathBuf {
    let pack = folder.join("My Pack");
    for part in ["data/art", "data/init"] {
        fs::create_dir_all(pack.join(part)).unwrap();
    }
    save_sheet(&pack.join("data/art/small.png"), WHITE);
    save_sheet(&pack.join("data/art/full.png"), [0, 255, 0, 255]);
    let init = "[FONT:small.png]\n[FULLFONT:full.png]\n[WINDOWEDX:90]\n[WINDOWEDY:30]\n";
    fs::write(pack.join("data/init/init.txt"), init).unwrap();
    fs::write(pack.join("data/init/colors.txt"), "[WHITE_B:0]").unwrap();
    pack
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn choices_are_saved_beside_the_users_comments_and_flags_are_not() {
    let (desktop, folder) = (Desktop::start(), folder());
    let (config, red) = (folder.path().join("mine.toml"), [255, 0, 0, 255]);
    fs::write(&config, "# My settings\naccents = 2 # for now\n").unwrap();
    save_sheet(&folder.path().join("red.png"), red);
    let open = || desktop.open(runegrid(folder.path(), &VIEW).args(["--config", "mine.toml"]));
    let window = open();
    window.keys("F4 F6 o p Tab r Tab Return");
    let sheet = folder.path().join("red.png");
    let saved = format!(
        "# My settings\naccents = 3 # for now\n\n[games.view]\ntileset = {:?}\n",
        sheet.display().to_string()
    );
    eventually(&saved, || (fs::read_to_string(&config).unwrap() == saved).then_some(()));
    drop(window);

    let window = open();
    window.shows("the remembered sheet", is_tiled_in(red));
    window.keys("F6 t i Tab t Tab Return");
    window.shows("the text sheet", |picture| !is_tiled_in(red)(picture));
    window.keys("F6 Up Up Return");
    window.shows("a command of the last run", is_tiled_in(red));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_broken_settings_file_is_never_overwritten() {
    let (desktop, folder) = (Desktop::start(), folder());
    let (config, red) = (folder.path().join("mine.toml"), [255, 0, 0, 255]);
    fs::write(&config, "mode = oops").unwrap();
    save_sheet(&folder.path().join("red.png"), red);
    let window = desktop.open(runegrid(folder.path(), &VIEW).args(["--config", "mine.toml"]));
    drop_file(&window, &folder.path().join("red.png"));
    window.shows("the dropped sheet", is_tiled_in(red));
    assert_eq!(fs::read_to_string(&config).unwrap(), "mode = oops");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_dropped_pack_brings_its_fonts_and_colours_and_a_dropped_scheme_only_colours() {
    let (desktop, folder) = (Desktop::start(), folder());
    let pack = save_pack(folder.path());
    let window = desktop.open(runegrid(folder.path(), &VIEW).args(["--palette", "classic"]));
    drop_file(&window, &pack);
    window.shows("the pack's white", is_tiled_in([255, 255, 0, 255]));
    window.keys("F11");
    window.shows("its font for full screen", is_tiled_in([0, 255, 0, 255]));
    window.keys("F11");
    fs::write(pack.join("data/init/colors.txt"), "[WHITE_R:0]").unwrap();
    window.shows("its edited colours", is_tiled_in([0, 255, 255, 255]));
    fs::write(folder.path().join("scheme.txt"), "[WHITE_G:0][WHITE_R:9]").unwrap();
    drop_file(&window, &folder.path().join("scheme.txt"));
    window.shows("the scheme", is_tiled_in([9, 0, 255, 255]));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_pack_gives_a_new_window_its_size() {
    let (desktop, folder) = (Desktop::start(), folder());
    save_pack(folder.path());
    let window =
        desktop.open(&mut runegrid(folder.path(), &["--tileset", "My Pack", "--zoom", "1"]));
    assert_eq!(window.size(), Size::new(900, 600));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_dialog_writes_a_side_file_and_keeps_its_comments() {
    let (desktop, folder) = (Desktop::start(), folder());
    let side_file = folder.path().join("sheet.png.toml");
    save_sheet(&folder.path().join("sheet.png"), WHITE);
    fs::write(&side_file, "# Drawn in 2026\ncharset = \"cp437\" # as DOS\n").unwrap();
    let window = desktop.open(runegrid(folder.path(), &VIEW).args(["--tileset", "sheet.png"]));
    window.keys("F5 Up Up Right");
    let saved = "# Drawn in 2026\ncharset = \"cp850\" # as DOS\n";
    eventually(saved, || (fs::read_to_string(&side_file).unwrap() == saved).then_some(()));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn with_a_transparent_background_a_scene_from_the_prompt_shows_and_gets_room() {
    let (desktop, folder) = (Desktop::start(), folder());
    let window = desktop.open(runegrid(folder.path(), &VIEW).args(["--background", "transparent"]));
    let page = window.shows("the page", |picture| !ink_of(picture).is_empty());
    window.keys("F6 d u Tab Return");
    window.shows("the dungeon", |picture| ink_of(picture).width > page.width());
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_picture_in_a_tileset_folder_is_not_adopted() {
    let (desktop, folder) = (Desktop::start(), folder());
    let tilesets = folder.path().join("tilesets");
    fs::create_dir(&tilesets).unwrap();
    let (page, blue) = (png_of(folder.path(), &VIEW), [0, 0, 255, 255]);
    let window = desktop.open(&mut runegrid(folder.path(), &VIEW));
    window.shows("the page", |picture| *picture == page);
    png_of(folder.path(), &["dungeon", "--seed", "1"]).save(tilesets.join("shot.png")).unwrap();
    std::thread::sleep(std::time::Duration::from_secs(2));
    window.shows("the page still", |picture| *picture == page);
    assert!(!folder.path().join("config/runegrid/config.toml").exists());
    save_sheet(&tilesets.join("blue.png"), blue);
    window.shows("the real sheet", is_tiled_in(blue));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_tileset_belongs_to_the_game_that_it_was_chosen_in() {
    let (desktop, folder) = (Desktop::start(), folder());
    let (page, dungeon) = (png_of(folder.path(), &VIEW), ["dungeon", "--seed", "1"]);
    let smooth = png_of(folder.path(), &[&dungeon[..], &["--tileset", "smooth"]].concat());
    let window = desktop.open(&mut runegrid(folder.path(), &dungeon));
    window.keys("F3");
    let config = folder.path().join("config/runegrid/config.toml");
    eventually("the choice", || config.exists().then_some(()));
    assert!(png_of(folder.path(), &dungeon) == smooth && png_of(folder.path(), &VIEW) == page);
}

#[test]
fn f3_passes_over_a_picture_in_a_tileset_folder() {
    let folder = folder();
    let (dungeon, tilesets) = (["dungeon", "--seed", "1"], folder.path().join("tilesets"));
    let square = png_of(folder.path(), &dungeon);
    fs::create_dir(&tilesets).unwrap();
    square.save(tilesets.join("shot.png")).unwrap();
    assert!(png_of(folder.path(), &[&dungeon[..], &["--keys", "<F3><F3><F3>"]].concat()) == square);
}
