//! The kinds of item.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::{Row, Symbol, load};

#[derive(Deserialize)]
pub struct ItemType {
    pub name: String,
    #[serde(flatten)]
    pub symbol: Symbol,
    /// The first depth at which it is found, and its relative frequency.
    #[serde(default)]
    pub found: (i32, usize),
    pub role: Role,
    #[serde(default)]
    pub about: String,
}

impl Row for ItemType {
    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<ItemType>> =
            LazyLock::new(|| load(include_str!("../../../../../data/dungeon/wares.toml")));
        &TABLE
    }

    fn name(&self) -> &str {
        &self.name
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Gold,
    Amulet,
    Supply {
        key: char,
        effect: Effect,
    },
    Gear {
        slot: GearSlot,
        #[serde(default)]
        power: i32,
        perk: Option<Perk>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum GearSlot {
    Weapon,
    Armour,
    Ring,
}

/// What a piece of gear does beyond its power.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Perk {
    Backstab,
    Pierce,
    Cleave,
    Shove,
    Stealth,
    Clank,
    Ward,
    Freedom,
    Thirst,
}

/// What a supply or a piece of furniture does.
#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// It heals this percentage of full health.
    Heal(i32),
    /// It lasts this many turns.
    Fury(u32),
    /// It lasts at least this many turns.
    Lull(u32),
    /// It deals this much damage, plus twice the depth.
    Fire(i32),
    /// It deals this much damage, plus twice the depth.
    Lightning(i32),
    Teleport,
    Map,
    Gold,
    Treasure,
    Improve(GearSlot),
}

impl Effect {
    pub fn is_aimed(self) -> bool {
        matches!(self, Self::Fire(_) | Self::Lightning(_))
    }
}
