//! The row of controls under a recording.

use std::time::Duration;

use runegrid::{Cell, Grid, Hue, Palette, Pen, Rect, text_width};

use super::Transport;

impl Transport {
    /// Paints a grid of one row, and returns the cells of the time line.
    pub(super) fn paint_bar(&self, grid: &mut Grid, palette: &Palette) -> Rect {
        let paper = palette[Hue::Black].mix(palette[Hue::DarkGray], 0.3);
        grid.fill(grid.bounds(), Cell::blank(paper));
        let state = if self.is_playing { "playing" } else { "paused" };
        let length = clock(self.length());
        let (now, speed) = (clock(self.now), format!("{}x", self.speed));
        let status = format!(" {state:<7} {speed:>6} {now:>0$} / {length} ", length.len());
        let left = grid.print((0, 0), &status, Pen::text(palette[Hue::White])).x;
        let hint = " F1 keys ";
        let right = (grid.bounds().right() - text_width(hint) as i32).max(left);
        grid.print((right, 0), hint, Pen::text(palette[Hue::LightGray]));

        let line = Rect::spanning(left..right, 0..1);
        let played = self.now.div_duration_f64(self.length()) * f64::from(line.width);
        for at in line.points() {
            let hue = if f64::from(at.x - left) < played { Hue::LightCyan } else { Hue::DarkGray };
            grid.print(at, "═", Pen::text(palette[hue]));
        }
        for (mark, bracket) in [(self.marks.from, "["), (self.marks.to, "]")] {
            let Some(time) = mark else { continue };
            let x = time.div_duration_f64(self.length()) * f64::from(line.width.saturating_sub(1));
            grid.print((left + x as i32, 0), bracket, Pen::text(palette[Hue::Yellow]));
        }
        line
    }
}

fn clock(time: Duration) -> String {
    match time.as_secs() {
        seconds @ ..3600 => format!("{}:{:02}", seconds / 60, seconds % 60),
        seconds => format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60),
    }
}
