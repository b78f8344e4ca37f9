//! Reading a replay from its start, with the screen after each entry.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use runegrid::Screen;

use super::entry::{Entry, FORMAT, Start, blank_screen};
use crate::archive::Reader;

/// A budget for the cells of new layers, because a few bytes can ask for a huge empty layer again
/// and again. It starts full, and each entry refills some of it.
const SPARE_CELLS: usize = 1 << 27;
const SPARE_CELLS_PER_ENTRY: usize = 1 << 16;

pub struct ReplayReader {
    /// The screen after the entries that have been read so far.
    pub screen: Screen,
    reader: Reader,
    spare_cells: usize,
}

impl ReplayReader {
    pub fn open(path: &Path) -> Result<(Start, Self)> {
        let mut reader = Reader::open(path, &FORMAT)?;
        let start = reader.read()?.context("it is cut off before its first screen")?;
        Ok((start, Self { screen: blank_screen(), reader, spare_cells: SPARE_CELLS }))
    }

    /// Reads the next entry, and applies it.
    pub fn advance(&mut self) -> Result<Option<Entry>> {
        let Some(entry) = self.reader.read::<Entry>()? else { return Ok(None) };
        entry.apply(&mut self.screen)?;
        let (made, spare) =
            (entry.cells_made(), self.spare_cells + SPARE_CELLS_PER_ENTRY + entry.cells_written());
        ensure!(made <= spare, "it is damaged: it makes a huge layer again and again");
        self.spare_cells = (spare - made).min(SPARE_CELLS);
        Ok(Some(entry))
    }

    pub fn is_cut_off(&self) -> bool {
        self.reader.is_cut_off
    }
}
