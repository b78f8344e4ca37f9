//! `runegrid board`: board-game diagrams from tables of pieces, recorded games and built-in set-ups.

mod diagram;
mod figures;
mod hand;
mod layout;
mod panel;
mod picture;
mod piece;
mod ppn;
mod scene;
mod session;
mod setups;
mod shapes;
mod stencils;
mod system;
mod table;
#[cfg(test)]
mod tests;
mod text;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs::UTF_8;
use runegrid::{Bundled, Scene, read_file};

use self::layout::Layout;
use self::picture::Coloring;
use self::piece::{Kind, Piece};
use self::ppn::Game;
pub use self::scene::Board;
use self::session::Session;
use self::setups::SetUp;
pub use self::setups::names;
use self::text::Style;
use crate::launch::report;

/// Its large tiles make large squares, fit to print.
pub const TILESET: Bundled = Bundled::Smooth;
const MOST_MIB: u64 = 8;

#[derive(clap::Args)]
pub struct Args {
    /// A built-in set-up, a .csv table of pieces or a .ppn game [default: choose a set-up]
    #[arg(value_name = "NAME|FILE")]
    source: Option<PathBuf>,
    /// The state to show: 0 is the set-up [default: the last]
    #[arg(long = "move", value_name = "N")]
    shown: Option<usize>,
    /// The table that a game starts from, in place of the set-up that it names
    #[arg(long, value_name = "CSV", requires = "source")]
    setup: Option<PathBuf>,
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
    pub fn open(&self, is_headless: bool) -> Result<Scene> {
        Ok(Scene { app: Box::new(self.board(is_headless)?), tileset: TILESET.into() })
    }

    pub fn board(&self, is_headless: bool) -> Result<Board> {
        let table = self.setup.as_ref().map(|path| {
            read_text(path)
                .and_then(|text| read_table(path, &text))
                .context(path.display().to_string())
        });
        let table = table.transpose()?;
        let source = self.source.clone().unwrap_or_else(|| names().swap_remove(0).into());
        let session = read_game(&source, table.as_deref())
            .and_then(|(name, game)| Session::new(name, game, self.layout.clone(), self.shown));
        Ok(Board::new(session.context(source.display().to_string())?, self, is_headless))
    }
}

/// A game, and its name.
fn read_game(source: &Path, table: Option<&[Piece]>) -> Result<(String, Game)> {
    const NO_GAME: &str = "--setup goes with a .ppn game";
    let ending = source.extension().map(|ending| ending.to_ascii_lowercase());
    if ending.is_none() && (source.is_dir() || !source.exists()) {
        ensure!(table.is_none(), NO_GAME);
        return built_in(&source.to_string_lossy());
    }
    let text = read_text(source)?;
    let is_table = match ending.as_ref().and_then(|ending| ending.to_str()) {
        Some("csv" | "tsv") => true,
        Some("ppn") => false,
        _ => text.lines().next().is_some_and(|line| line.to_lowercase().contains("piece_side")),
    };
    let game = if is_table {
        ensure!(table.is_none(), NO_GAME);
        Game::starting_with(&read_table(source, &text)?, None)?
    } else {
        Game::read(&text, table)?
    };
    Ok((source.file_stem().unwrap_or_default().display().to_string(), game))
}

fn built_in(name: &str) -> Result<(String, Game)> {
    let set_up = SetUp::named(name).with_context(|| {
        format!("no such file or built-in set-up; the set-ups are {}", names().join(", "))
    })?;
    Ok((set_up.name(), Game::starting_with(&set_up.pieces()?, Some(set_up))?))
}

fn read_table(path: &Path, text: &str) -> Result<Vec<Piece>> {
    let pieces = table::read(text)?;
    if let Some(row) = pieces.iter().position(|piece| piece.kind == Kind::Unknown) {
        report(&format!(
            "{}: piece {} has an unknown piece_side, and is not drawn",
            path.display(),
            row + 1
        ));
    }
    Ok(pieces)
}

/// UTF-8, unless a byte order mark says otherwise.
fn read_text(path: &Path) -> Result<String> {
    let bytes = read_file(path, MOST_MIB)?;
    Ok(UTF_8.decode(&bytes).0.replace("\r\n", "\n").replace('\r', "\n"))
}
