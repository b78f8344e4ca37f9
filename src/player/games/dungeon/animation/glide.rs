//! Smooth movement between cells.

use std::ops::Range;
use std::time::Duration;

use runegrid::Point;

/// A place on the level, in cells, which may lie between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Position {
    pub x: f32,
    pub y: f32,
}

impl From<Point> for Position {
    fn from(at: Point) -> Self {
        Self { x: at.x as f32, y: at.y as f32 }
    }
}

impl Position {
    /// The position that lies `amount` (0 to 1) of the way to `other`.
    pub fn towards(self, other: impl Into<Self>, amount: f32) -> Self {
        let other = other.into();
        Self { x: self.x + (other.x - self.x) * amount, y: self.y + (other.y - self.y) * amount }
    }

    pub fn distance(self, other: impl Into<Self>) -> f32 {
        let other = other.into();
        let (across, down) = (other.x - self.x, other.y - self.y);
        (across * across + down * down).sqrt()
    }
}

/// A movement along a path. It starts fast, so that a key has a visible effect at once.
pub struct Glide {
    from: Position,
    steps: Vec<Point>,
    time: Range<Duration>,
}

impl Glide {
    /// Starts a glide from the cell `from` to `to`. If an earlier glide to `from` is still running,
    /// the new one continues from it without a jump.
    pub fn extend(glide: Option<Self>, from: Point, to: Point, time: Range<Duration>) -> Self {
        match glide.filter(|glide| glide.ends_at(from)) {
            Some(mut glide) if glide.time == time => {
                glide.steps.push(to);
                glide
            }
            Some(glide) => Self { from: glide.position(time.start), steps: vec![to], time },
            None => Self { from: from.into(), steps: vec![to], time },
        }
    }

    pub fn ends_at(&self, at: Point) -> bool {
        self.steps.last() == Some(&at)
    }

    pub fn is_over(&self, now: Duration) -> bool {
        now >= self.time.end
    }

    pub fn position(&self, now: Duration) -> Position {
        let left =
            self.time.end.saturating_sub(now).div_duration_f32(self.time.end - self.time.start);
        let way = (1.0 - left * left).max(0.0) * self.steps.len() as f32;
        let index = (way as usize).min(self.steps.len() - 1);
        let from = index.checked_sub(1).map_or(self.from, |before| self.steps[before].into());
        from.towards(self.steps[index], way - index as f32)
    }
}
