//! A terminal with nothing attached: output goes in, and screens and replies come out.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use alacritty_terminal::Term;
use alacritty_terminal::event::{Event, EventListener, WindowSize};
use alacritty_terminal::grid::Dimensions;
use alacritty_terminal::index::Line;
use alacritty_terminal::term::cell::Cell as TermCell;
use alacritty_terminal::term::{Config, Osc52};
use alacritty_terminal::vte::ansi::{Handler, Processor, Rgb, Timeout};

use super::cells::{TermSize, TerminalColors};
use super::checkpoint::Checkpoint;
use super::cp437_switch::Cp437Switch;
use super::emoji::advance;
use super::escape_filter::{Chunk, EscapeFilter};
use super::phrase_matcher::PhraseMatcher;
use super::tile_links::TileLinks;
use super::{Encoding, InputModes, Snapshot};
use crate::grid::{Color, Palette, Size};

/// The most combining marks that a cell keeps.
const MAX_MARKS: usize = 16;
/// Output is taken in slices of this many bytes, which bounds what can pile up in between.
pub(super) const SLICE: usize = 4096;
/// How much earlier output is replayed to synchronise a new parser. Any escape in it is enough.
const RESYNC_BYTES: usize = 1 << 16;
/// A soft reset, in escapes that the parser knows: the attributes, the character sets, the origin
/// and the scrolling region around the saved cursor, and then the modes.
const SOFT_RESET: &[u8] =
    b"\x1b[m\x1b(B\x1b)B\x0f\x1b7\x1b[?6l\x1b[r\x1b8\x1b[?25h\x1b[4l\x1b[?7h\x1b[?1l\x1b>";

/// An xterm-like terminal without scrollback. A program cannot reach the clipboard through it, and
/// no reply holds text of the program's choosing.
///
/// ```
/// use runegrid::terminal::{Encoding, Terminal};
/// use runegrid::Size;
///
/// let mut terminal = Terminal::new(Size::new(8, 1), Encoding::Utf8);
/// let reply = terminal.feed(b"\x1b(0lqk\x1b[6n");
/// assert_eq!(terminal.snapshot().grid.to_text(), "┌─┐\n");
/// assert_eq!(reply, b"\x1b[1;4R");
/// ```
pub struct Terminal {
    /// The colours that the program's own changes start from.
    pub palette: Palette,
    /// Whether the output may set the size, with xterm's `CSI 8 ; rows ; columns t`. Recordings do so.
    pub obeys_resizes: bool,
    term: Term<Listener>,
    parser: Processor<Unsynchronized>,
    events: Receiver<Event>,
    encoding: Encoding,
    cp437_switch: Cp437Switch,
    escape_filter: EscapeFilter,
    tile_links: TileLinks,
    phrase_matcher: PhraseMatcher,
    /// At least as many as the characters printed since the marks were last trimmed.
    printed: usize,
    title: String,
    has_rung: bool,
}

impl Terminal {
    /// The fewest columns and rows.
    pub const MIN_SIZE: Size = Size::new(2, 1);
    /// The most columns and rows.
    pub const MAX_SIZE: Size = Size::new(1000, 500);

    /// A blank terminal, as near to `size` as the limits allow.
    pub fn new(size: Size, encoding: Encoding) -> Self {
        let config = Config { scrolling_history: 0, osc52: Osc52::Disabled, ..Config::default() };
        let (sender, events) = mpsc::channel();
        Self {
            palette: Palette::default(),
            obeys_resizes: false,
            term: Term::new(config, &within_limits(size), Listener(sender)),
            parser: Processor::new(),
            events,
            encoding,
            cp437_switch: Cp437Switch::default(),
            escape_filter: EscapeFilter::default(),
            tile_links: TileLinks::default(),
            phrase_matcher: PhraseMatcher::default(),
            printed: 0,
            title: String::new(),
            has_rung: false,
        }
    }

    /// Takes a program's output, cut anywhere, and returns the replies to its queries.
    pub fn feed(&mut self, output: &[u8]) -> Vec<u8> {
        let mut replies = Vec::new();
        for slice in output.chunks(SLICE) {
            self.cp437_switch.scan(slice);
            self.parse(&self.encoding().to_utf8(slice));
            while let Ok(event) = self.events.try_recv() {
                replies.extend(self.answer(event).unwrap_or_default().bytes());
            }
        }
        replies
    }

    /// Lets a program that prints `banner` switch to code page 437, as NetHack does with
    /// `IBMgraphics`. The switch comes at the first byte that UTF-8 never has, and lasts until
    /// `end` is printed.
    pub fn allow_cp437_between(&mut self, banner: &str, end: &str) {
        self.cp437_switch = Cp437Switch::new(banner, end);
    }

    fn encoding(&self) -> Encoding {
        if self.cp437_switch.is_on() { Encoding::Cp437 } else { self.encoding }
    }

    fn parse(&mut self, bytes: &[u8]) {
        self.phrase_matcher.scan(bytes);
        self.escape_filter.filter(bytes, |piece| match piece {
            Chunk::Bytes(bytes) => advance(&mut self.parser, &mut self.term, bytes),
            Chunk::Mark(mark) => {
                self.tile_links.apply(mark, &mut self.term.grid_mut().cursor.template)
            }
            Chunk::Repeat(times) => {
                self.parser.advance(&mut self.term, format!("\x1b[{times}b").as_bytes());
                self.printed += usize::from(times);
            }
            Chunk::Resize(size) if self.obeys_resizes => self.term.resize(within_limits(size)),
            Chunk::Resize(_) => {}
            Chunk::SoftReset => self.parser.advance(&mut self.term, SOFT_RESET),
        });
        self.printed += bytes.len();
        if self.printed > 16 * self.size().area().max(SLICE) {
            self.trim_marks();
        }
    }

