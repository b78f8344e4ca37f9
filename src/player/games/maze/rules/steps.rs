//! How many steps each cell is from some goal.

use std::collections::VecDeque;

use runegrid::{Point, Size};

use crate::games::maze::heading::Heading;

#[derive(Default)]
pub struct Steps {
    size: Size,
    steps: Vec<Option<u32>>,
}

impl Steps {
    pub fn at(&self, at: Point) -> Option<u32> {
        self.steps[self.size.index_of(at)?]
    }

    pub fn reaches(&self, at: Point) -> bool {
        self.at(at).is_some()
    }

    /// Spreads from some cells, to wherever `next` leads.
    pub fn flood(
        size: Size,
        from: impl IntoIterator<Item = Point>,
        next: impl Fn(Point, Heading) -> Option<Point>,
    ) -> Self {
        let mut steps = vec![None; size.area()];
        let mut is_new = |at, count| {
            let place = size.index_of(at).filter(|&index| steps[index].is_none());
            place.inspect(|&index| steps[index] = Some(count)).is_some()
        };
        let mut queue: VecDeque<_> =
            from.into_iter().filter(|&at| is_new(at, 0)).map(|at| (at, 0)).collect();
        while let Some((at, count)) = queue.pop_front() {
            for way in Heading::ALL {
                if let Some(next) = next(at, way).filter(|&next| is_new(next, count + 1)) {
                    queue.push_back((next, count + 1));
                }
            }
        }
        Self { size, steps }
    }
}
