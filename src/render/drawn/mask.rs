//! A small greyscale canvas.

use std::ops::Range;

use crate::grid::{Rect, Size};

/// A filled shape's edge is smoothed with this many samples each way.
const SAMPLES: i32 = 4;

/// The edge between pixels that is nearest to so many 24ths of a length. Halves, thirds and eighths
/// all round by this, so complements neither overlap nor leave a gap.
pub(super) fn edge(twenty_fourths: i32, length: i32) -> i32 {
    (twenty_fourths * length + 12) / 24
}

pub(super) struct Mask {
    pub width: i32,
    pub height: i32,
    pub coverage: Vec<u8>,
}

impl Mask {
    pub fn new(size: Size) -> Self {
        Self {
            width: size.width as i32,
            height: size.height as i32,
            coverage: vec![0; size.area()],
        }
    }

    /// The thickness of a light line.
    pub fn line(&self) -> i32 {
        ((self.width.min(self.height) + 4) / 10).max(1)
    }

    pub fn fill(&mut self, columns: Range<i32>, rows: Range<i32>, coverage: u8) {
        let bounds = Rect::spanning(0..self.width, 0..self.height);
        for at in Rect::spanning(columns, rows).intersection(bounds).points() {
            self.coverage[(at.y * self.width + at.x) as usize] = coverage;
        }
    }

    /// Adds the points that are inside a shape, with a smooth edge.
    pub fn fill_where(&mut self, is_inside: impl Fn(f32, f32) -> bool) {
        let sample = |pixel: i32, step: i32| pixel as f32 + (step as f32 + 0.5) / SAMPLES as f32;
        for (index, coverage) in (0..).zip(&mut self.coverage) {
            let (x, y) = (index % self.width, index / self.width);
            let inside = (0..SAMPLES * SAMPLES)
                .filter(|n| is_inside(sample(x, n % SAMPLES), sample(y, n / SAMPLES)));
            *coverage = (*coverage).max((inside.count() as i32 * 255 / (SAMPLES * SAMPLES)) as u8);
        }
    }

    /// Adds a smooth line along the points where `distance` is zero.
    pub fn stroke(&mut self, thickness: f32, distance: impl Fn(f32, f32) -> f32) {
        for (index, coverage) in (0..).zip(&mut self.coverage) {
            let (x, y) = ((index % self.width) as f32 + 0.5, (index / self.width) as f32 + 0.5);
            let inside = (thickness / 2.0 + 0.5 - distance(x, y).abs()).clamp(0.0, 1.0);
            *coverage = (*coverage).max((inside * 255.0).round() as u8);
        }
    }
}
