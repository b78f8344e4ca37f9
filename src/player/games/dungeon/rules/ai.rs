//! What monsters do with their turns.

use runegrid::Point;

use super::{Cue, Element, Game, Monster, Mood, Tone};
use crate::games::dungeon::geometry::{distance_squared, moves, neighbours, spread, square};
use crate::games::dungeon::tables::{Ability, MonsterType, Row};

/// How far a monster notices the hero, and how far it breathes or casts.
const NOTICE: i32 = 9;
const RANGE: i32 = 6;
/// The longest path that a monster searches for, in steps.
const TRAIL: i32 = 24;

impl Game {
    pub(super) fn move_monsters(&mut self) {
        for index in 0..self.level.monsters.len() {
            let monster = &mut self.level.monsters[index];
            if monster.health <= 0 || self.ending.is_some() {
                continue;
            }
            if monster.breed.has(Ability::Mends) && self.turn.is_multiple_of(2) {
                monster.health = monster.breed.health.min(monster.health + 1);
            }
            if !monster.threat.is_empty() {
                self.strike_threatened(index);
                continue;
            }
            monster.energy += monster.breed.speed;
            let moves = monster.energy / MonsterType::PACE;
            monster.energy %= MonsterType::PACE;
            for _ in 0..moves {
                // A monster stops once it has made a threat, so that the hero gets a turn to react
                // however fast it is.
                let monster = &self.level.monsters[index];
                if monster.health > 0 && monster.threat.is_empty() && self.ending.is_none() {
                    self.think(index);
                }
            }
        }
    }

    fn think(&mut self, index: usize) {
        let Monster { at, mood, ready_at, .. } = self.level.monsters[index];
        let (hero, name) = (self.hero.at, || self.level.monsters[index].the());
        let notices = self.is_visible[at] && moves(at, hero) <= NOTICE;
        let stirs = notices && ready_at <= self.turn && moves(at, hero) <= RANGE;
        match mood {
            Mood::Tame => self.follow_hero(index),
            Mood::Asleep if stirs && self.dice.percent(self.hero.noise()) => {
                self.message_log.say(Tone::Notable, format!("{} wakes.", name()));
                self.level.monsters[index].mood = Mood::Hunting(hero);
            }
            Mood::Lurking if moves(at, hero) == 1 => {
                self.message_log.say(Tone::Bad, format!("The gold is {}!", name()));
                self.level.monsters[index].mood = Mood::Hunting(hero);
                self.bite(index, hero);
            }
            Mood::Asleep | Mood::Lurking => {}
            Mood::Fleeing => self.flee(index),
            Mood::Wandering | Mood::Hunting(_) if notices => {
                self.level.monsters[index].mood = Mood::Hunting(hero);
                self.hunt(index);
            }
            Mood::Hunting(trail) => {
                // A monster that has lost sight of the hero can still hear them just around a
                // corner.
                let goal = if moves(at, hero) <= 3 { hero } else { trail };
                let is_on_trail = self.approach(index, goal);
                self.level.monsters[index].mood =
                    if is_on_trail { Mood::Hunting(goal) } else { Mood::Wandering };
            }
            Mood::Wandering => {
                if let Some(to) = self.dice.pick(self.exits(index)) {
                    self.walk(index, to);
                }
            }
        }
    }

    fn hunt(&mut self, index: usize) {
        let Monster { at, ready_at, .. } = self.level.monsters[index];
        if ready_at <= self.turn
            && let Some(rest) = self.use_ability(index)
        {
            self.level.monsters[index].ready_at = self.turn + rest;
        } else if moves(at, self.hero.at) == 1 {
            self.bite(index, self.hero.at);
        } else if let Some(pet) = self.neighbour(at, Monster::is_tame) {
            self.bite(index, pet);
        } else {
            self.approach(index, self.hero.at);
        }
    }

    /// Uses a special attack if one is possible, and returns its cooldown in turns.
    fn use_ability(&mut self, index: usize) -> Option<u32> {
        let monster = &self.level.monsters[index];
        let (at, breed, name, hero) = (monster.at, monster.breed, monster.the(), self.hero.at);
        let line = self.level.line_of_fire(at, hero, RANGE as usize);
        let (is_near, is_in_line) = (moves(at, hero) == 1, line.contains(&hero));
        let (verb, threat, rest) = if breed.has(Ability::Bursts) && is_near {
            ("swells", square(at, 1).collect(), 0)
        } else if breed.has(Ability::Breathes) && is_in_line && self.dice.percent(50) {
            ("draws breath", line, 6)
        } else if breed.has(Ability::Smashes) && is_near && self.dice.percent(35) {
            ("rears up", vec![hero], 4)
        } else if breed.has(Ability::Casts) && is_in_line && !is_near {
            self.message_log.say(Tone::Bad, format!("{name} casts a bolt."));
            let way: Vec<_> = line.into_iter().take_while(|&cell| cell != hero).collect();
            self.cue_blast(Element::Magic, at, &way);
            self.flashes.extend(way);
            self.blast(&[hero], breed.damage * 2 / 3, &name);
            return Some(3);
        } else if breed.has(Ability::Blinks) && !is_near {
            self.level.monsters[index].at = self.level.room_near(hero, hero)?;
            self.message_log.say(Tone::Notable, format!("{name} leaps through space!"));
            return Some(8);
        } else if breed.has(Ability::Summons) && monster.health < breed.health {
            self.summon(index)?;
            return Some(20);
        } else {
            return None;
        };
        self.message_log.say(Tone::Notable, format!("{name} {verb}!"));
        self.level.monsters[index].threat = threat;
        Some(rest)
    }

