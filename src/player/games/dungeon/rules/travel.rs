//! Commands that take many steps, and stop when something needs the player's attention.

use runegrid::Point;

use super::{Action, ActionError, Game, Knowledge, Mood, Tone};
use crate::games::dungeon::geometry::{moves, neighbours, spread};
use crate::games::dungeon::tables::{Effect, Shape};

const LONGEST: usize = 400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Journey {
    /// Straight on, or along a passage.
    Run(Point),
    /// To a cell, and into whatever is there.
    To(Point),
    /// To unexplored ground, and to items that are picked up automatically.
    Explore,
}

impl Game {
    /// Takes steps until there is cause to stop. With a dangerous monster in sight, that is a single step.
    pub fn travel(&mut self, mut journey: Journey) {
        for taken in 0..LONGEST {
            let step = match self.next_step(journey) {
                Ok(step) => step,
                Err(refusal) if taken == 0 => return self.message_log.say(Tone::Plain, refusal),
                Err(_) => return,
            };
            let (from, health, foes) =
                (self.hero.at, self.hero.health, self.foes_in_view().count());
            self.act(Action::Step(step));
            let is_disturbed = self.hero.health < health
                || self.foes_in_view().count() > foes
                || self.foes_in_view().any(|foe| foe.is_dangerous());
            if is_disturbed || self.hero.at == from || self.ending.is_some() {
                return;
            }
            if let Journey::Run(heading) = &mut journey {
                *heading = step;
                if self.should_stop(from) {
                    return;
                }
            }
        }
    }

    /// The direction in which a journey goes on.
    pub fn next_step(&self, journey: Journey) -> Result<Point, ActionError> {
        match journey {
            Journey::Run(heading) => self.run_on(heading).ok_or("You cannot run that way.".into()),
            Journey::To(goal) => {
                self.way_to(|at| at == goal).ok_or("You know no way there.".into())
            }
            Journey::Explore => {
                let step = self.way_to(|at| self.is_goal(at));
                let step = step.ok_or("Nothing is left to explore.")?;
                match self.level.monster_at(self.hero.at + step).filter(|it| it.is_foe()) {
                    Some(foe) => Err(format!("{} is in the way.", foe.the())),
                    None => Ok(step),
                }
            }
        }
    }

    fn is_goal(&self, at: Point) -> bool {
        let terrain = self.level.terrain[at];
        if self.level.known[at] != Knowledge::Seen {
            return terrain.shape.is_walkable();
        }
        let pays = |effect| matches!(effect, Effect::Gold | Effect::Treasure);
        terrain.gift.as_ref().is_some_and(|gift| pays(gift.effect))
            || self.level.item_at(at).is_some_and(|item| self.is_wanted(item))
            || self.level.monster_at(at).is_some_and(|it| it.mood == Mood::Lurking)
    }

    /// The first step towards the nearest goal over known ground, avoiding foes and traps if
    /// possible.
    fn way_to(&self, is_goal: impl Fn(Point) -> bool) -> Option<Point> {
        let foes: Vec<_> = self.foes_in_view().map(|foe| foe.at).collect();
        let search = |is_wary: bool| {
            let is_open = |at| {
                let shape = self.level.shape(at);
                self.level.known[at] != Knowledge::Unknown
                    && shape.is_walkable()
                    && !(is_wary && (shape == Shape::Trap || foes.contains(&at)))
            };
            let mut ways = spread(self.hero.at, |at| is_open(at) || is_goal(at)).skip(1);
            ways.find(|way| is_goal(way.at)).map(|way| way.via - self.hero.at)
        };
        search(true).or_else(|| search(false))
    }

    fn run_on(&self, heading: Point) -> Option<Point> {
        let here = self.hero.at;
        let is_clear = |at: Point| {
            self.level.shape(at).is_walkable()
                && self.level.shape(at) != Shape::Trap
                && self.level.monster_at(at).is_none_or(|it| !it.is_foe())
        };
        if is_clear(here + heading) {
            return Some(heading);
        }
        let turns = [Point::new(heading.y, -heading.x), Point::new(-heading.y, heading.x)];
        let turn = turns.into_iter().find(|&turn| is_clear(here + turn));
        turn.filter(|_| self.ways_from(here) == 2 && self.is_passage(here))
    }

    /// How many of the four cells beside a cell can be walked on.
    fn ways_from(&self, at: Point) -> usize {
        neighbours(at).take(4).filter(|&next| self.level.shape(next).is_walkable()).count()
    }

    fn is_passage(&self, at: Point) -> bool {
        neighbours(at).filter(|&next| self.level.shape(next) == Shape::Rock).count() >= 4
    }

    /// Whether a run has come to a fork, a door, stairs or an item.
    fn should_stop(&self, from: Point) -> bool {
        let here = self.hero.at;
        let is_notable = |at| {
            matches!(self.level.shape(at), Shape::Door | Shape::StairsUp | Shape::StairsDown)
                || self.level.item_at(at).is_some()
        };
        self.is_passage(from) && self.ways_from(here) > 2
            || is_notable(here)
            || neighbours(here).any(|at| moves(at, from) > 1 && is_notable(at))
    }
}
