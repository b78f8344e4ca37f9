//! Sprites: pictures that are not aligned to the grid.

use serde::{Deserialize, Serialize};

#[cfg(feature = "gpu")]
use super::Rect;
use super::{Cell, Lattice, Point, Size};

/// A cell's picture at any position, angle and size. It is drawn over the cells of its layer, and
/// clipped to the layer's edge.
///
/// ```
/// use runegrid::{Color, Pen, Sprite};
///
/// let sword = Sprite { angle: 0.5, ..Sprite::new(Pen::map(Color::WHITE).cell('/'), [40.0, 24.0]) };
/// assert_eq!(sword.scale, [1.0, 1.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sprite {
    /// The picture, its tint and its background.
    pub cell: Cell,
    /// Its middle, in pixels from the layer's top left corner.
    pub center: [f32; 2],
    /// Its width and height, in cells of the layer. A negative one mirrors it.
    pub scale: [f32; 2],
    /// Clockwise, in radians.
    pub angle: f32,
}

impl Sprite {
    /// An unrotated sprite of one cell's size. Such a sprite snaps to whole pixels, so it stays
    /// sharp.
    pub fn new(cell: Cell, center: [f32; 2]) -> Self {
        Self { cell, center, scale: [1.0; 2], angle: 0.0 }
    }

    pub(crate) fn is_plain(&self) -> bool {
        self.scale == [1.0; 2] && self.angle == 0.0
    }

    /// Its middle on the screen.
    pub(crate) fn middle(&self, lattice: Lattice) -> [f32; 2] {
        let first = lattice.pixels(Size::new(1, 1).into());
        let place = |center: f32, origin: i32, length: u32| {
            let half = length as f32 / 2.0;
            origin as f32
                + if self.is_plain() { (center - half + 0.5).floor() + half } else { center }
        };
        [place(self.center[0], first.x, first.width), place(self.center[1], first.y, first.height)]
    }

    /// The bounding box in pixels. It is empty if the scale is zero or any number is not finite.
    #[cfg(feature = "gpu")]
    pub(crate) fn area(&self, lattice: Lattice) -> Rect {
        let ([x, y], Size { width, height }) = (self.middle(lattice), lattice.cell());
        let [width, height] =
            [width as f32 * self.scale[0].abs(), height as f32 * self.scale[1].abs()];
        if !(x + y + width + height + self.angle).is_finite() || width * height == 0.0 {
            return Rect::default();
        }
        let (sin, cos) = if self.is_plain() { (0.0, 1.0) } else { self.angle.sin_cos() };
        let span = |middle: f32, length: f32| {
            (middle - length / 2.0).floor() as i32..(middle + length / 2.0).ceil() as i32
        };
        Rect::spanning(
            span(x, width * cos.abs() + height * sin.abs()),
            span(y, width * sin.abs() + height * cos.abs()),
        )
    }

    /// The cell of its layer that its middle is in.
    pub(crate) fn nearest_cell(&self, lattice: Lattice) -> Point {
        let [x, y] = self.middle(lattice).map(|pixels| pixels.floor() as i32);
        lattice.cell_at(Point::new(x, y))
    }
}
