//! The terminal's screen: its size in the runner's pixels, and what has been sent to it.

use std::io::{self, Write};

use crossterm::terminal::{self, BeginSynchronizedUpdate, EndSynchronizedUpdate, SetTitle};
use crossterm::{cursor, execute, queue};

use crate::grid::{AnsiDiff, ColorDepth, Lattice, Palette, Point, Rect, Screen, Size};

/// Apps lay themselves out in pixels, so each character counts as this many.
pub(super) const CHARACTER: Size = Size::new(10, 20);
/// The size of a terminal that does not know its own, as on a serial line.
const DEFAULT_SIZE: Size = Size::new(80, 24);
const MAX_SIZE: Size = Size::new(1600, 800);

/// The terminal's size in pixels.
pub(super) fn window_size() -> Size {
    let size = terminal::size().ok().map(|(columns, rows)| Size::new(columns.into(), rows.into()));
    size.filter(|size| size.area() > 0).unwrap_or(DEFAULT_SIZE).min(MAX_SIZE).times(CHARACTER)
}

/// The pixel that a character shows, and so the one that the mouse points at there.
pub(super) fn middle_pixel(column: u16, row: u16) -> Point {
    characters().pixels(Rect::new(column.into(), row.into(), 1, 1)).center()
}

fn characters() -> Lattice {
    Lattice::new(Point::default(), CHARACTER)
}

pub(super) struct Display {
    depth: Option<ColorDepth>,
    /// What the terminal shows, if that is known.
    shown: Option<Shown>,
}

struct Shown {
    palette: Palette,
    diff: AnsiDiff,
    cursor: Option<Point>,
}

impl Display {
    pub fn new() -> Self {
        let wants_color = std::env::var_os("NO_COLOR").is_none_or(|set| set.is_empty());
        Self { depth: ColorDepth::of_terminal().filter(|_| wants_color), shown: None }
    }

    /// Has the next frame sent whole.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    pub fn set_title(&self, title: &str) -> io::Result<()> {
        execute!(io::stdout(), SetTitle(title.replace(char::is_control, "\u{FFFD}")))
    }

    /// Sends what has changed, in one write.
    pub fn draw(&mut self, screen: &Screen, palette: Palette) -> io::Result<()> {
        self.shown.take_if(|shown| shown.palette != palette);
        let shown = self.shown.get_or_insert_with(|| Shown {
            palette,
            diff: AnsiDiff::new(self.depth, &palette),
            cursor: None,
        });
        let grid = screen.to_characters(CHARACTER);
        let changes = shown.diff.update(&grid);
        let cursor = screen.cursor().map(|cell| {
            characters().cell_at(Rect::at(cell.origin(), CHARACTER).center() - Point::new(1, 1))
        });
        let cursor = cursor.filter(|&at| grid.bounds().contains(at));
        if changes.is_empty() && cursor == shown.cursor {
            return Ok(());
        }
        shown.cursor = cursor;

        let mut bytes = Vec::new();
        queue!(bytes, BeginSynchronizedUpdate, cursor::Hide)?;
        bytes.extend(changes.bytes());
        if let Some(at) = cursor {
            queue!(bytes, cursor::MoveTo(at.x as u16, at.y as u16), cursor::Show)?;
        }
        queue!(bytes, EndSynchronizedUpdate)?;
        let mut out = io::stdout().lock();
        out.write_all(&bytes)?;
        out.flush()
    }
}
