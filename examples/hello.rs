//! The least app. F2, dropped tilesets, zoom and screenshots all work already.

use runegrid::{Color, Options, Pen, Screen, WindowError};

fn main() -> Result<(), WindowError> {
    let mut hello = |screen: &mut Screen| {
        screen.grid().print((2, 1), "@ Hello world", Pen::map(Color::WHITE));
    };
    runegrid::run_window(&mut hello, Options::new("Hello"))
}
