//! The hero, who keeps a turn in mind until it can be taken.

use serde::{Deserialize, Serialize};

use super::{Board, CELL, Walker};
use crate::maze::facts::FACTS;
use crate::maze::heading::Heading;

/// A turn that comes this little too late is still taken.
const GRACE: i32 = CELL * 3 / 8;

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
            Some(way) if walker.progress <= GRACE && can_go(walker.cell, way) => {
                walker.progress = 0
            }
            _ => {}
        }
        walker.walk(FACTS.pace.hero, board, |walker| {
            if let Some(way) = turn.take_if(|way| can_go(walker.cell, *way)) {
                walker.heading = way;
            }
            walker.cell = board.jump(walker.cell, walker.heading).unwrap_or(walker.cell);
            board.is_open(walker.cell, walker.heading)
        });
    }
}
