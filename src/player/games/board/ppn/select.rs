//! Finding the pieces and the places that a step names.

use std::cmp::Reverse;

use anyhow::{Context, Result, bail, ensure};

use super::{Position, Specifier, unsupported};
use crate::games::board::piece::{Location, Piece};

impl Position {
    /// The rows that a selector names, from the bottom up. There is at least one.
    pub(super) fn select(&self, text: &str) -> Result<Vec<usize>> {
        let rows = if text.is_empty() {
            self.active.clone()
        } else if text.starts_with('^') {
            return Err(unsupported("looking back with `^`"));
        } else if text.chars().all(|c| c.is_ascii_digit() || c == '.') {
            return Err(unsupported("a piece id"));
        } else if let Some((count, place)) = counted(text) {
            self.nearest(count, self.locate(place)?)?
        } else if let Some(specifier) = text.strip_prefix('?') {
            Vec::from_iter(self.best_fit(&Specifier::read(specifier)?)?)
        } else if let Some(specifier) = text.strip_prefix('/') {
            let specifier = Specifier::read(specifier)?;
            self.rows(|piece| specifier.fit(piece))
        } else {
            let indexed = text.strip_suffix(']').and_then(|text| text.rsplit_once('['));
            let (place, depth) = indexed.unwrap_or((text, "1"));
            let depth: usize = depth.parse().map_err(|_| unsupported("a slice of a pile"))?;
            let pile = self.pile(self.locate(place)?);
            Vec::from_iter(depth.checked_sub(1).and_then(|depth| pile.into_iter().nth_back(depth)))
        };
        ensure!(!rows.is_empty() || !text.is_empty(), "no piece is active");
        ensure!(!rows.is_empty(), "`{text}` finds no piece");
        Ok(rows)
    }

    fn rows(&self, is_wanted: impl Fn(&Piece) -> bool) -> Vec<usize> {
        (0..self.pieces.len()).filter(|&row| is_wanted(&self.pieces[row])).collect()
    }

    /// The rows of the `count` pieces nearest to a location. Ties go to the upper piece.
    fn nearest(&self, count: usize, at: Location) -> Result<Vec<usize>> {
        ensure!(count <= self.pieces.len(), "there are fewer than {count} pieces");
        let Some(last) = count.checked_sub(1) else { return Ok(Vec::new()) };
        let rank = |row: usize| (self.pieces[row].at.squared_distance(at), Reverse(row));
        let rows = 0..self.pieces.len();
        let farthest = *Vec::from_iter(rows.clone().map(rank)).select_nth_unstable(last).1;
        Ok(rows.filter(|&row| rank(row) <= farthest).collect())
    }

    /// The rows of the pieces at a spot, from the bottom up.
    pub fn pile(&self, at: Location) -> Vec<usize> {
        self.rows(|piece| (piece.at.x - at.x).abs() < 1e-6 && (piece.at.y - at.y).abs() < 1e-6)
    }

    fn best_fit(&self, specifier: &Specifier) -> Result<Option<usize>> {
        if let [only] = self.rows(|piece| specifier.fit(piece))[..] {
            return Ok(Some(only));
        }
        let whole = specifier.completed(Location::new(0.0, 0.0)?, self.has_marbles)?;
        let alike =
            self.rows(|piece| Piece { at: whole.at, angle: whole.angle, ..*piece } == whole);
        let exact =
            alike.iter().rfind(|&&row| self.pieces[row].angle.rem_euclid(360.0) == whole.angle);
        Ok(exact.or(alike.last()).copied())
    }

    /// The location of the topmost selected piece. For a selector of the pieces nearest to a place,
    /// it is that place.
    pub(super) fn place_of(&self, selector: &str) -> Result<Location> {
        if let Some((_, place)) = counted(selector) {
            return self.locate(place);
        }
        let top = self.select(selector)?.pop().context("no piece")?;
        Ok(self.pieces[top].at)
    }

    pub(super) fn locate(&self, text: &str) -> Result<Location> {
        if let Some(selector) = text.strip_prefix('&') {
            return self.place_of(selector);
        }
        let pair = text.strip_prefix('(').and_then(|text| text.strip_suffix(')')?.split_once(','));
        let row = text.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let (x, y) = match (pair, &text.as_bytes()[..text.len() - row.len()]) {
            _ if text.contains(['|', '$']) => return Err(unsupported("measuring from a place")),
            _ if text.starts_with('<') => return Err(unsupported("an offset in `<>`")),
            (Some((x, y)), _) => (number(x)?, number(y)?),
            (None, &[column]) => (f64::from(column - b'a' + 1), number(row)?),
            (None, [_, _, ..]) if number(row).is_ok() => {
                return Err(unsupported("a column of several letters"));
            }
            _ => bail!("`{text}` is not a location"),
        };
        Location::new(x * self.scale, y * self.scale)
    }

    /// How far an offset such as `2SE` moves a piece, if `text` is one.
    pub(super) fn offset(&self, text: &str) -> Result<Option<[f64; 2]>> {
        let count = text.trim_end_matches(|c: char| c.is_ascii_uppercase());
        let Ok(length) = number(count) else { return Ok(None) };
        let steps = match &text[count.len()..] {
            "N" | "U" => [0.0, 1.0],
            "E" | "R" => [1.0, 0.0],
            "S" | "D" => [0.0, -1.0],
            "W" | "L" => [-1.0, 0.0],
            "NE" | "UR" => [1.0, 1.0],
            "SE" | "DR" => [1.0, -1.0],
            "SW" | "DL" => [-1.0, -1.0],
            "NW" | "UL" => [-1.0, 1.0],
            other => return Err(unsupported(&format!("the direction `{other}`"))),
        };
        Ok(Some(steps.map(|step| step * length * self.scale)))
    }
}

/// The count and the place of a selector such as `2e1`.
fn counted(text: &str) -> Option<(usize, &str)> {
    let place = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let count = text[..text.len() - place.len()].parse().ok()?;
    (!place.is_empty()).then_some((count, place))
}

pub fn number(text: &str) -> Result<f64> {
    let is_decimal = text.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | '-'));
    let number = text.parse().ok().filter(|number: &f64| is_decimal && number.is_finite());
    number.with_context(|| format!("`{text}` is not a number"))
}
