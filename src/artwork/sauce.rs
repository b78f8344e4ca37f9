//! SAUCE, the record of 128 bytes at the end of an art file.

use crate::grid::Tile;

const RECORD: usize = 128;
const COMMENT_LINE: usize = 64;
const COMMENT_MARK: &[u8] = b"COMNT";
/// The data type of files that are made of characters.
const CHARACTER: u8 = 1;

/// What a piece says of itself.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sauce {
    /// Its title.
    pub title: String,
    /// Who drew it.
    pub author: String,
    /// Their group.
    pub group: String,
    /// As `YYYYMMDD`.
    pub date: String,
    /// How many columns it was drawn for.
    pub width: Option<u16>,
    /// Lines of comment.
    pub comments: Vec<String>,
}

impl Sauce {
    /// Parts a file into its art and its record.
    pub(super) fn split(file: &[u8]) -> (&[u8], Option<Self>) {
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
        let width = u16::from_le_bytes([record[96], record[97]]);
        let sauce = Self {
            title: text(&record[7..42]),
            author: text(&record[42..62]),
            group: text(&record[62..82]),
            date: text(&record[82..90]),
            width: (record[94] == CHARACTER && width > 0).then_some(width),
            comments: comments.chunks(COMMENT_LINE).map(text).collect(),
        };
        (art, Some(sauce))
    }
}

fn text(field: &[u8]) -> String {
    let text: String = field.iter().flat_map(|&byte| Tile(byte.into()).to_cp437()).collect();
    text.trim_end().to_owned()
}