    /// Removes surplus combining marks, because alacritty sets no limit on those in a cell.
    fn trim_marks(&mut self) {
        self.printed = 0;
        for line in 0..self.size().height as i32 {
            for cell in &mut self.term.grid_mut()[Line(line)][..] {
                if let Some(marks) = cell.zerowidth().filter(|marks| marks.len() > MAX_MARKS) {
                    let mut trimmed = TermCell { extra: None, ..cell.clone() };
                    marks[..MAX_MARKS].iter().for_each(|&mark| trimmed.push_zerowidth(mark));
                    *cell = trimmed;
                }
            }
        }
    }

    fn answer(&mut self, event: Event) -> Option<String> {
        match event {
            Event::PtyWrite(reply) => return Some(reply),
            Event::ColorRequest(index, format) => {
                let Color { r, g, b, .. } = self.colors().indexed(index);
                return Some(format(Rgb { r, g, b }));
            }
            Event::TextAreaSizeRequest(format) => return Some(format(window_size(self.size()))),
            Event::Title(title) => {
                self.title = title.chars().filter(|c| !c.is_control()).take(120).collect();
            }
            Event::ResetTitle => self.title.clear(),
            Event::Bell => self.has_rung = true,
            _ => {}
        }
        None
    }

    fn colors(&self) -> TerminalColors<'_> {
        TerminalColors { palette: &self.palette, changed: self.term.colors() }
    }

    /// Columns and rows.
    pub fn size(&self) -> Size {
        Size::new(self.term.columns() as u32, self.term.screen_lines() as u32)
    }

    /// Changes the columns and rows, to as near to `size` as the limits allow.
    pub fn resize(&mut self, size: Size) {
        self.term.resize(within_limits(size));
    }

    /// The screen as it is now.
    pub fn snapshot(&self) -> Snapshot {
        Snapshot::of(&self.term, self.size(), self.colors())
    }

    /// How the program wants its input just now.
    pub fn input_modes(&self) -> InputModes {
        InputModes { modes: *self.term.mode(), encoding: self.encoding }
    }

    /// The title that the program has set, without control characters.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Whether the bell has rung since this was last asked.
    pub fn take_bell(&mut self) -> bool {
        std::mem::take(&mut self.has_rung)
    }

    /// Watches for a phrase in the output from now on, however briefly it shows.
    pub fn watch(&mut self, phrase: &str) {
        self.phrase_matcher.watch(phrase);
    }

    /// How many bytes into the output a [watched](Self::watch) phrase last came.
    pub fn last_seen(&self, phrase: &str) -> Option<u64> {
        self.phrase_matcher.last_seen(phrase)
    }

    pub(super) fn save(&mut self) -> Saved {
        Saved {
            size: self.size(),
            term: Checkpoint::of(&mut self.term),
            cp437_switch: self.cp437_switch.clone(),
            escape_filter: self.escape_filter,
            phrase_matcher: self.phrase_matcher.clone(),
        }
    }

    /// Restores a state that was saved after this `output`.
    pub(super) fn restore(&mut self, saved: &Saved, output: &[u8]) {
        self.resize(saved.size);
        saved.term.restore(&mut self.term);
        self.cp437_switch = saved.cp437_switch.clone();
        (self.escape_filter, self.phrase_matcher) =
            (saved.escape_filter, saved.phrase_matcher.clone());
        // The parser cannot be cloned either, and may have been in the middle of a sequence.
        let lead_in = self.encoding().to_utf8(&output[output.len().saturating_sub(RESYNC_BYTES)..]);
        self.parser = Processor::new();
        self.parser.advance(&mut IgnoreEvents, &lead_in);
    }
}

pub(super) struct Saved {
    size: Size,
    term: Checkpoint,
    cp437_switch: Cp437Switch,
    escape_filter: EscapeFilter,
    phrase_matcher: PhraseMatcher,
}

fn within_limits(size: Size) -> TermSize {
    TermSize(size.max(Terminal::MIN_SIZE).min(Terminal::MAX_SIZE))
}

struct IgnoreEvents;

impl Handler for IgnoreEvents {}

/// A program is told of cells of 8x16 pixels, whatever the zoom.
pub(super) fn window_size(size: Size) -> WindowSize {
    let (num_cols, num_lines) = (size.width as u16, size.height as u16);
    WindowSize { num_cols, num_lines, cell_width: 8, cell_height: 16 }
}

struct Listener(Sender<Event>);

impl EventListener for Listener {
    fn send_event(&self, event: Event) {
        let _ = self.0.send(event);
    }
}

/// Has the parser hold nothing back for synchronized updates. A session does that, since it has a clock.
#[derive(Default)]
pub(super) struct Unsynchronized;

impl Timeout for Unsynchronized {
    fn set_timeout(&mut self, _: Duration) {}

    fn clear_timeout(&mut self) {}

    fn pending_timeout(&self) -> bool {
        false
    }
}
