//! Checks the invariants that the rules assume. A game from a file may break any of them.

use runegrid::Point;

use super::{Game, Hero, Item, Level, MessageLog, Monster, Mood};
use crate::games::dungeon::geometry::{BOUNDS, grown, is_inside};
use crate::games::dungeon::tables::{DepthTheme, MonsterType, Shape};

/// Limits that no real game comes near, and that are low enough to rule out overflow.
const MOST: i32 = 1_000_000;
const HIGHEST_RANK: i32 = 1000;
const LONGEST: u32 = u32::MAX / 2;
/// The turns of a paralysis are all run within one input, so a long one would hang the game.
const LONGEST_HOLD: u32 = 10;

impl Game {
    pub fn is_valid(&self) -> bool {
        let mut levels = self.visited.iter().chain([&self.level]);
        levels.all(Level::is_valid)
            && [self.turn, self.kills, self.message_log.page].iter().all(|&count| count <= LONGEST)
            && self.hero.is_valid()
            && self.hero.held_until <= self.turn + LONGEST_HOLD
            && self.message_log.messages.len() <= MessageLog::LENGTH
    }
}

impl Level {
    fn is_valid(&self) -> bool {
        let mut border = BOUNDS.points().filter(|&at| !is_inside_border(at));
        (1..=DepthTheme::deepest()).contains(&self.depth)
            && border.all(|at| self.shape(at) == Shape::Rock)
            && self.find(Shape::StairsUp).is_some()
            && self.find(Shape::StairsDown).is_some() == (self.depth < DepthTheme::deepest())
            && self.items.len().max(self.monsters.len()) <= BOUNDS.size().area()
            && self.items.iter().all(|&(at, item)| is_inside_border(at) && item.is_valid())
            && self.monsters.iter().all(Monster::is_valid)
    }
}

impl Hero {
    fn is_valid(&self) -> bool {
        is_inside_border(self.at)
            && (1..=HIGHEST_RANK).contains(&self.rank)
            && [self.health, self.experience, self.gold].into_iter().all(is_amount)
            && self.gear.values().all(|item| item.is_valid())
    }
}

impl Monster {
    fn is_valid(&self) -> bool {
        is_inside_border(self.at)
            && is_amount(self.health)
            && (0..MonsterType::PACE).contains(&self.energy)
            && !matches!(self.mood, Mood::Hunting(trail) if !is_inside_border(trail))
            && self.threat.iter().all(|&at| is_inside(at))
            && self.loot.is_none_or(Item::is_valid)
    }
}

impl Item {
    fn is_valid(self) -> bool {
        is_amount(self.amount)
    }
}

/// Whether a cell is inside the level's border of rock.
fn is_inside_border(at: Point) -> bool {
    is_inside(at) && grown(BOUNDS, -1).contains(at)
}

fn is_amount(number: i32) -> bool {
    (0..=MOST).contains(&number)
}
