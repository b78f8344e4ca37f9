//! One small image in all twelve ways of making cells of pixels.

use runegrid::image::{Rgba, RgbaImage};
use runegrid::{Bundled, Dots, Options, PixelMode, Screen, Size, WindowError};

fn main() -> Result<(), WindowError> {
    let ball = RgbaImage::from_fn(12, 7, |x, y| {
        let distance = (x as f32 * 0.6 - 3.3).hypot(y as f32 - 3.0);
        Rgba([255, (30 * y) as u8, (18 * x) as u8, if distance < 3.6 { 255 } else { 0 }])
    });
    let mut gallery = |screen: &mut Screen| {
        for (x, dots) in [(0, Dots::HalfBlocks), (39, Dots::Quadrants), (60, Dots::Braille)] {
            let single = PixelMode::from(dots).cells_for(Size::new(12, 7)).width as i32 + 1;
            for (double, double_height) in
                [(false, false), (false, true), (true, false), (true, true)]
            {
                let at = (x + i32::from(double) * single, 1 + i32::from(double_height) * 9);
                screen.grid().blit_pixels(at, &ball, PixelMode { dots, double, double_height });
            }
        }
    };
    runegrid::run_window(
        &mut gallery,
        Options { tileset: Bundled::Text.into(), ..Options::default() },
    )
}
