//! What the player sees.

use runegrid::{Color, Hue, Point, Rect, Size, Source, Tile, View};

use super::{arena, map, paint, play, play_at};
use crate::games::dungeon::Dungeon;
use crate::games::dungeon::rules::{Action, Tone};
use crate::games::dungeon::tables::{ItemType, MonsterType, Row, Terrain};

/// The cell of the map that shows the hero, away from a level's edges.
const MIDDLE: Point = Point::new(20, 11);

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

#[test]
fn the_hint_line_drops_whole_hints_and_keeps_help_and_games() {
    let mut view = View::default();
    view.is_interactive = true;
    let all = ["Arrows move", "o explore", "Tab fight", "x look", "> stairs", "p messages"];
    let mut dungeon = Dungeon::playing(arena(&["@+"], ""));
    let mut line = |width, view: &View| {
        let text = paint(&mut dungeon, Size::new(width, 400), view).layers()[1].grid.to_text();
        text.lines().next().unwrap().trim().to_owned()
    };
    for width in (420..1300).step_by(7) {
        let line = line(width, &view);
        let hints: Vec<_> = line.split("  ").collect();
        let [first @ .., "F1 help", "F7 games"] = &hints[..] else { panic!("{line}") };
        assert!(all.starts_with(first), "{line}");
    }
    assert_eq!(line(1300, &View::default()), all.join("  ") + "  F1 help");
}

#[test]
fn the_death_card_covers_neither_the_hero_nor_the_killer() {
    // Near the top of a level, the hero is where the card would like to be.
    for (y, size) in [(2, (920, 472)), (6, (920, 472)), (20, (920, 472)), (20, (600, 384))] {
        let mut game = arena(&["@&"], "gargoyle");
        (game.hero.at.y, game.level.monsters[0].at.y, game.hero.health) = (y, y - 1, 1);
        (0..30).for_each(|_| game.act(Action::Wait));
        let places = [game.hero.at, game.level.monsters[0].at];
        let mut dungeon = Dungeon::playing(game);
        let screen = paint(&mut dungeon, Size::new(size.0, size.1), &View::default());
        let (card, layout) = (screen.layers().last().unwrap(), dungeon.layout.unwrap());
        assert!(card.grid.shows("Killed by the gargoyle"));
        for at in places {
            let pixels = layout.pixels_of(Rect::at(at, Size::new(1, 1)));
            assert!(card.area().intersection(pixels).is_empty(), "{y} in {size:?}");
        }
    }
}

#[test]
fn earlier_messages_can_be_read_and_cost_no_turn() {
    let mut game = arena(&["@+"], "");
    for number in 0..100 {
        game.message_log.start_group();
        game.message_log.say(Tone::Plain, format!("Message {number}."));
    }
    let shows = |keys, number: u32| {
        let mut dungeon = Dungeon::playing(game.clone());
        let screen = play(&mut dungeon, keys);
        assert_eq!(dungeon.game.turn, 1);
        screen.flatten().shows(&format!("Message {number}."))
    };
    assert!(!shows("", 85) && shows("p", 85) && shows("p", 99) && !shows("p<Esc>", 85));
    assert!(!shows("pk", 99) && shows("pkj", 99) && shows("p<PageUp>", 65));
    assert!(shows("p<Home>", 0) && !shows("p<Home>kkj", 0) && shows("p<Home><End>", 99));
}
