//! Piece specifiers such as `cS<`: what they state, and the piece that they stand for.

use anyhow::{Result, bail, ensure};

use super::{movetext, unsupported};
use crate::games::board::piece::{Kind, Location, Piece, Side};
use crate::games::board::system::System;

const KINDS: (&str, [Kind; 4]) = ("tcdp", [Kind::Tile, Kind::Coin, Kind::Die, Kind::Pawn]);
const SIDES: (&str, [Side; 3]) = ("fbx", [Side::Face, Side::Back, Side::Top]);
const SUITS: &str = "SMCA";
const RANKS: &str = "0123456789";
const ANGLES: &str = "^<v>";
const COLORS: &str = "RKGBYW";
const COLOR_NAMES: [&str; 6] = ["red", "black", "green", "blue", "yellow", "white"];

#[derive(Clone, Copy, Default)]
pub struct Specifier {
    kind: Option<Kind>,
    side: Option<Side>,
    pub suit: Option<u8>,
    /// The rank, which is one more than the digit in the specifier.
    pub rank: Option<u8>,
    pub angle: Option<f64>,
    system: Option<&'static System>,
    /// Whether a colour letter gave the suit.
    is_colored: bool,
}

impl Specifier {
    pub fn read(text: &str) -> Result<Self> {
        ensure!(!text.is_empty(), "a piece is missing");
        let (mut specifier, mut domino) = (Self::default(), None);
        for letter in text.chars() {
            let among = |letters: &str| letters.find(letter).map(|index| index as u8);
            let was_stated = if let Some(index) = among(KINDS.0) {
                specifier.kind.replace(KINDS.1[usize::from(index)]).is_some()
            } else if let Some(index) = among(SIDES.0) {
                specifier.side.replace(SIDES.1[usize::from(index)]).is_some()
            } else if let Some(index) = among(SUITS).or(among(COLORS)) {
                specifier.is_colored = COLORS.contains(letter);
                specifier.suit.replace(index + 1).is_some()
            } else if let Some(index) = among("na").or(among(RANKS)) {
                specifier.rank.replace(index + 1).is_some()
            } else if let Some(index) = among(ANGLES) {
                specifier.angle.replace(90.0 * f64::from(index)).is_some()
            } else if let Some(pips) = movetext::pips_of(letter) {
                domino.replace(pips).is_some()
            } else if letter == ',' {
                return Err(unsupported("a comma suffix"));
            } else {
                return Err(unsupported(&format!("`{letter}` in a piece")));
            };
            ensure!(!was_stated, "`{letter}` states again what the piece already has");
        }
        if specifier.is_colored && specifier.kind == Some(Kind::Coin) {
            return Err(unsupported("a checker (`c` with a colour)"));
        }
        domino.map_or(Ok(specifier), |pips| specifier.of_domino(pips))
    }

    /// The specifier of a piecepack piece, if letters can state all of it.
    pub fn spell(piece: &Piece) -> Option<String> {
        let quarters = piece.quarters().filter(|_| piece.system.name == "piecepack")?;
        let places = [
            (KINDS.0, KINDS.1.iter().position(|&kind| kind == piece.kind)?),
            (SIDES.0, SIDES.1.iter().position(|&side| side == piece.side)?),
            (SUITS, usize::from(piece.suit - 1)),
            (RANKS, usize::from(piece.rank - 1)),
        ];
        let places = places.into_iter().chain((quarters > 0).then_some((ANGLES, quarters)));
        places.map(|(letters, place)| letters.chars().nth(place)).collect()
    }

    fn of_domino(self, (top, bottom): (u8, u8)) -> Result<Self> {
        let name = match self.suit.filter(|_| self.is_colored) {
            Some(color) => format!("dominoes_{}", COLOR_NAMES[usize::from(color) - 1]),
            None => "dominoes".into(),
        };
        Ok(Self {
            kind: Some(Kind::Tile),
            suit: Some(top.max(bottom) + 1),
            rank: Some(top.min(bottom) + 1),
            angle: if top > bottom {
                Some((self.angle.unwrap_or(0.0) + 180.0) % 360.0)
            } else {
                self.angle
            },
            system: Some(System::named(&name)?),
            is_colored: false,
            ..self
        })
    }

    fn rank_in(&self, system: &System) -> Option<u8> {
        self.rank.map(|rank| rank - u8::from(system.counts_from_one))
    }

    /// Whether a piece matches every property that this specifies.
    pub fn fit(&self, piece: &Piece) -> bool {
        self.kind.is_none_or(|kind| kind == piece.kind)
            && self.side.is_none_or(|side| side == piece.side)
            && self.suit.is_none_or(|suit| suit == piece.suit)
            && self.rank_in(piece.system).is_none_or(|rank| rank == piece.rank)
            && self.angle.is_none_or(|angle| angle == piece.angle.rem_euclid(360.0))
            && self.system.is_none_or(|system| std::ptr::eq(system, piece.system))
    }

    /// The piece with the properties that this specifies replaced.
    pub fn applied_to(&self, piece: Piece) -> Result<Piece> {
        let system = self.system.unwrap_or(piece.system);
        let rank = self.rank_in(system).unwrap_or(piece.rank);
        ensure!(rank > 0, "the ranks of {} start at 1", system.name);
        Ok(Piece {
            kind: self.kind.unwrap_or(piece.kind),
            side: self.side.unwrap_or(piece.side),
            suit: self.suit.unwrap_or(piece.suit),
            angle: self.angle.unwrap_or(piece.angle),
            rank,
            system,
            at: piece.at,
        })
    }

    /// The piece that this stands for, with defaults for all that it leaves unsaid.
    pub fn completed(&self, at: Location, has_marbles: bool) -> Result<Piece> {
        let (has_suit, has_rank) = (self.suit.is_some(), self.rank.is_some());
        let kind = self.kind.unwrap_or(match self.side {
            Some(Side::Top) => Kind::Pyramid,
            _ if self.is_colored => Kind::Bit,
            _ if has_suit != has_rank => Kind::Coin,
            _ => Kind::Tile,
        });
        let (system, rank) = match kind {
            Kind::Pyramid if self.is_colored => ("icehouse_pieces", 1),
            Kind::Die if self.is_colored => ("dice", 1),
            Kind::Bit if has_marbles => ("marbles", 9),
            Kind::Bit => bail!("a colour alone is a piece only with `MovetextParser: Marble`"),
            _ => ("piecepack", 1),
        };
        let side = match kind {
            Kind::Tile if !(has_suit && has_rank) => Side::Back,
            Kind::Coin if has_suit => Side::Back,
            Kind::Bit => Side::Back,
            _ => Side::Face,
        };
        let system = System::named(system)?;
        self.applied_to(Piece { kind, side, suit: 1, rank, at, angle: 0.0, system })
    }
}
