//! Drawing ratatui's widgets into any grid.

use ratatui_core::buffer::{Buffer, Cell as TuiCell};
use ratatui_core::layout::Rect as TuiRect;
use ratatui_core::style::{Color as TuiColor, Modifier};

use super::cells::{Written, resolve_row};
use crate::grid::{Color, Grid, Palette, Source};

/// Draws widgets over a grid, as text cells. `draw` gets the grid's area and a buffer to render
/// them into. Cells that no widget touches stay as they are, and so does the background behind text
/// that has none of its own.
///
/// ```
/// use ratatui::widgets::{Block, Widget};
/// use runegrid::{Grid, Palette, Size};
///
/// let mut grid = Grid::new(Size::new(7, 2));
/// runegrid::tui::render(&mut grid, &Palette::default(), |area, buffer| {
///     Block::bordered().title("Pack").render(area, buffer);
/// });
/// assert_eq!(grid.to_text(), "┌Pack─┐\n└─────┘\n");
/// ```
pub fn render(grid: &mut Grid, palette: &Palette, draw: impl FnOnce(TuiRect, &mut Buffer)) {
    let [width, height] =
        [grid.size().width, grid.size().height].map(|it| it.try_into().unwrap_or(u16::MAX));
    let mut buffer = Buffer::empty(TuiRect::new(0, 0, width, height));
    draw(buffer.area, &mut buffer);
    for (row, drawn) in grid.rows_mut().zip(buffer.content.chunks(usize::from(width.max(1)))) {
        let resolved = resolve_row(drawn.iter().map(Written::of), palette);
        for ((old, from), mut new) in row.iter_mut().zip(drawn).zip(resolved) {
            let has_background =
                from.bg != TuiColor::Reset || from.modifier.contains(Modifier::REVERSED);
            if !has_background && old.bg != Color::CLEAR {
                new.bg = old.bg;
            }
            if *from != TuiCell::EMPTY || !new.style.is_empty() {
                *old = new.with_source(Source::TEXT);
            }
        }
    }
}