    /// Calls a weaker monster of the same letter.
    fn summon(&mut self, index: usize) -> Option<()> {
        let caller = &self.level.monsters[index];
        let kin = self.dice.pick(MonsterType::all().filter(|kin| {
            kin.species.letter() == caller.breed.species.letter()
                && kin.depths.contains(self.level.depth - 2)
                && !kin.has(Ability::Summons)
        }))?;
        let at = self.level.room_near(caller.at, self.hero.at)?;
        self.message_log.say(Tone::Bad, format!("{} calls for help!", caller.the()));
        self.level.monsters.push(Monster::new(kin, at, Mood::Hunting(self.hero.at)));
        Some(())
    }

    /// Strikes the cells that it threatened, whoever is there now.
    fn strike_threatened(&mut self, index: usize) {
        let monster = &mut self.level.monsters[index];
        let threat = std::mem::take(&mut monster.threat);
        let (at, breed, name, health) = (monster.at, monster.breed, monster.the(), monster.health);
        if breed.has(Ability::Bursts) {
            self.wound(index, health);
        } else {
            self.report(at, Tone::Plain, format!("{name} lets fly."));
            match threat[..] {
                [to] if breed.has(Ability::Smashes) => self.cue(at, Cue::Blow { from: at, to }),
                _ if breed.has(Ability::Fiery) => self.cue_blast(Element::Fire, at, &threat),
                _ => self.cue_blast(Element::Magic, at, &threat),
            }
            self.blast(&threat, 2 * breed.damage, &name);
        }
    }

    fn flee(&mut self, index: usize) {
        let (at, hero) = (self.level.monsters[index].at, self.hero.at);
        // A wounded monster sometimes loses a step, so that the hero can catch it.
        if !self.is_visible[at] || self.dice.percent(25) {
            return;
        }
        let farthest = self.exits(index).into_iter().max_by_key(|&to| distance_squared(to, hero));
        match farthest.filter(|&to| distance_squared(to, hero) > distance_squared(at, hero)) {
            Some(to) => self.walk(index, to),
            None if moves(at, hero) == 1 => self.bite(index, hero),
            None => {}
        }
    }

    /// A healthy pet attacks monsters that threaten the hero. Otherwise it stays close.
    fn follow_hero(&mut self, index: usize) {
        let Monster { at, health, breed, .. } = self.level.monsters[index];
        let is_prey = |other: &Monster| {
            other.is_dangerous() && !other.breed.has(Ability::Bursts) && health * 2 > breed.health
        };
        let is_close = |other: &&Monster| is_prey(other) && moves(other.at, self.hero.at) <= 2;
        let prey = self.level.monsters.iter().find(is_close).map(|other| other.at);
        let is_in_danger = self.is_threatened(at)
            || health * 2 <= breed.health && self.neighbour(at, Monster::is_dangerous).is_some();
        if is_in_danger {
            let is_safe = |&to: &Point| {
                !self.is_threatened(to) && self.neighbour(to, Monster::is_dangerous).is_none()
            };
            if let Some(to) = self.exits(index).into_iter().find(is_safe) {
                return self.walk(index, to);
            }
        }
        if let Some(foe) = self.neighbour(at, is_prey) {
            self.bite(index, foe);
        } else if let Some(prey) = prey {
            self.approach(index, prey);
        } else if moves(at, self.hero.at) > 2 {
            self.approach(index, self.hero.at);
        }
    }

    fn neighbour(&self, at: Point, suits: impl Fn(&Monster) -> bool) -> Option<Point> {
        let beside = self.level.monsters.iter().filter(|it| it.health > 0 && moves(at, it.at) == 1);
        beside.filter(|other| suits(other)).map(|other| other.at).next()
    }

    fn is_free_for(&self, monster: &Monster, at: Point) -> bool {
        monster.can_cross(self.level.shape(at))
            && at != self.hero.at
            && self.level.monster_at(at).is_none()
            && !(monster.is_tame() && self.is_threatened(at))
    }

    fn exits(&self, index: usize) -> Vec<Point> {
        let monster = &self.level.monsters[index];
        neighbours(monster.at).filter(|&to| self.is_free_for(monster, to)).collect()
    }

    /// Takes a step towards `goal`, going around adjacent creatures. Returns whether it moved.
    fn approach(&mut self, index: usize, goal: Point) -> bool {
        let monster = &self.level.monsters[index];
        let can_enter = |at| match moves(at, monster.at) {
            _ if at == goal => true,
            1 => self.is_free_for(monster, at),
            _ => monster.can_cross(self.level.shape(at)),
        };
        let ways = spread(monster.at, can_enter).take_while(|way| way.steps <= TRAIL);
        let next = ways.skip(1).find(|way| way.at == goal).map(|way| way.via);
        let Some(to) = next.filter(|&to| self.is_free_for(monster, to)) else { return false };
        self.walk(index, to);
        true
    }

    fn walk(&mut self, index: usize, to: Point) {
        let from = std::mem::replace(&mut self.level.monsters[index].at, to);
        self.cues.push(Cue::MonsterStep { from, to });
        self.spring_trap(to);
    }
}
