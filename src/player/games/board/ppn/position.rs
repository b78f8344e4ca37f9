//! The pieces on the table, and the steps that change them.

use anyhow::{Context, Result, bail, ensure};

use super::movetext::{self, Move};
use super::select::number;
use super::{Specifier, unsupported};
use crate::games::board::piece::{Location, MAX_PIECES, Piece};

/// The operators, in order of precedence. The first one in this list that a step contains decides
/// what it does.
const OPERATORS: [&str; 16] =
    ["$>", "@>", "@%", "@", "-%", "-", "*", "+", "~", "=", ":", "_%", "_", "\\", "#", "!"];
/// The limit on a step's length, in bytes. Selectors and locations can contain each other, so this
/// also bounds how deeply they nest.
const LONGEST_STEP: usize = 512;
/// The limit on how many pieces are examined over a whole game. Each step examines every piece, and
/// so does each `&` in it.
const MAX_WORK: usize = 100_000_000;

#[derive(Clone)]
pub struct Position {
    /// From the bottom of the pile up.
    pub pieces: Vec<Piece>,
    /// The factor by which coordinates in steps are multiplied.
    pub scale: f64,
    pub(super) has_marbles: bool,
    /// The rows that were last placed, moved or changed.
    pub(super) active: Vec<usize>,
    work: usize,
}

impl Position {
    pub fn new(pieces: Vec<Piece>, scale: f64, has_marbles: bool) -> Self {
        Self { pieces, scale, has_marbles, active: Vec::new(), work: 0 }
    }

    pub fn play(&mut self, played: &Move) -> Result<()> {
        for (line, word) in &played.words {
            let steps = movetext::steps(word);
            let done = steps.and_then(|steps| steps.iter().try_for_each(|step| self.step(step)));
            done.with_context(|| {
                format!("line {line}: {}", &word[..word.floor_char_boundary(60)])
            })?;
        }
        Ok(())
    }

    fn step(&mut self, step: &str) -> Result<()> {
        ensure!(step.len() <= LONGEST_STEP, "longer than the limit of {LONGEST_STEP} bytes");
        self.work += self.pieces.len() * (1 + step.matches('&').count());
        ensure!(
            self.work <= MAX_WORK,
            "the game is too long for this many pieces: steps times pieces is past the limit of {MAX_WORK}"
        );
        let split = OPERATORS.into_iter().find_map(|operator| split(step, operator));
        let (left, operator, right) =
            split.context("not a step: it has no operator such as - or @")?;
        match operator {
            "@>" if right.contains(['|', '$']) => return Err(unsupported("turning about a pivot")),
            "@%" | "-%" => return Err(unsupported(&format!("placing above with `{operator}`"))),
            "@" | "-" if right.contains('%') => return Err(unsupported("placing above with `%`")),
            "+" => return Err(unsupported("flipping with `+`")),
            "=" => return Err(unsupported("replacing with `=`")),
            "\\" => return Err(unsupported("adding underneath with `\\`")),
            "$>" => self.turn(self.select(left)?, number(right)?, Some(self.place_of(left)?))?,
            "@>" => self.turn(self.select(left)?, number(right)?, None)?,
            "@" => {
                ensure!(self.pieces.len() < MAX_PIECES, "past the limit of {MAX_PIECES} pieces");
                let piece =
                    Specifier::read(left)?.completed(self.locate(right)?, self.has_marbles)?;
                self.active = vec![self.pieces.len()];
                self.pieces.push(piece);
            }
            "-" => {
                let rows = self.shift(left, right)?;
                self.restack(&rows, self.pieces.len());
            }
            "_" | "_%" => {
                let (place, cover) = match (operator, right.split_once('%')) {
                    ("_%", _) => (format!("&{right}"), Some(right)),
                    (_, Some((place, cover))) => (place.to_owned(), Some(cover)),
                    (_, None) => (right.to_owned(), None),
                };
                let below = cover.map_or(Ok(0), |cover| self.select(cover).map(|rows| rows[0]))?;
                let rows = self.shift(left, &place)?;
                self.restack(&rows, below);
            }
            "*" if left.is_empty() => drop(self.lift(&self.select(right)?)),
            "!" if left.is_empty() => self.restack(&self.select(right)?, self.pieces.len()),
            "~" => {
                let specifier = Specifier::read(right)?;
                self.active = self.select(left)?;
                for &row in &self.active {
                    self.pieces[row] = specifier.applied_to(self.pieces[row])?;
                }
            }
            ":" => {
                let (at, taken) = (self.place_of(right)?, self.select(right)?);
                self.active = self.select(left)?;
                self.lift(&taken);
                let rows = self.select("").context("a piece cannot take itself")?;
                rows.iter().for_each(|&row| self.pieces[row].at = at);
                self.restack(&rows, self.pieces.len());
            }
            "#" => self.swap(left, right)?,
            _ => bail!("`{operator}` must start its step"),
        }
        Ok(())
    }

