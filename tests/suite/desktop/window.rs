//! The real program in a real window.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::Duration;

use runegrid::image::RgbaImage;
use runegrid::*;
use tempfile::{TempDir, tempdir};

use super::x11::{Desktop, eventually, example};
use super::xdnd::drop_file;
use crate::fixtures::*;

pub const VIEW: [&str; 4] = ["view", "page.txt", "--zoom", "1"];
/// The colours of `examples/input.rs`.
const PAPER: [u8; 4] = [0x20, 0x30, 0x40, 255];
const POINTED: [u8; 4] = [0xFF, 0x80, 0, 255];

/// A folder with a white page of 40x12 cells.
pub fn folder() -> TempDir {
    let folder = tempdir().unwrap();
    let page = format!("\x1b[97m{}", format!("{}\n", "@ḑ#é".repeat(10)).repeat(12));
    fs::write(folder.path().join("page.txt"), page).unwrap();
    folder
}

/// Saves a sheet whose 10x20 tiles are all this colour, but for one pixel.
pub fn save_sheet(path: &Path, color: [u8; 4]) {
    let texel = |_, x, y| if (x, y) == (5, 5) { MAGENTA } else { color };
    sheet_image(Size::new(10, 20), texel).save(path).unwrap();
}

/// The bottom left cell is clear of notices.
pub fn is_tiled_in(color: [u8; 4]) -> impl Fn(&RgbaImage) -> bool {
    move |picture| picture[(0, picture.height() - 1)].0 == color
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn f2_toggles_to_the_very_pictures_that_png_gives() {
    let (desktop, folder) = (Desktop::start(), folder());
    let tiles = png_of(folder.path(), &VIEW);
    let font = png_of(folder.path(), &[&VIEW[..], &["--mode", "font"]].concat());
    let mut window = desktop.open(&mut runegrid(folder.path(), &VIEW));
    window.shows("tiles", |picture| *picture == tiles);
    window.keys("F2");
    window.shows("a notice", |picture| *picture != tiles && *picture != font);
    window.shows("the font", |picture| *picture == font);
    window.keys("F2 F12");
    let shot =
        eventually("a screenshot", || image::open(folder.path().join("runegrid-001.png")).ok());
    assert!(shot.into_rgba8() == tiles);
    window.keys("q");
    assert!(eventually("the exit", || window.program.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn an_effect_is_reloaded_when_it_is_saved_even_if_it_was_broken_at_the_start() {
    let (desktop, folder) = (Desktop::start(), folder());
    let save = |color: &str| {
        let source = format!("fn effect(pixel: vec2f) -> vec4f {{ return {color}; }}");
        fs::write(folder.path().join("mine.wgsl"), source).unwrap();
    };
    save("mistake");
    fs::write(folder.path().join("mine.toml"), "effect = 'mine.wgsl'").unwrap();
    let window = desktop.open(runegrid(folder.path(), &VIEW).args(["--config", "mine.toml"]));
    window.shows("the page", |picture| picture.pixels().any(|pixel| pixel.0 == WHITE));
    save("vec4f(1, 0, 0, 1)");
    window.shows("red", is_tiled_in([255, 0, 0, 255]));
    save("vec4f(0, 0, 1, 1)");
    window.shows("blue", is_tiled_in([0, 0, 255, 255]));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn opengl_shows_the_same_pictures() {
    let (desktop, folder) = (Desktop::start(), folder());
    let tiles = png_of(folder.path(), &VIEW);
    let font = png_of(folder.path(), &[&VIEW[..], &["--mode", "font"]].concat());
    let window = desktop.open(runegrid(folder.path(), &VIEW).env("WGPU_BACKEND", "gl"));
    window.shows("tiles", |picture| *picture == tiles);
    window.keys("F2");
    window.shows("the font", |picture| *picture == font);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_desktop_is_given_a_class_and_an_icon() {
    let (desktop, folder) = (Desktop::start(), folder());
    let window = desktop.open(&mut runegrid(folder.path(), &VIEW));
    assert_eq!(window.property("WM_CLASS"), b"runegrid\0runegrid\0");
    // A width, a height and the pixels, in four bytes each.
    assert_eq!(window.property("_NET_WM_ICON").len(), 4 * (2 + 256 * 256));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_dropped_maze_opens_over_the_scene_and_gives_way_again() {
    let (desktop, folder) = (Desktop::start(), folder());
    let maze = folder.path().join("my maze.txt");
    fs::write(&maze, include_str!("../../../data/mazes/cellar.txt")).unwrap();
    let page = png_of(folder.path(), &VIEW);
    let window = desktop.open(&mut runegrid(folder.path(), &VIEW));
    drop_file(&window, &maze);
    eventually("the maze", || window.title().contains("my maze").then_some(()));
    window.keys("q");
    window.is_titled("page.txt");
    window.resize(page.width(), page.height());
    window.shows("the page as before", |picture| *picture == page);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_dropped_sheet_shows_and_reloads_and_a_bad_one_changes_nothing() {
    let (desktop, folder) = (Desktop::start(), folder());
    let (sheet, red, green) =
        (folder.path().join("my sheet.bmp"), [255, 0, 0, 255], [0, 255, 0, 255]);
    save_sheet(&sheet, red);
    let window = desktop.open(&mut runegrid(folder.path(), &VIEW));
    drop_file(&window, &sheet);
    window.shows("the dropped sheet", is_tiled_in(red));

    let whole = fs::read(&sheet).unwrap();
    fs::write(&sheet, &whole[..whole.len() / 2]).unwrap();
    let alarm = bytes(Palette::default()[Hue::LightRed]);
    let picture =
        window.shows("a complaint", |picture| picture.pixels().any(|pixel| pixel.0 == alarm));
    assert!(is_tiled_in(red)(&picture));

    let draft = folder.path().join("draft.bmp");
    save_sheet(&draft, green);
    fs::rename(draft, &sheet).unwrap();
    window.shows("the saved sheet", is_tiled_in(green));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn sheets_arrive_in_either_watched_folder_and_f3_goes_round_them() {
    let (desktop, folder) = (Desktop::start(), folder());
    let (blue, cyan) = ([0, 0, 255, 255], [0, 255, 255, 255]);
    let window = desktop.open(&mut runegrid(folder.path(), &VIEW));
    save_sheet(&folder.path().join("config/runegrid/tilesets/b.png"), blue);
    window.shows("the sheet in the config folder", is_tiled_in(blue));
    fs::create_dir(folder.path().join("tilesets")).unwrap();
    save_sheet(&folder.path().join("tilesets/a.bmp"), cyan);
    window.shows("the sheet in a new working folder", is_tiled_in(cyan));
    window.keys("F3");
    window.shows("the next sheet", is_tiled_in(blue));
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn on_a_hidpi_screen_the_picture_is_sharp_and_picking_follows_a_resize() {
    let (desktop, folder) = (Desktop::start(), folder());
    let window = desktop.open(example("input", folder.path()).env("WINIT_X11_SCALE_FACTOR", "2"));
    let paper = |picture: &RgbaImage| bounds_of(picture, |pixel| pixel == PAPER);
    window.shows("a filled window", |picture| paper(picture) == Rect::new(0, 0, 1280, 640));
    window.resize(1001, 700);
    window.shows("zoom 3, centred", |picture| paper(picture) == Rect::new(20, 110, 960, 480));
    for (x, y, column, row) in
        [(20 + 48 * 5, 110 + 48 * 3, 5, 3), (19 + 48 * 5, 109 + 48 * 3, 4, 2)]
    {
        window.point_at(x, y);
        let cell = Rect::new(20 + 48 * column, 110 + 48 * row, 48, 48);
        let picture = window.shows("the pointed cell", |picture| {
            bounds_of(picture, |pixel| pixel == POINTED) == cell
        });
        assert!(picture.pixels().all(|pixel| [BLACK, PAPER, POINTED].contains(&pixel.0)));
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn stretching_fills_the_window() {
    let (desktop, folder) = (Desktop::start(), folder());
    fs::write(folder.path().join("page.txt"), "█████████\n".repeat(7)).unwrap();
    let window =
        desktop.open(&mut runegrid(folder.path(), &["view", "page.txt", "--scaling", "stretch"]));
    window.resize(701, 433);
    let grey = bytes(Palette::default()[Hue::LightGray]);
    window.shows("no margin", |picture| {
        picture.width() == 701 && picture.pixels().all(|pixel| pixel.0 == grey)
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn resizing_the_dungeon_adds_cells() {
    let (desktop, folder) = (Desktop::start(), folder());
    let window =
        desktop.open(&mut runegrid(folder.path(), &["dungeon", "--seed", "1", "--zoom", "1"]));
    for (width, height) in [(700, 400), (1300, 900)] {
        window.resize(width, height);
        window.shows("a picture from edge to edge", |picture| {
            let used = bounds_of(picture, |pixel| pixel != BLACK);
            picture.width() == width
                && used.right() > width as i32 - 40
                && used.bottom() > height as i32 - 40
        });
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn hiding_and_absurd_sizes_do_no_harm() {
    let (desktop, folder) = (Desktop::start(), folder());
    let window = desktop.open(&mut runegrid(folder.path(), &VIEW));
    let page = png_of(folder.path(), &VIEW);
    for (width, height) in [(1, 1), (20_000, 30), (30, 20_000)] {
        window.resize(width, height);
        window.keys("F1 F2 F1 F2");
    }
    desktop.run(&format!("xdotool windowunmap --sync {0} windowmap --sync {0}", window.id));
    window.resize(page.width(), page.height());
    window.shows("the page as before", |picture| *picture == page);
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_app_gets_the_text_that_a_french_keyboard_types() {
    let (desktop, folder) = (Desktop::start(), folder());
    desktop.run("setxkbmap fr");
    let window = desktop.open(example("input", folder.path()).env("LC_ALL", "C.UTF-8"));
    // By key code: A, the key left of W, AltGr with é, the dead circumflex and E, and keypad 7.
    desktop.run("xdotool key 24 94 keydown 108 key 11 keyup 108 key 34 26 79");
    window.is_titled(" a<~ê7");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn an_idle_window_is_never_woken() {
    let (desktop, folder) = (Desktop::start(), folder());
    let window = desktop.open(&mut runegrid(folder.path(), &["dungeon", "--seed", "1"]));
    window.keys("F2");
    window.shows("the dungeon", |picture| !ink_of(picture).is_empty());
    let switches = || {
        let threads = fs::read_dir(format!("/proc/{}/task", window.program.0.id())).unwrap();
        let status =
            threads.flat_map(|thread| fs::read_to_string(thread.unwrap().path().join("status")));
        status
            .collect::<String>()
            .lines()
            .filter(|line| line.contains("ctxt_switches"))
            .collect::<String>()
    };
    eventually("three seconds in which no thread runs", || {
        let before = switches();
        sleep(Duration::from_secs(3));
        (switches() == before).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn a_game_has_its_own_name_class_and_save_and_moves_while_a_key_is_held() {
    let (desktop, folder) = (Desktop::start(), folder());
    desktop.run("setxkbmap ru");
    let mut window = desktop.open(example("mothlight", folder.path()).env("LC_ALL", "C.UTF-8"));
    assert_eq!(
        (&*window.title(), &*window.property("WM_CLASS")),
        ("Mothlight", &b"mothlight\0mothlight\0"[..])
    );
    // By key code: the keys of W and D.
    desktop.run("xdotool key Return 25 Return keydown 40 sleep 0.4 keyup 40 key F12");
    eventually("a screenshot", || folder.path().join("mothlight-001.png").exists().then_some(()));
    window.request_close();
    assert!(window.exit_status().success());
    let save = fs::read_to_string(folder.path().join("data/mothlight/garden.txt")).unwrap();
    let lines: Vec<_> = save.lines().collect();
    assert!(lines[0] == "ц" && lines[2].parse::<f32>().unwrap() > 32.5, "{save}");
}

#[test]
#[ignore = "needs Xvfb and xdotool: run scripts/test"]
fn the_dungeon_runs_on_the_keypad_and_takes_commands_in_a_russian_layout() {
    let (desktop, folder) = (Desktop::start(), folder());
    desktop.run("setxkbmap ru");
    let (seeded, recorded) = (["dungeon", "--seed", "1"], ["--record", "game.replay"]);
    let mut window =
        desktop.open(runegrid(folder.path(), &seeded).args(recorded).env("LC_ALL", "C.UTF-8"));
    // By key code: Shift with keypad 8, Control with keypad 2, the key of H, and Shift with that of Q.
    desktop.run("xdotool keydown 50 key 80 keyup 50 keydown 37 key 88 keyup 37 key 43 keydown 50 key 24 keyup 50 key Return");
    assert!(window.exit_status().success());
    // The ground to the left of the hero tells where the hero stands.
    let place = |arguments: &[&str]| -> String {
        let text = output_of(runegrid(folder.path(), arguments).arg("--text"));
        text.split('@').next().unwrap().chars().rev().take(12).collect()
    };
    let after = |keys| place(&[&seeded[..], &["--keys", keys]].concat());
    assert_eq!(place(&["replay", "game.replay"]), after("KJh"));
    assert!(after("KJh") != after("kjh") && after("KJh") != after("KJ"));
}
