//! Animation, on a clock that the tests set.

use std::time::Duration;

use runegrid::app::{Input, Runner, Setup};
use runegrid::{Event, Key, Layer, Size};

use super::arena;
use crate::games::dungeon::Dungeon;
use crate::games::dungeon::animation::REST_AFTER;
use crate::games::dungeon::rules::Game;
use crate::games::dungeon::tables::{ItemType, Row};

struct Run(Runner<Dungeon>);

impl Run {
    fn new(game: Game, motion: bool) -> Self {
        let mut setup = Setup { is_interactive: true, ..Setup::default() };
        setup.appearance.motion = motion;
        Self(Runner::new(Dungeon::playing(game), setup))
    }

    fn keys(&mut self, keys: &str) -> &mut Self {
        keys.chars().for_each(|key| self.0.input(Input::Key(Key::Char(key).into())));
        self
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        let end = self.0.context().time() + Duration::from_millis(milliseconds);
        self.0.advance(self.0.context().time()).unwrap();
        while let Some(due) = self.0.deadline().filter(|&due| due < end) {
            self.0.advance(due).unwrap();
        }
        self.0.advance(end).unwrap();
        self
    }

    fn map(&mut self) -> Layer {
        self.0.frame().0.layers()[0].clone()
    }

    /// The glyphs of the map's sprites.
    fn sprites(&mut self) -> String {
        self.map().sprites.iter().filter_map(|it| it.cell.glyph.as_char()).collect()
    }

    fn is_idle(&mut self) -> bool {
        self.wait(600).0.deadline().is_none()
    }
}

const UNTIL_REST: u64 = REST_AFTER.as_millis() as u64 + 50;

#[test]
fn water_magma_and_torchlight_change_and_then_rest_on_the_still_picture() {
    for rows in [["@+≈≈"], ["@+MM"], ["@+++"]] {
        let mut run = Run::new(arena(&rows, ""), true);
        assert!(run.wait(1000).map() != run.wait(300).map());
        assert!(!run.is_idle());
        assert!(run.wait(UNTIL_REST).is_idle());
        assert!(run.map() == Run::new(arena(&rows, ""), false).map());
        assert!(!run.keys("x").is_idle());
    }
}

#[test]
fn nothing_moves_without_focus_a_player_a_window_or_the_setting() {
    let game = || arena(&["@+≈≈"], "");
    let mut run = Run::new(game(), true);
    run.0.input(Input::Focus(false));
    assert!(run.keys("l").is_idle());
    run.0.input(Input::Focus(true));
    assert!(!run.is_idle());
    run.0.input(Input::Tty(Size::new(8, 16)));
    assert!(run.keys("h").is_idle());

    assert!(Run::new(game(), false).keys("l").is_idle());
    assert!(Run(Runner::new(Dungeon::playing(game()), Setup::default())).keys("l").is_idle());
}

#[test]
fn the_view_glides_while_the_game_has_already_moved() {
    let mut run = Run::new(arena(&["@+++++"], ""), true);
    let start = run.0.app().game.hero.at;
    assert_eq!(run.keys("l").0.app().game.hero.at.x, start.x + 1);
    let midway = run.wait(40).map();
    assert!(midway.area().x < 0 && midway.clip.is_some());
    // A key in the middle of a glide takes effect at once, and the picture does not jump.
    assert_eq!(run.keys("l").0.app().game.hero.at.x, start.x + 2);
    assert_eq!(run.map().area(), midway.area());
    assert_eq!(run.map().sprites[1].center, midway.sprites[1].center);
    assert_eq!(run.wait(200).map().area().x, 0);
}

#[test]
fn a_blow_leans_towards_its_target() {
    let mut run = Run::new(arena(&["@&"], "gargoyle"), true);
    let hero = |run: &mut Run| {
        let sprites = run.map().sprites;
        sprites.iter().find(|it| it.cell.glyph.as_char() == Some('@')).unwrap().center[0]
    };
    let at_rest = hero(&mut run);
    assert!(hero(run.keys("l").wait(80)) > at_rest + 4.0);
    assert_eq!(hero(run.wait(400)), at_rest);
}

#[test]
fn fire_and_bolts_show_sparks_and_damage_for_a_moment() {
    for (keys, spark) in [("ff", '▲'), ("zz", '*')] {
        let mut game = arena(&["@+++&"], "goblin");
        game.hero.pack.push(ItemType::named("storm gem"));
        let mut run = Run::new(game, true);
        let shown = run.keys(keys).wait(200).sprites();
        assert!(shown.contains(spark) && shown.contains(char::is_numeric), "{shown}");
        assert_eq!(run.wait(1500).sprites().trim(), "@");
    }
}

#[test]
fn motion_changes_nothing_that_is_saved() {
    let [moving, still] = [true, false].map(|motion| {
        let mut run = Run::new(Game::new(7), motion);
        for key in ["o", "l", "ff", "o", "L", "xLLL", "x", "o", "."].repeat(3) {
            run.keys(key).wait(30).map();
            run.0.send(&Event::Frame(Duration::ZERO));
        }
        assert!(run.0.app().game.turn > 10);
        serde_json::to_string(&run.0.app().state()).unwrap()
    });
    assert!(moving == still);
}
