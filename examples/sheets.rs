//! Several sheets at once, one of which has a tile that changes as the game runs.

use std::time::Duration;

use runegrid::image::{Rgba, RgbaImage};
use runegrid::{
    App, Bundled, CellSizes, Color, Context, Event, Options, Pen, Screen, Sheet, Size, Source,
    Tile, View, WindowError,
};

struct Gallery {
    sheets: [Sheet; 2],
    ticks: u32,
}

impl App for Gallery {
    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn size(&self, cells: CellSizes) -> Size {
        Size::new(10, 5).times(cells.map)
    }

    fn tick_interval(&self) -> Option<Duration> {
        Some(Duration::from_millis(100))
    }

    fn event(&mut self, event: &Event, _: &mut Context) {
        if *event == Event::Tick {
            self.ticks += 1;
            let stripes = RgbaImage::from_fn(16, 16, |x, y| {
                Rgba([255, 255, 255, ((x + y + self.ticks) % 8 * 32) as u8])
            });
            self.sheets[1] = self.sheets[1].with_tile(Tile(b'~'.into()), &stripes);
        }
    }

    fn paint(&mut self, screen: &mut Screen, _: &View) {
        for (y, source) in (1..).zip([Source::MAP, Source::sheet(0), Source::sheet(1)]) {
            screen.grid().print(
                (1, y),
                "@/♠÷ ~~~",
                Pen { source, ..Pen::map(Color::hex(0x90D0FF)) },
            );
        }
    }
}

fn main() -> Result<(), WindowError> {
    let sheets = [Bundled::Smooth.sheet(), Bundled::Square.sheet()];
    runegrid::run_window(&mut Gallery { sheets, ticks: 0 }, Options::default())
}
