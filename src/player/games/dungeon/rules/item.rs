//! Items, and which ones a depth holds.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::dungeon::tables::{GearSlot, ItemType, Kind, Perk, Role, Row};
use crate::shared::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    #[serde(rename = "ware")]
    pub item_type: Kind<ItemType>,
    /// The number of coins in a heap of gold, or the bonus of a weapon or armour.
    pub amount: i32,
}

impl Item {
    pub fn plain(item_type: Kind<ItemType>) -> Self {
        Self { item_type, amount: 0 }
    }

    pub fn gold(depth: i32, dice: &mut Dice) -> Self {
        Self { item_type: ItemType::named("gold"), amount: dice.roll(6, 16) + depth }
    }

    pub fn random(depth: i32, dice: &mut Dice) -> Self {
        let found = ItemType::all().filter(|item_type| item_type.found.0 <= depth);
        let lots = found.flat_map(|item_type| std::iter::repeat_n(item_type, item_type.found.1));
        let Some(item_type) = dice.pick(lots) else { return Self::gold(depth, dice) };
        match item_type.role {
            Role::Gear { slot: GearSlot::Weapon | GearSlot::Armour, .. } => {
                Self { item_type, amount: dice.roll(0, (depth + 1) / 3) }
            }
            _ => Self::plain(item_type),
        }
    }

    pub fn slot(self) -> Option<GearSlot> {
        if let Role::Gear { slot, .. } = self.item_type.role { Some(slot) } else { None }
    }

    pub fn perk(self) -> Option<Perk> {
        if let Role::Gear { perk, .. } = self.item_type.role { perk } else { None }
    }

    /// The most that it deals as a weapon, or stops as armour.
    pub fn power(self) -> i32 {
        if let Role::Gear { power, .. } = self.item_type.role { power + self.amount } else { 0 }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.item_type.role, self.amount) {
            (_, 0) => f.write_str(&self.item_type.name),
            (Role::Gold, coins) => write!(f, "{coins} {}", self.item_type.name),
            (_, bonus) => write!(f, "{} +{bonus}", self.item_type.name),
        }
    }
}
