//! MyMan's maze files. Every cell and argument remembers its bytes, so that changing one leaves
//! the rest of the file as it was.

mod code;
mod header;
mod letters;
mod rewrite;
mod rows;

use anyhow::{Context, Result, bail};
use runegrid::{Point, Rect, Size};
use serde::{Deserialize, Serialize};

pub use self::code::{Code, Kind};
use self::header::Header;
pub use self::letters::Letter;
use self::letters::Letters;
use super::heading::Heading;

/// Flags of the header.
const CHANGES_RARELY: u64 = 1;
const STAYS_ON_LAST: u64 = 2;
const TWO_COLORS: u64 = 4;

/// A file's bytes. They are saved as text where they are UTF-8.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Content(pub Vec<u8>);

#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Text(String),
    Bytes(Vec<u8>),
}

impl From<Content> for Stored {
    fn from(Content(bytes): Content) -> Self {
        String::from_utf8(bytes).map_or_else(|error| Self::Bytes(error.into_bytes()), Self::Text)
    }
}

impl From<Stored> for Content {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Text(text) => Self(text.into_bytes()),
            Stored::Bytes(bytes) => Self(bytes),
        }
    }
}

/// Where something starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Start {
    Hero,
    Fruit,
    Den,
}

impl Start {
    /// Each start may take its default position from the earlier ones.
    pub const ALL: [Self; 3] = [Self::Hero, Self::Fruit, Self::Den];

    /// The arguments for its column and row.
    pub fn keys(self) -> [&'static str; 2] {
        [["CHERO", "RHERO"], ["CFRUIT", "RFRUIT"], ["CGHOST", "RGHOST"]][self as usize]
    }
}

/// A maze: one or more layouts of one size.
pub struct MazeFile {
    pub content: Content,
    pub header: Header,
    /// Warnings about its text.
    pub oddities: Vec<String>,
    /// The first line with a row of the wrong width, which shifts the cells after it.
    pub ragged: Option<usize>,
    cells: Vec<Letter>,
}

impl MazeFile {
    pub fn starts_like_one(bytes: &[u8]) -> bool {
        Header::dimensions(&mut Letters::new(bytes)).is_some()
    }

    pub fn read(content: Content) -> Result<Self> {
        let mut letters = Letters::new(&content.0);
        let header =
            Header::read(&mut letters).with_context(|| format!("line {}", letters.line))?;
        let (width, wanted) = (header.size.width as usize, header.levels * header.size.area());
        let (mut cells, mut last_line, mut ragged) = (Vec::new(), letters.line, None);
        while cells.len() < wanted
            && let Some(letter) = letters.next()
        {
            if !letter.code.ends_line() {
                cells.push(letter);
                last_line = letters.line;
            } else if cells.len() % width != 0 {
                ragged.get_or_insert(last_line);
            }
        }
        if cells.len() < wanted {
            let cause = ragged.map_or("the maze ends", |_| "a row is not as wide as the maze");
            bail!(
                "line {}: {cause}: the header asks for {} of {}, or {wanted} cells, and there are {}",
                ragged.unwrap_or(last_line),
                header.levels,
                header.size,
                cells.len()
            );
        }
        let unknown = letters.first_unknown;
        let surplus = letters.find(|letter| !letter.code.ends_line()).map(|_| letters.line);
        let oddities = [
            (ragged, "a row is not as wide as the maze, which shifts those after it"),
            (unknown, "a character outside code page 437 reads as a space"),
            (surplus, "text after the last cell is ignored"),
        ];
        let oddities = oddities.map(|(line, what)| Some(format!("line {}: {what}", line?)));
        let oddities = oddities.into_iter().flatten().collect();
        Ok(Self { header, oddities, ragged, cells, content })
    }

    pub fn size(&self) -> Size {
        self.header.size
    }

    pub fn bounds(&self) -> Rect {
        self.size().into()
    }

    pub fn letter(&self, layout: usize, at: Point) -> Option<&Letter> {
        self.cells.get(layout * self.size().area() + self.size().index_of(at)?)
    }

    /// The code of a cell. Outside the maze it is `FILLER`.
    pub fn code(&self, layout: usize, at: Point) -> Code {
        self.letter(layout, at).map_or(Code::FILLER, |letter| letter.code)
    }

    pub fn count(&self, layout: usize, kind: Kind) -> usize {
        self.bounds().points().filter(|&at| self.code(layout, at).kind() == kind).count()
    }

    /// The arms of a cell that meet one from its neighbour, or lead straight out of the maze.
    pub fn joins(&self, layout: usize, at: Point) -> [bool; 4] {
        let arms = self.code(layout, at).arms();
        Heading::ALL.map(|side| {
            let (next, back) = (at + side.times(1), side.back() as usize);
            let is_met = match self.letter(layout, next) {
                Some(next) => next.code.arms()[back].is_some() || next.code.kind() == Kind::Door,
                None => arms[back] == arms[side as usize],
            };
            arms[side as usize].is_some() && is_met
        })
    }

    /// An argument's number for a layout, or its default.
    pub fn number(&self, key: &str, layout: usize) -> f64 {
        match (self.header.numbers.get(key), key) {
            (Some((list, _)), _) => list[layout % list.len()],
            (_, "CHERO") => f64::from(self.size().width) / 2.0,
            (_, "RHERO") => 23.5,
            (_, "CFRUIT" | "CGHOST") => self.number("CHERO", layout),
            (_, "RFRUIT") => 17.5,
            (_, "RGHOST") => self.number("RFRUIT", layout) - 3.0,
            (_, "COGHOST") => 2.0,
            (_, "ROGHOST") => 3.0,
            (_, "GHOSTS") => 4.0,
            (_, "CMSG") => 9.0,
            (_, "RMSG") => 17.0,
            _ => 0.0,
        }
    }

    /// The cell that lies so many columns and rows from a start.
    pub fn beside(&self, start: Start, layout: usize, [across, down]: [f64; 2]) -> Point {
        let [x, y] = start.keys().map(|key| self.number(key, layout));
        Point::new((x + across).floor() as i32, (y + down).floor() as i32)
    }

    pub fn start(&self, start: Start, layout: usize) -> Point {
        self.beside(start, layout, [0.0; 2])
    }

    pub fn text(&self, key: &str) -> Option<String> {
        Some(self.header.texts.get(key)?.iter().map(|&code| Code(code).to_char()).collect())
    }

    /// A layout's byte from a list of colours, if it is set.
    pub fn color(&self, key: &str, layout: usize) -> Option<u8> {
        let list = self.header.texts.get(key)?;
        Some(list[layout.checked_rem(list.len())?]).filter(|&color| color != 0)
    }

    pub fn has_two_colors(&self) -> bool {
        self.header.flags & TWO_COLORS != 0
    }

    /// The layout that follows when `level`, counted from 1, is won on `layout`.
    pub fn layout_after(&self, level: u32, layout: usize) -> usize {
        let Header { levels, flags, .. } = self.header;
        if flags & CHANGES_RARELY != 0 && level != 2 && (level < 5 || level % 4 != 1) {
            return layout;
        }
        match (self.number("FLIP_TO", 0) as i64).rem_euclid(levels as i64) as usize {
            _ if layout + 1 < levels => layout + 1,
            0 if flags & STAYS_ON_LAST != 0 => layout,
            again => again,
        }
    }
}
