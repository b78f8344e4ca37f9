//! The solid shapes that pieces are built from, as a sheet drawn by code.

use std::sync::LazyLock;

use runegrid::image::{Rgba, RgbaImage};
use runegrid::{Cell, Color, Sheet, Size, Source, Tile};

const SIDE: u32 = 256;

pub static STENCILS: LazyLock<[Sheet; 1]> = LazyLock::new(|| [Stencil::sheet()]);

#[derive(Clone, Copy)]
pub enum Stencil {
    Disc,
    Square,
    Diamond,
    Triangle,
}

impl Stencil {
    const ALL: [Self; 4] = [Self::Disc, Self::Square, Self::Diamond, Self::Triangle];

    fn sheet() -> Sheet {
        let count = Self::ALL.len() as u32;
        let image = RgbaImage::from_fn(SIDE * count, SIDE, |x, y| {
            let half = SIDE as f32 / 2.0;
            let [across, down] = [x % SIDE, y].map(|texel| (texel as f32 + 0.5) / half - 1.0);
            let depth = (1.0 - Self::ALL[(x / SIDE) as usize].extent(across.abs(), down)) * half;
            Rgba([255, 255, 255, ((depth - 2.0).clamp(0.0, 1.0) * 255.0) as u8])
        });
        Sheet::from_grid(image, Size::new(count, 1)).expect("the image holds its tiles")
    }

    /// A measure of distance from the centre that is 1 on the shape's edge, and less inside it.
    fn extent(self, x: f32, y: f32) -> f32 {
        match self {
            Self::Disc => (x * x + y * y).sqrt(),
            Self::Square => x.max(y.abs()),
            Self::Diamond => x + y.abs(),
            Self::Triangle => (2.4 * x - y).max(y),
        }
    }

    pub fn cell(self, color: Color) -> Cell {
        let glyph = ['●', '■', '◆', '▲'][self as usize];
        Cell::new(glyph, color, Color::CLEAR)
            .with_source(Source::sheet(0))
            .with_tile(Tile(self as u16))
    }
}
