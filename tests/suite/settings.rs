//! The settings file, the dialog and the prompt, with no window.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use runegrid::*;
use tempfile::{TempDir, tempdir};

use crate::fixtures::*;

/// Keeps what it was last painted with.
#[derive(Default)]
struct Blank(View);

impl App for Blank {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        screen.map_layer(screen.bounds());
        self.0 = view.clone();
    }
}

fn play(keys: &str) -> (View, Look, String) {
    let options =
        Options { keys: keys.parse().unwrap(), tileset_folders: Vec::new(), ..Options::default() };
    let mut app = Blank::default();
    let (screen, look) = run_headless(&mut app, options).unwrap();
    (app.0, look, screen.flatten().to_text().trim().to_owned())
}

/// A folder with a page, a sheet of 5x7 tiles and this settings file.
fn folder_with(config: impl AsRef<[u8]>) -> TempDir {
    let folder = tempdir().unwrap();
    fs::create_dir_all(folder.path().join("config/runegrid")).unwrap();
    fs::write(folder.path().join("config/runegrid/config.toml"), config).unwrap();
    fs::write(folder.path().join("page.txt"), "\x1b[31m█ \x1b[44m ").unwrap();
    let texel = |tile, _, _| if tile == 219 { WHITE } else { MAGENTA };
    sheet_image(Size::new(5, 7), texel)
        .save(folder.path().join("config/runegrid/my sheet.png"))
        .unwrap();
    folder
}

fn page(folder: &Path, flags: &[&str]) -> image::RgbaImage {
    png_of(folder, &[&["view", "page.txt"], flags].concat())
}

#[test]
fn the_file_sets_the_look_however_it_was_typed_and_flags_override_it() {
    let clean =
        "tileset = \"my sheet.png\"\nzoom = 2\npalette = \"classic\"\ntext-sheet = \"square\"\n";
    let typed = "\u{FEFF}# Mine\r\n\r\nTileset='my sheet.png'\r\n  ZOOM = \"2\" # big\r\npalette = \"Classic\"\r\ntext_sheet = \"square\"";
    for config in [clean, typed] {
        let folder = folder_with(config);
        let picture = page(folder.path(), &[]);
        assert_eq!((picture.dimensions(), picture[(0, 0)].0), ((30, 14), [128, 0, 0, 255]));
        assert_eq!(page(folder.path(), &["--zoom", "1"]).dimensions(), (15, 7));
        assert_eq!(page(folder.path(), &["--config", "none.toml"]).dimensions(), (30, 20));
    }
}

#[test]
fn a_broken_file_is_reported_with_its_line() {
    for (config, cause) in [
        (&b"zoom = 2\n\nmode = font\n"[..], "mode = \"font\""),
        (b"zoom = 2\n\nmode = \"fancy\"\n", "`tiles` or `font`"),
        (b"zoom = 2\n\ntilset = \"text\"\n", "tileset"),
        (b"zoom = 2\n\naccents = 9\n", "0 to 6"),
        (b"zoom = 2\n\n# caf\xE9\n", "UTF-8"),
    ] {
        let message =
            error_of(&mut runegrid(folder_with(config).path(), &["view", "page.txt", "--text"]));
        assert!(message.contains("config.toml, line 3") && message.contains(cause), "{message}");
    }
}

#[test]
fn a_remembered_tileset_that_has_gone_falls_back_to_the_default() {
    let folder = folder_with("tileset = \"/gone/sheet.png\"");
    assert_eq!(page(folder.path(), &[]).dimensions(), (30, 20));
    let said = runegrid(folder.path(), &["view", "page.txt", "--text"]).output().unwrap().stderr;
    assert!(String::from_utf8(said).unwrap().contains("/gone/sheet.png"));
}

#[test]
fn a_transparent_background_gives_a_png_alpha_only_where_it_was_black() {
    let folder = folder_with("");
    let alphas = |flags| [0, 10, 20].map(|x| page(folder.path(), flags)[(x, 0)][3]);
    assert_eq!(alphas(&[]), [255, 255, 255]);
    assert_eq!(alphas(&["--background", "transparent"]), [255, 0, 255]);
}

#[test]
fn the_dialog_shows_each_change_at_once() {
    let (_, look, text) = play("<F5><Right>");
    assert!(look.map == Bundled::Smooth.sheet() && text.contains("smooth"), "{text}");
    assert!(play("<F5><Right><Del><Esc>").1.map == Bundled::Square.sheet());
    assert!(play("<F5><Down><Left>").1.text == Bundled::Smooth.sheet());
    assert_eq!(play("<F5>jjjjj<Left><Left><Enter>").0.accents.get(), 3);
    assert_eq!(play("<F5><Right><Esc>").2, "");
}

