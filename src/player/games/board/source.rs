//! Where a game comes from: a built-in set-up, a table of pieces or a record.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use runegrid::read_file;
use runegrid::tileset::decode_text;

use super::piece::{Kind, Piece};
use super::ppn::Game;
use super::setups::{SetUp, names};
use super::table;
use crate::shared::output::report;

const MAX_MIB: u64 = 8;

/// A game, and its name.
pub fn read_game(source: &Path, table: Option<&[Piece]>) -> Result<(String, Game)> {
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

pub fn built_in(name: &str) -> Result<(String, Game)> {
    let set_up = SetUp::named(name).with_context(|| {
        format!("no such file or built-in set-up; the set-ups are {}", names().join(", "))
    })?;
    Ok((set_up.name(), Game::starting_with(&set_up.pieces()?, Some(set_up))?))
}

pub fn read_table(path: &Path, text: &str) -> Result<Vec<Piece>> {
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
pub fn read_text(path: &Path) -> Result<String> {
    let bytes = read_file(path, MAX_MIB)?;
    Ok(decode_text(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
}
