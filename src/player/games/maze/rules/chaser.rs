//! The chasers, and how each chooses its way.

use runegrid::Point;
use serde::{Deserialize, Serialize};

use super::board::apart;
use super::{Board, Steps, Walker};
use crate::games::maze::format::Kind;
use crate::games::maze::heading::Heading;
use crate::games::maze::tables::{Habit, TABLES};
use crate::shared::dice::Dice;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Form {
    Hunter,
    /// It is slow, and the hero can eat it.
    Grub,
    /// Eaten, and rolling home.
    Egg,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chaser {
    pub walker: Walker,
    pub form: Form,
    /// The ticks until it starts to move.
    pub wait: u32,
}

/// The state of the game that the chasers' decisions depend on.
pub struct Hunt<'a> {
    pub board: &'a Board,
    pub hero: Walker,
    /// A pellet that is left, or else any dot.
    pub prize: Option<Point>,
    /// Whether the chasers are retreating to their corners for a while.
    pub is_lull: bool,
    pub level: u32,
}

impl Chaser {
    pub fn tick(&mut self, index: usize, hunt: &Hunt, dice: &mut Dice) {
        if self.wait > 0 {
            self.wait -= 1;
            return;
        }
        let Self { walker, form, wait } = self;
        let (board, pace, breed) = (hunt.board, &TABLES.pace, TABLES.breed(index));
        let speed = match form {
            Form::Hunter => breed.speed + hunt.level.min(pace.fastest_level) as i32,
            Form::Grub => pace.grub,
            Form::Egg => pace.egg,
        };
        walker.walk(speed, board, |walker| {
            let way = match form {
                Form::Egg => downhill(*walker, board, &board.way_home),
                _ if !board.range.reaches(walker.cell) => downhill(*walker, board, &board.way_out),
                _ if dice.below(100) < breed.whim => wander(*walker, board, dice),
                Form::Grub => ways(*walker, board, false)
                    .max_by_key(|&way| apart(board.step(walker.cell, way), hunt.hero.cell)),
                Form::Hunter => {
                    let goal = hunt.goal(index, walker.cell);
                    ways(*walker, board, true).min_by_key(|&way| {
                        let Point { x, y } = board.step(walker.cell, way) - goal;
                        x * x + y * y
                    })
                }
            };
            if way.is_none() && *form == Form::Egg {
                (*form, *wait) = (Form::Hunter, pace.hatching);
            }
            way.inspect(|&way| walker.heading = way).is_some()
        });
    }
}

impl Hunt<'_> {
    fn goal(&self, index: usize, from: Point) -> Point {
        let (hero, size) = (self.hero, self.board.size);
        let corner = |side: usize, length: u32| (side % 2) as i32 * length as i32;
        match TABLES.breed(index).habit {
            _ if self.is_lull => {
                Point::new(corner(index, size.width), corner(index / 2, size.height))
            }
            Habit::Ambush { lead } if apart(from, hero.cell) > lead.into() => {
                hero.cell + hero.heading.times(lead.into())
            }
            Habit::Guard { reach } if apart(from, hero.cell) > reach.into() => {
                self.prize.unwrap_or(hero.cell)
            }
            _ => hero.cell,
        }
    }
}

/// The directions that lead onward, or the way back at a dead end. A hunter may cut through a door, going up or right.
fn ways(walker: Walker, board: &Board, is_hunter: bool) -> impl Iterator<Item = Heading> + Clone {
    let Walker { cell, heading, .. } = walker;
    let is_way = move |way| {
        let next = board.step(cell, way);
        board.kind(next).is_open()
            || is_hunter
                && matches!((board.kind(next), way), (Kind::Door, Heading::Up | Heading::Right))
                && board.range.reaches(board.step(next, way))
    };
    let can_go_on = Heading::ALL.into_iter().any(|way| way != heading.back() && is_way(way));
    Heading::ALL.into_iter().filter(move |&way| is_way(way) && (way != heading.back()) == can_go_on)
}

pub fn wander(walker: Walker, board: &Board, dice: &mut Dice) -> Option<Heading> {
    let mut ways = ways(walker, board, false);
    ways.nth(dice.below(ways.clone().count()))
}

/// The direction that leads closer to the goal of `steps`, preferring straight ahead. It is `None`
/// at the goal.
fn downhill(walker: Walker, board: &Board, steps: &Steps) -> Option<Heading> {
    let nearer = steps.at(walker.cell)?.checked_sub(1)?;
    let mut ways = [walker.heading].into_iter().chain(Heading::ALL);
    ways.find(|&way| steps.at(board.step(walker.cell, way)) == Some(nearer))
}
