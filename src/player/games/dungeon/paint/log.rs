//! The messages: the latest few under the map, or the whole history in its place.

use runegrid::{Grid, Hue, Palette, Pen, Point, Size, text_width, wrap};

use super::layout::LOG_ROWS;
use super::paper;
use crate::games::dungeon::rules::{Message, MessageLog, Tone};

/// The log's rows never hold more messages than this.
const MAX_LATEST: usize = 60;

/// Paints under the panel's top row, which is for hints. Earlier commands' messages are fainter.
pub fn paint_latest(grid: &mut Grid, log: &MessageLog, palette: &Palette) {
    let latest = log.messages.range(log.messages.len().saturating_sub(MAX_LATEST)..);
    let lines = flow(latest, grid.size());
    let rows = grid.size().height.min(LOG_ROWS).saturating_sub(1) as usize;
    for (y, line) in (1..).zip(&lines[lines.len().saturating_sub(rows)..]) {
        line.paint(grid, y, if line.page == log.page { 0.0 } else { 0.45 }, palette);
    }
}

/// Paints the history, scrolled back by some lines.
pub fn paint_history(grid: &mut Grid, log: &MessageLog, back: usize, palette: &Palette) {
    let (lines, rows) = (flow(&log.messages, grid.size()), history_rows(grid.size()));
    let first = lines.len().saturating_sub(rows).saturating_sub(back);
    for (y, line) in (1..).zip(lines.iter().skip(first).take(rows)) {
        line.paint(grid, y, 0.0, palette);
    }
}

/// How far the history can be scrolled in a panel of this size.
pub fn hidden_lines(log: &MessageLog, panel: Size) -> usize {
    flow(&log.messages, panel).len().saturating_sub(history_rows(panel))
}

/// The first row is for hints, and the last may overhang the window.
fn history_rows(panel: Size) -> usize {
    panel.height.saturating_sub(2) as usize
}

fn hue(tone: Tone) -> Hue {
    match tone {
        Tone::Plain => Hue::White,
        Tone::Good => Hue::LightGreen,
        Tone::Bad => Hue::LightRed,
        Tone::Notable => Hue::Yellow,
    }
}

struct Line<'a> {
    page: u32,
    width: u32,
    parts: Vec<(&'a str, Tone)>,
}

impl Line<'_> {
    fn paint(&self, grid: &mut Grid, y: i32, faintness: f32, palette: &Palette) {
        let mut at = Point::new(0, y);
        for &(text, tone) in &self.parts {
            // Older messages must stay readable, so they cannot be much darker. They are made
            // greyer as well.
            let color = palette[hue(tone)].mix(palette[Hue::LightGray], faintness);
            let color = color.mix(paper(palette), 0.7 * faintness);
            at = grid.print(at + Point::new(1, 0), text, Pen::text(color));
        }
    }
}

/// Breaks the log into lines. The messages of one command share a line where they fit.
fn flow<'a>(messages: impl IntoIterator<Item = &'a Message>, panel: Size) -> Vec<Line<'a>> {
    let room = panel.width.saturating_sub(2);
    let mut lines: Vec<Line> = Vec::new();
    for message in messages {
        for text in wrap(&message.text, room) {
            let (page, width, part) = (message.page, text_width(text), (text, message.tone));
            match lines.last_mut() {
                Some(line) if line.page == page && line.width + 1 + width <= room => {
                    line.width += 1 + width;
                    line.parts.push(part);
                }
                _ => lines.push(Line { page, width, parts: vec![part] }),
            }
        }
    }
    lines
}
