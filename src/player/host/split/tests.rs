//! The split layout, on screens that are written out here and on real recordings.

use std::fs;
use std::path::Path;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use runegrid::terminal::{Encoding, Terminal};
use runegrid::{CellSizes, Point, Rect, Screen, Size, Source, View};

use super::{Pane, Split};
use crate::files::{Contents, FileKind};
use crate::host::frames;
use crate::host::game_screen::GameScreen;
use crate::host::nethack::evidence;
use crate::host::profiles::Profiles;
use crate::playback::recording::Recording;

const FULL_HD: Size = Size::new(1920, 1060);
const CELLS: CellSizes = CellSizes { map: Size::new(32, 32), text: Size::new(10, 20) };
const NETHACK: &str =
    "NetHack, Copyright Version 3.6.6\x1b[2J\x1b[23HAda St:17\x1b[24HDlvl:1 HP:9(9)";

struct Window {
    profiles: Profiles,
    terminal: Terminal,
    split: Split,
    screen: Screen,
    panes: Vec<Pane>,
}

impl Window {
    fn new(terminal: Size, window: Size) -> Self {
        let (profiles, mut terminal) =
            (Profiles::bundled().unwrap(), Terminal::new(terminal, Encoding::Utf8));
        profiles.watch(&mut terminal);
        evidence::watch(&mut terminal);
        Self {
            profiles,
            terminal,
            split: Split::default(),
            screen: Screen::new(window, CELLS),
            panes: Vec::new(),
        }
    }

    fn nethack(output: &str) -> Self {
        let mut window = Self::new(Size::new(80, 24), FULL_HD);
        window.show(format!("{NETHACK}{output}"));
        window
    }

    fn show(&mut self, output: impl AsRef<[u8]>) {
        self.terminal.feed(output.as_ref());
        let (game, bounds) =
            (GameScreen::take(&self.terminal, &self.profiles), self.screen.bounds());
        self.screen.reset(bounds.size(), CELLS);
        self.panes = self.split.paint(&game, None, &mut self.screen, bounds, &View::default());
    }

    /// The size of the cell that shows a place of the terminal, in the topmost pane that has it.
    fn cell_at(&self, x: i32, y: i32) -> Option<Size> {
        self.panes.iter().rfind(|pane| pane.shows(Point::new(x, y))).map(|pane| pane.lattice.cell())
    }

    fn has_layer(&self, name: &str) -> bool {
        self.screen.layers().iter().any(|layer| layer.name == Some(name))
    }

    /// The cells that are neither in the window, nor on the minimap, nor the frame of the map. A
    /// monster that is out of view needs a mark too.
    fn hidden(&self) -> Vec<Point> {
        let game = GameScreen::take(&self.terminal, &self.profiles);
        let (map, window) = (self.panes[0], self.screen.bounds());
        let is_framed = |frame: &Rect| frame.inset(Size::new(1, 1)) == map.cells;
        let frame =
            frames::frames(&game.screen.grid).into_iter().find(is_framed).unwrap_or_default();
        let is_shown = |at: Point| {
            let in_window = |pane: &Pane| {
                window.contains(pane.lattice.pixels(Rect::at(at, Size::new(1, 1))).center())
            };
            self.panes.iter().any(|pane| pane.shows(at) && in_window(pane))
                || game.is_map(at) && self.has_layer("minimap")
                || frame.contains(at) && !map.cells.contains(at)
        };
        let mut hidden: Vec<_> = game
            .screen
            .grid
            .bounds()
            .points()
            .filter(|&at| !game.is_blank(at) && !is_shown(at))
            .collect();
        let marks = self.screen.layers().iter().find(|layer| layer.name == Some("marks"));
        let unseen: Vec<_> = game
            .monsters(self.split.camera.hero())
            .iter()
            .map(|it| it.at)
            .filter(|&at| !map.shows(at))
            .collect();
        hidden.extend(&unseen[marks.map_or(0, |layer| layer.sprites.len())..]);
        // A menu may leave its cursor in the blank that it has cleared.
        let has_menu = self.split.regions.is_some_and(|regions| regions.has_menu());
        let aim = game.map_cursor().filter(|&at| !has_menu || !game.is_blank(at));
        hidden.extend(aim.filter(|&at| !map.shows(at)));
        hidden
    }
}

