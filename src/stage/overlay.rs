//! What the stage paints over an app: notices and help.

use std::time::Duration;

use super::commands;
use crate::app::App;
use crate::grid::{Cell, Grid, Hue, Palette, Pen, Rect, Screen, Size, Stroke, text_width, wrap};

#[derive(Default)]
pub(super) struct Overlay {
    pub notice: Option<Notice>,
    pub shows_help: bool,
}

pub(super) struct Notice {
    pub text: String,
    pub is_error: bool,
    pub until: Duration,
}

impl Overlay {
    pub fn paint(&self, screen: &mut Screen, cell: Size, app: &dyn App, palette: &Palette) {
        if self.shows_help {
            paint_help(screen, cell, &app.help(), palette);
        }
        if let Some(notice) = &self.notice {
            notice.paint(screen, cell, palette);
        }
    }
}

impl Notice {
    fn paint(&self, screen: &mut Screen, cell: Size, palette: &Palette) {
        let lines = wrap(&self.text, screen.size().holds(cell).width.saturating_sub(4).min(76));
        let width = lines.iter().map(|line| text_width(line)).max().unwrap_or_default();
        let size = Size::new(width + 4, lines.len() as u32 + 2).times(cell);
        let area = Rect { y: cell.height as i32 / 2, ..screen.bounds().centered(size) };
        let edge = if self.is_error { Hue::LightRed } else { Hue::DarkGray };
        let grid = panel(screen, area, cell, edge, palette);
        for (y, line) in (1..).zip(lines) {
            grid.print((2, y), line, Pen::text(palette[Hue::White]));
        }
    }
}

/// The app's keys, then the window's: in one column, or in two where only that fits.
fn paint_help(screen: &mut Screen, cell: Size, own: &[(&str, &str)], palette: &Palette) {
    let gap = (!own.is_empty()).then_some(("", ""));
    let rows: Vec<_> = own.iter().copied().chain(gap).chain(commands::HELP).collect();
    let room = screen.size().holds(cell).height.saturating_sub(4).max(1) as usize;
    let columns = rows.chunks(rows.len().div_ceil(rows.len().div_ceil(room)));
    let widths = |column: &[(&str, &str)]| {
        let widths = column.iter().map(|(keys, what)| (text_width(keys) + 2, text_width(what) + 3));
        widths.fold((0, 0), |most, row| (row.0.max(most.0), row.1.max(most.1)))
    };
    let width: u32 = columns.clone().map(widths).map(|(keys, what)| keys + what).sum();
    let size = Size::new(width + 3, columns.clone().next().map_or(0, <[_]>::len) as u32 + 4);
    let area = screen.bounds().centered(size.times(cell).min(screen.size()));

    let grid = panel(screen, area, cell, Hue::DarkGray, palette);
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

/// A framed, opaque layer.
pub(super) fn panel<'a>(
    screen: &'a mut Screen,
    area: Rect,
    cell: Size,
    edge: Hue,
    palette: &Palette,
) -> &'a mut Grid {
    let paper = palette[Hue::Black].mix(palette[Hue::LightBlue], 0.12);
    let grid = &mut screen.layer(area, cell).grid;
    grid.fill(grid.bounds(), Cell::blank(paper));
    grid.frame(grid.bounds(), Stroke::Light, Pen::text(palette[edge]));
    grid
}
