//! The game as plain data, and the turn. Rules use integers alone, and know of no window.

mod actions;
mod ai;
mod combat;
mod cue;
mod effects;
mod hero;
mod item;
mod level;
mod message_log;
mod monster;
mod travel;
mod validation;

use runegrid::{Point, Rect, Size};
use serde::{Deserialize, Serialize};

pub use self::cue::{Cue, Element};
pub use self::hero::Hero;
pub use self::item::Item;
pub use self::level::{Knowledge, Level};
pub use self::message_log::{Message, MessageLog, Tone};
pub use self::monster::{Monster, Mood};
pub use self::travel::Journey;
use super::geometry::{LevelArray, distance_squared};
use super::sight::is_within;
use super::tables::{DepthTheme, ItemType, Kind, MonsterType, Row};
use super::{Edition, dig};
use crate::shared::dice::Dice;

/// How far lit ground can be seen.
const SIGHT_RADIUS: i32 = 22;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub seed: u64,
    dice: Dice,
    pub turn: u32,
    pub hero: Hero,
    pub level: Level,
    /// The other levels that the hero has been to.
    visited: Vec<Level>,
    pub is_visible: LevelArray<bool>,
    /// The cells that bolts and blasts covered in the last turn.
    pub flashes: Vec<Point>,
    #[serde(rename = "journal")]
    pub message_log: MessageLog,
    pub kills: u32,
    pub ending: Option<Ending>,
    /// The events to animate, which the scene takes after each input.
    #[serde(skip)]
    pub cues: Vec<Cue>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ending {
    Won,
    KilledBy(String),
}

/// What the hero can spend a turn on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    /// Walks, attacks or uses furniture, one cell in this direction.
    Step(Point),
    Wait,
    /// Swaps gear for what lies here.
    Take,
    /// Takes the stairs that are here.
    Climb,
    /// Uses a supply, on a cell if it needs aiming.
    Use(Kind<ItemType>, Point),
}

/// Why the hero cannot do something. It costs no turn.
type ActionError = String;

impl Game {
    pub fn new(seed: u64) -> Self {
        Self::of(Edition::CURRENT, seed)
    }

    pub fn of(edition: Edition, seed: u64) -> Self {
        let (mut level, start) = dig::level_of(edition, seed, 1);
        level.map(Rect::new(start.x, start.y, 1, 1).centered(Size::new(46, 28)));
        let dog = Monster::new(MonsterType::named("dog"), start + Point::new(-1, 1), Mood::Tame);
        level.monsters.push(dog);
        let mut game = Self::on(level, start, seed);
        let quest = format!("The Amulet of Runes lies at depth {}.", DepthTheme::deepest());
        game.message_log.say(Tone::Notable, quest);
        game.message_log.say(Tone::Plain, "The gate falls shut behind you.");
        game.message_log
            .say(Tone::Plain, "Wounds do not heal with time down here, so pick your fights.");
        game.message_log.say(Tone::Plain, "Your dog sniffs the cave air, and growls.");
        game
    }

    /// A game that starts on a given level.
    pub fn on(level: Level, start: Point, seed: u64) -> Self {
        let mut game = Self {
            seed,
            dice: Dice::new(seed, 0),
            turn: 1,
            hero: Hero::new(start),
            level,
            visited: Vec::new(),
            is_visible: LevelArray::filled(false),
            flashes: Vec::new(),
            message_log: MessageLog::default(),
            kills: 0,
            ending: None,
            cues: Vec::new(),
        };
        game.look_around();
        game
    }

    /// The hero acts, and then the monsters do.
    pub fn act(&mut self, action: Action) {
        if self.ending.is_some() {
            return;
        }
        self.flashes.clear();
        let done = match action {
            Action::Step(step) => self.step(step),
            Action::Wait => Ok(()),
            Action::Take => self.pick_up(),
            Action::Climb => self.climb(),
            Action::Use(item_type, target) => self.use_supply(item_type, target),
        };
        if let Err(refusal) = done {
            return self.message_log.say(Tone::Plain, refusal);
        }
        self.look_around();
        while self.ending.is_none() {
            self.move_monsters();
            self.turn += 1;
            if self.turn >= self.hero.held_until {
                break;
            }
        }
        self.level.monsters.retain(|monster| monster.health > 0);
    }

    /// The monsters in sight, nearest first.
    pub fn monsters_in_view(&self) -> Vec<&Monster> {
        let is_shown = |monster: &&Monster| {
            self.is_visible[monster.at] && (monster.is_foe() || monster.is_tame())
        };
        let mut monsters: Vec<_> = self.level.monsters.iter().filter(is_shown).collect();
        monsters.sort_by_key(|monster| distance_squared(self.hero.at, monster.at));
        monsters
    }

    pub fn foes_in_view(&self) -> impl Iterator<Item = &Monster> {
        self.monsters_in_view().into_iter().filter(|monster| monster.is_foe())
    }

    /// Whether a monster is about to strike a cell.
    pub fn is_threatened(&self, at: Point) -> bool {
        self.level.monsters.iter().any(|monster| monster.threat.contains(&at))
    }

    fn look_around(&mut self) {
        self.is_visible = LevelArray::filled(false);
        for at in self.level.view_from(self.hero.at, SIGHT_RADIUS) {
            if self.level.is_lit[at] || is_within(at - self.hero.at, Hero::TORCH) {
                self.is_visible[at] = true;
                self.level.known[at] = Knowledge::Seen;
            }
        }
    }

    /// Queues an animation, if the hero can see where it happens.
    fn cue(&mut self, at: Point, cue: Cue) {
        if self.is_visible[at] {
            self.cues.push(cue);
        }
    }

    fn cue_blast(&mut self, element: Element, from: Point, cells: &[Point]) {
        self.cues.push(Cue::Blast { element, from, cells: cells.to_vec() });
    }

    /// Logs a message, if the hero can see where it happens.
    fn report(&mut self, at: Point, tone: Tone, text: String) {
        if self.is_visible[at] {
            self.message_log.say(tone, text);
        }
    }
}
