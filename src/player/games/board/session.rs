//! A game in progress: the position being shown, the moves that players add, and saving them.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::actions::{self, Action};
use super::diagram::Diagram;
use super::layout::Layout;
use super::ppn::{Game, Position};
use crate::shared::naming::file_name;
use crate::shared::user_file;

pub struct Session {
    pub name: String,
    pub game: Game,
    pub layout: Layout,
    /// How many moves have been played in the position being shown.
    pub shown: usize,
    pub position: Position,
    pub diagram: Diagram,
    pub is_unsaved: bool,
    /// How often the game has been changed, saved or discarded.
    pub revision: u64,
}

impl Session {
    pub fn new(name: String, game: Game, layout: Layout, shown: Option<usize>) -> Result<Self> {
        let last = game.moves().len();
        let shown = shown.unwrap_or(last);
        ensure!(shown <= last, "there is no move {shown}: the states run from 0 to {last}");
        let position = game.after(shown)?;
        let diagram = layout.diagram(&position.pieces, position.scale)?;
        Ok(Self { name, game, layout, shown, position, diagram, is_unsaved: false, revision: 0 })
    }

    /// Shows the state after so many moves, or after all of them.
    pub fn show(&mut self, count: usize) -> Result<()> {
        let count = count.min(self.game.moves().len());
        let position = self.game.after(count)?;
        self.diagram = self.layout.diagram(&position.pieces, position.scale)?;
        (self.shown, self.position) = (count, position);
        Ok(())
    }

    pub fn play(&mut self, row: usize, action: Action) -> Result<()> {
        self.ensure_at_end()?;
        self.game.push(actions::step(&self.position, row, action)?)?;
        // A move that cannot be drawn, such as a tile turned by 45 degrees, is not made.
        self.show(self.shown + 1).inspect_err(|_| self.game.pop())?;
        self.set_unsaved(true);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<()> {
        self.ensure_at_end()?;
        self.show(self.shown.checked_sub(1).context("there is no move to undo")?)?;
        self.game.pop();
        self.set_unsaved(true);
        Ok(())
    }

    pub fn set_unsaved(&mut self, is_unsaved: bool) {
        self.is_unsaved = is_unsaved;
        self.revision += 1;
    }

    fn ensure_at_end(&self) -> Result<()> {
        let is_at_end = self.shown == self.game.moves().len();
        ensure!(is_at_end, "play goes on from the last move: press End");
        Ok(())
    }

    /// Writes the game to a new file in the current folder. No file is ever replaced.
    pub fn save(&mut self) -> Result<PathBuf> {
        // The name may come from a saved game, so any folders in it are dropped.
        let name = file_name(format!("{}.ppn", self.name).as_ref());
        let path = user_file::save_numbered(name.as_ref(), self.game.to_ppn().as_bytes())?;
        self.set_unsaved(false);
        Ok(path)
    }
}
