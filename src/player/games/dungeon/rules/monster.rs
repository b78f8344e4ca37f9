//! One monster, and the state of its behaviour.

use runegrid::Point;
use serde::{Deserialize, Serialize};

use super::Item;
use crate::games::dungeon::tables::{Ability, Kind, MonsterType, Shape};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Mood {
    Asleep,
    /// It is disguised as gold.
    Lurking,
    Wandering,
    /// It is hunting the hero, whom it last saw in this cell.
    Hunting(Point),
    Fleeing,
    Tame,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monster {
    pub breed: Kind<MonsterType>,
    pub at: Point,
    pub health: i32,
    pub mood: Mood,
    pub energy: i32,
    /// Until this turn it uses no special attack, and only a wound can wake it.
    pub ready_at: u32,
    /// The cells that it will strike on its next turn.
    pub threat: Vec<Point>,
    pub loot: Option<Item>,
}

impl Monster {
    pub fn new(breed: Kind<MonsterType>, at: Point, mood: Mood) -> Self {
        let mood = if breed.has(Ability::Mimics) { Mood::Lurking } else { mood };
        let health = breed.health;
        Self { breed, at, health, mood, energy: 0, ready_at: 0, threat: Vec::new(), loot: None }
    }

    pub fn is_tame(&self) -> bool {
        self.mood == Mood::Tame
    }

    /// Whether it is alive, hostile and not disguised.
    pub fn is_foe(&self) -> bool {
        self.health > 0 && !matches!(self.mood, Mood::Tame | Mood::Lurking)
    }

    /// Whether it is a foe that may come for the hero.
    pub fn is_dangerous(&self) -> bool {
        self.is_foe() && self.breed.speed > 0 && !matches!(self.mood, Mood::Asleep | Mood::Fleeing)
    }

    pub fn can_cross(&self, shape: Shape) -> bool {
        match shape {
            Shape::Gulf => self.breed.has(Ability::Flies),
            Shape::Trap => !self.is_tame(),
            _ => shape.is_walkable(),
        }
    }

    /// Its name as a sentence uses it, such as "the goblin" or "your dog".
    pub fn the(&self) -> String {
        let article = match (self.is_tame(), self.breed.proper) {
            (true, _) => "your ",
            (_, true) => "",
            _ => "the ",
        };
        format!("{article}{}", self.breed.species.name)
    }
}
