//! A few words at the top of the window, for a moment.

use std::time::Duration;

use crate::grid::{Align, Hue, Palette, Panel, Point, Screen, Size, wrap};

const MAX_COLUMNS: u32 = 76;

pub(super) struct Notice {
    pub text: String,
    pub is_error: bool,
    pub until: Duration,
}

impl Notice {
    pub fn paint(&self, screen: &mut Screen, cell: Size, palette: &Palette) {
        let columns = screen.size().holds(cell).width.saturating_sub(4).min(MAX_COLUMNS);
        let lines: Vec<_> =
            wrap(&self.text, columns).into_iter().map(|line| (line, palette[Hue::White])).collect();
        let mut panel = panel_style(cell, palette);
        if self.is_error {
            panel.border = Some(palette[Hue::LightRed]);
        }
        let x = screen.bounds().centered(panel.size_for(&lines)).x;
        panel.show(screen, Point::new(x, cell.height as i32 / 2), &lines, Align::Left);
    }
}

/// The look of notices, and of the shell's panels.
pub(crate) fn panel_style(cell: Size, palette: &Palette) -> Panel {
    let background = palette[Hue::Black].mix(palette[Hue::LightBlue], 0.12);
    Panel { cell, background, border: Some(palette[Hue::DarkGray]) }
}
