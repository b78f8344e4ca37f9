//! Reading a replay from its start, with the screen after each moment.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use runegrid::Screen;

use super::moment::{FORMAT, Moment, Start, blank_screen};
use crate::archive::Reader;

/// A few bytes can ask for a huge, empty layer. This many such cells are allowed in all, and so many
/// more for each moment.
const SPARE_CELLS: usize = 1 << 27;
const SPARE_CELLS_PER_MOMENT: usize = 1 << 16;

pub struct Reel {
    /// As the moments so far have left it.
    pub screen: Screen,
    reader: Reader,
    spare_cells: usize,
}

impl Reel {
    pub fn open(path: &Path) -> Result<(Start, Self)> {
        let mut reader = Reader::open(path, &FORMAT)?;
        let start = reader.read()?.context("it is cut off before its first screen")?;
        Ok((start, Self { screen: blank_screen(), reader, spare_cells: SPARE_CELLS }))
    }

    /// Reads the next moment, and applies it.
    pub fn advance(&mut self) -> Result<Option<Moment>> {
        let Some(moment) = self.reader.read::<Moment>()? else { return Ok(None) };
        moment.apply(&mut self.screen)?;
        let (made, spare) =
            (moment.cells_made(), self.spare_cells + SPARE_CELLS_PER_MOMENT + moment.weight());
        ensure!(made <= spare, "it is damaged: it makes a huge layer again and again");
        self.spare_cells = (spare - made).min(SPARE_CELLS);
        Ok(Some(moment))
    }

    pub fn is_cut_off(&self) -> bool {
        self.reader.is_cut_off
    }
}
