//! A piece: one row of a table, with the room that it takes.

use anyhow::{Result, ensure};

use super::system::{Family, System, pick};

pub const MAX_PIECES: usize = 20_000;
const FARTHEST: f64 = 250.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Tile,
    Coin,
    Die,
    Pawn,
    Saucer,
    Matchstick,
    Pyramid,
    Bit,
    Board,
    /// It takes up room, but is not drawn.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Side {
    Face,
    Back,
    Top,
    Left,
    Right,
}

/// The kind and side that a `piece_side` such as `coin_back` names.
pub fn kind_and_side(name: &str) -> Option<(Kind, Side)> {
    use Kind::*;
    let (kind, side) = name.split_once('_')?;
    let is =
        |name: &str, value: &dyn std::fmt::Debug| format!("{value:?}").eq_ignore_ascii_case(name);
    let kinds = [Tile, Coin, Die, Pawn, Saucer, Matchstick, Pyramid, Bit, Board];
    let kind = kinds.into_iter().find(|known| is(kind, known))?;
    let sides = [Side::Face, Side::Back, Side::Top, Side::Left, Side::Right];
    let sides = match kind {
        Die => &sides[..1],
        Pyramid => &sides[..],
        _ => &sides[..2],
    };
    Some((kind, *sides.iter().find(|known| is(side, known))?))
}

/// A place on the table, in inches, with y upwards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Location {
    pub x: f64,
    pub y: f64,
}

impl Location {
    /// Checks that a location is within the limit, and rounds off the floating-point error that
    /// rotation leaves.
    pub fn new(x: f64, y: f64) -> Result<Self> {
        let is_near = x.abs() <= FARTHEST && y.abs() <= FARTHEST;
        ensure!(is_near, "({x:?}, {y:?}) is past the limit of {FARTHEST} inches from the origin");
        let [x, y] = [x, y].map(|inches| (inches * 1e9).round() / 1e9);
        Ok(Self { x, y })
    }

    /// As PPN writes it in a game of this scale: by its square's name, where it has one.
    pub fn location(self, scale: f64) -> String {
        let (x, y) = (self.x / scale, self.y / scale);
        if x.fract() == 0.0 && y.fract() == 0.0 && (1.0..=26.0).contains(&x) && y >= 0.0 {
            return format!("{}{}", char::from(b'a' + x as u8 - 1), y.abs());
        }
        format!("({x},{y})")
    }

    /// The squared distance, rounded to an integer so that nearly equal distances compare as equal.
    pub fn squared_distance(self, other: Self) -> u64 {
        let (x, y) = (self.x - other.x, self.y - other.y);
        ((x * x + y * y) * 1e5).round() as u64
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Piece {
    pub kind: Kind,
    pub side: Side,
    /// The suit, counted from 1.
    pub suit: u8,
    /// The rank, counted from 1.
    pub rank: u8,
    pub at: Location,
    /// Degrees anticlockwise.
    pub angle: f64,
    pub system: &'static System,
}

impl Piece {
    /// As it is drawn: with its angle reduced, and its system's defaults applied.
    pub fn normalised(mut self) -> Self {
        use Family::*;
        self.angle = self.angle.rem_euclid(360.0) % 360.0;
        match (self.kind, self.system.family) {
            (Kind::Board, Alquerque) => self.rank = 4,
            (Kind::Board, family) => {
                let rank = self.system.board_rank.filter(|_| self.rank == 1).unwrap_or(self.rank);
                // A go board's rank counts lines, not squares.
                self.rank = rank - u8::from(family == Go);
            }
            (Kind::Bit, Alquerque | Cubes | Go | Marbles | Morris) => self.side = Side::Back,
            (Kind::Bit, Reversi) if self.side == Side::Back => {
                self.side = Side::Face;
                self.suit = pick(&[7, 6, 8, 5, 4, 2, 1, 3], self.suit).unwrap_or(self.suit);
            }
            _ => {}
        }
        self
    }

    /// Half of its width and height in inches, once normalised.
    pub fn reach(&self) -> [f64; 2] {
        let is_lying = self.angle % 180.0 == 90.0;
        let long = |length| if is_lying { [length, 0.5] } else { [0.5, length] };
        match (self.kind, self.system.family) {
            (Kind::Tile, Family::Subpack) => [0.5; 2],
            (Kind::Tile, Family::Dominoes) => long(1.0),
            (Kind::Tile, _) => [1.0; 2],
            (Kind::Board, Family::Morris) => match self.rank {
                2..=4 => [1.0; 2],
                5..=6 => [2.0; 2],
                _ => [3.0; 2],
            },
            (Kind::Board, _) => {
                [f64::from(self.rank) * f64::from(self.system.square.unwrap_or(1)) / 2.0; 2]
            }
            (Kind::Matchstick, _) if self.angle % 90.0 == 0.0 => {
                long(pick(&[0.0, 0.0, 0.0, 0.5, 0.5], self.rank).unwrap_or(1.0))
            }
            (Kind::Matchstick, _) => [if self.rank > 3 { 1.0 } else { 0.0 }; 2],
            _ => [0.5; 2],
        }
    }

    /// Its quarter turns anticlockwise, if they are whole.
    pub fn quarters(&self) -> Option<usize> {
        (self.angle % 90.0 == 0.0).then_some(self.angle.rem_euclid(360.0) as usize / 90)
    }

    /// Whether it is a piece that stands on tiles and boards, rather than a tile or a board.
    pub fn is_token(&self) -> bool {
        !matches!(self.kind, Kind::Tile | Kind::Board)
    }

    pub fn piece_side(&self) -> String {
        format!("{:?}_{:?}", self.kind, self.side).to_lowercase()
    }
}
