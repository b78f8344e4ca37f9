//! Tables of pieces as CSV, the way that R and spreadsheets save them.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};

use super::piece::{Kind, Location, MAX_PIECES, Piece, Side, kind_and_side};
use super::system::System;

const HEADER: &str = "piece_side,suit,rank,cfg,x,y,angle";

/// The pieces of a table, from the bottom of the pile up.
pub fn read(text: &str) -> Result<Vec<Piece>> {
    // Lines above the header, such as a title or Excel's `sep=`, are blanked rather than removed,
    // so that line numbers stay right.
    let names_pieces = |line: &str| title_of(line).contains("piece_side");
    let above = text.lines().position(names_pieces).unwrap_or(0);
    let text = "\n".repeat(above) + text.splitn(above + 1, '\n').last().unwrap_or_default();
    let first = text.lines().find(|line| !line.trim().is_empty());
    let Some(first) = first else { return Ok(Vec::new()) };
    let delimiter = [b'\t', b';', b','].into_iter();
    let delimiter = delimiter.max_by_key(|&mark| first.matches(char::from(mark)).count());
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter.unwrap_or(b','))
        .flexible(true)
        .trim(csv::Trim::All)
        .from_reader(text.as_bytes());
    let header = reader.headers()?.clone();
    let mut columns = BTreeMap::new();
    for (index, title) in header.iter().enumerate() {
        columns.entry(title_of(title)).or_insert(index);
    }
    let column = |name: &str| columns.get(name).copied();
    for name in ["piece_side", "x", "y"] {
        ensure!(column(name).is_some(), "no `{name}` column: a table needs piece_side, x and y");
    }
    let (mut pieces, mut row_names) = (Vec::new(), None);
    for record in reader.records() {
        let record = record?;
        if record.iter().all(str::is_empty) {
            continue;
        }
        ensure!(pieces.len() < MAX_PIECES, "more than the limit of {MAX_PIECES} pieces");
        // R's write.table gives the column of row names no title at all.
        let skipped = *row_names.get_or_insert_with(|| {
            usize::from(record.len() == header.len() + 1 && kind_and_side(&record[0]).is_none())
        });
        let line = record.position().map_or(0, csv::Position::line);
        ensure!(record.len() <= header.len() + skipped, "line {line}: more fields than columns");
        let piece = piece_from(|name| record.get(column(name)? + skipped));
        pieces.push(piece.with_context(|| format!("line {line}"))?);
    }
    Ok(pieces)
}

/// Normalises a column's title to the form `piece_side`.
fn title_of(typed: &str) -> String {
    typed.to_lowercase().replace([' ', '.', '-'], "_")
}

/// The piece whose columns `field` gives by name.
pub fn piece_from<'a>(field: impl Fn(&str) -> Option<&'a str>) -> Result<Piece> {
    let field = |name: &str| field(name).filter(|text| !matches!(*text, "" | "NA"));
    let number = |name: &str, default: Option<f64>| {
        let Some(text) = field(name) else {
            return default.with_context(|| format!("{name} is missing"));
        };
        // Files that separate fields with semicolons use a comma as the decimal mark.
        let number = text.replace(',', ".").parse().ok().filter(|number: &f64| number.is_finite());
        number.with_context(|| format!("{name} `{text}` is not a number"))
    };
    let count = |name: &str| {
        let count = number(name, Some(1.0))?;
        let is_fit = count.fract() == 0.0 && (1.0..=255.0).contains(&count);
        ensure!(is_fit, "{name} {count:?} is not a whole number from 1 to 255");
        Ok(count as u8)
    };
    let name = field("piece_side").context("piece_side is missing")?;
    let (kind, side) = kind_and_side(name).unwrap_or((Kind::Unknown, Side::Face));
    let cfg = field("cfg").filter(|_| kind != Kind::Unknown);
    Ok(Piece {
        kind,
        side,
        suit: count("suit")?,
        rank: count("rank")?,
        at: Location::new(number("x", None)?, number("y", None)?)?,
        angle: number("angle", Some(0.0))?,
        system: System::named(cfg.unwrap_or("piecepack"))?,
    })
}

/// The lines of a table that reads back as these pieces.
pub fn lines(pieces: &[Piece]) -> impl Iterator<Item = String> {
    let row = |piece: &Piece| {
        let Piece { suit, rank, at: Location { x, y }, angle, system, .. } = piece;
        format!("{},{suit},{rank},{},{x},{y},{angle}", piece.piece_side(), system.name)
    };
    [HEADER.to_owned()].into_iter().chain(pieces.iter().map(row))
}
