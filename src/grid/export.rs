//! Screens and grids as text.

use std::borrow::Cow;
use std::fmt::Write;
use std::ops::Range;

use super::{Cell, Color, Glyph, Grid, Layer, Point, Rect, Screen, Style};

impl Grid {
    /// The rows as plain text, each trimmed of trailing spaces and ended with a line feed.
    pub fn to_text(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            for cell in readable(row, |cell| !is_space(cell)) {
                let _ = write!(text, "{}", cell.glyph);
            }
            text.push('\n');
        }
        text
    }

    /// Whether some row reads as `text`, in whole or in part.
    pub fn shows(&self, text: &str) -> bool {
        let read = |row| readable(row, |_| true).map(|cell| cell.glyph.to_string());
        self.rows().any(|row| read(row).collect::<String>().contains(text))
    }

    /// The rows as text with 24-bit colour escapes, for a terminal.
    pub fn to_ansi(&self) -> String {
        let mut text = String::new();
        for row in self.rows() {
            let mut pen = None;
            for cell in readable(row, |cell| !is_space(cell) || is_colored(cell.bg)) {
                let (fg, bg, underline) = (cell.fg, cell.bg, cell.style.contains(Style::UNDERLINE));
                if pen.replace((fg, bg, underline)) != pen {
                    let _ = write!(text, "\x1b[0;{}", if underline { "4;" } else { "" });
                    let _ = write!(text, "38;2;{};{};{};", fg.r, fg.g, fg.b);
                    let _ = write!(text, "48;2;{};{};{}m", bg.r, bg.g, bg.b);
                }
                let _ = write!(text, "{}", cell.glyph);
            }
            text.push_str(if pen.is_some() { "\x1b[0m\n" } else { "\n" });
        }
        text
    }
}

fn is_space(cell: &Cell) -> bool {
    cell.glyph == Glyph::NONE || cell.glyph == ' '.into()
}

fn is_colored(bg: Color) -> bool {
    bg.a > 0 && bg.with_alpha(255) != Color::BLACK
}

/// A row up to its last cell that `matters`, with each wide glyph once.
fn readable(row: &[Cell], matters: fn(&Cell) -> bool) -> impl Iterator<Item = &Cell> {
    let end = row.iter().rposition(matters).map_or(0, |last| last + 1);
    row[..end].iter().filter(|cell| !cell.style.contains(Style::RIGHT_HALF))
}

impl Screen {
    /// All layers on one grid, a cell for a cell.
    ///
    /// Layers that lie beside or below each other on the screen do so here too, whatever their
    /// cell sizes.
    pub fn flatten(&self) -> Cow<'_, Grid> {
        let layers = self.layers();
        if let [only] = layers
            && only.area().origin() == Point::default()
        {
            return Cow::Borrowed(&only.grid);
        }
        let corners = corners(layers).into_iter();
        let placed: Vec<_> = corners.zip(layers.iter().map(|layer| &layer.grid)).collect();
        let whole = placed.iter().map(|(at, grid)| Rect::at(*at, grid.size()));
        let whole = whole.fold(Rect::default(), Rect::union);
        let mut flat = Grid::new(Rect::spanning(0..whole.right(), 0..whole.bottom()).size());
        for (at, grid) in placed {
            flat.blit(at, grid);
        }
        Cow::Owned(flat)
    }
}

/// The cell of the flat grid at which each layer starts.
fn corners(layers: &[Layer]) -> Vec<Point> {
    let overlap = |a: &Layer, b: &Layer| !a.area().intersection(b.area()).is_empty();
    let host_of =
        |index: usize| layers[..index].iter().position(|below| overlap(below, &layers[index]));
    let ground: Vec<_> = (0..layers.len()).filter(|&index| host_of(index).is_none()).collect();
    let columns = places(layers, &ground, Rect::columns, Rect::rows);
    let rows = places(layers, &ground, Rect::rows, Rect::columns);
    let mut corners: Vec<Point> = columns.into_iter().zip(rows).map(Point::from).collect();
    // A layer that floats over another starts at the cell that it covers there.
    for (index, layer) in layers.iter().enumerate() {
        if let Some(host) = host_of(index) {
            let corner = corners[host] + layers[host].lattice.cell_at(layer.area().origin());
            corners[index] = Point::new(corner.x.max(0), corner.y.max(0));
        }
    }
    corners
}

type Axis = fn(Rect) -> Range<i32>;

/// The first column (or row) of each layer on the `ground`: after those that lie to its left (or
/// above it), plus the gap to the nearest, counted in its own cells.
fn places(layers: &[Layer], ground: &[usize], along: Axis, across: Axis) -> Vec<i32> {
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
