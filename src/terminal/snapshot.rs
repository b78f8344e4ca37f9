//! A terminal's screen at one moment, with what a host needs to tell a map from prose.

use alacritty_terminal::Term;
use alacritty_terminal::index::Line;
use alacritty_terminal::term::TermMode;
use alacritty_terminal::term::cell::{Cell as TermCell, Flags};
use alacritty_terminal::vte::ansi::{Color as TermColor, NamedColor};

use super::TileMark;
use super::cells::TerminalColors;
use super::tile_links::TileLinks;
use crate::grid::{Grid, Point, Size};

/// A terminal's screen at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    /// The screen as map cells, without the cursor.
    pub grid: Grid,
    /// Where the cursor is, even when hidden.
    pub cursor: Point,
    /// Whether the program wants the cursor seen.
    pub shows_cursor: bool,
    attributes: Vec<CellAttributes>,
}

/// How a cell was printed, whatever the palette made of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellAttributes {
    /// The foreground's number among the 256, with bold as bright and the default as 7. A 24-bit
    /// colour has none.
    pub ink: Option<u8>,
    /// Whether its colours are swapped.
    pub is_reversed: bool,
    /// What NetHack said that it is.
    pub mark: Option<TileMark>,
}

impl Snapshot {
    pub(super) fn of<T>(term: &Term<T>, size: Size, colors: TerminalColors) -> Self {
        let (mut grid, mut attributes) = (Grid::new(size), Vec::with_capacity(size.area()));
        for (y, cells) in (0..).zip(grid.rows_mut()) {
            let row = &term.grid()[Line(y)][..];
            colors.convert_row(row, cells);
            attributes.extend(row.iter().map(CellAttributes::of));
        }
        let cursor = term.grid().cursor.point;
        let cursor = Point::new(cursor.column.0 as i32, cursor.line.0);
        Self { grid, cursor, shows_cursor: term.mode().contains(TermMode::SHOW_CURSOR), attributes }
    }

    /// How the cell at a position was printed; the default, outside the grid.
    #[inline]
    pub fn attributes(&self, at: Point) -> CellAttributes {
        let index = self.grid.size().index_of(at);
        index.and_then(|index| self.attributes.get(index)).copied().unwrap_or_default()
    }
}

impl CellAttributes {
    fn of(cell: &TermCell) -> Self {
        let bright = if cell.flags.contains(Flags::BOLD) { 8 } else { 0 };
        let ink = match cell.fg {
            TermColor::Named(NamedColor::Foreground) => Some(7 | bright),
            TermColor::Named(name) => u8::try_from(name as usize).ok().map(|ink| ink | bright),
            TermColor::Indexed(ink) => Some(ink),
            TermColor::Spec(_) => None,
        };
        let mark = cell.hyperlink().and_then(|link| TileLinks::read(&link));
        Self { ink, is_reversed: cell.flags.contains(Flags::INVERSE), mark }
    }
}
