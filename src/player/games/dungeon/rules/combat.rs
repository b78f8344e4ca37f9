//! Blows, blasts, wounds and deaths.

use runegrid::Point;

use super::{Cue, Element, Ending, Game, Hero, Item, Mood, Tone};
use crate::games::dungeon::geometry::{moves, neighbours, square};
use crate::games::dungeon::tables::{Ability, GearSlot, Perk, Row, Shape, Terrain};

/// Chances in percent.
const HERO_HITS: i32 = 88;
const MONSTER_HITS: i32 = 78;
const PARALYSIS: i32 = 30;
const DROPS_GOLD: i32 = 15;

impl Game {
    /// The hero swings at a neighbouring cell.
    pub(super) fn attack(&mut self, at: Point) {
        self.cues.push(Cue::Blow { from: self.hero.at, to: at });
        let mut others = Vec::new();
        if self.hero.has(Perk::Cleave) {
            others.extend(neighbours(self.hero.at).filter(|&other| other != at));
        } else if self.hero.has(Perk::Pierce) {
            others.push(at + (at - self.hero.at));
        }
        others.retain(|&other| self.level.monster_at(other).is_some_and(|it| it.is_foe()));
        for at in [at].into_iter().chain(others) {
            if let Some(index) = self.level.monster_index(at) {
                self.strike(index);
            }
        }
    }

    fn strike(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        let (name, breed, is_asleep) = (monster.the(), monster.breed, monster.mood == Mood::Asleep);
        if !is_asleep && !self.dice.percent(HERO_HITS) {
            return self.message_log.say(Tone::Plain, format!("You miss {name}."));
        }
        let (verb, surprise) = match (is_asleep, self.hero.has(Perk::Backstab)) {
            (false, _) => ("hit", 1),
            (true, false) => ("surprise", 2),
            (true, true) => ("backstab", 4),
        };
        let fury = if self.turn < self.hero.furious_until { 2 } else { 1 };
        let damage = self.dice.damage(self.hero.damage()) * surprise * fury;
        self.message_log.say(Tone::Plain, format!("You {verb} {name} ({damage})."));
        self.wound(index, damage);
        if self.level.monsters[index].health <= 0 {
            if self.hero.has(Perk::Thirst) {
                self.hero.heal(1);
            }
        } else if breed.has(Ability::Acid) {
            let damage = self.dice.damage(breed.damage);
            self.message_log.say(Tone::Bad, format!("Acid splashes you ({damage})."));
            self.hurt_hero(damage, &name);
        } else if self.hero.has(Perk::Shove) && self.dice.percent(50) {
            self.shove(index);
        }
    }

    fn shove(&mut self, index: usize) {
        let monster = &self.level.monsters[index];
        let (to, name) = (monster.at + (monster.at - self.hero.at), monster.the());
        let terrain = self.level.terrain[to];
        if monster.breed.proper || self.level.monster_at(to).is_some() {
            return;
        }
        if monster.can_cross(terrain.shape) {
            let monster = &mut self.level.monsters[index];
            self.cues.push(Cue::MonsterStep { from: monster.at, to });
            monster.at = to;
            monster.threat.clear();
            self.spring_trap(to);
        } else if terrain.shape == Shape::Gulf {
            let health = monster.health;
            self.message_log.say(Tone::Good, format!("{name} topples into the {}!", terrain.name));
            self.wound(index, health);
        }
    }

    /// A monster's blow at its neighbour, be that the hero or another monster.
    pub(super) fn bite(&mut self, index: usize, at: Point) {
        let monster = &self.level.monsters[index];
        let (name, breed) = (monster.the(), monster.breed);
        self.cue(at, Cue::Blow { from: monster.at, to: at });
        let (hits, damage) = (self.dice.percent(MONSTER_HITS), self.dice.damage(breed.damage));
        if let Some(victim) = self.level.monster_index(at) {
            if hits {
                let text = format!("{name} hits {}.", self.level.monsters[victim].the());
                self.report(at, Tone::Plain, text);
                self.wound(victim, damage);
            }
        } else if !hits {
            self.message_log.say(Tone::Plain, format!("{name} misses."));
        } else if !(breed.has(Ability::Steals) && self.steal(index)) {
            let damage = (damage - self.dice.roll(0, self.hero.power(GearSlot::Armour))).max(1);
            self.message_log.say(Tone::Bad, format!("{name} hits you ({damage})."));
            self.hurt_hero(damage, &name);
            // The hero is immune for a few turns, so that one paralysis cannot follow another.
            let can_hold = self.turn > self.hero.held_until + 4 && !self.hero.has(Perk::Freedom);
            if breed.has(Ability::Paralyses) && can_hold && self.dice.percent(PARALYSIS) {
                self.hero.held_until = self.turn + 3;
                self.message_log.say(Tone::Bad, "You cannot move!");
            }
        }
    }

