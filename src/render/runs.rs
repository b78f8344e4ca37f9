//! What one frame sends to the GPU: runs of adjacent cells, and the cells in them.

use std::ops::Range;

use bytemuck::NoUninit;

use super::packed::{Alphas, OPAQUE, Packed};
use crate::grid::{Point, Rect, Size};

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
    /// The row of the stream at which `cells` start. Any before it hold the whole bottom layer.
    pub first_row: u32,
    pub runs: Vec<Run>,
    pub cells: Vec<u64>,
    /// As long as the cells of translucent layers need it to be.
    pub alphas: Vec<Alphas>,
}

impl Runs {
    pub fn restart(&mut self, view: Rect, layers: &[Packed]) {
        self.view = view;
        self.width = layers.iter().map(|layer| layer.bounds.width).fold(1, u32::max) as usize;
        self.first_row = 0;
        self.runs.clear();
        self.cells.clear();
        self.alphas.clear();
    }

    /// Starts the stream with all of an opaque layer, if `areas` take most of it: sending that from
    /// where it lies is quicker than gathering it. Returns its runs.
    pub fn add_whole(&mut self, layer: &Packed, areas: &[Rect]) -> Option<Range<u32>> {
        let (covered, cell) = (layer.area(), layer.lattice.cell());
        let areas = areas.iter().map(|area| area.intersection(covered));
        let pixels: usize = areas.clone().map(|area| area.size().area()).sum();
        if !layer.alphas.is_empty() || 2 * pixels < covered.size().area() {
            return None;
        }
        self.first_row = layer.bounds.height;
        for area in areas.filter(|area| !area.is_empty()) {
            let cells = layer.lattice.cells_at(area);
            let place = cells.origin() - layer.bounds.origin();
            self.runs.push(self.run(area, layer.lattice.pixels(cells).origin(), cell, place));
        }
        Some(0..self.runs.len() as u32)
    }

    /// Adds a layer's cells inside `areas` and returns their runs, if all of them are opaque.
    pub fn add_opaque(&mut self, layer: &Packed, areas: &[Rect]) -> Option<Range<u32>> {
        let mut alphas = rows_in(layer, areas).flat_map(|(.., span)| &layer.alphas[span]);
        if !layer.alphas.is_empty() && alphas.any(|&alphas| alphas != OPAQUE) {
            return None;
        }
        let first_run = self.runs.len();
        for (area, at, span) in rows_in(layer, areas) {
            self.add_cells(layer, first_run, area, at, &layer.cells[span]);
        }
        Some(first_run as u32..self.runs.len() as u32)
    }

    /// Adds a layer's visible cells inside `areas`, with their alphas, and returns their runs.
    pub fn add_translucent(&mut self, layer: &Packed, areas: &[Rect]) -> Range<u32> {
        let first_run = self.runs.len();
        for (area, mut at, span) in rows_in(layer, areas) {
            for visible in layer.alphas[span].split(|&alphas| alphas == [0; 2]) {
                if !visible.is_empty() {
                    let cells = &layer.cells[layer.span(at, visible.len())];
                    self.add_cells(layer, first_run, area, at, cells);
                    self.alphas.resize(self.cells.len() - visible.len(), [0; 2]);
                    self.alphas.extend_from_slice(visible);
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
                self.runs.push(self.run(part, part.origin(), Size::new(1, 1), Point::default()));
            }
        }
        first..self.runs.len() as u32
    }

    /// Adds cells that start `at` a position of the layer, clipped to `area`.
    #[inline]
    fn add_cells(
        &mut self,
        layer: &Packed,
        first_run: usize,
        area: Rect,
        at: Point,
        cells: &[u64],
    ) {
        if self.cells.len() % self.width + cells.len() > self.width {
            self.cells.resize(self.cells.len().next_multiple_of(self.width), 0);
        }
        let (next, width) = (self.cells.len() as i32, self.width as i32);
        let place = Point::new(next % width, self.first_row as i32 + next / width);
        let pixels = layer.lattice.pixels(Rect::at(at, Size::new(cells.len() as u32, 1)));
        let run = self.run(pixels.intersection(area), pixels.origin(), layer.lattice.cell(), place);
        match self.runs[first_run..].last_mut() {
            Some(above) if above.is_continued_by(&run) => above.area[3] += run.area[3],
            _ => self.runs.push(run),
        }
        self.cells.extend_from_slice(cells);
    }

    /// A run whose first cell has this `place` in the stream.
    #[inline]
    fn run(&self, area: Rect, first_cell: Point, cell: Size, place: Point) -> Run {
        let pair = |point: Point, size: Size| {
            [point.x as u16, point.y as u16, size.width as u16, size.height as u16]
        };
        Run {
            area: pair(area.origin() - self.view.origin(), area.size()),
            offset_and_cell: pair(area.origin() - first_cell, cell),
            place_and_target: pair(place, self.view.size()),
        }
    }
}

/// For each row of cells that an area touches: that area, the first cell's position and their span.
fn rows_in(layer: &Packed, areas: &[Rect]) -> impl Iterator<Item = (Rect, Point, Range<usize>)> {
    let covered = layer.area();
    areas.iter().flat_map(move |&area| {
        let cells = layer.lattice.cells_at(area.intersection(covered));
        cells.rows().map(move |y| {
            let first = Point::new(cells.x, y);
            (area, first, layer.span(first, cells.width as usize))
        })
    })
}
