//! How each species of monster plays.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use super::{Depths, Row, load};
use crate::shared::monsters::Species;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MonsterType {
    #[serde(deserialize_with = "species")]
    pub species: &'static Species,
    #[serde(default)]
    pub depths: Depths,
    pub health: i32,
    pub damage: i32,
    pub speed: i32,
    #[serde(default)]
    pub abilities: Vec<Ability>,
    #[serde(default)]
    pub proper: bool,
}

fn species<'de, D: Deserializer<'de>>(deserializer: D) -> Result<&'static Species, D::Error> {
    Species::named(&String::deserialize(deserializer)?).ok_or(D::Error::custom("no such species"))
}

impl MonsterType {
    /// The speed of the hero, and the energy that any move takes.
    pub const PACE: i32 = 10;

    pub fn has(&self, ability: Ability) -> bool {
        self.abilities.contains(&ability)
    }

    /// The experience for killing one.
    pub fn worth(&self) -> i32 {
        self.health / 3 + self.damage / 2 + self.abilities.len() as i32
    }
}

impl Row for MonsterType {
    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<MonsterType>> =
            LazyLock::new(|| load(include_str!("../../../../../data/dungeon/breeds.toml")));
        &TABLE
    }

    fn name(&self) -> &str {
        self.species.name
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ability {
    Acid,
    Blinks,
    Breathes,
    Bursts,
    Casts,
    Fiery,
    Flies,
    Mends,
    Mimics,
    Pack,
    Paralyses,
    Smashes,
    Steals,
    Summons,
    Timid,
}

impl Ability {
    /// What the player is told of it.
    pub fn about(self) -> &'static str {
        static ABOUT: LazyLock<BTreeMap<Ability, String>> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../../../data/dungeon/abilities.toml"))
                .expect("the embedded tables are well formed")
        });
        &ABOUT[&self]
    }
}
