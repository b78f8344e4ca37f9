//! What can be seen from a cell, by symmetric shadowcasting: whatever you see can see you.

use runegrid::Point;

use super::geometry::{STEPS, is_inside};

/// A slope, as a number of columns over a number of rows.
#[derive(Clone, Copy)]
struct Slope(i32, i32);

/// Whether an offset lies within a circle of radius `reach`.
pub fn is_within(step: Point, reach: i32) -> bool {
    step.x * step.x + step.y * step.y <= reach * (reach + 1)
}

/// The cells in view, each once, in no useful order.
pub fn field_of_view(eye: Point, reach: i32, is_opaque: impl Fn(Point) -> bool) -> Vec<Point> {
    let mut seen = vec![eye];
    for ahead in &STEPS[..4] {
        let mut rows = vec![(1, Slope(-1, 1), Slope(1, 1))];
        while let Some((row, mut start, end)) = rows.pop() {
            let first = (2 * row * start.0 + start.1).div_euclid(2 * start.1);
            let last = -(end.1 - 2 * row * end.0).div_euclid(2 * end.1);
            let mut was_wall = None;
            for column in first..=last {
                let step =
                    Point::new(ahead.x * row - ahead.y * column, ahead.y * row + ahead.x * column);
                let at = eye + step;
                let is_wall = !is_inside(at) || is_opaque(at);
                let is_centred = column * start.1 >= row * start.0 && column * end.1 <= row * end.0;
                if (is_wall || is_centred) && is_inside(at) && is_within(step, reach) {
                    seen.push(at);
                }
                let edge = Slope(2 * column - 1, 2 * row);
                match (was_wall, is_wall) {
                    (Some(true), false) => start = edge,
                    (Some(false), true) if row < reach => rows.push((row + 1, start, edge)),
                    _ => {}
                }
                was_wall = Some(is_wall);
            }
            if was_wall == Some(false) && row < reach {
                rows.push((row + 1, start, end));
            }
        }
    }
    // Neighbouring quadrants share a diagonal, so its cells were added twice.
    seen.sort_unstable_by_key(|at| at.y << 16 | at.x);
    seen.dedup();
    seen
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::dungeon::geometry::{BOUNDS, LevelArray};
    use crate::shared::dice::Dice;

    #[test]
    fn a_pillar_casts_a_shadow() {
        let seen = field_of_view(Point::new(0, 2), 9, |at| at == Point::new(2, 2));
        let mark = |x, y| if seen.contains(&Point::new(x, y)) { '.' } else { 'x' };
        let rows: Vec<String> = (0..5).map(|y| (0..9).map(|x| mark(x, y)).collect()).collect();
        assert_eq!(rows, [".........", ".....xxxx", "...xxxxxx", ".....xxxx", "........."]);
    }

    #[test]
    fn whatever_you_see_sees_you() {
        let (mut dice, mut walls) = (Dice::new(1, 0), LevelArray::filled(false));
        BOUNDS.points().for_each(|at| walls[at] = dice.percent(15));
        let eye = Point::new(30, 20);
        walls[eye] = false;
        let view = |from| field_of_view(from, 10, |at| walls[at]);
        assert!(view(eye).len() > 40);
        assert!(view(eye).into_iter().all(|at| walls[at] || view(at).contains(&eye)));
    }
}
