//! Finding how large a terminal must be to hold a text without wrapping or scrolling.

use alacritty_terminal::vte::ansi::{Handler, Processor};
use unicode_width::UnicodeWidthChar;

use crate::grid::Size;

/// How far an escape sequence can send the cursor. Programs ask for 999 or 9999 to mean "the edge".
pub(super) const REACH: u32 = 1000;

/// The widest line and the number of lines, in cells. A final line feed adds no line.
pub(super) fn measure(text: &str) -> Size {
    let (mut ruler, mut parser) = (Ruler::default(), <Processor>::new());
    parser.advance(&mut ruler, text.as_bytes());
    parser.stop_sync(&mut ruler);
    ruler.size
}

#[derive(Default)]
struct Ruler {
    column: u32,
    row: u32,
    saved: (u32, u32),
    size: Size,
}

impl Ruler {
    fn cover(&mut self, column: u32) {
        self.column = column;
        self.size = self.size.max(Size::new(column, self.row.saturating_add(1)));
    }
}

fn reach(distance: usize) -> u32 {
    distance.min(REACH as usize - 1) as u32
}

impl Handler for Ruler {
    fn input(&mut self, character: char) {
        self.cover(self.column.saturating_add(character.width().unwrap_or(0) as u32));
    }

    fn put_tab(&mut self, count: u16) {
        self.cover((self.column / 8 + u32::from(count)).saturating_mul(8));
    }

    fn linefeed(&mut self) {
        self.cover(0);
        self.row = self.row.saturating_add(1);
    }

    fn carriage_return(&mut self) {
        self.column = 0;
    }

    fn backspace(&mut self) {
        self.move_backward(1);
    }

    fn goto(&mut self, row: i32, column: usize) {
        self.goto_line(row);
        self.goto_col(column);
    }

    fn goto_line(&mut self, row: i32) {
        self.row = reach(row.max(0) as usize);
    }

    fn goto_col(&mut self, column: usize) {
        self.column = reach(column);
    }

    fn move_up(&mut self, rows: usize) {
        self.row = self.row.saturating_sub(reach(rows));
    }

    fn move_down(&mut self, rows: usize) {
        self.row = self.row.saturating_add(reach(rows));
    }

    fn move_forward(&mut self, columns: usize) {
        self.column = self.column.saturating_add(reach(columns));
    }

    fn move_backward(&mut self, columns: usize) {
        self.column = self.column.saturating_sub(columns as u32);
    }

    fn move_down_and_cr(&mut self, rows: usize) {
        self.move_down(rows);
        self.carriage_return();
    }

    fn move_up_and_cr(&mut self, rows: usize) {
        self.move_up(rows);
        self.carriage_return();
    }

    fn save_cursor_position(&mut self) {
        self.saved = (self.column, self.row);
    }

    fn restore_cursor_position(&mut self) {
        (self.column, self.row) = self.saved;
    }
}
