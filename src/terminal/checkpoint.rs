//! A copy of all that decides what later output does to the screen. alacritty's terminal cannot be
//! cloned, so what it keeps private is found out by trying it, and put back as a program would.

use std::iter::from_fn;
use std::ops::RangeInclusive;

use alacritty_terminal::event::EventListener;
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::{Column, Line};
use alacritty_terminal::term::TermMode;
use alacritty_terminal::term::cell::Cell;
use alacritty_terminal::term::color::{COUNT, Colors};
use alacritty_terminal::vte::ansi::{
    CharsetIndex, Handler, NamedMode, NamedPrivateMode, StandardCharset, TabulationClearMode,
};
use alacritty_terminal::{Grid, Term};

pub(super) struct Checkpoint {
    shown: Grid<Cell>,
    /// The primary screen behind the alternate one, or the reverse.
    hidden: Grid<Cell>,
    modes: TermMode,
    colors: Colors,
    scrolling_rows: RangeInclusive<usize>,
    tab_stops: Vec<usize>,
    charset: CharsetIndex,
}

impl Checkpoint {
    /// Leaves the terminal as it found it.
    pub fn of(term: &mut Term<impl EventListener>) -> Self {
        let (shown, modes, colors) = (term.grid().clone(), *term.mode(), *term.colors());
        term.swap_alt();
        let hidden = term.grid().clone();
        term.swap_alt();

        let (scrolling_rows, tab_stops) = (scrolling_rows(term), tab_stops(term));
        term.unset_private_mode(NamedPrivateMode::Origin.into());
        let charset = charset(term);
        if modes.contains(TermMode::ORIGIN) {
            term.set_private_mode(NamedPrivateMode::Origin.into());
        }
        term.grid_mut().clone_from(&shown);
        Self { shown, hidden, modes, colors, scrolling_rows, tab_stops, charset }
    }

    pub fn restore(&self, term: &mut Term<impl EventListener>) {
        term.reset_state();
        self.restore_modes(term);
        for index in 0..COUNT {
            match self.colors[index] {
                Some(color) => term.set_color(index, color),
                None => term.reset_color(index),
            }
        }
        term.clear_tabs(TabulationClearMode::All);
        for &column in &self.tab_stops {
            term.goto_col(column);
            term.set_horizontal_tabstop();
        }
        // A region of the last row alone can only be asked for with a bottom below the screen.
        let (top, bottom) = (self.scrolling_rows.start() + 1, self.scrolling_rows.end() + 1);
        term.set_scrolling_region(top, Some(bottom.max(top + 1)));
        term.set_active_charset(self.charset);

        if !self.modes.contains(TermMode::ALT_SCREEN) {
            term.swap_alt();
        }
        term.grid_mut().clone_from(&self.hidden);
        term.swap_alt();
        term.grid_mut().clone_from(&self.shown);
    }

    fn restore_modes(&self, term: &mut impl Handler) {
        for (flag, mode) in [
            (TermMode::SHOW_CURSOR, NamedPrivateMode::ShowCursor),
            (TermMode::LINE_WRAP, NamedPrivateMode::LineWrap),
            (TermMode::ORIGIN, NamedPrivateMode::Origin),
        ] {
            match self.modes.contains(flag) {
                true => term.set_private_mode(mode.into()),
                false => term.unset_private_mode(mode.into()),
            }
        }
        for (flag, mode) in [
            (TermMode::INSERT, NamedMode::Insert),
            (TermMode::LINE_FEED_NEW_LINE, NamedMode::LineFeedNewLine),
        ] {
            if self.modes.contains(flag) {
                term.set_mode(mode.into());
            }
        }
    }
}

/// In origin mode, the cursor cannot leave them.
fn scrolling_rows(term: &mut Term<impl EventListener>) -> RangeInclusive<usize> {
    term.set_private_mode(NamedPrivateMode::Origin.into());
    let [top, bottom] = [0, term.bottommost_line().0].map(|row| {
        term.goto(row, 0);
        term.grid().cursor.point.line.0 as usize
    });
    top..=bottom
}

fn tab_stops(term: &mut Term<impl EventListener>) -> Vec<usize> {
    term.goto_col(term.last_column().0);
    let step_back = || {
        let from = term.grid().cursor.point.column.0;
        term.move_backward_tabs(1);
        Some(term.grid().cursor.point.column.0).filter(|&to| to != from)
    };
    from_fn(step_back).collect()
}

/// Only the first two can be shifted in.
fn charset(term: &mut Term<impl EventListener>) -> CharsetIndex {
    term.configure_charset(CharsetIndex::G0, StandardCharset::Ascii);
    term.configure_charset(CharsetIndex::G1, StandardCharset::SpecialCharacterAndLineDrawing);
    term.goto(0, 0);
    term.input('q');
    if term.grid()[Line(0)][Column(0)].c == 'q' { CharsetIndex::G0 } else { CharsetIndex::G1 }
}
