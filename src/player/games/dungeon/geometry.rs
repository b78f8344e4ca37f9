//! The cells of a level, and the ways across them.

use std::collections::VecDeque;
use std::ops::{Index, IndexMut};

use runegrid::{Point, Rect};
use serde::{Deserialize, Serialize};

/// Every level has this extent, whatever the window's.
pub const BOUNDS: Rect = Rect::new(0, 0, 62, 40);

/// Up, right, down and left come first, so that paths prefer them to diagonals.
pub const STEPS: [Point; 8] = [
    Point::new(0, -1),
    Point::new(1, 0),
    Point::new(0, 1),
    Point::new(-1, 0),
    Point::new(1, -1),
    Point::new(1, 1),
    Point::new(-1, 1),
    Point::new(-1, -1),
];

/// A value for each cell of a level.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Vec<T>")]
pub struct LevelArray<T>(Vec<T>);

impl<T> TryFrom<Vec<T>> for LevelArray<T> {
    type Error = &'static str;

    fn try_from(cells: Vec<T>) -> Result<Self, Self::Error> {
        let is_whole = cells.len() == BOUNDS.size().area();
        is_whole.then_some(Self(cells)).ok_or("a level has the wrong number of cells")
    }
}

impl<T: Copy> LevelArray<T> {
    pub fn filled(value: T) -> Self {
        Self(vec![value; BOUNDS.size().area()])
    }

    pub fn get(&self, at: Point) -> Option<T> {
        is_inside(at).then(|| self[at])
    }
}

impl<T> Index<Point> for LevelArray<T> {
    type Output = T;

    fn index(&self, at: Point) -> &T {
        &self.0[(at.y * BOUNDS.width as i32 + at.x) as usize]
    }
}

impl<T> IndexMut<Point> for LevelArray<T> {
    fn index_mut(&mut self, at: Point) -> &mut T {
        &mut self.0[(at.y * BOUNDS.width as i32 + at.x) as usize]
    }
}

pub fn is_inside(at: Point) -> bool {
    (at.x as u32) < BOUNDS.width && (at.y as u32) < BOUNDS.height
}

/// The same rectangle with a margin around it, or inside it if that is negative.
pub fn grown(area: Rect, margin: i32) -> Rect {
    Rect::spanning(area.x - margin..area.right() + margin, area.y - margin..area.bottom() + margin)
}

/// The cells within some moves of a cell, itself included.
pub fn square(middle: Point, reach: i32) -> impl Iterator<Item = Point> {
    grown(Rect::new(middle.x, middle.y, 1, 1), reach).intersection(BOUNDS).points()
}

pub fn neighbours(at: Point) -> impl Iterator<Item = Point> {
    STEPS.iter().map(move |&step| at + step).filter(|&next| is_inside(next))
}

/// The number of moves between two cells, with nothing in the way.
pub fn moves(from: Point, to: Point) -> i32 {
    (to.x - from.x).abs().max((to.y - from.y).abs())
}

pub fn distance_squared(from: Point, to: Point) -> i32 {
    (to.x - from.x).pow(2) + (to.y - from.y).pow(2)
}

/// Two versions of the ray from `from` through another cell, without `from` itself. They round to
/// opposite sides where the line runs exactly between two cells.
pub fn rays(from: Point, through: Point) -> [impl Iterator<Item = Point>; 2] {
    let (Point { x, y }, length) = (through - from, moves(from, through).max(1));
    [length, length - 1].map(|half| {
        let part =
            move |whole: i32, step| (2 * whole * step + whole.signum() * half) / (2 * length);
        (1..).map(move |step| from + Point::new(part(x, step), part(y, step)))
    })
}

/// A cell that a search has come to.
#[derive(Clone, Copy)]
pub struct Reached {
    pub at: Point,
    /// The first cell on the shortest way there.
    pub via: Point,
    pub steps: i32,
}

/// A breadth-first search: every cell that can be reached from `from`, nearest first, starting with
/// `from` itself.
pub fn spread(from: Point, can_enter: impl Fn(Point) -> bool) -> impl Iterator<Item = Reached> {
    let mut is_tried = LevelArray::filled(false);
    is_tried[from] = true;
    let mut queue = VecDeque::from([Reached { at: from, via: from, steps: 0 }]);
    std::iter::from_fn(move || {
        let here = queue.pop_front()?;
        for step in STEPS {
            let at = Point::new(here.at.x + step.x, here.at.y + step.y);
            if is_inside(at) && !std::mem::replace(&mut is_tried[at], true) && can_enter(at) {
                let via = if here.steps == 0 { at } else { here.via };
                queue.push_back(Reached { at, via, steps: here.steps + 1 });
            }
        }
        Some(here)
    })
}
