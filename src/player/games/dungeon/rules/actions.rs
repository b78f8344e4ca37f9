//! The hero's moves: walking, picking up and taking stairs.

use runegrid::Point;

use super::{ActionError, Cue, Ending, Game, Item, Monster, Mood, Tone};
use crate::games::dungeon::dig;
use crate::games::dungeon::geometry::moves;
use crate::games::dungeon::tables::{DepthTheme, MonsterType, Role, Row, Shape, Terrain};

/// The depth at which the dog grows up.
const GROWING_DEPTH: i32 = 4;

impl Game {
    pub(super) fn step(&mut self, step: Point) -> Result<(), ActionError> {
        let to = self.hero.at + step;
        let (terrain, occupant) = (self.level.terrain[to], self.level.monster_index(to));
        if occupant.is_some_and(|index| !self.level.monsters[index].is_tame()) {
            self.attack(to);
        } else if let Some(gift) = &terrain.gift {
            if self.hero.gold < gift.price {
                return Err(format!("Work at the {} costs {} gold.", terrain.name, gift.price));
            }
            self.apply(gift.effect, to)?;
            self.hero.gold -= gift.price;
            self.level.terrain[to] = Terrain::named(&gift.leaves);
        } else if terrain.shape.is_walkable() {
            if let Some(pet) = occupant {
                self.level.monsters[pet].at = self.hero.at;
                self.cues.push(Cue::MonsterStep { from: to, to: self.hero.at });
            }
            self.cues.push(Cue::HeroStep { from: self.hero.at, to });
            self.hero.at = to;
            self.spring_trap(to);
            if self.level.item_at(to).is_some_and(|item| self.is_wanted(item)) {
                self.pick_up()?;
            }
        } else {
            return Err(format!("The {} bars the way.", terrain.name));
        }
        Ok(())
    }

    /// Whether the hero picks an item up automatically: anything except gear for a slot that is
    /// already filled.
    pub fn is_wanted(&self, item: Item) -> bool {
        item.slot().is_none_or(|slot| !self.hero.gear.contains_key(&slot))
    }

    pub(super) fn pick_up(&mut self) -> Result<(), ActionError> {
        let here = self.hero.at;
        let item = self.level.item_at(here).ok_or("There is nothing here to take.")?;
        self.level.items.retain(|&(at, _)| at != here);
        self.receive(item);
        Ok(())
    }

    pub(super) fn receive(&mut self, item: Item) {
        let text = match item.item_type.role {
            Role::Gold => {
                self.hero.gold += item.amount;
                format!("You pocket {item}.")
            }
            Role::Amulet => {
                self.ending.get_or_insert(Ending::Won);
                format!("The {item} blazes, and bears you up into daylight!")
            }
            Role::Supply { key, .. } => {
                self.hero.pack.push(item.item_type);
                format!("You pack the {item} ({key}). {}", item.item_type.about)
            }
            Role::Gear { slot, .. } => {
                if let Some(old) = self.hero.gear.insert(slot, item) {
                    self.level.drop_near(self.hero.at, old);
                }
                format!("You equip the {item}. {}", item.item_type.about)
            }
        };
        self.message_log.say(Tone::Good, text.trim_end());
    }

    pub(super) fn climb(&mut self) -> Result<(), ActionError> {
        let (depth, landing) = match self.level.shape(self.hero.at) {
            Shape::StairsDown => (self.level.depth + 1, Shape::StairsUp),
            Shape::StairsUp if self.level.depth > 1 => (self.level.depth - 1, Shape::StairsDown),
            Shape::StairsUp => return Err("You will not leave without the amulet.".into()),
            _ => return Err("There are no stairs here.".into()),
        };
        let here = self.hero.at;
        let follows = |monster: &mut Monster| {
            monster.is_tame() || monster.is_dangerous() && moves(monster.at, here) == 1
        };
        let followers: Vec<_> = self.level.monsters.extract_if(.., follows).collect();

        let known = self.visited.iter().position(|level| level.depth == depth);
        let next = match known {
            Some(index) => self.visited.remove(index),
            None => dig::level(self.seed, depth).0,
        };
        self.visited.push(std::mem::replace(&mut self.level, next));
        self.hero.at = self.level.find(landing).expect("stairs lead to stairs");
        self.message_log
            .say(Tone::Notable, format!("Depth {depth}: {}.", DepthTheme::at(depth).name));
        if known.is_none() && self.hero.heal(self.hero.full_health() / 3) > 0 {
            self.message_log.say(Tone::Good, "You catch your breath on the way down.");
        }
        // A monster that stands on the arrival cell is moved aside.
        let squatter = self.level.monster_index(self.hero.at);
        let squatter = squatter.map(|index| self.level.monsters.remove(index));
        for monster in followers.into_iter().chain(squatter) {
            self.bring(monster);
        }
        Ok(())
    }

    /// Puts a monster beside the hero.
    fn bring(&mut self, mut monster: Monster) {
        let Some(at) = self.level.room_near(self.hero.at, self.hero.at) else { return };
        let grown = MonsterType::named("large dog");
        if monster.is_tame() && monster.breed != grown && self.level.depth >= GROWING_DEPTH {
            self.message_log.say(Tone::Good, format!("{} has grown.", monster.the()));
            monster = Monster::new(grown, at, Mood::Tame);
        }
        self.level.monsters.push(Monster { at, threat: Vec::new(), ..monster });
    }
}
