//! Opaque boxes of text over other layers: dialogs, notices and tooltips.

use super::{Align, Cell, Color, Grid, Layer, Pen, Point, Rect, Screen, Size, Stroke, text_width};

/// How a box of text looks.
///
/// ```
/// # use runegrid::*;
/// # let cell = Size::new(10, 20);
/// # let mut screen = Screen::new(Size::new(100, 60), CellSizes { map: cell, text: cell });
/// let panel = Panel { cell, background: Color::BLACK, border: Some(Color::WHITE) };
/// panel.show(&mut screen, Point::new(0, 0), &[("A dog", Color::WHITE)], Align::Left);
/// assert_eq!(screen.flatten().to_text(), "┌───────┐\n│ A dog │\n└───────┘\n");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Panel {
    /// The size of its cells, in pixels.
    pub cell: Size,
    /// The colour behind its text.
    pub background: Color,
    /// The colour of its frame, if it has one.
    pub border: Option<Color>,
}

impl Panel {
    /// Adds an empty panel over some pixels, and returns its layer.
    pub fn open(self, screen: &mut Screen, area: Rect) -> &mut Layer {
        let layer = screen.layer(area, self.cell);
        let bounds = layer.grid.bounds();
        layer.grid.fill(bounds, Cell::blank(self.background));
        if let Some(color) = self.border {
            layer.grid.frame(bounds, Stroke::Light, Pen::text(color));
        }
        layer
    }

    /// The pixels that it needs for some lines of text.
    pub fn size_for(self, lines: &[(&str, Color)]) -> Size {
        let widest = lines.iter().map(|(line, _)| text_width(line)).max().unwrap_or(0);
        let padding = self.padding().times(Size::new(2, 2));
        Size::new(widest + padding.width, lines.len() as u32 + padding.height).times(self.cell)
    }

    /// Adds a panel that just holds some lines, with its top left corner at a pixel.
    pub fn show(self, screen: &mut Screen, corner: Point, lines: &[(&str, Color)], align: Align) {
        let grid: &mut Grid = &mut self.open(screen, Rect::at(corner, self.size_for(lines))).grid;
        let inside = grid.bounds().inset(self.padding());
        for (y, &(line, color)) in inside.rows().zip(lines) {
            let spare = inside.width.saturating_sub(text_width(line)) as i32;
            let indent = match align {
                Align::Left => 0,
                Align::Center => spare / 2,
                Align::Right => spare,
            };
            grid.print((inside.x + indent, y), line, Pen::text(color));
        }
    }

    fn padding(self) -> Size {
        if self.border.is_some() { Size::new(2, 1) } else { Size::new(1, 0) }
    }
}
