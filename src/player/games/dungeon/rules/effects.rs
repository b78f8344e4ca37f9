//! What supplies and furniture do.

use runegrid::Point;

use super::{ActionError, Element, Game, Item, Mood, Tone};
use crate::games::dungeon::geometry::{BOUNDS, moves, square};
use crate::games::dungeon::tables::{Ability, Effect, ItemType, Kind, Role, Shape};

const LIGHTNING_REACH: usize = 12;

impl Game {
    pub(super) fn use_supply(
        &mut self,
        item_type: Kind<ItemType>,
        target: Point,
    ) -> Result<(), ActionError> {
        let (Role::Supply { effect, .. }, 1..) = (item_type.role, self.hero.count(item_type))
        else {
            return Err(format!("You have no {}.", item_type.name));
        };
        if effect.is_aimed() && self.area_of(effect, target).is_empty() {
            return Err("Aim at something that you can see.".into());
        }
        self.apply(effect, target)?;
        self.hero.spend(item_type);
        Ok(())
    }

    /// The cells that an effect would cover, aimed at a cell.
    pub fn area_of(&self, effect: Effect, target: Point) -> Vec<Point> {
        match effect {
            _ if target == self.hero.at || self.is_visible.get(target) != Some(true) => Vec::new(),
            Effect::Fire(_) => square(target, 1).collect(),
            Effect::Lightning(_) => self.level.line_of_fire(self.hero.at, target, LIGHTNING_REACH),
            _ => Vec::new(),
        }
    }

    pub(super) fn apply(&mut self, effect: Effect, target: Point) -> Result<(), ActionError> {
        let depth = self.level.depth;
        match effect {
            Effect::Heal(percent) => {
                match self.hero.heal(self.hero.full_health() * percent / 100) {
                    0 => return Err("You are unhurt, and save it for later.".into()),
                    gain => self.message_log.say(Tone::Good, format!("You regain {gain} health.")),
                }
            }
            Effect::Fury(turns) => {
                self.hero.furious_until = self.turn + 1 + turns;
                self.message_log.say(Tone::Good, "Fury fills you!");
            }
            Effect::Lull(turns) => self.put_to_sleep(turns),
            Effect::Fire(damage) => {
                self.message_log.say(Tone::Notable, "The flask bursts into flame!");
                let mut area = self.area_of(effect, target);
                self.cue_blast(Element::Fire, target, &area);
                area.retain(|&at| {
                    self.level.monster_at(at).is_none_or(|it| !it.breed.has(Ability::Fiery))
                });
                self.blast(&area, damage + 2 * depth, "a fire flask");
            }
            Effect::Lightning(damage) => {
                self.message_log.say(Tone::Notable, "Lightning leaps from the gem!");
                let line = self.area_of(effect, target);
                self.cue_blast(Element::Magic, self.hero.at, &line);
                self.blast(&line, damage + 2 * depth, "lightning");
            }
            Effect::Teleport => self.teleport()?,
            Effect::Map => {
                self.level.map(BOUNDS);
                self.message_log.say(Tone::Good, "The level lies plain before you.");
            }
            Effect::Gold => {
                let gold = Item::gold(depth, &mut self.dice);
                self.receive(gold);
            }
            Effect::Treasure => {
                self.message_log.say(Tone::Good, "You break the coffer open.");
                let haul =
                    [Item::random(depth + 1, &mut self.dice), Item::gold(depth, &mut self.dice)];
                haul.into_iter().for_each(|item| self.level.drop_near(target, item));
            }
            Effect::Improve(slot) => {
                let item = self.hero.gear.get_mut(&slot).ok_or("You have nothing to work on.")?;
                item.amount += 1;
                self.message_log.say(Tone::Good, format!("You now have a {item}."));
            }
        }
        Ok(())
    }

    fn put_to_sleep(&mut self, turns: u32) {
        self.message_log.say(Tone::Good, "The flute sighs a lullaby, and crumbles.");
        for monster in &mut self.level.monsters {
            if monster.is_foe() && self.is_visible[monster.at] {
                (monster.mood, monster.ready_at) = (Mood::Asleep, self.turn + turns);
                monster.threat.clear();
            }
        }
    }

    fn teleport(&mut self) -> Result<(), ActionError> {
        let is_quiet = |&at: &Point| {
            self.level.shape(at) == Shape::Floor
                && moves(at, self.hero.at) > 12
                && self.level.item_at(at).is_none()
                && self.level.monsters.iter().all(|monster| moves(at, monster.at) > 4)
        };
        let refuge = self.dice.pick(BOUNDS.points().filter(is_quiet));
        self.hero.at = refuge.ok_or("The gem finds no quiet spot.")?;
        self.message_log.say(Tone::Good, "The world folds, and you are elsewhere.");
        Ok(())
    }
}
