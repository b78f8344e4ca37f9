//! The frames that every renderer plays, and the picture that it must end on.

use anyhow::{Result, bail, ensure};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use runegrid::Size;

pub const CELL: Size = Size::new(8, 16);
pub const GRIDS: [Size; 3] = [Size::new(80, 25), Size::new(240, 67), Size::new(480, 135)];
/// The cases in which something changes, and that the peers can play too.
pub const SHARED_CASES: [&str; 4] = ["full", "scroll", "quarter", "sparse"];

/// A character, and its colours as `0xRRGGBB`.
#[derive(Clone, Copy, PartialEq)]
pub struct Letter {
    pub character: char,
    pub fg: u32,
    pub bg: u32,
}

/// An endless cycle of frames.
#[derive(Clone)]
pub struct Workload<T = Letter> {
    pub grid: Size,
    /// The screen shows a grid's worth of these, from `start` on.
    cells: Vec<T>,
    start: usize,
    changes: Changes<T>,
}

#[derive(Clone)]
enum Changes<T> {
    /// Each frame starts this many cells further on. The last screenful repeats the first.
    Slide(usize),
    /// Each frame replaces the cells at some indices.
    Scatter(Vec<Vec<(usize, T)>>),
}

impl Workload {
    pub fn named(case: &str, grid: Size) -> Result<Self> {
        let mut random = Pcg64::seed_from_u64(1);
        let mut letter = || Letter {
            // Code page 437 has none of Latin Extended-A.
            character: random.random_range(if case == "accents" {
                '\u{100}'..='\u{17F}'
            } else {
                ' '..='~'
            }),
            fg: random.random_range(0..1 << 24),
            bg: random.random_range(0..1 << 24),
        };
        let area = grid.area();
        let changes = match case {
            "full" | "accents" => Changes::Slide(area),
            "scroll" => Changes::Slide(grid.width as usize),
            "quarter" => Changes::Scatter(scatter(area, area / 4, &mut letter)),
            "sparse" => Changes::Scatter(scatter(area, area / 100, &mut letter)),
            "idle" => Changes::Scatter(vec![Vec::new()]),
            _ => bail!("there is no workload named {case}"),
        };
        let mut cells = Vec::from_iter((0..2 * area).map(|_| letter()));
        cells.extend_from_within(..area);
        Ok(Self { grid, cells, start: 0, changes })
    }

    /// The cells after some frames of a workload that has not been played yet.
    pub fn after(&self, frames: usize) -> Vec<Letter> {
        let mut played = self.clone();
        (0..frames).for_each(|frame| _ = played.play(frame));
        played.shown().to_vec()
    }

    /// Compares what was drawn with plain arithmetic on [`is_ink`].
    pub fn check(&self, frames: usize, pixel_at: impl Fn(u32, u32) -> [u8; 4]) -> Result<()> {
        for (index, Letter { character, fg, bg }) in (0..).zip(self.after(frames)) {
            let (column, row) = (index % self.grid.width, index / self.grid.width);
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

impl<T: Copy> Workload<T> {
    /// The same frames, in a renderer's own type of cell.
    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Workload<U> {
        let each = |frame: &Vec<_>| frame.iter().map(|&(at, cell)| (at, convert(cell))).collect();
        let changes = match &self.changes {
            Changes::Slide(step) => Changes::Slide(*step),
            Changes::Scatter(frames) => Changes::Scatter(frames.iter().map(each).collect()),
        };
        let cells = self.cells.iter().copied().map(convert).collect();
        Workload { grid: self.grid, cells, start: self.start, changes }
    }

    pub fn shown(&self) -> &[T] {
        &self.cells[self.start..][..self.grid.area()]
    }

    /// The cells that a frame replaces, unless it replaces them all.
    pub fn scattered(&self, frame: usize) -> Option<&[(usize, T)]> {
        let Changes::Scatter(frames) = &self.changes else { return None };
        Some(&frames[frame % frames.len()])
    }

    /// Moves on to the frame with this number, which must be the next, and returns all its cells.
    pub fn play(&mut self, frame: usize) -> &[T] {
        match &self.changes {
            Changes::Slide(step) => {
                self.start = (frame + 1) * step % (self.cells.len() - self.grid.area());
            }
            Changes::Scatter(frames) => {
                frames[frame % frames.len()].iter().for_each(|&(at, cell)| self.cells[at] = cell);
            }
        }
        self.shown()
    }
}

/// Each set of places comes twice, so that a write still changes its cell when the cycle repeats.
fn scatter(
    area: usize,
    count: usize,
    mut letter: impl FnMut() -> Letter,
) -> Vec<Vec<(usize, Letter)>> {
    let (mut random, all) = (Pcg64::seed_from_u64(2), Vec::from_iter(0..area));
    let places = Vec::from_iter((0..8).map(|_| Vec::from_iter(all.sample(&mut random, count))));
    let frames = places.iter().chain(&places);
    frames.map(|places| places.iter().map(|&&at| (at, letter())).collect()).collect()
}

/// The tiles of both renderers: a different pattern for each code, a third of it ink, inside a
/// clear border, since beamterm samples a little off its texels at a tile's edge.
pub fn is_ink(code: u32, x: u32, y: u32) -> bool {
    let is_inside = (1..CELL.width - 1).contains(&x) && (1..CELL.height - 1).contains(&y);
    is_inside && ((code * 128 + y * 8 + x).wrapping_mul(0x9E37_79B9) >> 13).is_multiple_of(3)
}
