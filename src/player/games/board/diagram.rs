//! A laid-out position: half-inch squares of lines and marks. Text and picture both come from it.

use runegrid::{Point, Rect, Size};

use super::piece::Piece;
use super::system::Ink;

/// The weight of a line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Arm {
    #[default]
    None,
    Light,
    Heavy,
    /// Heavy, where a tile's cross meets its edge. The Game Bit fonts draw it short.
    Matted,
}

/// Up, right, down and left.
pub type Arms = [Arm; 4];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Role {
    Rank,
    Suit,
    /// The whole symbol of a pyramid, or of a saucer's back.
    Shape,
    /// Part of a matchstick.
    Stick,
    /// A board's diagonal or hole, or a domino's bar.
    Rule,
}

/// What a piece shows in one square.
#[derive(Clone, Copy, Debug)]
pub struct Mark {
    /// The unrotated glyph. That of a stick or a rule already has its direction.
    pub glyph: char,
    pub role: Role,
    /// The glyph's angle. It differs from the piece's if symbols are drawn upright.
    pub angle: f64,
    pub piece: Piece,
}

#[derive(Clone, Copy, Debug)]
pub struct Square {
    /// The lines through the square. They are kept under a mark, so that a picture can draw them up
    /// to the piece's edge.
    pub arms: Arms,
    pub mark: Option<Mark>,
    /// The last rule that was put here, which a picture draws beneath the piece on it.
    pub rule: Option<Mark>,
    pub label: Option<char>,
    pub ink: Ink,
    /// How many pieces lie here.
    pub height: u16,
}

/// Row 0 is at the bottom.
#[derive(Clone, Default)]
pub struct Diagram {
    pub size: Size,
    squares: Vec<Square>,
    /// The squares that each tile and board covers, with its height in the pile.
    pub slabs: Vec<(Rect, u16)>,
    /// How far the table was shifted right and up, in inches.
    pub shift: [f64; 2],
}

impl Diagram {
    pub fn new(size: Size, shift: [f64; 2]) -> Self {
        let arms = Arms::default();
        let blank =
            Square { arms, mark: None, rule: None, label: None, ink: Ink::BLACK, height: 0 };
        Self { size, squares: vec![blank; size.area()], slabs: Vec::new(), shift }
    }

    pub fn get(&self, at: Point) -> Option<&Square> {
        self.squares.get(self.size.index_of(at)?)
    }

    pub fn get_mut(&mut self, at: Point) -> Option<&mut Square> {
        self.squares.get_mut(self.size.index_of(at)?)
    }

    pub fn squares(&self) -> impl Iterator<Item = (Point, &Square)> {
        Rect::from(self.size).points().zip(&self.squares)
    }

    /// The rows, from the top down.
    pub fn rows(&self) -> impl Iterator<Item = &[Square]> {
        self.squares.chunks(self.size.width.max(1) as usize).rev()
    }

    pub fn put(&mut self, at: Point, mark: Mark, ink: Ink) {
        if let Some(square) = self.get_mut(at) {
            square.height += u16::from(mark.piece.is_token());
            (square.mark, square.ink) = (Some(mark), ink);
            square.rule = Some(mark).filter(|mark| mark.role == Role::Rule).or(square.rule);
        }
    }

    /// Overwrites the arms that are given, and keeps the others.
    pub fn merge(&mut self, at: Point, pattern: [Option<Arm>; 4]) {
        let Some(square) = self.get_mut(at) else { return };
        let (no, heavy) = (Arm::None, Arm::Heavy);
        let old = match square.mark.take().map(|mark| mark.glyph) {
            None => square.arms,
            Some('┃') => [heavy, no, heavy, no],
            Some('━') => [no, heavy, no, heavy],
            Some(_) => Arms::default(),
        };
        square.rule = None;
        square.arms = std::array::from_fn(|side| pattern[side].unwrap_or(old[side]));
    }

    /// Lays a blank tile or board on top, extending `half` squares from its centre.
    pub fn slab(&mut self, center: Point, half: Point) {
        let height = self.get(center).map_or(0, |square| square.height) + 1;
        for at in around(center, half).points() {
            if let Some(square) = self.get_mut(at) {
                (square.ink, square.height) = (Ink::BLACK, height);
            }
        }
        self.slabs.push((around(center, half), height));
        self.frame(center, half);
    }

    /// An empty box, which shares the lines that it meets.
    pub fn frame(&mut self, center: Point, half: Point) {
        for at in around(center, half).points() {
            let edges = edges(at - center, half);
            let arm = |side: usize| {
                let runs_along = edges[(side + 1) % 4] || edges[(side + 3) % 4];
                (!edges[side]).then_some(if runs_along { Arm::Light } else { Arm::None })
            };
            self.merge(at, std::array::from_fn(arm));
        }
    }

    /// Draws grid lines in a square frame, every `step` squares. `end` is the arm that joins them
    /// to the frame.
    pub fn grid(&mut self, center: Point, half: i32, step: i32, line: Arm, end: Arm) {
        let is_ruled = |offset: i32| offset.abs() < half && (offset + half) % step == 0;
        let half = Point::new(half, half);
        for at in around(center, half).points() {
            let offset = at - center;
            let ruled = [is_ruled(offset.x), is_ruled(offset.y)];
            let mut pattern = [None; 4];
            match edges(offset, half).iter().position(|&edge| edge) {
                _ if ruled == [false; 2] => continue,
                Some(side) => pattern[(side + 2) % 4] = Some(end),
                None => pattern = [0, 1, 0, 1].map(|axis| ruled[axis].then_some(line)),
            }
            self.merge(at, pattern);
        }
    }
}

pub fn around(center: Point, half: Point) -> Rect {
    let (low, high) = (center - half, center + half);
    Rect::spanning(low.x..high.x + 1, low.y..high.y + 1)
}

/// Whether a square is on a box's top, right, bottom and left edge.
fn edges(offset: Point, half: Point) -> [bool; 4] {
    [offset.y == half.y, offset.x == half.x, offset.y == -half.y, offset.x == -half.x]
}
