//! A layer's cells as the shader reads them. Comparing them with the last frame's finds what changed.

use std::ops::Range;

use super::atlas::Slot;
use super::pictures::Slots;
use crate::grid::{Bookmark, Cell, Lattice, Layer, Point, Rect};

/// Redrawing this many unchanged cells costs no more than starting another run.
const BRIDGED_GAP: usize = 2;
/// A run of this length goes on to the last change in its row, which spares comparing a full frame.
const LONG_RUN: usize = 24;

/// The alpha of a cell's foreground and of its background.
pub(super) type Alphas = [u8; 2];
pub(super) const OPAQUE: Alphas = [255; 2];

pub(super) struct Packed {
    pub lattice: Lattice,
    /// The cells of the layer that are in view. Only those are kept.
    pub bounds: Rect,
    /// Two colours and a slot each, row after row.
    pub cells: Vec<u64>,
    /// Empty for as long as every cell has been opaque.
    pub alphas: Vec<Alphas>,
    bookmark: Option<Bookmark>,
    written: Vec<Point>,
    next_row: Vec<u64>,
}

impl Packed {
    /// Room for what `view` shows of a layer.
    pub fn new(layer: &Layer, view: Rect) -> Self {
        let bounds = Self::in_view(layer, view);
        let (alphas, bookmark, written, next_row) = Default::default();
        let cells = vec![0; bounds.size().area()];
        Self { lattice: layer.lattice, bounds, cells, alphas, bookmark, written, next_row }
    }

    pub fn suits(&self, layer: &Layer, view: Rect) -> bool {
        (self.lattice, self.bounds) == (layer.lattice, Self::in_view(layer, view))
    }

    fn in_view(layer: &Layer, view: Rect) -> Rect {
        layer.lattice.cells_at(view.intersection(layer.area()))
    }

    /// The pixels that its cells cover.
    pub fn area(&self) -> Rect {
        self.lattice.pixels(self.bounds)
    }

    /// Where some cells of a row are kept.
    #[inline]
    pub fn span(&self, first: Point, count: usize) -> Range<usize> {
        let Point { x, y } = first - self.bounds.origin();
        let start = y as usize * self.bounds.width as usize + x as usize;
        start..start + count
    }

    /// Catches up with a layer that it suits, and reports each run of changed cells. None overlap.
    pub fn update(&mut self, layer: &Layer, slots: &mut Slots, mut report: impl FnMut(Rect)) {
        let (bounds, mut written) = (self.bounds, std::mem::take(&mut self.written));
        let mut update = |packed: &mut Self, first: Point, count: u32| {
            let cells = &layer.grid.row(first.y as usize)[first.x as usize..][..count as usize];
            packed.update_row(first, cells, slots, &mut report);
        };
        if layer.grid.written_since(&mut self.bookmark, &mut written) {
            written.iter().filter(|&&at| bounds.contains(at)).for_each(|&at| update(self, at, 1));
        } else {
            bounds.rows().for_each(|y| update(self, Point::new(bounds.x, y), bounds.width));
        }
        self.written = written;
    }

    #[inline]
    fn update_row(
        &mut self,
        first: Point,
        cells: &[Cell],
        slots: &mut Slots,
        report: &mut impl FnMut(Rect),
    ) {
        let span = self.span(first, cells.len());
        self.next_row.resize(self.bounds.width as usize, 0);
        let new = &mut self.next_row[..cells.len()];
        let common_colors = slots.pack(cells, new);
        if common_colors & Slot::BITS != Slot::BITS {
            self.alphas.resize(self.cells.len(), OPAQUE);
        }
        let old = &mut self.cells[span.clone()];
        if let Some(alphas) = self.alphas.get_mut(span) {
            for (((alphas, cell), old), new) in
                alphas.iter_mut().zip(cells).zip(&mut *old).zip(&*new)
            {
                let now = [cell.fg.a, cell.bg.a];
                if std::mem::replace(alphas, now) != now {
                    // So that the comparison finds it.
                    *old = !new;
                }
            }
        }
        compare_row(old, new, |run| {
            report(Rect::new(first.x + run.start as i32, first.y, run.len() as u32, 1));
        });
    }
}

/// Brings `old` up to date, and reports each run of changed cells.
#[inline]
fn compare_row(old: &mut [u64], new: &[u64], mut report: impl FnMut(Range<usize>)) {
    // Most rows are unchanged, and this compares them several cells at a time.
    if old.len() > 1 && old == new {
        return;
    }
    let differs = |(old, new): (&u64, &u64)| old != new;
    let mut end = 0;
    while let Some(same) = old[end..].iter().zip(&new[end..]).position(differs) {
        let start = end + same;
        end = start + 1;
        loop {
            let is_long = end - start >= LONG_RUN;
            let ahead = end..if is_long { new.len() } else { new.len().min(end + BRIDGED_GAP + 1) };
            match old[ahead.clone()].iter().zip(&new[ahead]).rposition(differs) {
                Some(last) => end += last + 1,
                None => break,
            }
        }
        old[start..end].copy_from_slice(&new[start..end]);
        report(start..end);
    }
}
