//! The `runegrid` program, run headless.

mod about;
#[cfg(target_os = "linux")]
mod faults;
mod outputs;

use std::fs;

use runegrid::*;
use tempfile::{TempDir, tempdir};

use crate::fixtures::*;

/// A folder with `page.txt`, and `sheet.png`, whose 5x7 tiles are each one grey: their number.
fn folder_with(page: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("page.txt"), page).unwrap();
    let grey =
        |tile, x, _| if x == 4 { MAGENTA } else { [tile as u8, tile as u8, tile as u8, 255] };
    sheet_image(Size::new(5, 7), grey).save(folder.path().join("sheet.png")).unwrap();
    folder
}

#[test]
fn a_text_files_png_is_its_cells_with_no_margin() {
    let folder = folder_with("\x1b[97mA \nxyz\n");
    let view = |more: &[&str]| {
        png_of(folder.path(), &[&["--tileset", "sheet.png", "view", "page.txt"], more].concat())
    };
    let picture = view(&[]);
    assert_eq!(picture.dimensions(), (15, 14));
    // White under a mask of n is n - 1. A space is tile 32, and light grey past a line's end.
    assert_eq!([0, 4, 5, 10].map(|x| picture[(x, 0)][0]), [64, 0, 31, 24]);
    assert_eq!(view(&["--zoom", "1.5"]).dimensions(), (24, 22));
    assert_eq!(view(&["--zoom", "1.5", "--mode", "font"]).dimensions(), (24, 22));
    assert!(view(&["--keys", "<F2>"]) == view(&["--mode", "font"]));
    assert!(view(&["--keys", "<F2><F2>"]) == picture);
}

#[test]
fn text_is_the_same_however_the_file_was_saved() {
    let utf16: Vec<u8> =
        "\u{FEFF}aø\r\n\tb\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for page in ["aø\n\tb\n".as_bytes(), "\u{FEFF}aø  \r\n\tb".as_bytes(), &utf16] {
        let folder = folder_with(page);
        assert_eq!(
            output_of(&mut runegrid(folder.path(), &["view", "page.txt", "--text"])),
            "aø\n        b\n"
        );
    }
}

#[test]
fn text_is_coloured_only_when_asked() {
    let folder = folder_with("\x1b[38;2;1;2;3mx\x1b]0;title\x07");
    let text = |color| {
        output_of(&mut runegrid(folder.path(), &["view", "page.txt", "--text", "--color", color]))
    };
    assert_eq!(text("auto"), "x\n");
    assert_eq!(text("always"), "\x1b[0;38;2;1;2;3;48;2;0;0;0mx\x1b[0m\n");
}

#[test]
fn a_tileset_in_a_tilesets_folder_is_found_by_name() {
    let folder = folder_with("x");
    fs::create_dir(folder.path().join("tilesets")).unwrap();
    fs::rename(folder.path().join("sheet.png"), folder.path().join("tilesets/Mine.PNG")).unwrap();
    assert_eq!(
        png_of(folder.path(), &["view", "page.txt", "--tileset", "mine"]).dimensions(),
        (5, 7)
    );
    assert_eq!(png_of(folder.path(), &["view", "page.txt", "--keys", "<F3>"]).dimensions(), (5, 7));
}

