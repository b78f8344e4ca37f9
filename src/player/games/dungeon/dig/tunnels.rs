//! Joining all open ground, with tunnels through rock, doors in walls and bridges over gulfs.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use runegrid::Point;

use super::Dig;
use crate::games::dungeon::geometry::{BOUNDS, LevelArray, STEPS, grown, spread};
use crate::games::dungeon::tables::{Row, Shape, Terrain};

const LOOPS: usize = 5;

impl Dig {
    pub(super) fn connect(&mut self) {
        let open = self.open_ground();
        let Some(&first) = open.first() else { return };
        loop {
            let mut is_joined = LevelArray::filled(false);
            let joined = spread(first, |at| self.level.shape(at).is_walkable());
            joined.for_each(|way| is_joined[way.at] = true);
            let Some(apart) = self.dice.pick(open.iter().filter(|&&at| !is_joined[at])) else {
                break;
            };
            self.tunnel(*apart, |at| is_joined[at]);
        }
        // Extra tunnels make loops, so that the hero has a way to escape.
        for _ in 0..LOOPS {
            if let (Some(&from), Some(&to)) = (self.dice.pick(&open), self.dice.pick(&open)) {
                self.tunnel(from, |at| at == to);
            }
        }
    }

    pub(super) fn open_ground(&self) -> Vec<Point> {
        BOUNDS.points().filter(|&at| self.level.shape(at).is_walkable()).collect()
    }

    /// The cost of digging into a cell. Anything can be dug, so a path is always found.
    fn cost(&self, at: Point, step: Point) -> u32 {
        let side = Point::new(step.y, step.x);
        let is_wall = |at| self.level.shape(at) == Shape::Masonry;
        match self.level.shape(at) {
            // Uneven rock makes tunnels wind.
            Shape::Rock => 3 + ((at.x / 2 * 7 + at.y / 2 * 13 + at.x * at.y / 9) % 3) as u32,
            Shape::Masonry if is_wall(at + side) && is_wall(at - side) && !is_wall(at + step) => 12,
            Shape::Gulf => 14,
            Shape::Masonry | Shape::Furniture => 300,
            _ => 2,
        }
    }

    /// Digs the cheapest way from a cell to any goal.
    fn tunnel(&mut self, from: Point, is_goal: impl Fn(Point) -> bool) {
        let inside = grown(BOUNDS, -1);
        let mut came_from = LevelArray::filled(None);
        let mut queue = BinaryHeap::from([Reverse((0, from, from))]);
        while let Some(Reverse((cost, at, before))) = queue.pop() {
            if came_from[at].is_some() {
                continue;
            }
            came_from[at] = Some(before);
            if is_goal(at) {
                let way = std::iter::successors(Some(at), |&at| came_from[at]);
                return way.take_while(|&at| at != from).for_each(|at| self.open(at));
            }
            for &step in &STEPS[..4] {
                let next = at + step;
                if came_from[next].is_none() && inside.contains(next) {
                    queue.push(Reverse((cost + self.cost(next, step), next, at)));
                }
            }
        }
    }

    fn open(&mut self, at: Point) {
        self.level.terrain[at] = Terrain::named(match self.level.shape(at) {
            Shape::Rock => "cave floor",
            Shape::Masonry => "door",
            Shape::Gulf => "bridge",
            Shape::Furniture => "rubble",
            _ => return,
        });
    }
}
