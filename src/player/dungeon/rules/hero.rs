//! The hero: health, rank, gear and pack.

use std::collections::BTreeMap;

use runegrid::Point;
use serde::{Deserialize, Serialize};

use super::Item;
use crate::dungeon::facts::{Kind, Knack, Row, Slot, Ware};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub at: Point,
    pub health: i32,
    pub rank: i32,
    /// Towards the next rank.
    pub experience: i32,
    pub gold: i32,
    pub gear: BTreeMap<Slot, Item>,
    /// One entry for each supply, alike or not.
    pub pack: Vec<Kind<Ware>>,
    /// The turn when fury ends.
    pub furious_until: u32,
    /// The turn when paralysis ends.
    pub held_until: u32,
}

impl Hero {
    /// How far the torch shows the way.
    pub const TORCH: i32 = 7;
    pub const HEALTH_PER_RANK: i32 = 6;

    pub fn new(at: Point) -> Self {
        let gear = [(Slot::Weapon, "short sword"), (Slot::Armour, "leather jerkin")];
        let mut hero = Self {
            at,
            health: 0,
            rank: 1,
            experience: 0,
            gold: 0,
            gear: gear.map(|(slot, name)| (slot, Item::plain(Ware::named(name)))).into(),
            pack: ["ration", "healing draught", "fire flask"].map(Ware::named).into(),
            furious_until: 0,
            held_until: 0,
        };
        hero.health = hero.full_health();
        hero
    }

    pub fn full_health(&self) -> i32 {
        24 + Self::HEALTH_PER_RANK * self.rank
    }

    pub fn experience_needed(&self) -> i32 {
        20 * self.rank + 3 * self.rank * self.rank
    }

    /// Returns the health that was gained.
    pub fn heal(&mut self, amount: i32) -> i32 {
        let gain = amount.min(self.full_health() - self.health);
        self.health += gain;
        gain
    }

    pub fn has(&self, knack: Knack) -> bool {
        self.gear.values().any(|item| item.knack() == Some(knack))
    }

    pub fn power(&self, slot: Slot) -> i32 {
        self.gear.get(&slot).map_or(0, |item| item.power())
    }

    /// The most that an ordinary blow deals.
    pub fn damage(&self) -> i32 {
        self.power(Slot::Weapon) + self.rank
    }

    pub fn count(&self, ware: Kind<Ware>) -> usize {
        self.pack.iter().filter(|&&carried| carried == ware).count()
    }

    /// Takes one from the pack, if it is there.
    pub fn spend(&mut self, ware: Kind<Ware>) {
        if let Some(index) = self.pack.iter().position(|&carried| carried == ware) {
            self.pack.remove(index);
        }
    }

    /// The chance in percent that a sleeper in sight wakes in a turn.
    pub fn noise(&self) -> i32 {
        let noise = if self.has(Knack::Clank) { 40 } else { 16 };
        if self.has(Knack::Stealth) { noise / 4 } else { noise }
    }
}