    /// Returns whether the monster stole something.
    fn steal(&mut self, index: usize) -> bool {
        let thief = &mut self.level.monsters[index];
        let can_steal = thief.loot.is_none() && !self.hero.has(Perk::Freedom);
        let Some(&item_type) = self.dice.pick(&self.hero.pack).filter(|_| can_steal) else {
            return false;
        };
        self.hero.spend(item_type);
        (thief.loot, thief.mood) = (Some(Item::plain(item_type)), Mood::Fleeing);
        self.message_log.say(Tone::Bad, format!("{} steals your {}!", thief.the(), item_type.name));
        true
    }

    /// Harms everyone in an area. It never misses, and armour is no help.
    pub(super) fn blast(&mut self, area: &[Point], most: i32, cause: &str) {
        self.flashes.extend(area);
        for &at in area {
            if let Some(index) = self.level.monster_index(at) {
                let damage = self.dice.damage(most);
                self.wound(index, damage);
            } else if at == self.hero.at {
                let shields = [self.hero.has(Perk::Ward), self.level.shape(at) == Shape::Shallows];
                let halvings = shields.into_iter().filter(|&helps| helps).count();
                let damage = (self.dice.damage(most) >> halvings).max(1);
                self.message_log.say(Tone::Bad, format!("You are struck ({damage})!"));
                self.hurt_hero(damage, cause);
            }
        }
    }

    /// Lets a trap wound whoever has stepped on it.
    pub(super) fn spring_trap(&mut self, at: Point) {
        let flies = self.level.monster_at(at).is_some_and(|it| it.breed.has(Ability::Flies));
        if self.level.shape(at) == Shape::Trap && !flies {
            self.level.terrain[at] = Terrain::named("rubble");
            self.report(at, Tone::Notable, "Spikes shoot from the floor!".into());
            self.blast(&[at], 8 + 2 * self.level.depth, "a spike trap");
        }
    }

    fn hurt_hero(&mut self, damage: i32, cause: &str) {
        self.cues.push(Cue::Wound { at: self.hero.at, damage, is_hero: true });
        self.hero.health = (self.hero.health - damage).max(0);
        if self.hero.health == 0 && self.ending.is_none() {
            self.message_log.say(Tone::Bad, "You die.");
            self.ending = Some(Ending::KilledBy(cause.to_owned()));
        }
    }

    pub(super) fn wound(&mut self, index: usize, damage: i32) {
        let at = self.level.monsters[index].at;
        self.cue(at, Cue::Wound { at, damage, is_hero: false });
        let monster = &mut self.level.monsters[index];
        monster.health -= damage;
        if monster.health <= 0 {
            self.slay(index);
        } else if monster.breed.has(Ability::Timid) && monster.health * 3 <= monster.breed.health {
            monster.mood = Mood::Fleeing;
        } else if matches!(monster.mood, Mood::Asleep | Mood::Lurking | Mood::Wandering) {
            monster.mood = Mood::Hunting(self.hero.at);
        }
    }

    fn slay(&mut self, index: usize) {
        let monster = self.level.monsters[index].clone();
        let (at, name) = (monster.at, monster.the());
        self.cue(at, Cue::Death { at, breed: monster.breed });
        if monster.is_tame() {
            return self.message_log.say(Tone::Bad, format!("{name} dies."));
        }
        if monster.breed.has(Ability::Bursts) {
            self.report(at, Tone::Notable, format!("{name} explodes!"));
            let area: Vec<_> = square(at, 1).collect();
            self.cue_blast(Element::Fire, at, &area);
            self.blast(&area, 2 * monster.breed.damage, &name);
        } else {
            self.report(at, Tone::Good, format!("{name} dies."));
        }
        let has_gold = monster.breed.has(Ability::Mimics) || self.dice.percent(DROPS_GOLD);
        let gold = has_gold.then(|| Item::gold(self.level.depth, &mut self.dice));
        for item in monster.loot.into_iter().chain(gold) {
            self.level.drop_near(at, item);
        }
        self.kills += 1;
        self.gain_experience(monster.breed.worth());
        // The noise of a kill wakes those close by.
        for other in &mut self.level.monsters {
            let can_wake = other.mood == Mood::Asleep && other.ready_at <= self.turn;
            if can_wake && moves(other.at, at) <= 2 && !self.hero.has(Perk::Stealth) {
                other.mood = Mood::Hunting(at);
            }
        }
    }

    fn gain_experience(&mut self, amount: i32) {
        self.hero.experience += amount;
        while self.hero.experience >= self.hero.experience_needed() && self.ending.is_none() {
            self.hero.experience -= self.hero.experience_needed();
            self.hero.rank += 1;
            self.hero.heal(2 * Hero::HEALTH_PER_RANK);
            self.message_log.say(Tone::Notable, format!("You rise to rank {}!", self.hero.rank));
        }
    }
}
