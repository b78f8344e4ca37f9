//! What the rules take for granted of a game. One from a file may break any of it.

use runegrid::Point;

use super::{Game, Hero, Item, Journal, Level, Monster, Mood};
use crate::dungeon::facts::{Breed, Shape, Stratum};
use crate::dungeon::plane::{BOUNDS, grown, is_inside};

/// No number in a game comes near these, and no arithmetic on them overflows.
const MOST: i32 = 1_000_000;
const HIGHEST_RANK: i32 = 1000;
const LONGEST: u32 = u32::MAX / 2;
/// Paralysis is played out at once, so it must end soon.
const LONGEST_HOLD: u32 = 10;

impl Game {
    pub fn is_sound(&self) -> bool {
        let mut levels = self.visited.iter().chain([&self.level]);
        levels.all(Level::is_sound)
            && [self.turn, self.kills, self.journal.page].iter().all(|&count| count <= LONGEST)
            && self.hero.is_sound()
            && self.hero.held_until <= self.turn + LONGEST_HOLD
            && self.journal.messages.len() <= Journal::LENGTH
    }
}

impl Level {
    fn is_sound(&self) -> bool {
        let mut border = BOUNDS.points().filter(|&at| !is_indoors(at));
        (1..=Stratum::deepest()).contains(&self.depth)
            && border.all(|at| self.shape(at) == Shape::Rock)
            && self.find(Shape::StairsUp).is_some()
            && self.find(Shape::StairsDown).is_some() == (self.depth < Stratum::deepest())
            && self.items.len().max(self.monsters.len()) <= BOUNDS.size().area()
            && self.items.iter().all(|&(at, item)| is_indoors(at) && item.is_sound())
            && self.monsters.iter().all(Monster::is_sound)
    }
}

impl Hero {
    fn is_sound(&self) -> bool {
        is_indoors(self.at)
            && (1..=HIGHEST_RANK).contains(&self.rank)
            && [self.health, self.experience, self.gold].into_iter().all(is_amount)
            && self.gear.values().all(|item| item.is_sound())
    }
}

impl Monster {
    fn is_sound(&self) -> bool {
        is_indoors(self.at)
            && is_amount(self.health)
            && (0..Breed::PACE).contains(&self.energy)
            && !matches!(self.mood, Mood::Hunting(trail) if !is_indoors(trail))
            && self.threat.iter().all(|&at| is_inside(at))
            && self.loot.is_none_or(Item::is_sound)
    }
}

impl Item {
    fn is_sound(self) -> bool {
        is_amount(self.amount)
    }
}

/// Within the level's border of rock.
fn is_indoors(at: Point) -> bool {
    is_inside(at) && grown(BOUNDS, -1).contains(at)
}

fn is_amount(number: i32) -> bool {
    (0..=MOST).contains(&number)
}
