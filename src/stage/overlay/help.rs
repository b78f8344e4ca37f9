//! The list of keys.

use super::panel;
use crate::grid::{Hue, Palette, Pen, Screen, Size, text_width};

/// The app's keys, then the window's: in one column, or in two where only that fits.
pub(super) fn paint(
    screen: &mut Screen,
    cell: Size,
    own: &[(&str, &str)],
    windows: &[(String, String)],
    palette: &Palette,
) {
    let gap = (!own.is_empty()).then_some(("", ""));
    let rows: Vec<_> = own
        .iter()
        .copied()
        .chain(gap)
        .chain(windows.iter().map(|(key, what)| (&**key, &**what)))
        .collect();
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
