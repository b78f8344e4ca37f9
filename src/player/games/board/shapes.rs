//! What each kind of piece puts on a diagram.

use anyhow::{Context, Result, bail, ensure};
use runegrid::Point;

use super::diagram::{Arm, Diagram, Mark, Role, around};
use super::piece::{Kind, Piece, Side};
use super::system::{Family, Ink, WHITE};

struct Placing<'a> {
    diagram: &'a mut Diagram,
    piece: Piece,
    center: Point,
    symbol_angle: f64,
}

pub fn draw(diagram: &mut Diagram, piece: Piece, center: Point, symbol_angle: f64) -> Result<()> {
    let mut placing = Placing { diagram, piece, center, symbol_angle };
    match (piece.kind, piece.side) {
        (Kind::Unknown, _) => Ok(()),
        (Kind::Tile, _) => placing.tile(),
        (Kind::Board, _) => placing.board(),
        (Kind::Matchstick, _) => placing.matchstick(),
        (Kind::Pyramid, side) => {
            ensure!(piece.rank <= 6, "a pyramid's rank is at most 6");
            let shapes = if side == Side::Top { ['■', '□'] } else { ['▲', '△'] };
            placing.put((0, 0), shapes[usize::from(piece.suit == WHITE)], Role::Shape);
            Ok(())
        }
        (Kind::Saucer, Side::Back) => {
            placing.put((0, 0), ' ', Role::Shape);
            Ok(())
        }
        (Kind::Coin | Kind::Bit, Side::Face) | (Kind::Die, _) => placing.rank((0, 0)),
        (Kind::Coin | Kind::Bit | Kind::Pawn | Kind::Saucer, _) => placing.suit((0, 0)),
    }
}

impl Placing<'_> {
    fn put(&mut self, offset: (i32, i32), glyph: char, role: Role) {
        let piece = self.piece;
        let ink = match (piece.kind, piece.side) {
            (Kind::Board, _) | (Kind::Coin, Side::Face) | (Kind::Saucer, Side::Back) => Ink::BLACK,
            (Kind::Pyramid, _) if piece.suit == 2 => Ink::GREY,
            (Kind::Pyramid, _) => Ink::usual(piece.suit),
            _ => piece.system.ink(piece.suit),
        };
        let mark = Mark { glyph, role, angle: self.symbol_angle, piece };
        self.diagram.put(self.center + offset.into(), mark, ink);
    }

    fn rank(&mut self, offset: (i32, i32)) -> Result<()> {
        let Piece { system, suit, rank, .. } = self.piece;
        self.put(offset, system.rank_glyph(suit, rank)?, Role::Rank);
        Ok(())
    }

    fn suit(&mut self, offset: (i32, i32)) -> Result<()> {
        self.put(offset, self.piece.system.suit_glyph(self.piece.suit)?, Role::Suit);
        Ok(())
    }

    fn tile(&mut self) -> Result<()> {
        let quarters = self.piece.quarters().context("a tile's angle must be a multiple of 90")?;
        let [x, y] = self.piece.reach().map(|inches| (2.0 * inches) as i32);
        self.diagram.slab(self.center, Point::new(x, y));
        match (self.piece.system.family, self.piece.side) {
            (Family::Dominoes, Side::Back) => {}
            (_, Side::Back) => self.diagram.grid(self.center, x, x, Arm::Heavy, Arm::Matted),
            (Family::Dominoes, _) => {
                let (x, y) = [(0, 1), (-1, 0), (0, -1), (1, 0)][quarters];
                self.put((0, 0), if x == 0 { '━' } else { '┃' }, Role::Rule);
                self.rank((x, y))?;
                self.suit((-x, -y))?;
            }
            (Family::Subpack, _) => self.rank((0, 0))?,
            _ => {
                self.rank((0, 0))?;
                self.suit([(-1, 1), (-1, -1), (1, -1), (1, 1)][quarters])?;
            }
        }
        Ok(())
    }

    fn matchstick(&mut self) -> Result<()> {
        let Piece { rank, angle, .. } = self.piece;
        ensure!(rank <= 6, "a matchstick's rank is at most 6");
        let (glyph, (x, y)) = match (rank, angle % 180.0) {
            (1, 0.0 | 90.0) => ('■', (0, 0)),
            (1, 45.0 | 135.0) => ('◆', (0, 0)),
            (_, 0.0) => ('┃', (0, 1)),
            (_, 90.0) => ('━', (1, 0)),
            (_, 45.0) => ('╲', (-1, 1)),
            (_, 135.0) => ('╱', (1, 1)),
            (4 | 5, 60.0) => ('╲', (0, 0)),
            (4 | 5, 120.0) => ('╱', (0, 0)),
            _ => bail!("a matchstick of rank {rank} cannot lie at {angle} degrees"),
        };
        let reach = match rank {
            _ if rank <= 3 || (x, y) == (0, 0) => 0,
            6 if x * y == 0 => 2,
            _ => 1,
        };
        (-reach..=reach).for_each(|step| self.put((step * x, step * y), glyph, Role::Stick));
        Ok(())
    }

    fn board(&mut self) -> Result<()> {
        let Piece { system, rank, .. } = self.piece;
        let is_morris = system.family == Family::Morris;
        ensure!(!is_morris || rank <= 12, "a morris board's rank is at most 12");
        let half = if is_morris && rank == 7 { 4 } else { (2.0 * self.piece.reach()[0]) as i32 };
        self.diagram.slab(self.center, Point::new(half, half));
        match system.family {
            Family::Marbles => self.dot(half, |_, _| Some('◌')),
            Family::Alquerque => {
                self.diagram.grid(self.center, half, 2, Arm::Light, Arm::Light);
                self.dot(half, |x, y| Some(if (x - y) % 4 == 0 { '╱' } else { '╲' }));
            }
            Family::Morris => self.morris(half),
            _ => {
                let step = 2 * i32::from(system.square.unwrap_or(1));
                self.diagram.grid(self.center, half, step, Arm::Heavy, Arm::Heavy);
            }
        }
        Ok(())
    }

    fn morris(&mut self, half: i32) {
        let rank = self.piece.rank;
        for inner in (1..half / 2).rev() {
            self.diagram.frame(self.center, Point::new(2 * inner, 2 * inner));
        }
        let start = if rank <= 4 || rank == 7 { 0 } else { 2 };
        for (side, (x, y)) in [(0, 1), (1, 0), (0, -1), (-1, 0)].into_iter().enumerate() {
            for step in start..=half {
                let mut pattern = [None; 4];
                pattern[side] = (step < half).then_some(Arm::Light);
                pattern[(side + 2) % 4] = (step > start).then_some(Arm::Light);
                self.diagram.merge(self.center + Point::new(step * x, step * y), pattern);
            }
        }
        if matches!(rank, 3 | 4 | 11 | 12) {
            self.dot(half, |x, y| {
                (x.abs() == y.abs() && x.abs() > start).then_some(if x == y {
                    '╱'
                } else {
                    '╲'
                })
            });
        }
    }

    /// Puts a glyph in the middle of each square inch of a board. `glyph_at` chooses it by the
    /// offset from the board's centre.
    fn dot(&mut self, half: i32, glyph_at: impl Fn(i32, i32) -> Option<char>) {
        for Point { x, y } in around(Point::default(), Point::new(half, half)).points() {
            if let Some(glyph) = glyph_at(x, y).filter(|_| (x + half) * (y + half) % 2 == 1) {
                self.put((x, y), glyph, Role::Rule);
            }
        }
    }
}
