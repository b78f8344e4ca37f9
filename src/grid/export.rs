//! Screens and grids as plain text.

use std::borrow::Cow;
use std::ops::Range;

use super::{Cell, Glyph, Grid, Layer, Point, Rect, Screen, Style};

impl Grid {
    /// The rows as plain text, each trimmed of trailing spaces and ended with a line feed.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            push_glyphs(&mut text, readable(row, |cell| !is_space(cell)));
            text.push('\n');
        }
        text
    }

    /// Whether any row contains `text`.
    pub fn shows(&self, text: &str) -> bool {
        let mut line = String::new();
        self.rows().any(|row| {
            line.clear();
            push_glyphs(&mut line, readable(row, |_| true));
            line.contains(text)
        })
    }
}

fn push_glyphs<'a>(text: &mut String, cells: impl Iterator<Item = &'a Cell>) {
    for Cell { glyph, .. } in cells {
        match glyph.as_char() {
            Some(character) => text.push(character),
            None => *text += &glyph.to_string(),
        }
    }
}

pub(super) fn is_space(cell: &Cell) -> bool {
    cell.glyph == Glyph::NONE || cell.glyph == ' '.into()
}

/// The cells of a row up to the last one for which `matters` is true, without the right halves of
/// wide glyphs.
pub(super) fn readable(
    row: &[Cell],
    matters: impl Fn(&Cell) -> bool,
) -> impl Iterator<Item = &Cell> {
    let end = row.iter().rposition(matters).map_or(0, |last| last + 1);
    row[..end].iter().filter(|cell| !cell.style.contains(Style::RIGHT_HALF))
}

impl Screen {
    /// Merges all layers into one grid. Each cell takes one cell whatever its size in pixels, and
    /// each sprite goes in the cell nearest to it.
    ///
    /// Layers that lie beside or below each other on the screen do so here too, whatever their
    /// cell sizes.
    pub fn flatten(&self) -> Cow<'_, Grid> {
        if let [only] = self.layers()
            && only.clip.is_none()
            && only.area().origin() == Point::default()
            && only.sprites.is_empty()
        {
            return Cow::Borrowed(&only.grid);
        }
        let unclipped = self.layers().iter().map(|layer| match layer.clip {
            Some(_) => Cow::Owned(layer.cropped()),
            None => Cow::Borrowed(layer),
        });
        let layers: Vec<_> = unclipped.collect();
        let corners = corners(&layers).into_iter();
        let placed: Vec<_> = corners.zip(&layers).collect();
        let whole = placed.iter().map(|(at, layer)| Rect::at(*at, layer.grid.size()));
        let whole = whole.fold(Rect::default(), Rect::union);
        let mut flat = Grid::new(Rect::spanning(0..whole.right(), 0..whole.bottom()).size());
        for (at, layer) in placed {
            flat.blit(at, &layer.grid);
            for sprite in layer.sprites.iter().filter(|sprite| sprite.cell.is_visible()) {
                let cell = sprite.nearest_cell(layer.lattice);
                if layer.grid.bounds().contains(cell) {
                    flat.overwrite(at + cell, sprite.cell);
                }
            }
        }
        Cow::Owned(flat)
    }
}

/// The cell of the flat grid at which each layer starts.
fn corners(layers: &[Cow<Layer>]) -> Vec<Point> {
    let overlap = |a: &Layer, b: &Layer| !a.area().intersection(b.area()).is_empty();
    let host_of =
        |index: usize| layers[..index].iter().position(|below| overlap(below, &layers[index]));
    let ground: Vec<_> = (0..layers.len()).filter(|&index| host_of(index).is_none()).collect();
    let columns = places(layers, &ground, Rect::columns, Rect::rows);
    let rows = places(layers, &ground, Rect::rows, Rect::columns);
    let mut corners: Vec<Point> = columns.into_iter().zip(rows).map(Point::from).collect();
    // A layer that overlaps a lower one starts at the cell of that layer under its top left corner.
    for (index, layer) in layers.iter().enumerate() {
        if let Some(host) = host_of(index) {
            let corner = corners[host] + layers[host].lattice.cell_at(layer.area().origin());
            corners[index] = Point::new(corner.x.max(0), corner.y.max(0));
        }
    }
    corners
}

type Axis = fn(Rect) -> Range<i32>;

/// Finds the first column (or row) of each layer in `ground`, which lists those that overlap no
/// lower layer. A layer starts after the layers to its left (or above it), plus the gap to the
/// nearest of them, measured in its own cells.
fn places(layers: &[Cow<Layer>], ground: &[usize], along: Axis, across: Axis) -> Vec<i32> {
    let mut order = ground.to_vec();
    order.sort_by_key(|&index| along(layers[index].area()).start);
    let mut places = vec![0; layers.len()];
    for (rank, &index) in order.iter().enumerate() {
        let (area, cell) = (layers[index].area(), along(layers[index].lattice.cell().into()).end);
        let (mut pixel, mut place) = (0, 0);
        for &other in &order[..rank] {
            let (theirs, ours) = (across(layers[other].area()), across(area));
            if theirs.start < ours.end && ours.start < theirs.end {
                pixel = pixel.max(along(layers[other].area()).end);
                place = place.max(places[other] + along(layers[other].grid.bounds()).end);
            }
        }
        places[index] = place + (along(area).start - pixel) / cell;
    }
    places
}
