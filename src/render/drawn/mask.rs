//! A small greyscale canvas.

use std::ops::Range;

use crate::grid::{Rect, Size};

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

    /// Adds a smooth line along the points where `distance` is zero.
    pub fn stroke(&mut self, thickness: f32, distance: impl Fn(f32, f32) -> f32) {
        for (index, coverage) in (0..).zip(&mut self.coverage) {
            let (x, y) = ((index % self.width) as f32 + 0.5, (index / self.width) as f32 + 0.5);
            let inside = (thickness / 2.0 + 0.5 - distance(x, y).abs()).clamp(0.0, 1.0);
            *coverage = (*coverage).max((inside * 255.0).round() as u8);
        }
    }
}
