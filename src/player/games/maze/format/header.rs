//! The first line of a maze: its size, flags and arguments.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, bail, ensure};
use runegrid::Size;

use super::Code;
use super::letters::Letters;
use crate::games::maze::heading::Heading;

const LONGEST_SIDE: u64 = 256;
const MAX_LEVELS: u64 = 1000;
const MAX_CELLS: u64 = 1 << 20;

const NUMBERS: &str = "CHERO RHERO CFRUIT RFRUIT CGHOST RGHOST COGHOST ROGHOST RTOP GHOSTS \
                       CMSG RMSG CMSG2 RMSG2 FLIP_TO";
const TEXTS: &str = "READY GAMEOVER PLAYER1 PLAYER2 ABOUT NOTE FIXME \
                     WALL_COLORS MORTAR_COLORS DOT_COLORS PELLET_COLORS";

pub struct Header {
    pub levels: usize,
    pub size: Size,
    /// The byte range of the size in the file.
    pub size_bytes: Range<usize>,
    pub flags: u64,
    pub heading: Heading,
    /// The byte offset at which another argument can be appended.
    pub end: usize,
    /// The arguments that are lists of numbers, and where each is written.
    pub numbers: BTreeMap<String, (Vec<f64>, Range<usize>)>,
    pub texts: BTreeMap<String, Vec<u8>>,
}

impl Header {
    /// Reads the number of levels and the size, which is enough to recognise a maze. It also
    /// returns the offset at which the size starts.
    pub fn dimensions(letters: &mut Letters) -> Option<([u64; 3], usize)> {
        skip_blanks(letters);
        let levels = digits(letters, 10, usize::MAX)?;
        skip_blanks(letters);
        let (start, width) = (letters.offset, digits(letters, 10, usize::MAX)?);
        letters.take_if(|code| matches!(code, b'x' | b'X'))?;
        Some(([levels, width, digits(letters, 10, usize::MAX)?], start))
    }

    pub fn read(letters: &mut Letters) -> Result<Self> {
        let ([levels, width, height], start) = Self::dimensions(letters).context(
            "a maze is UTF-8 text that starts with its levels and size, as in `1 28x31`",
        )?;
        let size_bytes = start..letters.offset;
        ensure!(levels.min(width).min(height) > 0, "the levels and the size must be at least 1");
        ensure!(
            width.max(height) <= LONGEST_SIDE
                && levels <= MAX_LEVELS
                && levels * width * height <= MAX_CELLS,
            "the maze is too large: the limits are {LONGEST_SIDE}x{LONGEST_SIDE}, \
             {MAX_LEVELS} levels and {MAX_CELLS} cells in all"
        );
        let flags = match letters.take_if(|code| code == b'~') {
            Some(_) => digits(letters, 10, usize::MAX).context("`~` needs a number after it")?,
            None => 0,
        };
        let mut header = Self {
            levels: levels as usize,
            size: Size::new(width as u32, height as u32),
            size_bytes,
            flags,
            heading: Heading::Left,
            end: letters.offset,
            numbers: BTreeMap::new(),
            texts: BTreeMap::new(),
        };
        loop {
            skip_blanks(letters);
            if letters.clone().next().is_none_or(|letter| letter.code.ends_line()) {
                return Ok(header);
            }
            header.read_argument(letters)?;
            header.end = letters.offset;
        }
    }

    fn read_argument(&mut self, letters: &mut Letters) -> Result<()> {
        let is_of_key = |code: u8| code.is_ascii_alphanumeric() || code == b'_';
        let key: String =
            std::iter::from_fn(|| letters.take_if(is_of_key)).take(32).map(char::from).collect();
        let has_value = letters.take_if(|code| code == b'=').is_some();
        ensure!(has_value, "expected KEY=value or the end of the header, at `{key}`");
        let start = letters.offset;
        let value = word(letters).with_context(|| format!("{key} lacks its closing quote"))?;
        let is_among = |keys: &str| keys.split(' ').any(|known| known == key);
        if is_among(NUMBERS) {
            let number = |text: &str| text.trim().parse().ok().filter(|it: &f64| it.abs() < 1e6);
            let numbers: Option<_> =
                String::from_utf8_lossy(&value).split(',').map(number).collect();
            let numbers = numbers
                .with_context(|| format!("{key} takes numbers below a million, such as 1.5,2"))?;
            self.numbers.insert(key, (numbers, start..letters.offset));
        } else if is_among(TEXTS) {
            self.texts.insert(key, value);
        } else if key == "DIRHERO" {
            let is_named =
                |way: &Heading| format!("{way:?}").as_bytes().eq_ignore_ascii_case(&value);
            let heading = Heading::ALL.into_iter().find(is_named);
            self.heading = heading.context("DIRHERO is one of UP, DOWN, LEFT and RIGHT")?;
        } else {
            bail!(
                "`{key}` is not an argument of a maze: the valid ones are {NUMBERS} DIRHERO {TEXTS}"
            );
        }
        Ok(())
    }
}

fn digits(letters: &mut Letters, radix: u32, most: usize) -> Option<u64> {
    let digit = |code: u8| char::from(code).to_digit(radix).map(u64::from);
    let digits = std::iter::from_fn(|| digit(letters.take_if(|code| digit(code).is_some())?));
    digits.take(most).reduce(|sum, digit| sum.saturating_mul(radix.into()).saturating_add(digit))
}

fn skip_blanks(letters: &mut Letters) {
    while letters.take_if(|code| matches!(code, b' ' | b'\t')).is_some() || joins_line(letters) {}
}

/// Consumes a line continuation, which is a backslash and a line end. Returns whether there was
/// one.
fn joins_line(letters: &mut Letters) -> bool {
    let mut ahead = letters.clone();
    let joins = ahead.take_if(|code| code == b'\\').is_some()
        && ahead.take_if(|code| Code(code).ends_line()).is_some();
    if joins {
        *letters = ahead;
    }
    joins
}

/// A value, quoted and escaped as in a shell. `None` if the line ends inside quotes.
fn word(letters: &mut Letters) -> Option<Vec<u8>> {
    let (mut word, mut quote) = (Vec::new(), None);
    loop {
        while joins_line(letters) {}
        let ends = |code| Code(code).ends_line() || quote.is_none() && matches!(code, b' ' | b'\t');
        match letters.take_if(|code| !ends(code)) {
            None => return quote.is_none().then_some(word),
            Some(b'\\') => word.extend(escape(letters)),
            Some(code @ (b'"' | b'\'')) if quote.is_none() => quote = Some(code),
            code if code == quote => quote = None,
            code => word.extend(code),
        }
    }
}

fn escape(letters: &mut Letters) -> Option<u8> {
    if let Some(octal) = digits(letters, 8, 3) {
        return Some(octal as u8);
    }
    Some(match letters.next()?.code.0 {
        b'x' => digits(letters, 16, 2).map_or(b'x', |code| code as u8),
        letter @ (b'u' | b'U') => {
            let point = digits(letters, 16, if letter == b'u' { 4 } else { 8 })?;
            char::from_u32(point as u32).and_then(Code::of).unwrap_or(Code::FLOOR).0
        }
        b'e' => 0x1B,
        letter => b"abtnvfr".iter().position(|&it| it == letter).map_or(letter, |at| 7 + at as u8),
    })
}
