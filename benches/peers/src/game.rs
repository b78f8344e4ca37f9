//! The game that runegrid runs in every case. Like any other, it repaints its whole screen.

use anyhow::Result;
use runegrid::image::{Rgba, RgbaImage};
use runegrid::{
    App, Cell, CellSizes, Color, Context, Event, Fit, Screen, Sheet, Size, Tileset, View, Waker,
};

use crate::workload::{CELL, Letter, Workload, is_ink};

/// Paints the frame with this number.
pub type Paint = Box<dyn FnMut(&mut Screen, usize)>;

pub struct Game {
    grid: Size,
    paint: Paint,
    frames: usize,
    /// Whether it paints only after input, and not as often as it can.
    pub waits_for_input: bool,
    waker: Option<Waker>,
}

impl Game {
    pub fn new(grid: Size, paint: Paint) -> Self {
        Self { grid, paint, frames: 0, waits_for_input: false, waker: None }
    }
}

impl App for Game {
    fn paint(&mut self, screen: &mut Screen, _: &View) {
        (self.paint)(screen, self.frames);
        self.frames += 1;
        // Asking for the next frame at once lets the loop run as fast as it can.
        self.waker.iter().for_each(Waker::wake);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        if *event == Event::Start && !self.waits_for_input {
            self.waker = Some(context.waker());
        }
    }

    fn size(&self, _: CellSizes) -> Size {
        self.grid.times(CELL)
    }

    fn fit(&self) -> Fit {
        Fit::Grow
    }
}

pub fn playing(mut workload: Workload) -> Paint {
    Box::new(move |screen, frame| paint_letters(screen, workload.play(frame)))
}

pub fn paint_letters(screen: &mut Screen, letters: &[Letter]) {
    let cells = screen.grid().cells_mut();
    cells.iter_mut().zip(letters).for_each(|(cell, &letter)| *cell = cell_of(letter));
}

pub fn cell_of(letter: Letter) -> Cell {
    Cell::new(letter.character, Color::hex(letter.fg), Color::hex(letter.bg))
}

/// The benchmark's patterns, stretched over tiles of this size.
pub fn tileset(tile: Size) -> Result<Tileset> {
    let Size { width, height } = tile;
    let sheet = Sheet::from_image(RgbaImage::from_fn(16 * width, 16 * height, |x, y| {
        let [across, down] = [x % width * CELL.width / width, y % height * CELL.height / height];
        let is_ink = is_ink(y / height * 16 + x / width, across, down);
        Rgba([255, if is_ink { 255 } else { 0 }, 255, 255])
    }))?;
    Ok(Tileset::embedded("patterns", sheet))
}
