//! Dwarf Fortress packs, whole and broken.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use runegrid::grid::Creatures;
use runegrid::image::{Rgba, RgbaImage};
use runegrid::tileset::{LoadErrorKind, Pack, Warning, WindowSize};
use runegrid::*;
use tempfile::TempDir;

use crate::fixtures::*;

const INIT: &str = "Set [GRAPHICS:NO] for plain text.\r
[WINDOWEDX:640]\r\n[WINDOWEDY:300]\r\n[FONT:plain.png]\r\n[FULLFONT:plain.png]\r\n[BLACK_SPACE:NO]\r
[GRAPHICS:YES]\r\n[GRAPHICS_WINDOWEDX:100]\r\n[GRAPHICS_WINDOWEDY:0]\r\n[GRAPHICS_FONT:Small.PNG]\r
[GRAPHICS_FULLSCREENX:800]\r\n[GRAPHICS_FULLSCREENY:600]\r\n[GRAPHICS_BLACK_SPACE:YES]\r\n[RED_R:7]";
const PAGE: &str = "[TILE_PAGE:P][FILE:folk/page.png][TILE_DIM:6:6][PAGE_DIM:2:1]\n";
pub const SPRITE: [u8; 4] = [0, 255, 255, 255];

fn write(root: &Path, name: &str, text: &str) {
    fs::create_dir_all(root.join(name).parent().unwrap()).unwrap();
    fs::write(root.join(name), text).unwrap();
}

/// A folder that wraps `Mine`, a pack with one page of two sprites and these lines of graphics.
pub fn pack(graphics: &str) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let root = folder.path().join("download/Mine");
    write(&root, "data/init/init.txt", INIT);
    write(&root, "raw/graphics/creatures.txt", graphics);
    write(&root, "raw/graphics/pages.txt", PAGE);
    let page = RgbaImage::from_fn(12, 6, |x, _| Rgba(if x < 6 { WHITE } else { SPRITE }));
    let font = |side| sheet_image(Size::new(side, side), |_, _, _| MAGENTA);
    for (name, image) in [
        ("data/art/plain.png", font(5)),
        ("data/art/small.png", font(4)),
        ("raw/graphics/folk/page.png", page),
    ] {
        write(&root, name, "");
        image.save(root.join(name)).unwrap();
    }
    folder
}

#[test]
fn a_pack_opens_by_its_folder_its_wrapper_or_its_settings() {
    let folder = pack("");
    for way in ["", "download/Mine", "download/Mine/data", "download/Mine/data/init/init.txt"] {
        let path = folder.path().join(way);
        let Tileset { origin, sheet, pack } = Tileset::open(&path).unwrap();
        assert_eq!((&*origin.name(), sheet.tile_size()), ("Mine", Size::new(4, 4)));
        assert_eq!(pack.full_screen_sheet.unwrap().tile_size(), Size::new(5, 5));
        assert_eq!(pack.window, Some(WindowSize::Cells(Size::new(100, 25))));
        assert_eq!(pack.full_screen, Some(WindowSize::Pixels(Size::new(800, 600))));
        assert_eq!((pack.black_space, pack.warnings), (Some(true), vec![]));
        assert_eq!(pack.palette.unwrap()[Hue::Red], Color::rgb(7, 0, 0));
        assert_eq!(Palette::find(path).ok(), pack.palette);
    }
}

#[test]
fn with_graphics_off_the_plain_settings_hold() {
    let folder = pack("[CREATURE_GRAPHICS:DWARF][DEFAULT:P:0:0:AS_IS]");
    write(folder.path(), "download/Mine/data/init/init.txt", &INIT.replace("CS:YES", "CS:NO"));
    let Tileset { sheet, pack, .. } = Tileset::open(&folder).unwrap();
    assert_eq!((sheet.tile_size(), pack.creatures), (Size::new(5, 5), Creatures::default()));
    assert_eq!(pack.window, Some(WindowSize::Pixels(Size::new(640, 300))));
    assert!(pack.warnings[0].message.contains("[GRAPHICS:YES]"));
}

#[test]
fn v50_has_preferences_over_defaults_and_graphics_in_modules() {
    let folder = pack("");
    let root = folder.path().join("download/Mine");
    fs::remove_file(root.join("data/init/init.txt")).unwrap();
    write(&root, "data/init/init_default.txt", "[FONT:plain.png]");
    write(&root, "data/init/colors.txt", "[RED_R:1]\n[RED_G:2]");
    write(&root, "prefs/init.txt", "[FONT:small.png]");
    write(&root, "prefs/colors.txt", "[RED_R:9]");
    let lines = "[CREATURE_GRAPHICS:DOG][DEFAULT:P:1:0]\n[CREATURE_GRAPHICS:ROC][DEFAULT:P:LARGE_IMAGE:0:0:1:0:AS_IS]";
    write(&root, "data/vanilla/beasts/graphics/beasts.txt", lines);
    let Tileset { sheet, pack, .. } = Tileset::open(root.join("prefs/init.txt")).unwrap();
    assert_eq!(
        (sheet.tile_size(), pack.palette.unwrap()[Hue::Red]),
        (Size::new(6, 6), Color::rgb(9, 2, 0))
    );
    assert!(pack.sheet_file.unwrap().ends_with("small.png"));
    let sizes: Vec<_> = pack.pages.iter().map(Sheet::tile_size).collect();
    assert_eq!(sizes, [Size::new(6, 6), Size::new(12, 6)]);
}

