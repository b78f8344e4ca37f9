//! The hero. A requested turn is buffered until it can be taken.

use serde::{Deserialize, Serialize};

use super::{Board, CELL, Walker};
use crate::games::maze::heading::Heading;
use crate::games::maze::tables::TABLES;

/// A turn is still taken if the hero has passed the junction by no more than this.
const LATE_TURN_DISTANCE: i32 = CELL * 3 / 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub walker: Walker,
    pub turn: Option<Heading>,
}

impl Hero {
    pub fn tick(&mut self, board: &Board) {
        let Self { walker, turn } = self;
        let can_go = |from, way| board.is_open(from, way) || board.jump(from, way).is_some();
        match *turn {
            Some(way) if way == walker.heading => *turn = None,
            Some(way) if way == walker.heading.back() && walker.progress > 0 => {
                walker.reverse(board)
            }
            Some(way) if walker.progress <= LATE_TURN_DISTANCE && can_go(walker.cell, way) => {
                walker.progress = 0
            }
            _ => {}
        }
        walker.walk(TABLES.pace.hero, board, |walker| {
            if let Some(way) = turn.take_if(|way| can_go(walker.cell, *way)) {
                walker.heading = way;
            }
            walker.cell = board.jump(walker.cell, walker.heading).unwrap_or(walker.cell);
            board.is_open(walker.cell, walker.heading)
        });
    }
}