#[test]
fn prose_is_narrow_and_the_map_is_large_and_follows_the_hero() {
    let mut window = Window::nethack("\x1b[HHello.\x1b[10;76H.@.\x1b[10;77H");
    assert_eq!([window.cell_at(0, 0), window.cell_at(0, 23)], [Some(CELLS.text); 2]);
    assert_eq!([window.cell_at(76, 9), window.cell_at(2, 9)], [Some(CELLS.map), None]);
    window.show("\x1b[10;77H.\x1b[10;3H@\x08");
    assert_eq!([window.cell_at(76, 9), window.cell_at(2, 9)], [None, Some(CELLS.map)]);
}

#[test]
fn a_monster_out_of_view_is_marked_on_its_side_and_a_wide_window_needs_no_minimap() {
    let screen = "\x1b[10;2H\x1b[31mD\x1b[m\x1b[10;77H@\x08";
    let window = Window::nethack(screen);
    let marks = window.screen.layers().iter().find(|layer| layer.name == Some("marks")).unwrap();
    assert!(
        marks.sprites.len() == 1
            && marks.sprites[0].center[0] == 10.0
            && window.has_layer("minimap")
    );
    assert!(window.screen.flatten().shows("red dragon"));

    let mut wide = Window::new(Size::new(80, 24), Size::new(2560, 1400));
    wide.show(format!("{NETHACK}{screen}"));
    assert!(!wide.has_layer("marks") && !wide.has_layer("minimap"));
}

#[test]
fn the_hero_is_still_known_after_a_step_that_ends_at_a_message() {
    let mut window = Window::nethack("\x1b[10;2H@\x1b[10;40H@\x08");
    window.show("\x1b[10;40Hd@\x1b[HYou swap places with your dog.--More--");
    assert_eq!(window.split.camera.hero(), Some(Point::new(40, 9)));
    // When the hero changes shape, the other human is not taken for them.
    window.show("\x1b[10;41HD\x1b[10;2H.@\x1b[HYou turn into a dragon!--More--\x1b[K");
    assert_eq!(window.split.camera.hero(), None);
}

#[test]
fn aiming_at_another_human_scrolls_there_and_does_not_make_them_the_hero() {
    let mut window = Window::nethack("\x1b[10;2H@\x1b[10;77H@\x08");
    window.show("\x1b[10;2H");
    assert_eq!(window.cell_at(1, 9), Some(CELLS.map));
    let source = |x| window.screen.layers()[0].grid.get((x, 9)).unwrap().source;
    assert_eq!([source(76), source(1)], [Source::MAP, Source::TEXT]);
}

#[test]
fn a_menu_is_prose_over_the_map_that_it_covered() {
    let mut window = Window::nethack("\x1b[3;50H.@.\x1b[3;51H");
    window
        .show("\x1b[1;42HWeapons\x1b[2;42Ha - a dagger\x1b[3;42Hb - a long sword\x1b[4;42H(end) ");
    assert_eq!(window.cell_at(50, 2), Some(CELLS.text));
    assert_eq!(window.screen.layers()[0].grid.get((50, 2)).unwrap().glyph, '@'.into());
}

#[test]
fn a_wrapped_message_leaves_nothing_on_the_map_and_is_kept_whole() {
    let mut window = Window::nethack("\x1b[10;10H@\x1b[HYou read:\x1b[2H");
    for output in ["a", "b cd", ".--More--"] {
        window.show(output);
        assert_eq!(window.cell_at(0, 1), Some(CELLS.text));
        assert!((0..20).all(|x| window.split.level.cells.get((x, 1)).unwrap().bg.r < 100));
    }
    window.show("\x1b[2H\x1b[K\x1b[H\x1b[K\x1b[10;10H");
    assert_eq!(window.split.messages.earlier().collect::<Vec<_>>(), ["You read: ab cd."]);
}

#[test]
fn a_box_that_lies_across_the_map_and_the_prose_is_a_menu() {
    let line = "─".repeat(6);
    let sides: String = (21..25).map(|row| format!("\x1b[{row};60H│      │")).collect();
    let window = Window::nethack(&format!("\x1b[20;60H┌{line}┐{sides}\x1b[24;60H└{line}┘"));
    assert_eq!(window.split.regions.unwrap().menu, Rect::new(59, 19, 8, 5));
}

#[test]
fn a_shop_full_of_books_is_still_a_map() {
    let window = Window::nethack("\x1b[8;30H+?+\x1b[9;30H++m\x1b[9;40H@\x08");
    assert_eq!(window.cell_at(29, 7), Some(CELLS.map));
}