#[test]
fn each_failure_names_its_file_and_cause() {
    let folder = folder_with("x");
    for (arguments, words) in [
        (&["view", "gone.txt", "--text"][..], ["gone.txt", "os error 2"]),
        (&["view", "page.txt", "--text", "--tileset", "page.txt"], ["page.txt", "not a BMP"]),
        (&["view", "page.txt", "--text", "--tileset", "sqare"], ["sqare", "square"]),
        (
            &["view", "page.txt", "--text", "--font", "No Such Face"],
            ["No Such Face", "installed font"],
        ),
        (&["view", "page.txt", "--text", "--palette", "page.txt"], ["page.txt", "colour scheme"]),
        (&["view", "page.txt", "--png", "gone/out.png"], ["gone/out.png", "cannot be written"]),
        (&["view", "page.txt", "--text", "--zoom", "0"], ["zoom", "0.01 to 64"]),
        (&["view", "page.txt", "--text", "--accents", "7"], ["accents", "0 to 6"]),
        (&["view", "page.txt", "--text", "--keys", "<Entre>"], ["Entre", "<Enter>"]),
        (&["view", "\x1b[2J", "--text"], ["\u{FFFD}[2J", "runegrid: "]),
    ] {
        let message = error_of(&mut runegrid(folder.path(), arguments));
        assert!(words.iter().all(|word| message.contains(word)), "{message}");
    }
}

#[test]
fn a_failed_png_leaves_the_old_file() {
    let folder = folder_with("x".repeat(1000));
    output_of(&mut runegrid(folder.path(), &["view", "page.txt", "--png", "old.png"]));
    let old = fs::read(folder.path().join("old.png")).unwrap();
    let arguments = ["view", "page.txt", "--png", "old.png", "--zoom", "50"];
    assert!(error_of(&mut runegrid(folder.path(), &arguments)).contains("limits"));
    assert_eq!(fs::read(folder.path().join("old.png")).unwrap(), old);
}

#[test]
fn headless_runs_write_no_settings() {
    let folder = folder_with("x");
    png_of(folder.path(), &["view", "page.txt", "--text", "--keys", "<F2><F4><F12>"]);
    assert!(
        !folder.path().join("config").exists() && !folder.path().join("runegrid-001.png").exists()
    );
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_no_adapter_one_message_gives_the_remedy() {
    let folder = folder_with("x");
    let message = error_of(&mut runegrid(folder.path(), &["view", "page.txt"]));
    assert!(message.lines().count() == 1 && message.contains("--png"), "{message}");

    let driverless = |arguments| {
        let mut command = runegrid(folder.path(), arguments);
        command.env("WGPU_BACKEND", "metal");
        command
    };
    let message = error_of(&mut driverless(&["view", "page.txt", "--png", "out.png"]));
    assert!(message.lines().count() == 1 && message.contains("mesa-vulkan-drivers"), "{message}");
    assert_eq!(output_of(&mut driverless(&["view", "page.txt", "--text"])), "x\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_machine_with_no_fonts_draws_accents_alike_and_stands_in_for_the_rest() {
    let folder = folder_with("ḑȟ한");
    fs::write(folder.path().join("fonts.conf"), "<fontconfig><dir>/nonexistent</dir></fontconfig>")
        .unwrap();
    let usual = png_of(folder.path(), &["view", "page.txt"]);
    let mut bare = runegrid(folder.path(), &["view", "page.txt", "--png", "bare.png"]);
    output_of(bare.env("FONTCONFIG_FILE", folder.path().join("fonts.conf")));
    let bare = image::open(folder.path().join("bare.png")).unwrap().into_rgba8();
    let half = Size::new(bare.width() / 2, bare.height());
    assert!(cell_of(&bare, (0, 0), half) == cell_of(&usual, (0, 0), half));
    assert!(ink_of(&cell_of(&bare, (1, 0), half)).width > half.width / 2);
}

#[cfg(windows)]
#[test]
fn a_console_program_gets_keys_and_passes_on_its_status() {
    let keys = "<until:$ >set /a 1111*1111<Enter><until:1234321>exit 3<Enter><wait:3000>";
    let folder = tempdir().unwrap();
    let mut command =
        runegrid(folder.path(), &["run", "--text", "--keys", keys, "--", "cmd", "/d"]);
    let output = command.env("PROMPT", "$$$S").output().unwrap();
    assert_eq!(output.status.code(), Some(3), "{output:?}");
    assert!(String::from_utf8(output.stdout).unwrap().contains("1234321"));
}
