//! Working out the size of the terminal that some output was written for.

use alacritty_terminal::vte::ansi::{Handler, Processor};
use unicode_width::UnicodeWidthChar;

use super::emulator::Unsynchronized;
use crate::grid::Size;

/// A position this far out is a program asking for the edge, wherever that is.
const BEYOND: Size = Size::new(500, 250);

/// The least size that holds all the text which a program has placed itself. Lines that simply follow
/// one another would wrap and scroll in any terminal, so they do not count.
///
/// ```
/// use runegrid::{Size, terminal::needed_size};
///
/// assert_eq!(needed_size(b"\x1b[30;95Hcorner\x1b[999;999H"), Size::new(100, 30));
/// ```
pub fn needed_size(output: &[u8]) -> Size {
    let mut extent = Extent::default();
    <Processor<Unsynchronized>>::new().advance(&mut extent, output);
    extent.size
}

#[derive(Default)]
struct Extent {
    column: u32,
    /// Whether the program has moved the cursor to the row that it is on.
    is_placed: bool,
    size: Size,
}

impl Extent {
    fn reach_row(&mut self, rows: u32) {
        if rows < BEYOND.height {
            self.size.height = self.size.height.max(rows);
        }
    }
}

impl Handler for Extent {
    fn input(&mut self, character: char) {
        self.column = self.column.saturating_add(character.width().unwrap_or(0) as u32);
        if self.is_placed && self.column < BEYOND.width {
            self.size.width = self.size.width.max(self.column);
        }
    }

    fn goto(&mut self, row: i32, column: usize) {
        self.goto_line(row);
        self.goto_col(column);
    }

    fn goto_line(&mut self, row: i32) {
        // A shell goes to the top row when it clears the screen, and then lets its lines wrap.
        self.is_placed = row > 0;
        self.reach_row(row.max(0) as u32 + 1);
    }

    fn goto_col(&mut self, column: usize) {
        self.column = column as u32;
        self.is_placed |= column > 0;
    }

    fn move_forward(&mut self, columns: usize) {
        self.column = self.column.saturating_add(columns as u32);
    }

    fn move_backward(&mut self, columns: usize) {
        self.column = self.column.saturating_sub(columns as u32);
    }

    fn backspace(&mut self) {
        self.move_backward(1);
    }

    fn carriage_return(&mut self) {
        self.column = 0;
    }

    fn linefeed(&mut self) {
        self.is_placed = false;
    }

    fn set_scrolling_region(&mut self, _top: usize, bottom: Option<usize>) {
        self.reach_row(bottom.unwrap_or(0) as u32);
    }
}
