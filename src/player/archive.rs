//! The file format that saves and replays share: gzipped lines of JSON, the first of which names
//! the format and its version.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Take, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const MAX_UNPACKED_BYTES: u64 = 1 << 30;

pub const SAVE: Format = Format { format: "runegrid save", version: 1 };

/// A kind of file, and the newest version of it that this program knows.
#[derive(Serialize, Deserialize)]
pub struct Format<Name = &'static str> {
    pub format: Name,
    pub version: u32,
}

/// A name for a scene's saves, which differs for each `identity`.
pub fn save_name(scene: &str, identity: &impl Serialize) -> Result<String> {
    let mut sum = flate2::Crc::new();
    sum.update(&serde_json::to_vec(identity)?);
    Ok(format!("{scene}-{:08x}", sum.sum()))
}

pub struct Writer<W: Write> {
    packer: GzEncoder<W>,
    unpacked: u64,
}

impl<W: Write> Writer<W> {
    pub fn new(file: W, format: &Format) -> io::Result<Self> {
        let mut writer = Self { packer: GzEncoder::new(file, Compression::new(3)), unpacked: 0 };
        writer.write(format)?;
        Ok(writer)
    }

    /// Writes a value as one line. It fails if the file would exceed the limit that the reader
    /// enforces.
    pub fn write(&mut self, value: &impl Serialize) -> io::Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        self.unpacked += line.len() as u64;
        if self.unpacked >= MAX_UNPACKED_BYTES {
            return Err(io::Error::other("it has reached the limit of 1 GiB, unpacked"));
        }
        self.packer.write_all(&line)
    }

    /// Makes everything written so far readable, even if the file is never finished.
    pub fn flush(&mut self) -> io::Result<()> {
        self.packer.flush()
    }

    pub fn finish(self) -> io::Result<W> {
        self.packer.finish()
    }
}

pub struct Reader<R = File> {
    lines: BufReader<Take<GzDecoder<R>>>,
    line: Vec<u8>,
    /// Whether the file has ended early, as when its writer was killed.
    pub is_cut_off: bool,
}

impl Reader {
    pub fn open(path: &Path, known: &Format) -> Result<Self> {
        Self::new(File::open(path)?, known)
    }
}

impl<R: Read> Reader<R> {
    pub fn new(file: R, known: &Format) -> Result<Self> {
        let lines = BufReader::new(GzDecoder::new(file).take(MAX_UNPACKED_BYTES));
        let mut reader = Self { lines, line: Vec::new(), is_cut_off: false };
        let found = reader
            .read::<Format<String>>()
            .ok()
            .flatten()
            .filter(|found| found.format == known.format);
        let Format { version, .. } =
            found.with_context(|| format!("not a {}, or a damaged one", known.format))?;
        ensure!(
            version <= known.version,
            "it is from a newer runegrid (format {version}): upgrade to open it"
        );
        Ok(reader)
    }

    /// The next whole line, if there is one.
    pub fn read<T: DeserializeOwned>(&mut self) -> Result<Option<T>> {
        self.line.clear();
        match self.lines.read_until(b'\n', &mut self.line) {
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => self.is_cut_off = true,
            read => _ = read.context("it is damaged")?,
        }
        ensure!(self.lines.get_ref().limit() > 0, "it unpacks to more than the limit of 1 GiB");
        let line = self.line.strip_suffix(b"\n");
        line.map(serde_json::from_slice).transpose().context("it is damaged")
    }
}
