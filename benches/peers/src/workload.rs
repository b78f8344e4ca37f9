//! The frames that both renderers play, and the picture that they must end on.

use anyhow::{Result, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use runegrid::Size;

pub const CELL: Size = Size::new(8, 16);

/// A character, and its colours as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq)]
pub struct Write {
    pub index: usize,
    pub character: char,
    pub fg: u32,
    pub bg: u32,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Letters {
    Ascii,
    /// Latin Extended-A, of which code page 437 has none.
    Accented,
}

pub struct Workload {
    pub grid: Size,
    pub letters: Letters,
    /// Every cell, written before the timing starts.
    pub first: Vec<Write>,
    /// Played in a cycle.
    pub frames: Vec<Vec<Write>>,
}

impl Workload {
    pub fn full(grid: Size, letters: Letters) -> Self {
        Self::new(grid, letters, vec![(0..grid.area()).collect(); 4])
    }

    pub fn sparse(grid: Size) -> Self {
        let (mut random, all) = (Pcg64::seed_from_u64(2), Vec::from_iter(0..grid.area()));
        let scatter = |_| all.sample(&mut random, all.len() / 100).copied().collect();
        let places: Vec<Vec<usize>> = (0..16).map(scatter).collect();
        // Each place comes twice, so that a write still changes its cell when the cycle repeats.
        Self::new(grid, Letters::Ascii, [places.clone(), places].concat())
    }

    pub fn idle(grid: Size) -> Self {
        Self::new(grid, Letters::Ascii, vec![Vec::new()])
    }

    fn new(grid: Size, letters: Letters, places: Vec<Vec<usize>>) -> Self {
        let mut random = Pcg64::seed_from_u64(1);
        let mut write = |index| Write {
            index,
            character: random.random_range(match letters {
                Letters::Ascii => ' '..='~',
                Letters::Accented => '\u{100}'..='\u{17F}',
            }),
            fg: random.random_range(0..1 << 24),
            bg: random.random_range(0..1 << 24),
        };
        let first = (0..grid.area()).map(&mut write).collect();
        let frames = places.into_iter().map(|places| places.into_iter().map(&mut write).collect());
        Self { grid, letters, first, frames: frames.collect() }
    }

    /// Every cell after some frames. Fails if a write changed nothing.
    pub fn cells_after(&self, frames: usize) -> Result<Vec<Write>> {
        let mut cells = self.first.clone();
        for &write in self.frames.iter().cycle().take(frames).flatten() {
            ensure!(std::mem::replace(&mut cells[write.index], write) != write, "an idle write");
        }
        Ok(cells)
    }

    /// Compares what was drawn with plain arithmetic on [`is_ink`].
    pub fn check(&self, frames: usize, pixel_at: impl Fn(u32, u32) -> [u8; 4]) -> Result<()> {
        for Write { index, character, fg, bg } in self.cells_after(frames)? {
            let (column, row) = (index as u32 % self.grid.width, index as u32 / self.grid.width);
            for (x, y) in (0..CELL.height).flat_map(|y| (0..CELL.width).map(move |x| (x, y))) {
                let [r, g, b, _] = pixel_at(column * CELL.width + x, row * CELL.height + y);
                let expected = if is_ink(character as u32, x, y) { fg } else { bg };
                ensure!(
                    u32::from_be_bytes([0, r, g, b]) == expected,
                    "cell {column},{row} is wrong"
                );
            }
        }
        Ok(())
    }
}

/// The tiles of both renderers: a different pattern for each code, a third of it ink, inside a
/// clear border, since beamterm samples a little off its texels at a tile's edge.
pub fn is_ink(code: u32, x: u32, y: u32) -> bool {
    let is_inside = (1..CELL.width - 1).contains(&x) && (1..CELL.height - 1).contains(&y);
    is_inside && ((code * 128 + y * 8 + x).wrapping_mul(0x9E37_79B9) >> 13).is_multiple_of(3)
}
