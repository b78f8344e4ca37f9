//! The list of keys.

use crate::app::{Event, MouseAction, panel_style};
use crate::grid::{Hue, Palette, Pen, Screen, Size, text_width};

/// The app's keys, then the window's.
pub struct Help {
    rows: Vec<(String, String)>,
}

impl Help {
    pub fn new(of_app: &[(&str, &str)], of_window: Vec<(String, String)>) -> Self {
        let gap = (!of_app.is_empty()).then_some(("", ""));
        let own = of_app.iter().copied().chain(gap).map(|(keys, what)| (keys.into(), what.into()));
        Self { rows: own.chain(of_window).collect() }
    }

    /// Any key or click closes it.
    pub fn is_closed_by(event: &Event) -> bool {
        match event {
            Event::Mouse(mouse) => matches!(mouse.action, MouseAction::Press(_)),
            _ => matches!(event, Event::Key(_)),
        }
    }

    /// Paints the list in one column, or in several if it is too tall for the screen.
    pub fn paint(&self, screen: &mut Screen, cell: Size, palette: &Palette) {
        let rows = &self.rows;
        let room = screen.size().holds(cell).height.saturating_sub(4).max(1) as usize;
        let columns = rows.chunks(rows.len().div_ceil(rows.len().div_ceil(room)));
        let widths = |column: &[(String, String)]| {
            let widths =
                column.iter().map(|(keys, what)| (text_width(keys) + 2, text_width(what) + 3));
            widths.fold((0, 0), |most, row| (row.0.max(most.0), row.1.max(most.1)))
        };
        let width: u32 = columns.clone().map(widths).map(|(keys, what)| keys + what).sum();
        let size = Size::new(width + 3, columns.clone().next().map_or(0, <[_]>::len) as u32 + 4);
        let area = screen.bounds().centered(size.times(cell).min(screen.size()));

        let grid = &mut panel_style(cell, palette).open(screen, area).grid;
        grid.print((2, 0), " Keys ", Pen::text(palette[Hue::White]));
        let mut x = 3;
        for column in columns {
            let (keys_width, what_width) = widths(column);
            for (y, (keys, what)) in (2..).zip(column) {
                grid.print((x, y), keys, Pen::text(palette[Hue::Yellow]));
                grid.print((x + keys_width as i32, y), what, Pen::text(palette[Hue::LightGray]));
            }
            x += (keys_width + what_width) as i32;
        }
    }
}
