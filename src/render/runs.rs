//! What one frame sends to the GPU: runs of adjacent cells, and the cells in them.

use std::ops::Range;

use bytemuck::NoUninit;

use super::atlas::Slot;
use crate::grid::{Cell, Layer, Point, Rect, Size};

/// One instance: a run of cells in a row, or such runs stacked. `Run` in `shaders/tiles.wgsl`.
#[derive(Clone, Copy, PartialEq, NoUninit)]
#[repr(C)]
pub(super) struct Run {
    area: [u16; 4],
    offset_and_cell: [u16; 4],
    place_and_target: [u16; 4],
}

impl Run {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 3] =
        wgpu::vertex_attr_array![0 => Uint16x4, 1 => Uint16x4, 2 => Uint16x4];

    /// Whether `next` lies right below, on screen and in the stream. Drawing the two as one spares
    /// the pixels along a long thin quad's diagonal from being shaded twice.
    fn is_continued_by(&self, next: &Self) -> bool {
        let ([x, y, width, height], [_, offset, _, cell]) = (self.area, self.offset_and_cell);
        let ([column, row, ..], [next_column, next_row, ..]) =
            (self.place_and_target, next.place_and_target);
        next.area[..3] == [x, y + height, width]
            && (next.offset_and_cell[1], next_column) == (0, column)
            && u32::from(offset + height) == u32::from(next_row - row) * u32::from(cell)
    }
}

/// The runs of a frame, and the stream: their cells, packed into the rows of a texture. Cells that
/// are not drawn are not sent.
#[derive(Default)]
pub(super) struct Runs {
    /// The part of the screen that the target shows.
    view: Rect,
    /// The length of the stream's rows. No run is longer, and none crosses from one to the next.
    pub width: usize,
    pub runs: Vec<Run>,
    pub cells: Vec<u64>,
    /// As long as the cells of translucent layers need it to be.
    pub alphas: Vec<[u8; 2]>,
}

impl Runs {
    pub fn restart(&mut self, view: Rect, layers: &[Layer]) {
        let columns = |layer: &Layer| layer.lattice.cells_at(view.intersection(layer.area())).width;
        self.view = view;
        self.width = layers.iter().map(columns).fold(1, u32::max) as usize;
        self.runs.clear();
        self.cells.clear();
        self.alphas.clear();
    }

    /// Adds a layer's cells inside `areas` and returns their runs, if all of them are opaque.
    pub fn add_opaque(
        &mut self,
        layer: &Layer,
        areas: &[Rect],
        mut slot_of: impl FnMut(&Cell) -> Slot,
    ) -> Option<Range<u32>> {
        let (first_run, first_cell) = (self.runs.len(), self.cells.len());
        for (area, at, cells) in rows_in(layer, areas) {
            let colors = cells.iter().fold(u64::MAX, |all, cell| all & cell.words()[1]);
            if colors & Slot::BITS != Slot::BITS {
                self.runs.truncate(first_run);
                self.cells.truncate(first_cell);
                return None;
            }
            self.add_cells(layer, first_run, area, at, cells, &mut slot_of);
        }
        Some(first_run as u32..self.runs.len() as u32)
    }

    /// Adds a layer's visible cells inside `areas`, with their alphas, and returns their runs.
    pub fn add_translucent(
        &mut self,
        layer: &Layer,
        areas: &[Rect],
        mut slot_of: impl FnMut(&Cell) -> Slot,
    ) -> Range<u32> {
        let first_run = self.runs.len();
        for (area, mut at, cells) in rows_in(layer, areas) {
            for visible in cells.split(|cell| !cell.is_visible()) {
                if !visible.is_empty() {
                    self.add_cells(layer, first_run, area, at, visible, &mut slot_of);
                    self.alphas.resize(self.cells.len() - visible.len(), [0; 2]);
                    self.alphas.extend(visible.iter().map(|cell| [cell.fg.a, cell.bg.a]));
                }
                at.x += visible.len() as i32 + 1;
            }
        }
        first_run as u32..self.runs.len() as u32
    }

    /// Adds plain runs over `areas`, except for the `covered` part, and returns them.
    pub fn add_backdrop(&mut self, areas: &[Rect], covered: Rect) -> Range<u32> {
        let first = self.runs.len() as u32;
        for &area in areas {
            let hole = match area.intersection(covered) {
                hole if hole == area => continue,
                hole if hole.is_empty() => Rect::at(area.origin(), Size::default()),
                hole => hole,
            };
            let around = [
                Rect::spanning(area.columns(), area.y..hole.y),
                Rect::spanning(area.x..hole.x, hole.rows()),
                Rect::spanning(hole.right()..area.right(), hole.rows()),
                Rect::spanning(area.columns(), hole.bottom()..area.bottom()),
            ];
            for part in around.into_iter().filter(|part| !part.is_empty()) {
                self.runs.push(self.run(part, part.origin(), Size::new(1, 1)));
            }
        }
        first..self.runs.len() as u32
    }

    /// Adds cells that start `at` a position of the layer, clipped to `area`.
    #[inline]
    fn add_cells(
        &mut self,
        layer: &Layer,
        first_run: usize,
        area: Rect,
        at: Point,
        cells: &[Cell],
        slot_of: &mut impl FnMut(&Cell) -> Slot,
    ) {
        if self.cells.len() % self.width + cells.len() > self.width {
            self.cells.resize(self.cells.len().next_multiple_of(self.width), 0);
        }
        let pixels = layer.lattice.pixels(Rect::at(at, Size::new(cells.len() as u32, 1)));
        let run = self.run(pixels.intersection(area), pixels.origin(), layer.lattice.cell());
        match self.runs[first_run..].last_mut() {
            Some(above) if above.is_continued_by(&run) => above.area[3] += run.area[3],
            _ => self.runs.push(run),
        }
        self.cells.extend(cells.iter().map(|cell| slot_of(cell).with_colors_of(cell)));
    }

    /// A run whose cells come next in the stream.
    #[inline]
    fn run(&self, area: Rect, first_cell: Point, cell: Size) -> Run {
        let pair = |point: Point, size: Size| {
            [point.x as u16, point.y as u16, size.width as u16, size.height as u16]
        };
        let (next, width) = (self.cells.len() as i32, self.width as i32);
        Run {
            area: pair(area.origin() - self.view.origin(), area.size()),
            offset_and_cell: pair(area.origin() - first_cell, cell),
            place_and_target: pair(Point::new(next % width, next / width), self.view.size()),
        }
    }
}

/// For each row of cells that an area touches: that area, the first cell's position and the cells.
fn rows_in<'a>(
    layer: &'a Layer,
    areas: &'a [Rect],
) -> impl Iterator<Item = (Rect, Point, &'a [Cell])> {
    let covered = layer.area();
    areas.iter().flat_map(move |&area| {
        let cells = layer.lattice.cells_at(area.intersection(covered));
        cells.rows().map(move |y| {
            let row = &layer.grid.row(y as usize)[cells.x as usize..cells.right() as usize];
            (area, Point::new(cells.x, y), row)
        })
    })
}