#[test]
fn what_is_usable_loads_and_the_rest_is_listed() {
    let folder = pack(
        "[CREATURE_GRAPHICS:GIANT RAT] [DEFAULT:P:0:0:ADD_COLOUR:DEFAULT]
         [CREATURE_GRAPHICS:CAT] [DEFAULT:P:2:0:AS_IS]
         [CREATURE_GRAPHICS:DOG] [DEFAULT:NOWHERE:0:0:AS_IS] [DEFAULT:P:1:0:AS_IS:ZOMBIE]
         [TILE_PAGE:GONE][FILE:gone.png]",
    );
    let pack = Tileset::open(&folder).unwrap().pack;
    assert_eq!(pack.creatures.ids().collect::<Vec<_>>(), ["DOG:ZOMBIE", "GIANT_RAT"]);
    assert!(pack.creatures.get("GIANT_RAT").unwrap().is_tinted);
    assert_eq!(
        pack.warnings.iter().map(Warning::to_string).collect::<Vec<_>>(),
        [
            "creatures.txt:1: the colour mode \"ADD_COLOUR\" is taken for ADD_COLOR",
            "creatures.txt:2: CAT at 2:0 is outside the 2x1 page P",
            "creatures.txt:3: there is no page NOWHERE",
            "creatures.txt:4: the image \"gone.png\" of page GONE is missing",
        ]
    );
}

#[test]
fn sprites_are_tinted_or_not_and_hundreds_of_pages_share_a_sheet() {
    let creature = |n| {
        format!(
            "{}[CREATURE_GRAPHICS:C{n}][DEFAULT:P{n}:1:0:AS_IS]",
            PAGE.replace(":P]", &format!(":P{n}]"))
        )
    };
    let lines: String = (0..300).map(creature).collect();
    let Pack { pages, creatures, .. } =
        Tileset::open(pack(&(lines + "[CREATURE_GRAPHICS:ELF][DEFAULT:P:0:0:ADD_COLOR]")))
            .unwrap()
            .pack;
    assert_eq!(pages.len(), 1);
    let cell = Cell::new('e', Color::hex(0xFF0000), Color::BLACK);
    let screen =
        screen_of(&["C299", "ELF"].map(|id| creatures.with_sprite(cell, [id])), 2, Size::new(1, 1));
    assert_eq!(screen.flatten().to_text(), "ee\n");
    let picture = draw(&screen, &Look { pages, ..Look::default() });
    assert_eq!(picture.into_raw(), [SPRITE, [255, 0, 0, 255]].concat());
}

#[test]
fn an_image_is_read_once_however_many_pages_name_it() {
    let page = |name| PAGE.replace(":P]", ":Q]").replace("folk", name);
    let pack =
        Tileset::open(pack(&["FOLK", "./folk", "folk/../folk"].map(page).concat())).unwrap().pack;
    assert_eq!(pack.files.iter().filter(|path| path.ends_with("page.png")).count(), 1);
}

#[test]
fn endless_names_and_warnings_are_cut_short() {
    let lines = format!("[CREATURE_GRAPHICS:{}][DEFAULT:P:0:0]", "A".repeat(300));
    let lines = lines + "[CREATURE_GRAPHICS:B]" + &"[DEFAULT:P:9:9]".repeat(20_000);
    let Pack { creatures, warnings, .. } = Tileset::open(pack(&lines)).unwrap().pack;
    assert_eq!((creatures, warnings.len()), (Creatures::default(), 10_001));
    assert!(warnings[0].message.contains("limit") && warnings[10_000].message.contains("more"));
}

#[test]
fn what_is_no_pack_is_refused_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let kind = |name| Tileset::open(folder.path().join(name)).unwrap_err().kind;
    assert!(matches!(kind(""), LoadErrorKind::EmptyFolder));
    write(folder.path(), "notes.txt", "Dear diary");
    assert!(matches!(
        (kind(""), kind("notes.txt")),
        (LoadErrorKind::NoPack, LoadErrorKind::NotAnImage)
    ));
    write(folder.path(), "scheme.txt", "[BLUE_B:9]");
    assert!(matches!(kind("scheme.txt"), LoadErrorKind::OnlyColors));
    write(folder.path(), "init.txt", "[FONT:gone.png]");
    assert!(matches!(kind("init.txt"), LoadErrorKind::NoFont(font) if font == "gone.png"));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn every_sprite_of_any_graphics_text_is_on_a_sheet(
        lines in r"(\[(TILE_PAGE:P\]\[FILE:folk/page.png|(TILE|PAGE)_DIM:[0-9]{1,10}:[0-7]|CREATURE_GRAPHICS:[A-C]|DEFAULT:P(:LARGE_IMAGE)?(:-?[0-2]){1,4}|\PC{0,6})\]\n?){0,30}"
    ) {
        let Pack { pages, creatures, .. } = Tileset::open(pack(&lines)).unwrap().pack;
        let look = Look { pages, ..Look::default() };
        for sprite in creatures.ids().filter_map(|id| creatures.get(id)) {
            prop_assert!(look.sheet(sprite.source).is_some_and(|sheet| sheet.has(sprite.tile)));
        }
    }
}
