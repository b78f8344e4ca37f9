//! The cells of a layer that an area of pixels touches.

use std::ops::Range;

use super::packed::PackedLayer;
use crate::grid::{Point, Rect, Size};

/// A block of cells, cut off at the area's edges. All is counted from the first cell in view, and
/// so is small and never negative: a sparse frame does this arithmetic for each changed cell.
#[derive(Clone)]
pub(super) struct Patch {
    pub columns: Range<u32>,
    pub rows: Range<u32>,
    pub cell: Size,
    /// The area's pixels, across and down.
    clip: [Range<u32>; 2],
    /// Where the first cell in view is on the screen.
    corner: Point,
}

impl Patch {
    /// One for each area that touches the layer.
    #[inline]
    pub fn all(layer: &PackedLayer, areas: &[Rect]) -> impl Iterator<Item = Self> {
        let (covered, cell) = (layer.lattice.pixels(layer.bounds), layer.lattice.cell());
        let parts = areas.iter().map(|area| area.intersection(layer.area));
        parts.filter(|part| !part.is_empty()).map(move |part| {
            let (left, top) = ((part.x - covered.x) as u32, (part.y - covered.y) as u32);
            let (right, bottom) = (left + part.width, top + part.height);
            Self {
                columns: left / cell.width..right.div_ceil(cell.width),
                rows: top / cell.height..bottom.div_ceil(cell.height),
                cell,
                clip: [left..right, top..bottom],
                corner: covered.origin(),
            }
        })
    }

    /// An area as cells of one pixel.
    pub fn of_pixels(area: Rect) -> Self {
        let clip = [0..area.width, 0..area.height];
        let [columns, rows] = clip.clone();
        Self { columns, rows, cell: Size::new(1, 1), clip, corner: area.origin() }
    }

    #[inline]
    pub fn by_row(self) -> impl Iterator<Item = Self> {
        self.rows.clone().map(move |row| self.part(self.columns.clone(), row))
    }

    /// Some cells of one of its rows.
    #[inline]
    pub fn part(&self, columns: Range<u32>, row: u32) -> Self {
        Self { columns, rows: row..row + 1, ..self.clone() }
    }

    /// Where the layer keeps its first row.
    #[inline]
    pub fn span(&self, layer: &PackedLayer) -> Range<usize> {
        let start = self.rows.start as usize * layer.bounds.width as usize;
        start + self.columns.start as usize..start + self.columns.end as usize
    }

    /// Its pixels on the screen, and how far inside its first cell they start.
    #[inline]
    pub fn pixels(&self) -> (Rect, [u32; 2]) {
        let along = |cells: &Range<u32>, cell: u32, clip: &Range<u32>| {
            let start = clip.start.max(cells.start * cell);
            (start as i32, clip.end.min(cells.end * cell) - start, start - cells.start * cell)
        };
        let (x, width, right) = along(&self.columns, self.cell.width, &self.clip[0]);
        let (y, height, down) = along(&self.rows, self.cell.height, &self.clip[1]);
        (Rect::new(self.corner.x + x, self.corner.y + y, width, height), [right, down])
    }
}
