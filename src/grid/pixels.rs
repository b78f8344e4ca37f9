//! Pixels as cells: block and braille characters, with two colours to each cell.

use image::RgbaImage;

use super::mosaic::{OCTANTS, SEXTANTS};
use super::{Cell, Color, Grid, Point, Rect, Size, Source};

/// The characters that divide a cell into dots.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Dots {
    /// `▀`: 1 across and 2 down. Every dot keeps its own colour.
    #[default]
    HalfBlocks,
    /// `▚`: 2 across and 2 down.
    Quadrants,
    /// `⡳`: 2 across and 4 down.
    Braille,
    /// `🬗`: 2 across and 3 down.
    Sextants,
    /// `𜶉`: 2 across and 4 down. Unlike braille, they are solid in a terminal too, if it has them.
    Octants,
}

/// How pixels become cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PixelMode {
    /// How a cell is divided.
    pub dots: Dots,
    /// Whether each pixel is drawn twice as wide and twice as tall.
    pub double: bool,
    /// Whether each pixel's height is doubled, in addition to any effect of `double`.
    pub double_height: bool,
}

/// The quadrant characters, indexed by bits for top left, top right, bottom left and bottom right.
pub(crate) const QUADRANTS: [char; 16] =
    [' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█'];
/// The bit of each braille dot, row after row.
pub(crate) const BRAILLE_BITS: [u8; 8] = [0x01, 0x08, 0x02, 0x10, 0x04, 0x20, 0x40, 0x80];

impl Dots {
    /// How many there are across and down a cell.
    pub fn per_cell(self) -> Size {
        match self {
            Self::HalfBlocks => Size::new(1, 2),
            Self::Quadrants => Size::new(2, 2),
            Self::Sextants => Size::new(2, 3),
            Self::Braille | Self::Octants => Size::new(2, 4),
        }
    }

    /// The character in which the given dots are filled. Dots are numbered row after row.
    fn character(self, inked: impl Iterator<Item = usize>) -> char {
        match self {
            Self::HalfBlocks => QUADRANTS[inked.map(|dot| 3 << (2 * dot)).sum::<usize>()],
            Self::Quadrants => QUADRANTS[inked.map(|dot| 1 << dot).sum::<usize>()],
            Self::Sextants => SEXTANTS[inked.map(|dot| 1 << dot).sum::<usize>()],
            Self::Octants => OCTANTS[inked.map(|dot| 1 << dot).sum::<usize>()],
            Self::Braille => {
                let bits = inked.map(|dot| u32::from(BRAILLE_BITS[dot])).sum::<u32>();
                char::from_u32(0x2800 + bits).unwrap_or(' ')
            }
        }
    }
}

impl PixelMode {
    /// How many cells a picture of this many pixels takes.
    pub fn cells_for(self, pixels: Size) -> Size {
        let (dots, cell) = (pixels.times(self.dots_per_pixel()), self.dots.per_cell());
        Size::new(dots.width.div_ceil(cell.width), dots.height.div_ceil(cell.height))
    }

    fn dots_per_pixel(self) -> Size {
        let double = 1 + u32::from(self.double);
        Size::new(double, double << u32::from(self.double_height))
    }
}

impl From<Dots> for PixelMode {
    fn from(dots: Dots) -> Self {
        Self { dots, ..Self::default() }
    }
}

impl Grid {
    /// Draws an image with its top left corner in the cell `at`. Transparent pixels keep the
    /// existing background.
    ///
    /// ```
    /// use runegrid::image::{Rgba, RgbaImage};
    /// use runegrid::{Dots, Grid, Size};
    ///
    /// let slope = RgbaImage::from_fn(4, 2, |x, y| Rgba(if x <= 2 * y { [255; 4] } else { [0; 4] }));
    /// let mut grid = Grid::new(Size::new(2, 1));
    /// grid.blit_pixels((0, 0), &slope, Dots::Quadrants);
    /// assert_eq!(grid.to_text(), "▙▖\n");
    /// ```
    pub fn blit_pixels(
        &mut self,
        at: impl Into<Point>,
        image: &RgbaImage,
        mode: impl Into<PixelMode>,
    ) {
        let (at, mode) = (at.into(), mode.into());
        let (cell, pixel) = (mode.dots.per_cell(), mode.dots_per_pixel());
        let area = Rect::at(at, mode.cells_for(Size::new(image.width(), image.height())));
        for place in area.intersection(self.bounds()).points() {
            let Point { x, y } = place - at;
            let mut dots = [[0; 4]; 8];
            let dots = &mut dots[..cell.area()];
            for (index, dot) in (0..).zip(&mut *dots) {
                let x = (x as u32 * cell.width + (index & (cell.width - 1))) >> pixel.width.ilog2();
                let y = (y as u32 * cell.height + (index >> cell.width.ilog2()))
                    >> pixel.height.ilog2();
                let seen = image.get_pixel_checked(x, y).filter(|pixel| pixel[3] > 0);
                *dot = seen.map_or([0; 4], |pixel| pixel.0);
            }
            // With the font as their source, these shapes are drawn by the renderer and do not
            // depend on the tileset.
            let cell = two_colored(dots, mode.dots).with_source(Source::FONT);
            if cell.is_visible() {
                self.overwrite(place, cell);
            }
        }
    }
}

/// Reduces a cell's dots to two colours. It splits them at the midpoint of the channel that varies
/// most, and gives each group its mean colour.
fn two_colored(dots: &[[u8; 4]], shapes: Dots) -> Cell {
    let range = |channel: usize| {
        let (low, high) = dots
            .iter()
            .fold((255, 0), |(low, high), dot| (dot[channel].min(low), dot[channel].max(high)));
        (high - low, channel, low)
    };
    let (spread, channel, low) = (0..4).map(range).max().unwrap_or_default();
    // A cell of one colour other than black becomes all foreground, so that it shows in plain text
    // too.
    let is_ink = |dot: &[u8; 4]| {
        if spread == 0 { dot[..3] != [0; 3] } else { dot[channel] > low + spread / 2 }
    };
    let mean = |of_ink: bool| {
        let (mut sum, mut count) = ([0_u32; 4], 0);
        for dot in dots.iter().filter(|dot| spread == 0 || is_ink(dot) == of_ink) {
            (sum, count) =
                (std::array::from_fn(|index| sum[index] + u32::from(dot[index])), count + 1);
        }
        let [r, g, b, a] = sum.map(|sum| ((sum + count / 2) / count) as u8);
        Color { r, g, b, a }
    };
    let (fg, bg) = (mean(true), mean(false));
    let inked = (0..dots.len()).filter(|&dot| is_ink(&dots[dot]));
    // A translucent foreground over the same background would be blended twice.
    let bg = if spread == 0 && is_ink(&dots[0]) && fg.a < 255 { Color::CLEAR } else { bg };
    Cell::new(shapes.character(inked), fg, bg)
}