    fn turn(&mut self, rows: Vec<usize>, degrees: f64, pivot: Option<Location>) -> Result<()> {
        let (sin, cos) = degrees.to_radians().sin_cos();
        for &row in &rows {
            let piece = &mut self.pieces[row];
            let pivot = pivot.unwrap_or(piece.at);
            let (x, y) = (piece.at.x - pivot.x, piece.at.y - pivot.y);
            piece.at = Location::new(pivot.x + x * cos + y * sin, pivot.y - x * sin + y * cos)?;
            piece.angle -= degrees % 360.0;
        }
        self.active = rows;
        Ok(())
    }

    /// Moves pieces to a location or by an offset, and returns their rows.
    fn shift(&mut self, selector: &str, place: &str) -> Result<Vec<usize>> {
        let rows = self.select(selector)?;
        if let Some([x, y]) = self.offset(place)? {
            for &row in &rows {
                let from = self.pieces[row].at;
                self.pieces[row].at = Location::new(from.x + x, from.y + y)?;
            }
        } else {
            let at = self.locate(place)?;
            rows.iter().for_each(|&row| self.pieces[row].at = at);
        }
        Ok(rows)
    }

    fn swap(&mut self, first: &str, second: &str) -> Result<()> {
        let (here, there) = (self.place_of(first)?, self.place_of(second)?);
        let rows = self.select(first)?;
        self.active = self.select(second)?;
        let ours = self.lift(&rows);
        let theirs = self.lift(&self.select("").context("a piece cannot swap with itself")?);
        self.active = (self.pieces.len()..).take(ours.len()).collect();
        self.pieces.extend(ours.into_iter().map(|piece| Piece { at: there, ..piece }));
        self.pieces.extend(theirs.into_iter().map(|piece| Piece { at: here, ..piece }));
        Ok(())
    }

    /// Takes some rows out of the pile. The other active pieces stay active.
    fn lift(&mut self, rows: &[usize]) -> Vec<Piece> {
        let mut is_lifted = vec![false; self.pieces.len()];
        rows.iter().for_each(|&row| is_lifted[row] = true);
        let renumbered = |row: &usize| Some(row - rows.binary_search(row).err()?);
        self.active = self.active.iter().filter_map(renumbered).collect();
        let mut is_lifted = is_lifted.into_iter();
        self.pieces.extract_if(.., |_| is_lifted.next() == Some(true)).collect()
    }

    /// Puts some rows just below another, and makes them active.
    fn restack(&mut self, rows: &[usize], below: usize) {
        let start = below - rows.partition_point(|&row| row < below);
        let lifted = self.lift(rows);
        self.pieces.splice(start..start, lifted);
        self.active = (start..start + rows.len()).collect();
    }
}

/// Splits a step at an operator. The sign of a number and the colon of a slice are not operators.
fn split<'a>(step: &'a str, operator: &'a str) -> Option<(&'a str, &'a str, &'a str)> {
    let counts = |before: &str| match operator {
        "-" | "+" => !before.ends_with(['(', '<', ',']),
        ":" => before.rfind('[') <= before.rfind(']'),
        _ => true,
    };
    let (index, _) = step.match_indices(operator).find(|&(index, _)| counts(&step[..index]))?;
    Some((&step[..index], operator, &step[index + operator.len()..]))
}
