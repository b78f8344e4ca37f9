//! A few words at the top of the window, for a moment.

use std::time::Duration;

use super::panel;
use crate::grid::{Hue, Palette, Pen, Rect, Screen, Size, text_width, wrap};

pub(in crate::stage) struct Notice {
    pub text: String,
    pub is_error: bool,
    pub until: Duration,
}

impl Notice {
    pub fn paint(&self, screen: &mut Screen, cell: Size, palette: &Palette) {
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
