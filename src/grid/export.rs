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
        let columns = places(layers, Rect::columns);
        let rows = places(layers, Rect::rows);
        let corners = columns.into_iter().zip(rows).map(Point::from);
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

/// The first column (or row) of each layer: after the layers that end before it starts, plus the
/// gap between them, counted in its own cells.
fn places(layers: &[Layer], along: fn(Rect) -> Range<i32>) -> Vec<i32> {
    let pixels: Vec<_> = layers.iter().map(|layer| along(layer.area())).collect();
    let mut order: Vec<usize> = (0..layers.len()).collect();
    order.sort_by_key(|&index| pixels[index].start);
    let mut places = vec![0; layers.len()];
    for (rank, &index) in order.iter().enumerate() {
        let (start, cell) = (pixels[index].start, along(layers[index].lattice.cell().into()).end);
        let before = order[..rank].iter().filter(|&&other| pixels[other].end <= start);
        let after = |&other: &usize| {
            places[other]
                + along(layers[other].grid.bounds()).end
                + (start - pixels[other].end) / cell
        };
        places[index] = before.map(after).max().unwrap_or(start / cell);
    }
    places
}
