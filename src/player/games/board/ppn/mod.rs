//! Games in Portable Piecepack Notation: reading them, playing on, and writing them.

mod braces;
mod header;
mod movetext;
mod position;
mod select;
mod specifier;

use anyhow::{Result, anyhow};
use yaml_rust2::Yaml;

use self::header::Header;
use self::movetext::Move;
pub use self::position::Position;
pub use self::specifier::Specifier;
use super::piece::Piece;
use super::setups::SetUp;

/// The position is cached after every this many moves. Those between are found by replaying.
const MOVES_PER_CACHED_POSITION: usize = 64;
/// The most pieces that are written as placement steps. More would exceed the limit on work when
/// the game is read back.
const MAX_LAID_OUT: usize = 1000;

fn unsupported(notation: &str) -> anyhow::Error {
    anyhow!("{notation} is outside the core of PPN, and not supported")
}

fn starts_with_key(line: &str) -> bool {
    let rest = line.trim_start_matches(|c: char| c.is_alphanumeric() || "_- \"".contains(c));
    rest == ":" || rest.starts_with(": ")
}

pub struct Game {
    header: Header,
    moves: Vec<Move>,
    kept: Vec<Position>,
}

impl Game {
    /// Reads a game, which starts from `table` if there is one. Every move is checked.
    pub fn read(text: &str, table: Option<&[Piece]>) -> Result<Self> {
        let lines: Vec<_> = text.lines().collect();
        let first = lines.iter().position(|line| !line.trim().is_empty()).unwrap_or(0);
        let is_opened = lines.get(first).is_some_and(|line| line.starts_with("---"));
        let start = first + usize::from(is_opened);
        let find = |is_it: fn(&str) -> bool| (start..lines.len()).find(|&row| is_it(lines[row]));
        if let Some(row) = find(|line| line.starts_with("---")) {
            return Err(unsupported("a second game").context(format!("line {}", row + 1)));
        }
        // Text before a blank line is metadata only if it starts with a key.
        let opening = lines[start..].iter().find(|line| !line.starts_with('#'));
        let blank = find(|line| line.chars().next().is_none_or(char::is_whitespace))
            .filter(|_| opening.is_some_and(|line| starts_with_key(line)));
        let (end, body) = match find(|line| line.starts_with("...")) {
            Some(row) => (row, row + 1),
            None => (blank.unwrap_or(start), blank.unwrap_or(start)),
        };
        let mut header = Header::read("\n".repeat(start) + &lines[start..end].join("\n"))?;
        if let Some(pieces) = table {
            header.set_table(pieces);
        }
        Self::new(header, movetext::read((body + 1..).zip(lines[body..].iter().copied()))?)
    }

    /// A game of no moves. If the pieces are a built-in set-up's, `set_up` says which.
    pub fn starting_with(pieces: &[Piece], set_up: Option<&SetUp>) -> Result<Self> {
        let mut header = Header::default();
        if let Some(set_up) = set_up {
            header.set("GameType", Yaml::String(set_up.name()));
            if set_up.marbles {
                header.set("MovetextParser", Yaml::String("Marble".into()));
            }
        }
        // Other programs read only the set-up's name, so the table is added only if the name does
        // not give these pieces.
        if !header.position().is_ok_and(|start| start.pieces == pieces) {
            header.set_table(pieces);
        }
        Self::new(header, Vec::new())
    }

    fn new(header: Header, moves: Vec<Move>) -> Result<Self> {
        let mut position = header.position()?;
        let mut kept = vec![position.clone()];
        for (count, played) in (1..).zip(&moves) {
            position.play(played)?;
            if count % MOVES_PER_CACHED_POSITION == 0 {
                kept.push(position.clone());
            }
        }
        Ok(Self { header, moves, kept })
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The position after so many moves, or after all of them.
    pub fn after(&self, count: usize) -> Result<Position> {
        let count = count.min(self.moves.len());
        let mut position = self.kept[count / MOVES_PER_CACHED_POSITION].clone();
        self.moves[count - count % MOVES_PER_CACHED_POSITION..count]
            .iter()
            .try_for_each(|next| position.play(next))?;
        Ok(position)
    }

    /// Adds a move of one step, if it can be played.
    pub fn push(&mut self, step: String) -> Result<()> {
        let count = self.moves.len() + 1;
        let played =
            Move { number: format!("{count}."), words: vec![(count, step)], comments: Vec::new() };
        let mut position = self.after(count - 1)?;
        position.play(&played)?;
        self.moves.push(played);
        if count.is_multiple_of(MOVES_PER_CACHED_POSITION) {
            self.kept.push(position);
        }
        Ok(())
    }

    /// Takes back the last move.
    pub fn pop(&mut self) {
        self.moves.pop();
        self.kept.truncate(self.moves.len() / MOVES_PER_CACHED_POSITION + 1);
    }

    /// The game as PPN, in the form that other programs are most likely to read.
    pub fn to_ppn(&self) -> String {
        self.core_opening().unwrap_or_else(|| self.header.to_yaml()) + &self.movetext()
    }

    /// The game as PPN with its header unchanged, so that it reads back without an extra set-up
    /// move.
    pub fn to_exact_ppn(&self) -> String {
        self.header.to_yaml() + &self.movetext()
    }

    fn movetext(&self) -> String {
        self.moves.iter().map(|played| format!("{played}\n")).collect()
    }

    /// Writes a header that has only a table as a first move that places the pieces, which other
    /// programs can read too.
    fn core_opening(&self) -> Option<String> {
        let pieces = self.header.is_bare_table().then_some(&self.kept[0].pieces)?;
        let step = |piece: &Piece| {
            Some(format!(" {}@{}", Specifier::spell(piece)?, piece.at.location(1.0)))
        };
        let steps: String = pieces.iter().map(step).collect::<Option<_>>()?;
        (pieces.len() <= MAX_LAID_OUT).then(|| format!("---\nSetUp: None\n...\nsetup.{steps}\n"))
    }
}
