//! SAUCE, the record of 128 bytes at the end of an art file.

use super::ArtError;
use crate::grid::Tile;
use crate::tileset::Charset;

const RECORD: usize = 128;
const COMMENT_LINE: usize = 64;
const COMMENT_MARK: &[u8] = b"COMNT";

/// The kind of file that a record says it belongs to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ArtFormat {
    /// Text, with or without ANSI escapes.
    #[default]
    Text,
    /// A character and an attribute for each cell.
    Binary,
    /// XBin.
    XBin,
    /// Something else, by its name.
    Other(&'static str),
}

/// The metadata of a piece of art, from its SAUCE record.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sauce {
    /// Its title.
    pub title: String,
    /// Who drew it.
    pub author: String,
    /// Their group.
    pub group: String,
    /// The date of its creation, as `YYYYMMDD`.
    pub date: String,
    /// How many columns it was drawn for.
    pub width: Option<u16>,
    /// The kind of file.
    pub format: ArtFormat,
    /// Whether blinking stands for a bright background, which artists call iCE colours.
    pub has_ice_colors: bool,
    /// The font that it was drawn in, such as `IBM VGA 850` or `Amiga Topaz 2+`.
    pub font: String,
    /// Lines of comment.
    pub comments: Vec<String>,
}

impl Sauce {
    /// Divides a file into its art and its record.
    pub fn split(file: &[u8]) -> (&[u8], Option<Self>) {
        let Some((art, record)) =
            file.split_last_chunk::<RECORD>().filter(|(_, record)| record.starts_with(b"SAUCE"))
        else {
            return (file, None);
        };
        let start =
            art.len().checked_sub(COMMENT_MARK.len() + usize::from(record[104]) * COMMENT_LINE);
        let commented =
            start.and_then(|start| Some((&art[..start], art[start..].strip_prefix(COMMENT_MARK)?)));
        let (art, comments) = commented.unwrap_or((art, &[]));
        let columns = u16::from_le_bytes([record[96], record[97]]);
        // These are the data type, and the type of file within that.
        let (format, width) = match (record[94], record[95]) {
            (0, _) => (ArtFormat::Text, 0),
            (1, 0..=2 | 7) => (ArtFormat::Text, columns),
            (1, 3) => (ArtFormat::Other("RIPscrip"), 0),
            (1, 4) => (ArtFormat::Other("PCBoard"), 0),
            (1, 5) => (ArtFormat::Other("Avatar"), 0),
            (1, 6) => (ArtFormat::Other("HTML"), 0),
            (1, 8) => (ArtFormat::Other("TundraDraw"), 0),
            (2, _) => (ArtFormat::Other("bitmap"), 0),
            (3, _) => (ArtFormat::Other("vector"), 0),
            (5, half_width) => (ArtFormat::Binary, 2 * u16::from(half_width)),
            (6, _) => (ArtFormat::XBin, columns),
            _ => (ArtFormat::Other("some other kind of"), 0),
        };
        let sauce = Self {
            title: text(&record[7..42]),
            author: text(&record[42..62]),
            group: text(&record[62..82]),
            date: text(&record[82..90]),
            width: (width > 0).then_some(width),
            format,
            has_ice_colors: record[105] & 1 != 0,
            font: text(&record[106..]),
            comments: comments.chunks(COMMENT_LINE).map(text).collect(),
        };
        (art, Some(sauce))
    }

    /// The character set of the record's font, or `None` if it names no recognisable font.
    pub(super) fn charset(&self) -> Result<Option<Charset>, ArtError> {
        let words: Vec<_> = self.font.split_whitespace().collect();
        Ok(Some(match words[..] {
            [] => return Ok(None),
            ["IBM", _] | ["IBM", _, "437"] => Charset::Cp437,
            ["IBM", _, "850" | "858"] => Charset::Cp850,
            ["IBM", _, "866" | "808"] => Charset::Cp866,
            ["IBM", _, "819"] | ["Amiga", ..] => Charset::Unicode,
            ["IBM" | "C64" | "Atari", ..] => return Err(ArtError::UnknownFont(self.font.clone())),
            // Old editors left arbitrary bytes in this field.
            _ => return Ok(None),
        }))
    }
}

fn text(field: &[u8]) -> String {
    let text: String = field.iter().flat_map(|&byte| Tile(byte.into()).to_cp437()).collect();
    text.trim_end().to_owned()
}
