//! The kinds of file that an option can name as its output, and how each is recognised.

use std::io::{self, Read};
use std::path::Path;

use flate2::read::GzDecoder;
use runegrid::Tileset;
use runegrid::terminal::Ttyrec;

const HEAD_BYTES: u64 = 4096;
const PNG_START: &[u8] = b"\x89PNG\r\n\x1A\n";
const OUR_PNG_MARK: &[u8] = b"tEXtSoftware\0runegrid";
/// The extension that makes a GIF repeat.
const ANIMATION_MARK: &[u8] = b"NETSCAPE2.0";
const GZIP_START: &[u8] = b"\x1F\x8B";
const REPLAY_START: &[u8] = br#"{"format":"runegrid replay""#;

#[derive(Clone, Copy)]
pub enum Kind {
    Png,
    Gif,
    Replay,
    Ttyrec,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Png => "PNG",
            Self::Gif => "GIF",
            Self::Replay => "replay",
            Self::Ttyrec => "ttyrec",
        }
    }

    /// Whether a file starts as one of this kind does. Its name does not count.
    pub fn matches(self, path: &Path) -> io::Result<bool> {
        let head = super::head(path, HEAD_BYTES)?;
        Ok(match self {
            Self::Png => head.starts_with(PNG_START),
            Self::Gif => head.starts_with(b"GIF8"),
            Self::Replay => head.starts_with(GZIP_START) && unpacks_like_a_replay(&head),
            Self::Ttyrec => Ttyrec::new(head).is_ok_and(|ttyrec| ttyrec.frames() > 0),
        })
    }
}

/// Whether a file reads as a sheet, and is not a picture that runegrid drew.
pub fn is_tileset(path: &Path) -> io::Result<bool> {
    let head = super::head(path, HEAD_BYTES)?;
    let has = |mark: &[u8]| head.windows(mark.len()).any(|bytes| bytes == mark);
    let is_ours = has(OUR_PNG_MARK) || has(ANIMATION_MARK);
    Ok(!is_ours
        && Tileset::open(path)
            .is_ok_and(|it| it.pack.nethack.is_some() || it.sheet.reads_as_sheet()))
}

/// Whether gzip data starts as a replay does. A mere prefix counts, because another window may have
/// only just begun to write it.
fn unpacks_like_a_replay(head: &[u8]) -> bool {
    let mut start = Vec::new();
    let _ = GzDecoder::new(head).take(REPLAY_START.len() as u64).read_to_end(&mut start);
    REPLAY_START.starts_with(&start)
}
