//! Random numbers that are the same on every machine.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use runegrid::{Point, Rect};
use serde::{Deserialize, Serialize};

/// A number that differs from run to run.
#[cfg(not(target_family = "wasm"))]
pub fn fresh_seed() -> u64 {
    use std::hash::{BuildHasher, RandomState};

    RandomState::new().hash_one(())
}

/// A number that differs from run to run. `RandomState` is not random in a browser.
#[cfg(target_family = "wasm")]
pub fn fresh_seed() -> u64 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u64
}

/// A seeded random number generator. Only its raw output is used, because rand's own sampling may
/// change between versions.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Pcg32);

impl Dice {
    /// One of a seed's independent streams.
    pub fn new(seed: u64, stream: u8) -> Self {
        Self(Pcg32::seed_from_u64(seed ^ u64::from(stream) << 56))
    }

    /// A number from `least` to `most`, both included.
    pub fn roll(&mut self, least: i32, most: i32) -> i32 {
        least + self.below(most.abs_diff(least) as usize + 1) as i32
    }

    /// A number from 0 up to `sides`, which is not included.
    pub fn below(&mut self, sides: usize) -> usize {
        ((u64::from(self.0.next_u32()) * sides as u64) >> 32) as usize
    }

    /// From half of `most` up to all of it.
    pub fn damage(&mut self, most: i32) -> i32 {
        self.roll((most + 1) / 2, most)
    }

    pub fn percent(&mut self, chance: i32) -> bool {
        self.roll(1, 100) <= chance
    }

    pub fn pick<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        let mut choices: Vec<T> = choices.into_iter().collect();
        let last = choices.len().checked_sub(1)?;
        Some(choices.swap_remove(self.roll(0, last as i32) as usize))
    }

    pub fn point_in(&mut self, area: Rect) -> Point {
        Point::new(self.roll(area.x, area.right() - 1), self.roll(area.y, area.bottom() - 1))
    }
}
