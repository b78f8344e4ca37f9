//! Items, and which ones a depth holds.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::dungeon::dice::Dice;
use crate::dungeon::facts::{Kind, Knack, Role, Row, Slot, Ware};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Item {
    pub ware: Kind<Ware>,
    /// The coins in a heap of gold, or what a weapon or armour adds to its kind's power.
    pub amount: i32,
}

impl Item {
    pub fn plain(ware: Kind<Ware>) -> Self {
        Self { ware, amount: 0 }
    }

    pub fn gold(depth: i32, dice: &mut Dice) -> Self {
        Self { ware: Ware::named("gold"), amount: dice.roll(6, 16) + depth }
    }

    pub fn random(depth: i32, dice: &mut Dice) -> Self {
        let found = Ware::all().filter(|ware| ware.found.0 <= depth);
        let lots = found.flat_map(|ware| std::iter::repeat_n(ware, ware.found.1));
        let Some(ware) = dice.pick(lots) else { return Self::gold(depth, dice) };
        match ware.role {
            Role::Gear { slot: Slot::Weapon | Slot::Armour, .. } => {
                Self { ware, amount: dice.roll(0, (depth + 1) / 3) }
            }
            _ => Self::plain(ware),
        }
    }

    pub fn slot(self) -> Option<Slot> {
        if let Role::Gear { slot, .. } = self.ware.role { Some(slot) } else { None }
    }

    pub fn knack(self) -> Option<Knack> {
        if let Role::Gear { knack, .. } = self.ware.role { knack } else { None }
    }

    /// The most that it deals as a weapon, or stops as armour.
    pub fn power(self) -> i32 {
        if let Role::Gear { power, .. } = self.ware.role { power + self.amount } else { 0 }
    }
}

impl fmt::Display for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.ware.role, self.amount) {
            (_, 0) => f.write_str(&self.ware.name),
            (Role::Gold, coins) => write!(f, "{coins} {}", self.ware.name),
            (_, bonus) => write!(f, "{} +{bonus}", self.ware.name),
        }
    }
}
