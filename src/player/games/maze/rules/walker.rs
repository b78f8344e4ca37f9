//! Moving smoothly from the middle of one cell to the middle of the next.

use runegrid::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::Board;
use crate::games::maze::heading::Heading;

/// Places and speeds are counted in this many parts of a cell.
pub const CELL: i32 = 240;

const TOUCHING: i32 = CELL * 3 / 5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Walker {
    /// The last cell whose middle it passed.
    pub cell: Point,
    pub heading: Heading,
    /// How far it has moved past that cell's middle, in units of 1/`CELL` of a cell.
    pub progress: i32,
}

impl Walker {
    pub fn new(cell: Point, heading: Heading) -> Self {
        Self { cell, heading, progress: 0 }
    }

    /// Moves by a distance. At the middle of each cell, `steer` turns it and says whether to go on.
    pub fn walk(
        &mut self,
        mut length: i32,
        board: &Board,
        mut steer: impl FnMut(&mut Self) -> bool,
    ) {
        while length > 0 && (self.progress > 0 || steer(self)) {
            let stride = length.min(CELL - self.progress);
            (self.progress, length) = (self.progress + stride, length - stride);
            if self.progress == CELL {
                (self.cell, self.progress) = (board.step(self.cell, self.heading), 0);
            }
        }
    }

    pub fn reverse(&mut self, board: &Board) {
        if self.progress > 0 {
            (self.cell, self.progress) =
                (board.step(self.cell, self.heading), CELL - self.progress);
        }
        self.heading = self.heading.back();
    }

    pub fn nearest_cell(self, board: &Board) -> Point {
        if self.progress > CELL / 2 { board.step(self.cell, self.heading) } else { self.cell }
    }

    /// Its top left corner, in parts of a cell.
    pub fn place(self) -> Point {
        Point::new(self.cell.x * CELL, self.cell.y * CELL) + self.heading.times(self.progress)
    }

    pub fn touches(self, other: Self, board: &Board) -> bool {
        let gap = |length: i32, cells: u32| {
            let around = cells as i32 * CELL;
            length.rem_euclid(around).min((-length).rem_euclid(around))
        };
        let Point { x, y } = self.place() - other.place();
        gap(x, board.size.width) + gap(y, board.size.height) < TOUCHING
    }

    pub fn is_on(self, board: &Board) -> bool {
        Rect::from(board.size).contains(self.cell) && (0..CELL).contains(&self.progress)
    }
}
