//! The bytes of a save, wherever it is kept.

use std::io::{self, Read, Write};

use anyhow::{Context, Result, ensure};

use crate::archive::{Reader, SAVE, Writer};
use crate::game::Snapshot;

pub const ENDING: &str = "save";

pub fn write(file: impl Write, snapshot: &Snapshot) -> io::Result<()> {
    let mut writer = Writer::new(file, &SAVE)?;
    writer.write(snapshot)?;
    writer.finish().map(drop)
}

pub fn read(file: impl Read) -> Result<Snapshot> {
    let mut reader = Reader::new(file, &SAVE)?;
    let snapshot = reader.read()?;
    // Reading to the end checks gzip's checksum.
    ensure!(reader.read::<()>()?.is_none() && !reader.is_cut_off, "it is cut off");
    snapshot.context("it holds no game")
}
