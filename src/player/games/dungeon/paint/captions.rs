//! Words for whatever the player points at.

use runegrid::{Hue, Point};

use super::map::apparent_item;
use crate::games::dungeon::rules::{Game, Item, Knowledge, Monster, Mood};
use crate::games::dungeon::tables::{GearSlot, ItemType, Kind, MonsterType, Role};

pub struct Caption {
    pub name: String,
    pub hue: Hue,
    /// Sentences, with a line feed before each new subject.
    pub about: String,
}

impl Caption {
    pub fn of_place(game: &Game, at: Point) -> Self {
        let (level, terrain) = (&game.level, game.level.terrain[at]);
        let monster =
            level.monster_at(at).filter(|it| game.is_visible[at] && it.mood != Mood::Lurking);
        if level.known[at] == Knowledge::Unknown {
            Self { name: "unexplored".into(), hue: Hue::DarkGray, about: String::new() }
        } else if at == game.hero.at {
            Self { name: "you".into(), hue: Hue::White, about: format!("On: {}.", terrain.name) }
        } else if let Some(monster) = monster {
            Self::of_monster(monster)
        } else if let Some(item) = apparent_item(level, at) {
            Self::of_item(item)
        } else {
            let name =
                terrain.name.clone() + if game.is_visible[at] { "" } else { " (remembered)" };
            Self { name, hue: terrain.symbol.hue, about: terrain.about.clone() }
        }
    }

    pub fn of_item_type(item_type: Kind<ItemType>) -> Self {
        Self {
            name: item_type.name.clone(),
            hue: item_type.symbol.hue,
            about: item_type.about.clone(),
        }
    }

    pub fn of_item(item: Item) -> Self {
        let numbers = match item.item_type.role {
            Role::Gear { slot: GearSlot::Weapon, .. } => format!("Power {}. ", item.power()),
            Role::Gear { slot: GearSlot::Armour, .. } => format!("Stops up to {}. ", item.power()),
            _ => String::new(),
        };
        let about = (numbers + &item.item_type.about).trim_end().to_owned();
        Self { name: item.to_string(), hue: item.item_type.symbol.hue, about }
    }

    fn of_monster(monster: &Monster) -> Self {
        let MonsterType { species, health, damage, speed, abilities, .. } = &*monster.breed;
        let pace = match *speed {
            0 => " Rooted.",
            ..MonsterType::PACE => " Slow.",
            MonsterType::PACE => "",
            _ => " Fast.",
        };
        let numbers = format!("Health {}/{health}. Hits up to {damage}.{pace}", monster.health);
        let lines = [numbers.as_str()].into_iter().chain(abilities.iter().map(|it| it.about()));
        Self {
            name: format!("{} ({})", species.name, mood(monster)),
            hue: species.hue,
            about: lines.collect::<Vec<_>>().join("\n"),
        }
    }
}

pub fn mood(monster: &Monster) -> &'static str {
    match monster.mood {
        _ if !monster.threat.is_empty() => "striking",
        Mood::Asleep => "asleep",
        Mood::Lurking | Mood::Wandering => "unaware",
        Mood::Hunting(_) => "hunting",
        Mood::Fleeing => "fleeing",
        Mood::Tame => "tame",
    }
}
