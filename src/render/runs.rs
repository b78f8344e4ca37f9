//! What one frame sends to the GPU: runs of adjacent cells, and the cells in them.

use std::ops::Range;

use bytemuck::NoUninit;

use super::atlas::Slot;
use crate::grid::{Cell, Layer, Point, Rect, Size};

/// How many cells lie in a row of the texture that carries them.
pub(super) const STREAM_WIDTH: u32 = 2048;

/// One instance: a run of cells in a row, or such runs stacked. `Run` in `shaders/tiles.wgsl`.
#[derive(Clone, Copy, NoUninit)]
#[repr(C)]
pub(super) struct Run {
    area: [u16; 4],
    offset_and_cell: [u16; 4],
    target_size: [u16; 2],
    first: u32,
}

impl Run {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 4] =
        wgpu::vertex_attr_array![0 => Uint16x4, 1 => Uint16x4, 2 => Uint16x2, 3 => Uint32];

    /// Whether `next` is the following row of the same columns. Drawing the two as one spares the
    /// pixels along a long thin quad's diagonal, a quarter of them, from being shaded twice.
    fn is_continued_by(&self, next: &Self) -> bool {
        let ([x, y, width, height], [_, offset, _, cell]) = (self.area, self.offset_and_cell);
        next.area[..3] == [x, y + height, width]
            && next.offset_and_cell[1] == 0
            && (offset + height).is_multiple_of(cell)
    }
}

/// The runs of a frame, and their cells packed end to end. Cells that are not drawn are not sent.
#[derive(Default)]
pub(super) struct Runs {
    /// The part of the screen that the target shows.
    view: Rect,
    pub runs: Vec<Run>,
    pub cells: Vec<u64>,
    /// As long as the cells of translucent layers need it to be.
    pub alphas: Vec<[u8; 2]>,
}

impl Runs {
    pub fn restart(&mut self, view: Rect) {
        self.view = view;
        self.runs.clear();
        self.cells.clear();
        self.alphas.clear();
    }

    /// Adds the visible cells of a layer inside `areas`, and returns their runs.
    pub fn add_layer(
        &mut self,
        layer: &Layer,
        areas: &[Rect],
        opaque: bool,
        mut slot_of: impl FnMut(&Cell) -> Slot,
    ) -> Range<u32> {
        let first = self.runs.len() as u32;
        for (area, at, cells) in rows_in(layer, areas) {
            let mut add = |x: i32, cells: &[Cell]| {
                let pixels = layer.lattice.pixels(Rect::new(x, at.y, cells.len() as u32, 1));
                let run =
                    self.run(pixels.intersection(area), pixels.origin(), layer.lattice.cell());
                match self.runs[first as usize..].last_mut() {
                    Some(above) if above.is_continued_by(&run) => above.area[3] += run.area[3],
                    _ => self.runs.push(run),
                }
                if !opaque {
                    self.alphas.resize(self.cells.len(), [0; 2]);
                    self.alphas.extend(cells.iter().map(|cell| [cell.fg.a, cell.bg.a]));
                }
                self.cells.extend(cells.iter().map(|cell| slot_of(cell).with_colors_of(cell)));
            };
            if opaque {
                add(at.x, cells);
                continue;
            }
            let mut x = at.x;
            for visible in cells.split(|cell| !cell.is_visible()) {
                if !visible.is_empty() {
                    add(x, visible);
                }
                x += visible.len() as i32 + 1;
            }
        }
        first..self.runs.len() as u32
    }

    /// Adds plain runs over `areas`, except for the `covered` part, and returns them.
    pub fn add_backdrop(&mut self, areas: &[Rect], covered: Rect) -> Range<u32> {
        let first = self.runs.len() as u32;
        for &area in areas {
            let hole = area.intersection(covered);
            if hole == area {
                continue;
            }
            let hole =
                if hole.is_empty() { Rect::at(area.origin(), Size::default()) } else { hole };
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

    fn run(&self, area: Rect, first_cell: Point, cell: Size) -> Run {
        let pair = |point: Point, size: Size| {
            [point.x as u16, point.y as u16, size.width as u16, size.height as u16]
        };
        Run {
            area: pair(area.origin() - self.view.origin(), area.size()),
            offset_and_cell: pair(area.origin() - first_cell, cell),
            target_size: [self.view.width as u16, self.view.height as u16],
            first: self.cells.len() as u32,
        }
    }
}

/// Whether every cell of a layer inside `areas` hides what is beneath it.
pub(super) fn is_opaque(layer: &Layer, areas: &[Rect]) -> bool {
    let alpha = |cells: &[Cell]| cells.iter().fold(u64::MAX, |all, cell| all & cell.words()[1]);
    rows_in(layer, areas).all(|(_, _, cells)| alpha(cells) & Slot::BITS == Slot::BITS)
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
