//! The hero: health, rank, gear and pack.

use std::collections::BTreeMap;

use runegrid::Point;
use serde::{Deserialize, Serialize};

use super::Item;
use crate::games::dungeon::tables::{GearSlot, ItemType, Kind, Perk, Row};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub at: Point,
    pub health: i32,
    pub rank: i32,
    /// The experience gained towards the next rank.
    pub experience: i32,
    pub gold: i32,
    pub gear: BTreeMap<GearSlot, Item>,
    /// The pack has one entry for each supply, including duplicates.
    pub pack: Vec<Kind<ItemType>>,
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
        let gear = [(GearSlot::Weapon, "short sword"), (GearSlot::Armour, "leather jerkin")];
        let mut hero = Self {
            at,
            health: 0,
            rank: 1,
            experience: 0,
            gold: 0,
            gear: gear.map(|(slot, name)| (slot, Item::plain(ItemType::named(name)))).into(),
            pack: ["ration", "healing draught", "fire flask"].map(ItemType::named).into(),
            furious_until: 0,
            held_until: 0,
        };
        hero.health = hero.full_health();
        hero
    }

    pub fn full_health(&self) -> i32 {
        24 + Self::HEALTH_PER_RANK * self.rank
    }

    /// Whether a third of the hero's health is left, or less.
    pub fn is_badly_hurt(&self) -> bool {
        self.health * 3 <= self.full_health()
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

    pub fn has(&self, perk: Perk) -> bool {
        self.gear.values().any(|item| item.perk() == Some(perk))
    }

    pub fn power(&self, slot: GearSlot) -> i32 {
        self.gear.get(&slot).map_or(0, |item| item.power())
    }

    /// The most that an ordinary blow deals.
    pub fn damage(&self) -> i32 {
        self.power(GearSlot::Weapon) + self.rank
    }

    pub fn count(&self, item_type: Kind<ItemType>) -> usize {
        self.pack.iter().filter(|&&carried| carried == item_type).count()
    }

    /// Takes one from the pack, if it is there.
    pub fn spend(&mut self, item_type: Kind<ItemType>) {
        if let Some(index) = self.pack.iter().position(|&carried| carried == item_type) {
            self.pack.remove(index);
        }
    }

    /// The chance in percent that a sleeper in sight wakes in a turn.
    pub fn noise(&self) -> i32 {
        let noise = if self.has(Perk::Clank) { 40 } else { 16 };
        if self.has(Perk::Stealth) { noise / 4 } else { noise }
    }
}