#[test]
fn the_dialog_follows_the_mouse() {
    // The screen is 80 cells of 16 pixels across, and the dialog's rows are 20 pixels high.
    assert_eq!(play("<F5><click:77,9>").0.accents.get(), 6);
    assert_eq!(play("<F5><click:61,9>").0.accents.get(), 4);
    assert_eq!(play("<F5><click:1,1>").2, "");
}

#[test]
fn the_prompt_completes_edits_and_recalls() {
    assert_eq!(play("<F6>scr<Tab>fl<Tab><Enter>").0.scrolling, Scrolling::Flip);
    assert!(play("<F6>tileset s<Tab><Tab><Enter>").1.map == Bundled::Smooth.sheet());
    assert_eq!(play("<F6>oops<C-w>ccents = 2<Home>A<Enter>").0.accents.get(), 2);
    assert_eq!(
        play("<F6>accents 1<Enter><F6>accents 2<Enter><F6><Up><Up><Enter>").0.accents.get(),
        1
    );
    let listed = play("<F6>sc").2;
    assert!(listed.contains("scaling") && listed.contains("scrolling") && !listed.contains("font"));
}

#[test]
fn the_prompt_opens_files_and_scenes_and_the_game_beneath_is_not_lost() {
    let folder = folder_with("");
    let keys = "<F6>open config/r<Tab>my<Tab><Enter>";
    assert_eq!(page(folder.path(), &["--keys", keys]).dimensions(), (15, 7));

    let dungeon = |keys| {
        output_of(&mut runegrid(
            folder.path(),
            &["dungeon", "--seed", "1", "--text", "--keys", keys],
        ))
    };
    assert_eq!(dungeon("hh<F6>view pa<Tab><Enter>"), "█\n");
    assert_eq!(dungeon("hh<F6>view page.txt<Enter>qk"), dungeon("hhk"));
    assert_eq!(dungeon("<F6>view gone.txt<Enter><F6>dungeon --seed x<Enter>h"), dungeon("h"));
}

#[test]
fn the_dungeon_flips_only_when_asked() {
    let folder = folder_with("");
    let hero_column = |scrolling, keys| {
        let arguments =
            ["dungeon", "--seed", "1", "--text", "--scrolling", scrolling, "--keys", keys];
        let text = output_of(&mut runegrid(folder.path(), &arguments));
        text.lines().find_map(|line| line.chars().position(|cell| cell == '@')).unwrap()
    };
    assert_eq!(hero_column("follow", ""), hero_column("follow", "l"));
    assert_ne!(hero_column("flip", ""), hero_column("flip", "l"));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn escape_leaves_any_panel_after_any_keys(
        keys in "<F[156]>(<Tab>|<S-Tab>|<Up>|<Down>|<Left>|<BS>|<Del>|<Home>|<C-w>|[a-z漢\u{301} ]){0,25}",
    ) {
        prop_assert_eq!(play(&format!("{keys}<Esc>")).2, "");
    }

    #[test]
    fn a_flipping_view_keeps_the_focus_in_its_middle_ninth(
        start in 0..200, width in 3..60_u32, focus in 60..240,
    ) {
        let flip = |view| Scrolling::Flip.scroll(view, Point::new(focus, 0), Size::new(300, 1));
        let (view, third) = (flip(Rect::new(start, 0, width, 1)), width as i32 / 3);
        prop_assert!((view.x + third..view.right() - third).contains(&focus));
        prop_assert_eq!(((view.x - start) % third, flip(view)), (0, view));
    }
}

#[test]
fn a_library_game_watches_no_folder_unless_it_asks() {
    assert!(Options::default().tileset_folders.is_empty());
}

#[test]
fn a_side_file_is_read_in_any_letter_case_and_a_bad_one_is_reported() {
    let folder = folder_with("tileset = \"my sheet.png\"");
    let side_file = folder.path().join("config/runegrid/my sheet.png.toml");
    fs::write(&side_file, "Charset = \"CP437\"\nTILE = \"10X14\"\n").unwrap();
    assert_eq!(page(folder.path(), &[]).dimensions(), (30, 14));

    fs::write(&side_file, "\ncharset = \"klingon\"\n").unwrap();
    let run = runegrid(folder.path(), &["view", "page.txt", "--png", "out.png"]).output().unwrap();
    let said = String::from_utf8(run.stderr).unwrap();
    assert!(run.status.success() && said.contains("my sheet.png.toml:2"), "{said}");
}

#[test]
fn ansi_art_keeps_its_vga_colours_in_any_tileset_and_palette() {
    let folder = folder_with("palette = \"ember\"");
    fs::write(folder.path().join("art.ans"), b"\x1b[31m\xDB").unwrap();
    let picture = png_of(folder.path(), &["view", "art.ans", "--tileset", "text"]);
    assert_eq!(picture[(0, 0)].0, [0xAA, 0, 0, 255]);
}

#[test]
fn motion_is_on_by_default() {
    let mut game = |_: &mut runegrid::Screen| {};
    assert!(runegrid::Headless::start(&mut game, Default::default()).unwrap().view().motion);
}
