//! The encodings that `--encoding` names, and telling code page 437 from UTF-8.

use std::str::FromStr;

use runegrid::terminal::{Encoding, OutputFilter};
use runegrid::tileset::Charset;

#[derive(Clone, Copy, PartialEq)]
pub enum TextEncoding {
    /// A DOS code page, which `encoding_rs` does not provide.
    Dos(Charset),
    Web(&'static encoding_rs::Encoding),
}

impl FromStr for TextEncoding {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let plain = name.to_lowercase().replace(['-', '_', ' '], "");
        let number = plain.trim_start_matches("cp").trim_start_matches("ibm");
        let dos = [Charset::Cp437, Charset::Cp850].into_iter().find(|it| it.name()[2..] == *number);
        let web = || {
            [name, &plain]
                .into_iter()
                .find_map(|it| encoding_rs::Encoding::for_label_no_replacement(it.as_bytes()))
        };
        let remedy = "write a name such as utf-8, cp437, cp850, cp866, latin1, koi8-r or shift_jis";
        dos.map(Self::Dos).or_else(|| web().map(Self::Web)).ok_or(remedy)
    }
}

impl TextEncoding {
    pub const CP437: Self = Self::Dos(Charset::Cp437);

    /// The terminal's own equivalent of this encoding, if it supports it directly.
    pub fn for_terminal(self) -> Option<Encoding> {
        match self {
            Self::Dos(Charset::Cp437) => Some(Encoding::Cp437),
            _ => (self == Self::Web(encoding_rs::UTF_8)).then_some(Encoding::Utf8),
        }
    }

    /// The character for each byte, if this is a single-byte encoding.
    pub fn characters(self) -> Option<Vec<char>> {
        match self {
            Self::Dos(charset) => {
                Some(('\0'..='\x7F').chain(charset.characters(256).split_off(128)).collect())
            }
            Self::Web(encoding) => {
                let bytes: Vec<_> = (0..=u8::MAX).collect();
                encoding.is_single_byte().then(|| encoding.decode(&bytes).0.chars().collect())
            }
        }
    }

    pub fn decode(self, bytes: &[u8]) -> String {
        match (self, self.characters()) {
            (Self::Web(encoding), _) => encoding.decode(bytes).0.into_owned(),
            (_, table) => {
                bytes.iter().filter_map(|&it| table.as_ref()?.get(usize::from(it))).collect()
            }
        }
    }

    /// A filter that converts output in this encoding to UTF-8, even if a character is split
    /// between reads.
    pub fn decoder(self) -> OutputFilter {
        let Self::Web(encoding) = self else { return Box::new(move |it| self.decode(it).into()) };
        let mut decoder = encoding.new_decoder();
        Box::new(move |bytes| {
            let mut text =
                String::with_capacity(decoder.max_utf8_buffer_length(bytes.len()).unwrap_or(0));
            let _ = decoder.decode_to_string(bytes, &mut text, false);
            text.into()
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guess {
    /// UTF-8, possibly with a few invalid bytes.
    Utf8,
    Cp437,
    Unknown,
}

/// Guesses the encoding. Code page 437 is recognised by its line, block and floor characters, which
/// come in runs as letters seldom do, or by DOS's end-of-file byte.
pub fn guess_encoding(bytes: &[u8]) -> Guess {
    let (mut valid, mut invalid) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        valid += chunk.valid().chars().filter(|it| !it.is_ascii()).count();
        invalid += usize::from(!chunk.invalid().is_empty());
    }
    let is_cut = str::from_utf8(bytes).is_err_and(|error| error.error_len().is_none()) && valid > 0;
    if invalid == 0 || is_cut || valid > 2 * invalid {
        return Guess::Utf8;
    }
    let is_drawing = |byte: u8| matches!(byte, 0xB0..=0xDF | 0xF7 | 0xF9 | 0xFA | 0xFE);
    // These are lines, shades and blocks. As letters of other encodings they are seldom doubled.
    let is_run = |pair: &[u8]| {
        pair[0] == pair[1]
            && matches!(pair[0], 0xB0..=0xB2 | 0xC4 | 0xCD | 0xDB..=0xDF | 0xF9 | 0xFA)
    };
    let high = bytes.iter().filter(|byte| !byte.is_ascii()).count();
    let drawing = bytes.iter().filter(|&&byte| is_drawing(byte)).count();
    let runs = bytes.windows(2).filter(|pair| is_run(pair)).count();
    let floors = bytes.iter().filter(|&&byte| byte == 0xFA).count();
    let ends_as_in_dos = bytes.trim_ascii_end().ends_with(b"\x1A");
    if ends_as_in_dos || 4 * drawing >= 3 * high && 8 * (runs + floors) >= high {
        Guess::Cp437
    } else {
        Guess::Unknown
    }
}

#[test]
fn dos_art_is_told_from_text_in_other_encodings() {
    assert_eq!(guess_encoding(b"\xC9\xCD\xCD\xBB caf\x82"), Guess::Cp437);
    assert_eq!(guess_encoding(&["été, déjà".as_bytes(), b"\xFF"].concat()), Guess::Utf8);
    for (encoding, text) in [
        (encoding_rs::WINDOWS_1252, "Äußerst schön, déjà vu"),
        (encoding_rs::KOI8_R, "программа для коммутатора"),
        (encoding_rs::WINDOWS_1251, "ПРОГРАММА ДЛЯ КАССЫ"),
        (encoding_rs::GBK, "这是一个地下城游戏"),
    ] {
        assert_eq!(guess_encoding(&encoding.encode(text).0), Guess::Unknown, "{text}");
    }
}
