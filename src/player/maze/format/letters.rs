//! A file's bytes as codes, each with its place and the colours that escapes have given it.

use std::ops::Range;

use runegrid::{Color, Palette};

use super::Code;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AnsiColor {
    Ansi(u8),
    Exact(Color),
}

impl AnsiColor {
    pub fn color(self, palette: &Palette) -> Color {
        match self {
            Self::Ansi(index) => palette.ansi(index),
            Self::Exact(color) => color,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Inks {
    fg: Option<AnsiColor>,
    pub bg: Option<AnsiColor>,
    is_bold: bool,
}

impl Inks {
    pub fn fg(self) -> Option<AnsiColor> {
        match self.fg {
            Some(AnsiColor::Ansi(index @ 0..8)) if self.is_bold => Some(AnsiColor::Ansi(index + 8)),
            ink => ink,
        }
    }

    /// Follows the parameters of an SGR escape.
    fn select(&mut self, parameters: &str) {
        // The form with colons has an empty colour space before its channels.
        let parameters = parameters.replace(":2::", ":2:");
        let number = |text: &str| if text.is_empty() { 0 } else { text.parse().unwrap_or(u8::MAX) };
        let mut numbers = parameters.split([';', ':']).map(number);
        while let Some(number) = numbers.next() {
            let mut extended = || match numbers.next()? {
                5 => Some(AnsiColor::Ansi(numbers.next()?)),
                2 => Some(AnsiColor::Exact(Color::rgb(
                    numbers.next()?,
                    numbers.next()?,
                    numbers.next()?,
                ))),
                _ => None,
            };
            match number {
                0 => *self = Self::default(),
                1 | 22 => self.is_bold = number == 1,
                30..=37 => self.fg = Some(AnsiColor::Ansi(number - 30)),
                40..=47 => self.bg = Some(AnsiColor::Ansi(number - 40)),
                90..=97 => self.fg = Some(AnsiColor::Ansi(number - 82)),
                100..=107 => self.bg = Some(AnsiColor::Ansi(number - 92)),
                38 => self.fg = extended(),
                48 => self.bg = extended(),
                39 => self.fg = None,
                49 => self.bg = None,
                _ => {}
            }
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Letter {
    pub code: Code,
    pub inks: Inks,
    pub bytes: Range<usize>,
}

/// Reads letters one by one. CRLF is one.
#[derive(Clone)]
pub struct Letters<'a> {
    bytes: &'a [u8],
    inks: Inks,
    pub offset: usize,
    /// The line of the next letter, from 1.
    pub line: usize,
    /// The first line with a character that has no code, and so reads as a space.
    pub first_unknown: Option<usize>,
}

impl<'a> Letters<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let offset = if bytes.starts_with("\u{FEFF}".as_bytes()) { 3 } else { 0 };
        Self { bytes, inks: Inks::default(), offset, line: 1, first_unknown: None }
    }

    /// Takes the next letter, if its code is wanted.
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
                self.inks.select(&String::from_utf8_lossy(&rest[..length]));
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
        Some(Letter { code, inks: self.inks, bytes: start..self.offset })
    }
}
