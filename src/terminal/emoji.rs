//! Emoji sequences as one glyph in two cells. alacritty gives each character its own width, which
//! would spread a family over six cells and squeeze `❤️` into one.

use alacritty_terminal::Term;
use alacritty_terminal::event::EventListener;
use alacritty_terminal::index::Point;
use alacritty_terminal::term::TermMode;
use alacritty_terminal::term::cell::Flags;
use alacritty_terminal::vte::ansi::{Handler, Processor, Timeout};
use memchr::memchr3_iter;
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

const ZERO_WIDTH_JOINER: char = '\u{200D}';
const EMOJI_SELECTOR: char = '\u{FE0F}';
const IDEOGRAPHIC_SPACE: char = '\u{3000}';
/// A cell with this many characters after its first is not an emoji. The longest has nine.
pub(super) const MAX_JOINED: usize = 16;

/// Whether the `next` character makes one emoji of two cells with the `cluster` that a cell has.
pub(super) fn joins(cluster: &str, next: char) -> bool {
    if cluster.is_empty() || !may_join(cluster.chars().next_back(), next) {
        return false;
    }
    let joined = format!("{cluster}{next}");
    // After a joiner, the selector that makes the sequence two cells wide may be yet to come.
    let is_wide = cluster.ends_with(ZERO_WIDTH_JOINER) || joined.width() == 2;
    is_wide && joined.graphemes(true).nth(1).is_none()
}

/// A quick test that most characters fail.
fn may_join(last: Option<char>, next: char) -> bool {
    match next {
        // The ranges are the letters of flags, and the skin tones.
        EMOJI_SELECTOR | '\u{1F1E6}'..='\u{1F1FF}' | '\u{1F3FB}'..='\u{1F3FF}' => true,
        '\u{2190}'..='\u{21BF}'
        | '\u{2600}'..='\u{27BF}'
        | '\u{2B00}'..='\u{2B3F}'
        | '\u{1F000}'..='\u{1FAFF}' => last == Some(ZERO_WIDTH_JOINER),
        _ => false,
    }
}

/// Gives output to a terminal, and joins the emoji sequences in it.
pub(super) fn advance(
    parser: &mut Processor<impl Timeout>,
    term: &mut Term<impl EventListener>,
    mut bytes: &[u8],
) {
    while !bytes.is_empty() {
        // The rest of a cut character goes first and alone: the parser may otherwise drop the
        // character after it.
        while let [continuation @ 0x80..0xC0, rest @ ..] = bytes {
            parser.advance(&mut Joiner(term), &[*continuation]);
            bytes = rest;
        }
        // A character that may join is cut after its first byte, so that the joiner gets it.
        let lead = memchr3_iter(0xE2, 0xEF, 0xF0, bytes).find(|&at| may_start_joiner(&bytes[at..]));
        let (plain, rest) = bytes.split_at(lead.map_or(bytes.len(), |at| at + 1));
        parser.advance(term, plain);
        bytes = rest;
    }
}

/// Whether UTF-8 starts with a character in the ranges of [`may_join`], or near them.
fn may_start_joiner(bytes: &[u8]) -> bool {
    matches!(bytes, [0xE2, 0x86 | 0x98..=0x9E | 0xAC, ..] | [0xEF, 0xB8, ..] | [0xF0, 0x9F, ..])
}

/// Handles the last bytes of a character. They never end an escape sequence, so all they do is print.
struct Joiner<'a, T>(&'a mut Term<T>);

impl<T: EventListener> Handler for Joiner<'_, T> {
    fn input(&mut self, character: char) {
        let Some(at) = self.cell_joined_by(character) else { return self.0.input(character) };
        let cell = &mut self.0.grid_mut()[at];
        cell.push_zerowidth(character);
        if !cell.flags.contains(Flags::WIDE_CHAR) {
            self.widen(at);
        }
    }
}

impl<T: EventListener> Joiner<'_, T> {
    fn cell_joined_by(&self, next: char) -> Option<Point> {
        let at = self.before_cursor()?;
        let cell = &self.0.grid()[at];
        let marks = cell.zerowidth().unwrap_or_default();
        let is_joined = may_join(marks.last().copied(), next)
            && marks.len() < MAX_JOINED
            && joins(&[cell.c].iter().chain(marks).collect::<String>(), next);
        is_joined.then_some(at)
    }

    /// The first cell of the glyph before the cursor.
    fn before_cursor(&self) -> Option<Point> {
        let cursor = &self.0.grid().cursor;
        let mut at = cursor.point;
        if !cursor.input_needs_wrap {
            at.column.0 = at.column.checked_sub(1)?;
        }
        if self.0.grid()[at].flags.contains(Flags::WIDE_CHAR_SPACER) {
            at.column.0 = at.column.checked_sub(1)?;
        }
        Some(at)
    }

    /// Prints a wide character over a narrow cell, so that the terminal wraps and clears as it
    /// should, and then puts the cell's contents in its place.
    fn widen(&mut self, at: Point) {
        let mut cell = self.0.grid()[at].clone();
        let cursor = &mut self.0.grid_mut().cursor;
        (cursor.point, cursor.input_needs_wrap) = (at, false);
        if self.0.mode().contains(TermMode::INSERT) {
            self.0.delete_chars(1);
        }
        self.0.input(IDEOGRAPHIC_SPACE);
        // In the last column of a terminal that does not wrap, nothing was printed.
        if let Some(at) = self.before_cursor()
            && self.0.grid()[at].flags.contains(Flags::WIDE_CHAR)
        {
            cell.flags.insert(Flags::WIDE_CHAR);
            self.0.grid_mut()[at] = cell;
        }
    }
}
