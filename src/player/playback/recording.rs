//! A recording, with the size and the encoding that it needs.

use anyhow::Result;
use runegrid::Size;
use runegrid::terminal::{Encoding, Terminal, Ttyrec, needed_size};

use super::asciicast;
use crate::files::{Contents, FileKind, Guess, TextEncoding, guess_encoding};

/// How much output is searched for a resize escape, and how much is examined to infer the size and
/// the encoding.
const HEADER_BYTES: usize = 256;
const EXAMINED_BYTES: usize = 64 << 20;
const LEAST_SIZE: Size = Size::new(80, 24);

pub struct Recording {
    pub ttyrec: Ttyrec,
    pub size: Size,
    pub encoding: Encoding,
    /// Whether some of it is in an encoding that the player must name.
    pub has_unknown_text: bool,
}

impl Recording {
    pub fn read(Contents { kind, bytes }: Contents, given: Option<TextEncoding>) -> Result<Self> {
        let is_asciicast = kind == FileKind::Asciicast;
        let mut ttyrec = if is_asciicast { asciicast::read(&bytes)? } else { Ttyrec::new(bytes)? };
        let given = given.filter(|_| !is_asciicast);
        if let Some(other) = given.filter(|it| it.for_terminal().is_none()) {
            ttyrec = decoded(&ttyrec, other);
        }
        let output = ttyrec.output(ttyrec.frames());
        let start = |length: usize| &output[..output.len().min(length)];
        let guess = given.is_none().then(|| guess_encoding(start(EXAMINED_BYTES)));
        let encoding = match guess {
            Some(Guess::Cp437) => Encoding::Cp437,
            _ => given.and_then(TextEncoding::for_terminal).unwrap_or_default(),
        };
        let needed = || {
            let decoded = (encoding == Encoding::Cp437)
                .then(|| TextEncoding::CP437.decode(start(EXAMINED_BYTES)));
            needed_size(decoded.as_ref().map_or(start(EXAMINED_BYTES), String::as_bytes))
                .max(LEAST_SIZE)
        };
        let size = stated_size(start(HEADER_BYTES)).unwrap_or_else(needed);
        Ok(Self { ttyrec, size, encoding, has_unknown_text: guess == Some(Guess::Unknown) })
    }
}

fn decoded(ttyrec: &Ttyrec, encoding: TextEncoding) -> Ttyrec {
    let (mut decoded, mut decode) = (Ttyrec::default(), encoding.decoder());
    for (time, output) in (0..).map_while(|index| ttyrec.frame(index)) {
        decoded.push(time, &decode(output));
    }
    decoded
}

fn stated_size(output: &[u8]) -> Option<Size> {
    let mut terminal = Terminal::new(Terminal::MIN_SIZE, Encoding::Utf8);
    terminal.obeys_resizes = true;
    terminal.feed(output);
    Some(terminal.size()).filter(|&size| size != Terminal::MIN_SIZE)
}
