//! Where the tiles lie in an image.

use image::RgbaImage;
use serde::{Deserialize, Serialize};

use super::background::{Texel, is_clear};
use crate::grid::{Point, Rect, Size};

/// The order of the tiles in a sheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    /// Along the rows, as in Dwarf Fortress.
    Rows,
    /// Down the columns.
    Columns,
    /// libtcod's 32x8, which has its own choice of characters.
    Tcod,
}

impl Layout {
    /// All the layouts.
    pub const ALL: [Self; 3] = [Self::Rows, Self::Columns, Self::Tcod];

    /// Its name in a side file.
    pub fn name(self) -> &'static str {
        ["rows", "columns", "tcod"][self as usize]
    }

    /// The default number of columns and rows for this layout.
    pub(super) fn usual_grid(self) -> Size {
        if self == Self::Tcod { Size::new(32, 8) } else { Size::new(16, 16) }
    }
}

/// A grid of tiles that lies wholly inside its image. Lengths are in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cut {
    pub layout: Layout,
    pub grid: Size,
    pub tile: Size,
    pub padding: Padding,
}

/// The pixels that belong to no tile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Padding {
    /// Between tiles.
    pub gutter: u8,
    /// Around them all.
    pub margin: u8,
}

impl Padding {
    /// Divides an image's size, less its padding. This gives the grid for a tile size, or the reverse.
    fn divide(self, image: Size, by: Size) -> Size {
        let room = |length: u32| length.saturating_sub(2 * u32::from(self.margin));
        Size::new(
            room(image.width) + u32::from(self.gutter),
            room(image.height) + u32::from(self.gutter),
        )
        .holds(by)
    }
}

impl Cut {
    /// The largest tiles that make up a grid.
    pub fn by_grid(image: Size, layout: Layout, grid: Size, padding: Padding) -> Option<Self> {
        let pitch = padding.divide(image, grid);
        let less = |length: u32| length.saturating_sub(padding.gutter.into());
        let tile = Size::new(less(pitch.width), less(pitch.height));
        (tile.area() > 0).then_some(Self { layout, grid, tile, padding })
    }

    /// As many tiles of a size as fit.
    pub fn by_tile(image: Size, layout: Layout, tile: Size, padding: Padding) -> Option<Self> {
        let cut = Self { layout, grid: Size::default(), tile, padding };
        let grid =
            (tile.area() > 0 && tile.fits_in(image)).then(|| padding.divide(image, cut.pitch()))?;
        (grid.area() > 0).then_some(Self { grid, ..cut })
    }

    fn pitch(self) -> Size {
        let gutter = u32::from(self.padding.gutter);
        Size::new(self.tile.width + gutter, self.tile.height + gutter)
    }

    /// The size of the image that this grid fills exactly, with its padding.
    pub fn extent(self) -> Size {
        let Size { width, height } = self.grid.times(self.pitch());
        let (gutter, margins) =
            (u32::from(self.padding.gutter), 2 * u32::from(self.padding.margin));
        Size::new(width - gutter + margins, height - gutter + margins)
    }

    /// The pixels of the tile with this index, counted in the layout's order.
    pub fn area(self, place: usize) -> Option<Rect> {
        let (Size { width, height }, pitch) = (self.grid, self.pitch());
        let place = (place < self.grid.area()).then_some(place as u32)?;
        let (column, row) = match self.layout {
            Layout::Columns => (place / height, place % height),
            Layout::Rows | Layout::Tcod => (place % width, place / width),
        };
        let at = |index: u32, pitch: u32| (index * pitch + u32::from(self.padding.margin)) as i32;
        Some(Rect::at(Point::new(at(column, pitch.width), at(row, pitch.height)), self.tile))
    }

    /// Whether the gutters and the margin are all one colour. If not, they probably cut through
    /// tiles.
    pub fn has_plain_padding(self, image: &RgbaImage) -> bool {
        let (pitch, size, margin) = (self.pitch(), self.extent(), u32::from(self.padding.margin));
        let lines = |length: u32, pitch: u32, tile: u32| {
            let inside = margin..length - margin;
            (0..length).filter(move |at| !inside.contains(at) || (at - margin) % pitch >= tile)
        };
        let columns = lines(size.width, pitch.width, self.tile.width);
        let rows = lines(size.height, pitch.height, self.tile.height);
        let columns = columns.flat_map(|x| (0..size.height).map(move |y| (x, y)));
        let rows = rows.flat_map(|y| (0..size.width).map(move |x| (x, y)));
        let mut colors =
            columns.chain(rows).map(|at| Some(image[at].0).filter(|&it| !is_clear(it)));
        colors.next().is_none_or(|first| colors.all(|color| color == first))
    }
}

pub(super) fn size_of(image: &RgbaImage) -> Size {
    Size::new(image.width(), image.height())
}

/// The rows of an area that lies inside an image.
pub(super) fn rows_of(image: &RgbaImage, area: Rect) -> impl Iterator<Item = &[Texel]> {
    let rows = image.as_chunks().0.chunks(image.width() as usize);
    let columns = area.x as usize..area.right() as usize;
    rows.skip(area.y as usize).take(area.height as usize).map(move |row| &row[columns.clone()])
}
