//! Finding how large a terminal must be to hold a text without wrapping or scrolling, and how much
//! work it would have with it.

use alacritty_terminal::vte::ansi::{
    ClearMode, Handler, LineClearMode, Mode, NamedMode, NamedPrivateMode, PrivateMode, Processor,
};
use unicode_width::UnicodeWidthChar;

use super::emoji::{MAX_JOINED, joins};
use super::emulator::Unsynchronized;
use crate::grid::Size;

/// How far an escape sequence can send the cursor. Programs ask for 999 or 9999 to mean "the edge".
pub(super) const MAX_CURSOR_MOVE: u32 = 1000;
const MAX_CELLS: usize = 1 << 25;
/// The limit on work, in cells that are erased or moved. It takes a few seconds to reach. Printing
/// a cell counts as more than one.
const MAX_WORK: u64 = 1 << 32;
const PRINTING: u64 = 16;
/// The limits are checked after this many bytes at a time.
const STRIDE: usize = 4096;

/// A text whose widest line times its number of lines is over 33 million cells, or whose escape
/// sequences rewrite over 4 billion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the text is {0} cells, {limit}: split it", limit = self.limit())]
pub struct TextTooLarge(pub Size);

impl TextTooLarge {
    fn limit(self) -> &'static str {
        match has_too_many_cells(self.0) {
            true => "over the limit of 33 million",
            false => "and its escapes rewrite over the limit of 4 billion",
        }
    }
}

/// Empty lines are shown a cell wide.
fn has_too_many_cells(size: Size) -> bool {
    size.max(Size::new(1, 1)).area() > MAX_CELLS
}

/// The widest line and the number of lines, in cells. A final line feed adds no line.
pub(super) fn measure(mut text: &str) -> Result<Size, TextTooLarge> {
    let (mut meter, mut parser) = (SizeMeter::default(), <Processor<Unsynchronized>>::new());
    while !text.is_empty() && meter.work() <= MAX_WORK {
        let (stride, rest) = text.split_at(text.floor_char_boundary(STRIDE));
        parser.advance(&mut meter, stride.as_bytes());
        text = rest;
    }
    let fits = !has_too_many_cells(meter.size) && meter.work() <= MAX_WORK;
    fits.then_some(meter.size).ok_or(TextTooLarge(meter.size))
}

#[derive(Default)]
struct SizeMeter {
    column: u32,
    row: u32,
    saved: (u32, u32),
    size: Size,
    /// The glyph that was printed last, and its first column.
    cluster: String,
    cluster_start: u32,
    /// The column and row that it left the cursor at.
    cluster_end: (u32, u32),
    printed: u64,
    /// How many times a whole row, or the whole screen, may be gone over.
    row_sweeps: u64,
    screen_sweeps: u64,
    is_inserting: bool,
}

impl SizeMeter {
    fn work(&self) -> u64 {
        let rows =
            self.row_sweeps + self.screen_sweeps * u64::from(self.size.height.min(MAX_CURSOR_MOVE));
        rows.saturating_mul(self.size.width.into()).saturating_add(self.printed * PRINTING)
    }

    fn cover(&mut self, column: u32) {
        self.column = column;
        self.size = self.size.max(Size::new(column, self.row.saturating_add(1)));
    }
}

fn reach(distance: usize) -> u32 {
    distance.min(MAX_CURSOR_MOVE as usize - 1) as u32
}

/// Handlers that only add to a count.
macro_rules! sweeps {
    ($count:ident: $($handler:ident($($argument:ty)?)),+) => {
        $(fn $handler(&mut self $(, _: $argument)?) {
            self.$count += 1;
        })+
    };
}

impl Handler for SizeMeter {
    fn input(&mut self, character: char) {
        self.printed += 1;
        self.row_sweeps += u64::from(self.is_inserting);
        let width = character.width().unwrap_or(0) as u32;
        let follows = self.cluster_end == (self.column, self.row);
        let has_room = follows
            && (width == 0 || !character.is_ascii())
            && self.cluster.chars().count() <= MAX_JOINED;
        let is_joined = has_room && joins(&self.cluster, character);
        if !is_joined && (width > 0 || !has_room) {
            self.cluster.clear();
            self.cluster_start = self.column;
        }
        self.cluster.push(character);
        self.cover(match is_joined {
            true => self.cluster_start.saturating_add(2),
            false => self.column.saturating_add(width),
        });
        self.cluster_end = (self.column, self.row);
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

    fn set_mode(&mut self, mode: Mode) {
        self.is_inserting |= mode == NamedMode::Insert.into();
    }

    fn unset_mode(&mut self, mode: Mode) {
        self.is_inserting &= mode != NamedMode::Insert.into();
    }

    fn set_private_mode(&mut self, mode: PrivateMode) {
        use NamedPrivateMode::{ColumnMode, SwapScreenAndSetRestoreCursor};
        let clears = [ColumnMode.into(), SwapScreenAndSetRestoreCursor.into()].contains(&mode);
        self.screen_sweeps += u64::from(clears);
    }

    fn unset_private_mode(&mut self, mode: PrivateMode) {
        self.set_private_mode(mode);
    }

    sweeps!(row_sweeps: clear_line(LineClearMode), erase_chars(usize), insert_blank(usize));
    sweeps!(row_sweeps: delete_chars(usize), move_forward_tabs(u16), move_backward_tabs(u16));
    sweeps!(screen_sweeps: clear_screen(ClearMode), insert_blank_lines(usize), delete_lines(usize));
    sweeps!(screen_sweeps: scroll_up(usize), scroll_down(usize), reset_state(), decaln());
}
