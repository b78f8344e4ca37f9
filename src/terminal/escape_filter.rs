//! Filters a program's output before it reaches the parser. It handles escapes that the parser
//! would drop, such as NetHack's for tiles, and sequences that would cost it memory or time without bound.

use memchr::{memchr, memrchr};

use crate::grid::Size;

const ESC: u8 = 0x1B;
/// The longest operating system command, such as a title. The rest of one is dropped.
const LONGEST_COMMAND: usize = 2048;
/// The most times that a character can be repeated by one escape.
const MAX_REPEATS: u16 = 4096;

/// What NetHack's `vt_tiledata` escape said of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TileMark {
    /// The number of the game's own tile.
    pub tile: u16,
    /// The game's flags for it. The older form of the escape, from servers of 3.4.3, has none.
    pub flags: Option<u16>,
    /// Whether a host added it, to only some of the map's cells. See [`Self::hint`].
    pub is_hint: bool,
}

impl TileMark {
    /// The output that prints a symbol with a hint. Other terminals ignore the escapes around it.
    pub fn hint(tile: u16, flags: u16, symbol: char) -> String {
        format!("\x1b[9;{tile};{flags}z{symbol}\x1b[9z")
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Chunk<'a> {
    /// For the parser.
    Bytes(&'a [u8]),
    /// What holds for the cells that are printed from now on.
    Mark(Option<TileMark>),
    /// The last character is to be repeated, in place of the unfinished escape that asked for more.
    Repeat(u16),
    /// The program asks for these columns and rows.
    Resize(Size),
    /// The program asks for a soft reset (DECSTR).
    SoftReset,
}

#[derive(Clone, Copy, Default)]
enum State {
    #[default]
    Text,
    Escape,
    /// In a control sequence, with this parameter being read.
    Control {
        parameters: [u16; 4],
        last: usize,
    },
    /// In a control sequence, after `!`.
    Exclamation,
    /// In an operating system command, of this many bytes so far.
    Command(usize),
    /// In another sequence, or after it. The parser must see the next escape, which may end it.
    Other,
}

/// Follows the output across reads. It holds no bytes back, so a split escape delays nothing.
#[derive(Clone, Copy, Default)]
pub(super) struct EscapeFilter(State);

impl EscapeFilter {
    pub fn filter<'a>(&mut self, bytes: &'a [u8], mut take: impl FnMut(Chunk<'a>)) {
        let (mut state, mut start, mut at) = (self.0, 0, 0);
        if !matches!(state, State::Command(_)) && is_ordinary(bytes) {
            // An escape starts afresh, so only the last can matter to the next read.
            at = memrchr(ESC, bytes).unwrap_or(0);
        }
        while let Some(&byte) = bytes.get(at) {
            at += 1;
            match (&mut state, byte) {
                (_, ESC) => state = State::Escape,
                (State::Text | State::Other, _) if bytes.get(at) == Some(&ESC) => {}
                (State::Text | State::Other, _) => {
                    at += memchr(ESC, &bytes[at..]).unwrap_or(bytes.len() - at)
                }
                (State::Control { parameters, last }, b'0'..=b'9') => {
                    if let Some(number) = parameters.get_mut(*last) {
                        *number = followed_by(*number, byte);
                    }
                }
                (State::Control { last, .. }, b';' | b':') => *last = last.saturating_add(1),
                (&mut State::Control { parameters, last }, b'z' | b't') => {
                    if let Some(chunk) = parameters.get(..=last).and_then(|it| request(it, byte)) {
                        take(Chunk::Bytes(&bytes[start..at]));
                        take(chunk);
                        start = at;
                    }
                    state = State::Text;
                }
                (State::Control { .. }, b'!') => state = State::Exclamation,
                (State::Exclamation, b'p') => {
                    take(Chunk::Bytes(&bytes[start..at]));
                    take(Chunk::SoftReset);
                    (state, start) = (State::Text, at);
                }
                (State::Control { parameters: [(MAX_REPEATS..), ..], .. }, b'b') => {
                    take(Chunk::Bytes(&bytes[start..at - 1]));
                    take(Chunk::Repeat(MAX_REPEATS));
                    (state, start) = (State::Text, at);
                }
                (State::Command(_), 0x07) | (_, 0x18 | 0x1A) => state = State::Text,
                (State::Command(LONGEST_COMMAND), _) => {
                    take(Chunk::Bytes(&bytes[start..at - 1]));
                    start = at;
                }
                (State::Command(length), _) => *length += 1,
                // The parser obeys or skips these without leaving the sequence.
                (_, ..0x20 | 0x7F..) => {}
                (State::Escape, b'[') => state = State::Control { parameters: [0; 4], last: 0 },
                (State::Escape, b']') => state = State::Command(0),
                (State::Escape, b'P' | b'X' | b'^' | b'_') | (_, ..b'@') => state = State::Other,
                _ => state = State::Text,
            }
        }
        take(Chunk::Bytes(&bytes[start..]));
        self.0 = state;
    }
}

/// Whether no sequence that matters here can end or open in these bytes. It has no early exit, so
/// that it is vectorised: most output passes, at a fraction of the cost of following it.
fn is_ordinary(bytes: &[u8]) -> bool {
    let matters = |byte: u8| {
        (byte == b'z') | (byte == b'b') | (byte == b't') | (byte == b'p') | (byte == b']')
    };
    let can_lead = |byte: u8| (byte != b' ') & !(0x40..0x7F).contains(&byte);
    let Some((&first, rest)) = bytes.split_first() else { return true };
    let pairs = bytes.iter().zip(rest);
    !pairs.fold(matters(first), |found, (&lead, &byte)| found | can_lead(lead) & matters(byte))
}

fn followed_by(number: u16, digit: u8) -> u16 {
    number.saturating_mul(10).saturating_add((digit - b'0').into())
}

/// What a control sequence with these parameters and this final byte asks for.
fn request(parameters: &[u16], end: u8) -> Option<Chunk<'static>> {
    let mark = |tile, flags, is_hint| Chunk::Mark(Some(TileMark { tile, flags, is_hint }));
    Some(match (parameters, end) {
        (&[1, 0, tile, flags], b'z') => mark(tile, Some(flags), false),
        (&[1, 0, tile], b'z') => mark(tile, Some(0), false),
        (&[0, tile], b'z') => mark(tile, None, false),
        (&[9, tile, flags], b'z') => mark(tile, Some(flags), true),
        ([1, 1] | [1] | [9], b'z') => Chunk::Mark(None),
        (&[8, rows @ 1..=u16::MAX, columns @ 1..=u16::MAX], b't') => {
            Chunk::Resize(Size::new(columns.into(), rows.into()))
        }
        _ => return None,
    })
}
