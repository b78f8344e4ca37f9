//! What the player sees.

use runegrid::{App, CellSizes, Color, Hue, Point, Screen, Size, Source, Tile, View};

use super::{arena, map, play, play_at};
use crate::games::dungeon::Dungeon;
use crate::games::dungeon::tables::{ItemType, MonsterType, Row, Terrain};

const CELLS: CellSizes = CellSizes { map: Size::new(16, 16), text: Size::new(10, 20) };
/// The cell of the map that shows the hero, away from a level's edges.
const MIDDLE: Point = Point::new(20, 11);

fn paint(dungeon: &mut Dungeon, size: Size, view: &View) -> Screen {
    let mut screen = Screen::new(size, CELLS);
    dungeon.paint(&mut screen, view);
    screen
}

#[test]
fn walls_join_and_end_in_pillars() {
    let rows = ["#######", "#@+#++#", "#++#++#", "##┼####", "#++#++#", "#+++++#", "#######"];
    let text = map(&play(&mut Dungeon::playing(arena(&rows, "")), "")).to_text();
    let rows: Vec<_> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    assert_eq!(rows, ["╔══╦══╗", "║@+║++║", "║++║++║", "╠═┼╬══╣", "║++O++║", "║+++++║", "╚═════╝"]);
}

#[test]
fn the_first_screen_is_full_and_has_a_monster_that_no_sheet_has() {
    for seed in 0..12 {
        let screen = play(&mut Dungeon::new(Some(seed)), "");
        let cells = map(&screen).cells();
        let glyphs = || cells.iter().filter_map(|cell| Some((cell.glyph.as_char()?, cell.source)));
        assert!(
            glyphs().any(|(it, source)| Tile::from_cp437(it).is_none() && source == Source::MAP)
        );
        assert!(glyphs().count() * 3 > cells.len() * 2, "seed {seed}");
        assert!(cells.iter().all(|cell| cell.bg.a == 255));
        assert!(screen.flatten().shows("asleep"), "seed {seed}");
    }
}

#[test]
fn level_two_keeps_to_code_page_850() {
    let beyond_latin_1 = "░▒▓│┤╣║╗╝┐└┴┬├─┼╚╔╩╦╠═╬┘┌█▄▀■ıƒ‗";
    let is_in_850 = |it: char| matches!(it, ' '..='~' | '¡'..='ÿ') || beyond_latin_1.contains(it);
    let two = runegrid::AccentLevel::new(2).unwrap();
    let terrain = Terrain::table().iter().map(|terrain| &terrain.symbol);
    for symbol in terrain.chain(ItemType::table().iter().map(|item_type| &item_type.symbol)) {
        assert!((0..4).all(|variant| is_in_850(symbol.glyph(variant, two))), "{}", symbol.tile(0));
        assert!((0..4).all(|variant| Tile::from_cp437(symbol.tile(variant)).is_some()));
    }
    assert!(MonsterType::all().all(|breed| is_in_850(breed.species.character(two))));
    let screen = play_at(&mut Dungeon::new(Some(1)), "", 2);
    assert!(map(&screen).to_text().lines().flat_map(str::chars).all(is_in_850));
}

#[test]
fn pointing_and_looking_name_things() {
    let shows = |keys: &str, text| {
        let game = arena(&["@+Ω+&┼+"], "dwarf king");
        play(&mut Dungeon::playing(game), keys).flatten().shows(text)
    };
    let point = |x| format!("<point:{},{}>", MIDDLE.x + x, MIDDLE.y);
    assert!(shows(&point(2), "statue") && !shows("", "statue"));
    assert!(shows(&point(4), "dwarf king (hunting)"));
    assert!(shows(&point(6), "smooth floor (remembered)"));
    assert!(shows(&point(12), "unexplored"));
    assert!(shows("xll", "statue") && shows("x<Tab>", "Calls its kin."));
}

#[test]
fn a_mimic_passes_for_gold() {
    let screen = play(&mut Dungeon::playing(arena(&["@++&"], "large mimic")), "xlll");
    assert!(map(&screen).shows("@++$") && !screen.flatten().shows("mimic"));
}

#[test]
fn a_click_travels() {
    let mut dungeon = Dungeon::playing(arena(&["@+++++"], ""));
    let screen = play(&mut dungeon, &format!("<click:{},{}>", MIDDLE.x + 4, MIDDLE.y));
    assert!(map(&screen).shows("++++@+"));
}

#[test]
fn torchlight_falls_off() {
    let screen = play(&mut Dungeon::playing(arena(&["@+++++++"], "")), "");
    let red = |x| map(&screen).get(MIDDLE + Point::new(x, 0)).unwrap().bg.r;
    assert!(red(1) > red(4) && red(4) > red(7));
}

#[test]
fn a_palette_recolours_everything() {
    let mut view = View::default();
    view.palette.0 = [Color::hex(0x00C000); 16];
    view.palette[Hue::Black] = Color::BLACK;
    let screen = paint(&mut Dungeon::new(Some(1)), Size::new(920, 472), &view);
    let cells = screen.layers().iter().flat_map(|layer| layer.grid.cells());
    assert!(cells.flat_map(|cell| [cell.fg, cell.bg]).all(|color| color.r == 0 && color.b == 0));
}

#[test]
fn any_window_shows_the_hero_if_it_holds_a_cell() {
    let mut dungeon = Dungeon::new(Some(1));
    play(&mut dungeon, "x");
    for width in [1, 15, 40, 333, 3000] {
        for height in [1, 19, 61, 250, 2000] {
            let screen = paint(&mut dungeon, Size::new(width, height), &View::default());
            assert_eq!(map(&screen).shows("@"), !map(&screen).cells().is_empty());
        }
    }
}
