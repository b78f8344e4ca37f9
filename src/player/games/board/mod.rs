//! `runegrid board`: board-game diagrams from tables of pieces, recorded games and built-in set-ups.

mod actions;
mod characters;
mod diagram;
mod figures;
mod layout;
mod panel;
mod picture;
mod piece;
mod ppn;
mod scene;
mod session;
mod setups;
mod shapes;
mod source;
mod state;
mod stencils;
mod system;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use runegrid::Bundled;

use self::layout::Layout;
use self::picture::Coloring;
pub use self::scene::Board;
use self::session::Session;
pub use self::setups::names;
use self::source::{read_game, read_table, read_text};
pub use self::state::State;
use self::text::Style;
use crate::shared::naming::InFile;

/// The default tileset. Its large tiles give squares that are large enough to print.
pub const TILESET: Bundled = Bundled::Smooth;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in set-up, a .csv table of pieces or a .ppn game [default: choose a set-up]
    #[arg(value_name = "NAME|FILE")]
    pub source: Option<PathBuf>,
    /// Show the position after this many moves; 0 is the set-up [default: the last]
    #[arg(long = "move", value_name = "N")]
    shown: Option<usize>,
    /// The table that a game starts from, in place of the set-up that it names
    #[arg(long, value_name = "CSV", requires = "source")]
    pub setup: Option<PathBuf>,
    /// The glyphs of --text: plain Unicode, or those of the Game Bit fonts
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    style: Style,
    /// What a piece's colour shows in the picture
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    color_by: Coloring,
    #[command(flatten)]
    layout: Layout,
}

impl Args {
    /// A value that identifies this command, to name its save. It does not depend on the files'
    /// contents.
    pub fn identity(&self) -> impl serde::Serialize {
        let identity = |given: &PathBuf| {
            let file = given.canonicalize().ok().filter(|path| path.is_file());
            file.as_ref().unwrap_or(given).to_string_lossy().into_owned()
        };
        let files = [&self.source, &self.setup].map(|given| given.as_ref().map(identity));
        (files, self.shown, self.color_by, &self.layout)
    }

    /// Builds the board. An interactive one has a panel beside it, and one for a picture has none.
    pub fn board(&self, has_panel: bool) -> Result<Board> {
        let table = self
            .setup
            .as_ref()
            .map(|path| read_text(path).and_then(|text| read_table(path, &text)).in_file(path));
        let table = table.transpose()?;
        let source = self.source.clone().unwrap_or_else(|| names().swap_remove(0).into());
        let session = read_game(&source, table.as_deref())
            .and_then(|(name, game)| Session::new(name, game, self.layout.clone(), self.shown));
        Ok(Board::new(session.in_file(&source)?, self, has_panel))
    }
}
