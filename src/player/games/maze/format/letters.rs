//! A file's bytes as codes, each with its place and the colours that escapes have given it.

use std::ops::Range;

use runegrid::artwork::Sgr;

use super::Code;

#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub code: Code,
    pub colors: Sgr,
    pub bytes: Range<usize>,
}

/// An iterator over a file's letters. CRLF counts as one letter.
#[derive(Clone)]
pub struct Letters<'a> {
    bytes: &'a [u8],
    colors: Sgr,
    pub offset: usize,
    /// The line of the next letter, from 1.
    pub line: usize,
    /// The first line with a character that has no code, and so reads as a space.
    pub first_unknown: Option<usize>,
}

impl<'a> Letters<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let offset = if bytes.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
        Self { bytes, colors: Sgr::default(), offset, line: 1, first_unknown: None }
    }

    /// Consumes the next letter if its code passes a test.
    pub fn take_if(&mut self, is_wanted: impl Fn(u8) -> bool) -> Option<u8> {
        let mut ahead = self.clone();
        let code = ahead.next().map(|letter| letter.code.0).filter(|&code| is_wanted(code))?;
        *self = ahead;
        Some(code)
    }

    fn follow_escapes(&mut self) {
        while let Some(rest) = self.bytes[self.offset..].strip_prefix(b"\x1b[") {
            let length = rest.iter().take_while(|byte| matches!(byte, b'0'..=b'?')).count();
            let Some(&last @ b'@'..=b'~') = rest.get(length) else { return };
            if last == b'm' {
                self.colors.apply(&rest[..length]);
            }
            self.offset += length + 3;
        }
    }
}

impl Iterator for Letters<'_> {
    type Item = Letter;

    fn next(&mut self) -> Option<Letter> {
        self.follow_escapes();
        let (start, rest) = (self.offset, &self.bytes[self.offset..]);
        let chunk = rest[..rest.len().min(4)].utf8_chunks().next()?;
        let character = chunk.valid().chars().next();
        let length = character.map_or(chunk.invalid().len(), char::len_utf8);
        self.offset += length + usize::from(rest.starts_with(b"\r\n"));
        let code = character.and_then(Code::of).unwrap_or_else(|| {
            self.first_unknown.get_or_insert(self.line);
            Code::FLOOR
        });
        self.line += usize::from(code.ends_line());
        Some(Letter { code, colors: self.colors, bytes: start..self.offset })
    }
}
