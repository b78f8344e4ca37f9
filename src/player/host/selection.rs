//! Text that the player has dragged over.

use runegrid::{Grid, Hue, Palette, Point, Style};

/// From one cell to another, in reading order.
#[derive(Clone, Copy)]
pub struct Selection {
    pub anchor: Point,
    pub head: Point,
}

impl Selection {
    /// A click alone selects nothing.
    pub fn is_empty(self) -> bool {
        self.anchor == self.head
    }

    pub fn contains(self, at: Point) -> bool {
        let [anchor, head, at] = [self.anchor, self.head, at].map(|point| (point.y, point.x));
        !self.is_empty() && (anchor.min(head)..=anchor.max(head)).contains(&at)
    }

    /// Highlights its cells.
    pub fn paint(self, grid: &mut Grid, palette: &Palette) {
        for at in grid.bounds().points().filter(|&at| self.contains(at)) {
            if let Some(cell) = grid.get_mut(at) {
                (cell.fg, cell.bg) = (palette[Hue::White], palette[Hue::Blue]);
            }
        }
    }

    /// The selected part of each row, without trailing spaces.
    pub fn text(self, grid: &Grid) -> String {
        let rows = grid.rows().zip(0..).filter_map(|(row, y)| {
            let cells = row.iter().zip(0..).filter(|&(_, x)| self.contains(Point::new(x, y)));
            let cells = cells.filter(|(cell, _)| !cell.style.contains(Style::RIGHT_HALF));
            let text: String = cells.map(|(cell, _)| cell.glyph.to_string()).collect();
            (!text.is_empty()).then(|| text.trim_end_matches(' ').to_owned())
        });
        rows.collect::<Vec<_>>().join("\n")
    }
}

#[test]
fn a_selection_runs_in_reading_order_whichever_way_it_was_dragged() {
    let grid = Grid::from_ansi("one\n한글 x\nthree", &Default::default()).unwrap();
    let selection = Selection { anchor: Point::new(2, 2), head: Point::new(1, 0) };
    assert_eq!(selection.text(&grid), "ne\n한글 x\nthr");
}
