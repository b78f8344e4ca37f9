//! What one frame sends to the GPU: runs of adjacent cells, and the cells in them.

use std::ops::Range;

use bytemuck::NoUninit;

use super::packed::{Alphas, OPAQUE, PackedLayer};
use super::patch::Patch;
use crate::grid::{Rect, Size};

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
    pub width: u32,
    /// The row of the stream at which `cells` start. Any before it hold the whole bottom layer.
    pub first_row: u32,
    /// The column and row of the stream that come next.
    next: [u32; 2],
    pub runs: Vec<Run>,
    pub cells: Vec<u64>,
    /// As long as the cells of translucent layers need it to be.
    pub alphas: Vec<Alphas>,
}

impl Runs {
    pub fn restart(&mut self, view: Rect, layers: &[PackedLayer]) {
        self.view = view;
        self.width = layers.iter().map(|layer| layer.bounds.width).fold(1, u32::max);
        (self.first_row, self.next) = (0, [0; 2]);
        self.runs.clear();
        self.cells.clear();
        self.alphas.clear();
    }

    /// Starts the stream with all of an opaque layer, if `areas` come to most of it: sending that
    /// from where it lies is quicker than gathering it. Returns its runs.
    pub fn add_whole(&mut self, layer: &PackedLayer, areas: &[Rect]) -> Option<Range<u32>> {
        let pixels: usize = areas.iter().map(|area| area.size().area()).sum();
        if !layer.alphas.is_empty() || 2 * pixels < layer.area.size().area() {
            return None;
        }
        (self.first_row, self.next) = (layer.bounds.height, [0, layer.bounds.height]);
        for patch in Patch::all(layer, areas) {
            self.runs.push(self.run(&patch, [patch.columns.start, patch.rows.start]));
        }
        Some(0..self.runs.len() as u32)
    }

    /// Adds a layer's cells inside `areas` and returns their runs, if all of them are opaque.
    pub fn add_opaque(&mut self, layer: &PackedLayer, areas: &[Rect]) -> Option<Range<u32>> {
        let rows = || Patch::all(layer, areas).flat_map(Patch::by_row);
        let is_opaque = |row: Patch| layer.alphas[row.span(layer)].iter().all(|&of| of == OPAQUE);
        if !layer.alphas.is_empty() && !rows().all(is_opaque) {
            return None;
        }
        let first_run = self.runs.len();
        rows().for_each(|row| self.add_row(layer, first_run, &row));
        Some(first_run as u32..self.runs.len() as u32)
    }

    /// Adds a layer's visible cells inside `areas`, with their alphas, and returns their runs.
    pub fn add_translucent(&mut self, layer: &PackedLayer, areas: &[Rect]) -> Range<u32> {
        let first_run = self.runs.len();
        Patch::all(layer, areas).flat_map(Patch::by_row).for_each(|row| {
            let mut start = row.columns.start;
            for visible in layer.alphas[row.span(layer)].split(|&alphas| alphas == [0; 2]) {
                let columns = start..start + visible.len() as u32;
                start = columns.end + 1;
                if !visible.is_empty() {
                    self.add_row(layer, first_run, &row.part(columns, row.rows.start));
                    self.alphas.resize(self.cells.len() - visible.len(), [0; 2]);
                    self.alphas.extend_from_slice(visible);
                }
            }
        });
        first_run as u32..self.runs.len() as u32
    }

    /// Adds plain runs over `areas`, except for the `covered` part, and returns them.
    pub fn add_backdrop(&mut self, areas: &[Rect], covered: Rect) -> Range<u32> {
        let first = self.runs.len() as u32;
        let areas = if covered.intersection(self.view) == self.view { &[] } else { areas };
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
                self.runs.push(self.run(&Patch::of_pixels(part), [0; 2]));
            }
        }
        first..self.runs.len() as u32
    }

    #[inline]
    fn add_row(&mut self, layer: &PackedLayer, first_run: usize, row: &Patch) {
        let (cells, [column, stream_row]) = (&layer.cells[row.span(layer)], self.next);
        if column + cells.len() as u32 > self.width {
            self.cells.resize(self.cells.len() + (self.width - column) as usize, 0);
            self.next = [0, stream_row + 1];
        }
        let run = self.run(row, self.next);
        match self.runs[first_run..].last_mut() {
            Some(above) if above.is_continued_by(&run) => above.area[3] += run.area[3],
            _ => self.runs.push(run),
        }
        self.cells.extend_from_slice(cells);
        self.next[0] += cells.len() as u32;
    }

    /// The run of a patch whose first cell has this place in the stream.
    #[inline]
    fn run(&self, patch: &Patch, [column, row]: [u32; 2]) -> Run {
        let (view, (area, [right, down])) = (self.view, patch.pixels());
        let (x, y) = ((area.x - view.x) as u32, (area.y - view.y) as u32);
        let four = |[a, b, c, d]: [u32; 4]| [a as u16, b as u16, c as u16, d as u16];
        Run {
            area: four([x, y, area.width, area.height]),
            offset_and_cell: four([right, down, patch.cell.width, patch.cell.height]),
            place_and_target: four([column, row, view.width, view.height]),
        }
    }
}
