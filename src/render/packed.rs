//! A layer's cells as the shader reads them. Comparing them with the last frame's finds what changed.

use std::ops::Range;

use super::atlas::AtlasSlot;
use super::atlases::AtlasWriter;
use crate::grid::{Cell, Lattice, Layer, Rect};

/// Redrawing this many unchanged cells costs no more than starting another run.
const BRIDGED_GAP: usize = 2;
/// A run of this length goes on to the last change in its row, which spares comparing a full frame.
const LONG_RUN: usize = 24;

/// The alpha of a cell's foreground and of its background.
pub(super) type Alphas = [u8; 2];
pub(super) const OPAQUE: Alphas = [255; 2];

pub(super) struct PackedLayer {
    pub lattice: Lattice,
    /// The cells of the layer that are in view. Only those are kept.
    pub bounds: Rect,
    /// Two colours and a slot each, row after row.
    pub cells: Vec<u64>,
    /// Empty for as long as every cell has been opaque.
    pub alphas: Vec<Alphas>,
    /// The pixels of those cells that are in view, and inside the layer's clip rectangle.
    pub area: Rect,
    next_row: Vec<u64>,
}

impl PackedLayer {
    /// Room for what `view` shows of a layer.
    pub fn new(layer: &Layer, view: Rect) -> Self {
        let area = view.intersection(layer.visible_area());
        let bounds = layer.lattice.cells_at(area);
        let cells = vec![0; bounds.size().area()];
        Self {
            lattice: layer.lattice,
            bounds,
            cells,
            alphas: Vec::new(),
            area,
            next_row: Vec::new(),
        }
    }

    /// Whether the same cells of a layer are still in view, in the same place.
    pub fn matches(&self, layer: &Layer, view: Rect) -> bool {
        (self.lattice, self.area) == (layer.lattice, view.intersection(layer.visible_area()))
    }

    /// Takes the new cells of a layer that it matches, and reports the columns and row of each run of changed
    /// cells, counted from the first in view. None overlap.
    pub fn update(
        &mut self,
        layer: &Layer,
        slots: &mut AtlasWriter,
        mut report: impl FnMut(Range<u32>, u32),
    ) {
        let bounds = self.bounds;
        for (row, y) in (0..).zip(bounds.rows()) {
            let cells = &layer.grid.row(y as usize)[bounds.x as usize..][..bounds.width as usize];
            self.update_row(row as usize * cells.len(), cells, slots, |run| {
                report(run.start as u32..run.end as u32, row);
            });
        }
    }

    fn update_row(
        &mut self,
        start: usize,
        cells: &[Cell],
        slots: &mut AtlasWriter,
        report: impl FnMut(Range<usize>),
    ) {
        let mut new = std::mem::take(&mut self.next_row);
        new.resize(cells.len(), 0);
        let common_colors = slots.pack(cells, &mut new);
        self.update_alphas(start, cells, common_colors, &new);
        compare_row(&mut self.cells[start..][..new.len()], &new, report);
        self.next_row = new;
    }

    /// Where a cell's alphas have changed, its old packing is made to differ from the `new` one.
    #[inline]
    fn update_alphas(&mut self, start: usize, cells: &[Cell], common_colors: u64, new: &[u64]) {
        if self.alphas.is_empty() && common_colors & AtlasSlot::BITS == AtlasSlot::BITS {
            return;
        }
        self.alphas.resize(self.cells.len(), OPAQUE);
        let old = self.alphas[start..].iter_mut().zip(&mut self.cells[start..]);
        for ((alphas, old), (cell, new)) in old.zip(cells.iter().zip(new)) {
            let now = [cell.fg.a, cell.bg.a];
            if std::mem::replace(alphas, now) != now {
                *old = !new;
            }
        }
    }
}

/// Brings `old` up to date, and reports each run of changed cells.
#[inline]
fn compare_row(old: &mut [u64], new: &[u64], mut report: impl FnMut(Range<usize>)) {
    let mut end = 0;
    while let Some(same) = first_difference(&old[end..], &new[end..]) {
        let start = end + same;
        end = start + 1;
        loop {
            let is_long = end - start >= LONG_RUN;
            let ahead = end..if is_long { new.len() } else { new.len().min(end + BRIDGED_GAP + 1) };
            match old[ahead.clone()].iter().zip(&new[ahead]).rposition(|(old, new)| old != new) {
                Some(last) => end += last + 1,
                None => break,
            }
        }
        old[start..end].copy_from_slice(&new[start..end]);
        report(start..end);
    }
}

/// Most cells are unchanged, so they are passed over eight at a time.
#[inline]
fn first_difference(old: &[u64], new: &[u64]) -> Option<usize> {
    let eights = old.as_chunks::<8>().0.iter().zip(new.as_chunks::<8>().0);
    let same = 8 * eights.take_while(|(old, new)| old == new).count();
    Some(same + old[same..].iter().zip(&new[same..]).position(|(old, new)| old != new)?)
}
