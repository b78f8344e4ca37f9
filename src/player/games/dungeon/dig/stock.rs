//! Filling a dug level with stairs, traps, light, items and monsters.

use runegrid::Point;

use super::{Dig, Spot};
use crate::games::dungeon::geometry::{BOUNDS, moves, spread, square};
use crate::games::dungeon::rules::{Item, Monster, Mood};
use crate::games::dungeon::tables::{Ability, ItemType, Kind, MonsterType, Row, Shape, Terrain};

/// Monsters start farther than this from the hero, except those that a room's plan places.
const MIN_START_DISTANCE: i32 = 9;
const HEAPS_OF_GOLD: u32 = 3;

impl Dig {
    /// Stocks the level, and returns the cell where the hero enters.
    pub(super) fn stock(&mut self) -> Point {
        let start = self.stairs();
        let depth = self.level.depth;
        for (at, spot) in self.spots.clone() {
            match spot {
                Spot::Hero => {}
                Spot::Item => self.level.items.push((at, Item::random(depth, &mut self.dice))),
                Spot::Guard => self.guard(at, start),
                Spot::Amulet => {
                    self.level.items.push((at, Item::plain(ItemType::named("Amulet of Runes"))));
                    let keeper = Monster::new(MonsterType::named("Cerberus"), at, Mood::Asleep);
                    self.level.monsters.push(keeper);
                }
            }
        }
        let mut far = self.open_ground();
        // The entrance hall, which is the first site, gets no more traps, items or monsters.
        let entrance = self.sites.first().copied().filter(|_| depth == 1).unwrap_or_default();
        far.retain(|&at| moves(at, start) > MIN_START_DISTANCE && !entrance.contains(at));
        for _ in 0..depth / 2 + 1 {
            if let Some(at) = self.clearing(&far) {
                self.level.terrain[at] = Terrain::named("spike trap");
            }
        }
        for count in 0..self.theme.items + HEAPS_OF_GOLD {
            let make = if count < HEAPS_OF_GOLD { Item::gold } else { Item::random };
            if let Some(at) = self.clearing(&far) {
                self.level.items.push((at, make(depth, &mut self.dice)));
            }
        }
        for _ in 0..self.theme.monsters {
            if let (Some(at), Some(breed)) = (self.clearing(&far), self.dice.pick(self.breeds())) {
                self.band(breed, at, start);
            }
        }
        self.add_lights();
        start
    }

    /// Places the up stairs as far as possible from the down stairs, and returns their cell.
    fn stairs(&mut self) -> Point {
        let spot = |wanted| self.spots.iter().find(|spot| spot.1 == wanted).map(|spot| spot.0);
        let (hero, amulet) = (spot(Spot::Hero), spot(Spot::Amulet));
        let start = hero.unwrap_or_else(|| {
            let anchor = amulet.or_else(|| self.clearing(&self.open_ground()));
            let start = self.farthest_clearing(anchor.expect("a level has open ground"));
            self.level.terrain[start] = Terrain::named("stairs up");
            start
        });
        if amulet.is_none() {
            let exit = self.farthest_clearing(start);
            self.level.terrain[exit] = Terrain::named("stairs down");
        }
        start
    }

    /// Whether a cell is empty and has floor all around it, so that nothing placed there can block
    /// a path.
    fn is_clearing(&self, at: Point) -> bool {
        square(at, 1).all(|near| self.level.shape(near) == Shape::Floor)
            && self.spots.iter().all(|spot| spot.0 != at)
            && self.level.item_at(at).is_none()
            && self.level.monster_at(at).is_none()
    }

    fn clearing(&mut self, among: &[Point]) -> Option<Point> {
        let first = self.dice.pick(0..among.len())?;
        // Stepping by a stride avoids favouring the cells that follow a long passage.
        let mut tries = (0..among.len()).map(|count| among[(first + count * 7919) % among.len()]);
        tries.find(|&at| self.is_clearing(at))
    }

    fn farthest_clearing(&self, from: Point) -> Point {
        let ways = spread(from, |at| self.level.shape(at).is_walkable()).map(|way| way.at);
        ways.filter(|&at| self.is_clearing(at)).last().expect("a level has a clearing")
    }

    fn breeds(&self) -> Vec<Kind<MonsterType>> {
        MonsterType::all().filter(|breed| breed.depths.contains(self.level.depth)).collect()
    }

    fn guard(&mut self, at: Point, start: Point) {
        // The guards at depth 1 are different species with accents, to show the player what accents
        // are for.
        let is_accented = |breed: &Kind<MonsterType>| {
            breed.species.character(Default::default()) != breed.species.letter()
        };
        let mut breeds = self.breeds();
        let is_new =
            |breed: &Kind<MonsterType>| self.level.monsters.iter().all(|it| it.breed != *breed);
        breeds.retain(|breed| self.level.depth > 1 || is_accented(breed) && is_new(breed));
        let is_apart = self.level.depth == 1 || moves(at, start) > 3;
        if let Some(breed) = self.dice.pick(breeds).filter(|_| is_apart) {
            self.level.monsters.push(Monster::new(breed, at, Mood::Asleep));
        }
    }

    /// Places one monster, or a group if its type lives in groups.
    fn band(&mut self, breed: Kind<MonsterType>, at: Point, start: Point) {
        let is_awake = self.level.depth > 1 && breed.speed > 0 && self.dice.percent(45);
        let mood = if is_awake { Mood::Wandering } else { Mood::Asleep };
        self.level.monsters.push(Monster::new(breed, at, mood));
        let mates = if breed.has(Ability::Pack) { self.dice.roll(1, 3) } else { 0 };
        for _ in 0..mates {
            let mate = self.level.room_near(at, start).map(|at| Monster::new(breed, at, mood));
            self.level.monsters.extend(mate);
        }
    }

    fn add_lights(&mut self) {
        for source in BOUNDS.points() {
            if let Some((_, reach)) = self.level.terrain[source].glow {
                for at in self.level.view_from(source, reach) {
                    self.level.is_lit[at] = true;
                }
            }
        }
    }
}