#[test]
fn a_screen_with_no_status_is_shown_whole() {
    let window = Window::nethack("\x1b[2J\x1b[8;20H/    REST    \\");
    assert_eq!((window.panes.len(), window.cell_at(19, 7)), (1, Some(CELLS.text)));
}

#[test]
fn the_curses_map_is_found_in_its_frame_or_above_its_status() {
    let line = "─".repeat(80);
    let sides: String = (11..32).map(|row| format!("\x1b[{row}H│\x1b[{row};82H│")).collect();
    let framed = format!("\x1b[10H┌{line}┐{sides}\x1b[32H└{line}┘\x1b[34;2HAda St:17");
    for (screen, map) in
        [(&*framed, Rect::new(1, 10, 80, 21)), ("\x1b[35HAda St:17", Rect::new(0, 13, 80, 21))]
    {
        let mut window = Window::new(Size::new(120, 36), FULL_HD);
        window.show(format!("NetHack, Copyright\x1b[2J{screen}"));
        assert_eq!(window.panes[0].cells, map);
    }
}

#[test]
fn in_a_wide_terminal_a_menu_beside_the_map_takes_no_room_from_it() {
    let mut window = Window::new(Size::new(192, 53), FULL_HD);
    window.show(format!("{NETHACK}\x1b[10;10H@\x08"));
    let viewport = window.panes[0].clip;
    window.show("\x1b[1;160HWeapons\x1b[2;160Ha - a dagger\x1b[3;160H(end) ");
    assert_eq!((window.panes[0].clip, window.cell_at(159, 1)), (viewport, Some(CELLS.text)));
}

#[test]
fn an_inventory_that_stays_is_beside_the_map_and_not_over_it() {
    let inventory =
        "\x1b[1;55H\x1b[7mWeapons\x1b[m\x1b[2;56Ha) dagger\x1b[3;55HArmor\x1b[5;55HTools";
    let window = Window::nethack(&format!("{inventory}\x1b[10;10H@\x08"));
    let regions = window.split.regions.unwrap();
    assert_eq!((regions.map.right(), regions.right.x, regions.has_menu()), (54, 54, false));
}

#[test]
fn crawls_map_ends_at_its_sidebar_in_a_terminal_of_any_size() {
    let screen = "welcome to Dungeon Crawl\x1b[2J\x1b[8;38HXL:  1 Next:  0%  Place: Dungeon:1";
    for (size, rows) in [(Size::new(80, 24), 17), (Size::new(120, 45), 21)] {
        let mut window = Window::new(size, FULL_HD);
        window.show(screen);
        assert_eq!(window.panes[0].cells, Rect::new(0, 0, 35, rows));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 48,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn nothing_is_hidden(
        frames in prop::collection::vec("(\x1b\\[[12]?[0-9];[1-7]?[0-9]H|\\(end\\)| word |[-|.@dD #]){0,60}", 1..4),
        (columns, rows) in (80..130u32, 24..45u32),
        (width, height) in (640..2600u32, 400..1400u32),
    ) {
        let mut window = Window::new(Size::new(columns, rows), Size::new(width, height));
        window.show(NETHACK);
        for output in frames {
            window.show(output);
            prop_assert_eq!(window.hidden(), []);
        }
    }
}

#[test]
#[ignore = "needs the files that RUNEGRID_CORPUS names"]
fn nothing_is_hidden_in_any_frame_of_the_corpus() {
    let corpus = std::env::var_os("RUNEGRID_CORPUS").unwrap();
    let folders = ["recordings", "faults/games", "wild/server-recordings"]
        .map(|name| fs::read_dir(Path::new(&corpus).join(name)).unwrap());
    let paths = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
    let mut split_frames = 0;
    for path in paths.filter(|path| FileKind::of(path) == Some(FileKind::Ttyrec)) {
        let Recording { ttyrec, size, .. } =
            Recording::read(Contents::read(&path).unwrap(), None).unwrap();
        let mut window = Window::new(size, FULL_HD);
        for index in 0..ttyrec.frames() {
            window.show(ttyrec.frame(index).unwrap().1);
            assert_eq!(window.hidden(), [], "frame {index} of {}", path.display());
            split_frames += usize::from(window.panes.len() > 1);
        }
    }
    assert!(split_frames > 500, "{split_frames}");
}
