//! A whole text with ANSI colours, on a grid just large enough for it.

use alacritty_terminal::Term;
use alacritty_terminal::event::VoidListener;
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::Line;
use alacritty_terminal::term::Config;
use alacritty_terminal::vte::ansi::Processor;

use super::cells::{TermSize, TerminalColors};
use super::emoji::advance;
use super::emulator::Unsynchronized;
use super::measure::{MAX_CURSOR_MOVE, TextTooLarge, measure};
use crate::grid::{Grid, Palette, Size};

impl Grid {
    /// Lays out text as a terminal would, in map cells: light grey on black unless coloured, with
    /// tabs every 8 columns. The grid is the widest line by the number of lines.
    ///
    /// ```
    /// use runegrid::{Color, Grid, Palette, Size};
    ///
    /// let grid = Grid::from_ansi("a\tb\n\x1b[38;2;95;175;255mc\n", &Palette::default())?;
    /// assert_eq!(grid.size(), Size::new(9, 2));
    /// assert_eq!(grid.get((0, 1)).map(|cell| cell.fg), Some(Color::hex(0x5FAFFF)));
    /// # Ok::<(), runegrid::terminal::TextTooLarge>(())
    /// ```
    pub fn from_ansi(text: &str, palette: &Palette) -> Result<Self, TextTooLarge> {
        let size = measure(text)?;
        let mut grid = Self::new(size);
        // A long text scrolls through the terminal, and rows are taken as they leave its top. The
        // spare column and row keep the last cell from wrapping and the last line from scrolling.
        let screen = Size::new(size.width.max(1) + 1, size.height.min(MAX_CURSOR_MOVE) + 1);
        let scrolling_history = size.height.saturating_sub(MAX_CURSOR_MOVE) as usize;
        let config = Config { scrolling_history, ..Config::default() };
        let mut term = Term::new(config, &TermSize(screen), VoidListener);
        let mut parser = <Processor<Unsynchronized>>::new();

        let mut rows = grid.rows_mut();
        let mut take = |term: &Term<VoidListener>, end: i32| {
            let colors = TerminalColors { palette, changed: term.colors() };
            for (line, row) in (term.topmost_line().0..end).zip(&mut rows) {
                colors.convert_row(&term.grid()[Line(line)][..], row);
            }
        };
        for line in text.split_inclusive(['\n', '\x0b', '\x0c']) {
            advance(&mut parser, &mut term, line.as_bytes());
            parser.advance(&mut term, b"\r");
            if term.history_size() >= 500 {
                take(&term, 0);
                term.grid_mut().clear_history();
            }
        }
        take(&term, screen.height as i32);
        Ok(grid)
    }
}
