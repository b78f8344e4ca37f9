//! The kinds of file, and how each is detected: by its content if possible, and otherwise by its
//! name.

use std::path::Path;

use anyhow::{Result, ensure};
use runegrid::artwork::{ArtFormat, BinaryArt, Sauce};
use runegrid::image::{self, ImageFormat};
use runegrid::terminal::Ttyrec;
use runegrid::tileset::decode_text;
use runegrid::{Palette, read_file};

use super::unpack::{Unpacked, unpack};
use crate::games::maze;
use crate::shared::user_file::head;

const MAX_MIB: u64 = 512;
/// How much of a file's content is examined. More of a compressed file is read, because bzip2
/// outputs nothing until it has a whole block.
const START_BYTES: usize = 1 << 16;
const PACKED_START_BYTES: u64 = 1 << 20;
const OTHER_ART: [(&str, &str); 8] = [
    ("adf", "ArtWorx art"),
    ("avt", "Avatar art"),
    ("cia", "CIA art"),
    ("idf", "iCE Draw art"),
    ("pcb", "PCBoard art"),
    ("rip", "RIPscrip art"),
    ("seq", "PETSCII art"),
    ("tnd", "TundraDraw art"),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// An image, a bitmap font, or a pack's folder or archive.
    Tileset,
    /// A pack's `init.txt`, or a colour scheme.
    PackSettings,
    Font,
    Effect,
    Maze,
    Board,
    Replay,
    Save,
    Ttyrec,
    Asciicast,
    RexPaint,
    AnsiArt,
    BinaryArt,
    Text,
    /// What cannot be opened, with the name of its format if that is known.
    Other(Option<&'static str>),
}

/// A file's kind and its decompressed content. A REXPaint file stays compressed, because gzip is
/// part of its format.
pub struct Contents {
    pub kind: FileKind,
    pub bytes: Vec<u8>,
}

impl Contents {
    pub fn read(path: &Path) -> Result<Self> {
        let file = read_file(path, MAX_MIB)?;
        let Some(Unpacked { bytes, damage }) = unpack(&file, (MAX_MIB << 20) + 1) else {
            return Ok(Self { kind: FileKind::of_contents(path, &file, false), bytes: file });
        };
        ensure!(
            bytes.len() as u64 <= MAX_MIB << 20,
            "it unpacks to over the limit of {MAX_MIB} MiB"
        );
        match (FileKind::of_contents(path, &bytes, true), damage) {
            (kind @ FileKind::RexPaint, _) => Ok(Self { kind, bytes: file }),
            // A damaged recording is played up to the damage.
            (kind @ (FileKind::Ttyrec | FileKind::Asciicast), _) if !bytes.is_empty() => {
                Ok(Self { kind, bytes })
            }
            (_, Some(damage)) => {
                anyhow::bail!("it is compressed, and is cut off or damaged ({damage})")
            }
            (kind, None) => Ok(Self { kind, bytes }),
        }
    }
}

impl FileKind {
    /// Detects the kind of a regular file or a folder. Returns `None` for a pipe, which can be read
    /// only once.
    pub fn of(path: &Path) -> Option<Self> {
        if !path.is_file() {
            return path.is_dir().then_some(Self::Tileset);
        }
        let start = head(path, PACKED_START_BYTES).ok()?;
        Some(match unpack(&start, START_BYTES as u64) {
            Some(unpacked) => Self::of_contents(path, &unpacked.bytes, true),
            None => Self::of_contents(path, &start, false),
        })
    }

    fn of_contents(path: &Path, bytes: &[u8], was_packed: bool) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
        let name = if was_packed {
            [".gz", ".bz2", ".xz"].iter().fold(&*name, |it, end| it.trim_end_matches(end))
        } else {
            &name
        };
        let ending = name.rsplit_once('.').unwrap_or_default().1;
        let start = &bytes[..bytes.len().min(START_BYTES)];
        let text = decode_text(start);
        let is_json_with = |key: &str| {
            text.trim_start().starts_with('{')
                && text.trim_start().lines().next().is_some_and(|it| it.contains(key))
        };
        let other_art = OTHER_ART.iter().find(|art| art.0 == ending);
        match (start, Sauce::split(bytes).1.map(|sauce| sauce.format)) {
            _ if text.starts_with(r#"{"format":"runegrid replay""#) => Self::Replay,
            _ if text.starts_with(r#"{"format":"runegrid "#) => Self::Save,
            _ if ending == "xp" || was_packed && start.starts_with(&[0xFF; 4]) => Self::RexPaint,
            _ if start.starts_with(BinaryArt::XBIN_SIGNATURE) => Self::BinaryArt,
            ([b'P', b'K', 3, 4, ..] | [0x36, 0x04, ..] | [0x72, 0xB5, 0x4A, 0x86, ..], _)
                if ending != "ttyrec" =>
            {
                Self::Tileset
            }
            _ if text.trim_start().starts_with("STARTFONT") || text.starts_with("/* XPM */") => {
                Self::Tileset
            }
            _ if infer::is_font(start) && ending != "ttyrec" => Self::Font,
            _ if Ttyrec::starts_like_one(start) => Self::Ttyrec,
            _ if is_json_with("\"version\"")
                && (is_json_with("\"width\"") || is_json_with("\"term\"")) =>
            {
                Self::Asciicast
            }
            // Text may start with "BM" too, but has no zero bytes.
            _ if image::guess_format(start).is_ok() && start.contains(&0) => Self::Tileset,
            _ if other_art.is_some() && (ending != "seq" || str::from_utf8(start).is_err()) => {
                Self::Other(other_art.map(|art| art.1))
            }
            (_, Some(ArtFormat::Binary)) => Self::BinaryArt,
            (_, Some(_)) => Self::AnsiArt,
            _ if maze::is_maze(path) => Self::Maze,
            _ => Self::by_name(ending, start, &text, was_packed),
        }
    }

    /// Detects the kind by the extension first, so that a damaged file still reaches the reader
    /// that can say what is wrong with it.
    fn by_name(ending: &str, start: &[u8], text: &str, was_packed: bool) -> Self {
        let is_binary =
            text.contains('\0') && (text.contains('\u{FFFD}') || infer::get(start).is_some());
        let has_tag = |tag| text.lines().any(|line| line.starts_with(tag));
        match ending {
            "ans" => Self::AnsiArt,
            "csv" | "ppn" => Self::Board,
            "replay" => Self::Replay,
            "ttyrec" => Self::Ttyrec,
            "wgsl" => Self::Effect,
            "cast" => Self::Asciicast,
            "ttf" | "otf" | "ttc" => Self::Font,
            _ if ImageFormat::from_extension(ending).is_some() => Self::Tileset,
            "bin" if infer::get(start).is_none() && is_video_memory(start) => Self::BinaryArt,
            // The oldest REXPaint files start with their number of layers.
            _ if was_packed && matches!(start, [1..=9, 0, 0, 0, ..]) => Self::RexPaint,
            _ if is_binary || start.starts_with(b"%PDF-") => {
                Self::Other(infer::get(start).map(|it| it.mime_type()))
            }
            _ if has_tag("[FONT:")
                || has_tag("[GRAPHICS_FONT:")
                || Palette::from_scheme(text).is_ok() =>
            {
                Self::PackSettings
            }
            _ => Self::Text,
        }
    }

    /// A message that says what the file is and which command opens it.
    pub fn advice(self) -> String {
        let (name, command) = match self {
            Self::Tileset | Self::PackSettings => ("a tileset", "--tileset"),
            Self::Font => ("a font", "--font"),
            Self::Effect => ("an effect", "--effect"),
            Self::Maze => ("a maze", "maze"),
            Self::Board => ("a board", "board"),
            Self::Replay => ("a replay", "replay"),
            Self::Ttyrec => ("a ttyrec", "view"),
            Self::Asciicast => ("an asciicast", "view"),
            Self::RexPaint => ("REXPaint art", "view"),
            Self::AnsiArt => ("ANSI art", "view"),
            Self::BinaryArt => ("XBin or BIN art", "view"),
            Self::Text => ("text", "view"),
            Self::Save => {
                return "this is a saved game, which its game resumes from the folder of saves"
                    .into();
            }
            Self::Other(Some(format)) => {
                let is_packed = ["tar", "zstd", "7z", "rar"].iter().any(|it| format.contains(it));
                let remedy = if is_packed { ": unpack it first" } else { "" };
                return format!("this is {format}, which runegrid cannot open{remedy}");
            }
            Self::Other(None) => {
                return "not a text file, nor of any format that runegrid knows".into();
            }
        };
        format!("this is {name}: open it with `runegrid {command}`")
    }
}

/// Whether the bytes look like pairs of character and attribute: most attributes repeat the one
/// before, in pairs that are not zero.
fn is_video_memory(bytes: &[u8]) -> bool {
    let pairs = bytes.as_chunks::<2>().0;
    let repeats = pairs.windows(2).filter(|two| two[0][1] == two[1][1] && two[0] != [0, 0]).count();
    2 * repeats > pairs.len()
}

/// The command that opens a dropped file. The shell itself takes tilesets, fonts and effects.
pub fn command_for(path: &Path) -> Option<&'static str> {
    match FileKind::of(path)? {
        FileKind::Tileset | FileKind::PackSettings | FileKind::Font | FileKind::Effect => None,
        FileKind::Maze => Some("maze"),
        FileKind::Board => Some("board"),
        FileKind::Replay => Some("replay"),
        // For files that it cannot show, `view` explains why.
        _ => Some("view"),
    }
}
