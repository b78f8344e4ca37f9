//! What each brush does to a maze. A wall joins its neighbours when it is drawn, and parts from them when it is erased.

use anyhow::Result;
use runegrid::{Point, Stroke};
use serde::{Deserialize, Serialize};

use crate::games::maze::format::{Code, Kind, MazeFile, Start};
use crate::games::maze::heading::Heading;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Brush {
    Wall,
    ThinWall,
    Dot,
    Pellet,
    Floor,
    Door,
    Passage,
    Teleporter,
    Start(Start),
}

impl Brush {
    pub const ALL: [Self; 11] = [
        Self::Wall,
        Self::ThinWall,
        Self::Dot,
        Self::Pellet,
        Self::Floor,
        Self::Door,
        Self::Passage,
        Self::Teleporter,
        Self::Start(Start::Hero),
        Self::Start(Start::Den),
        Self::Start(Start::Fruit),
    ];

    /// Its key and its name.
    pub fn label(self) -> (char, &'static str) {
        match self {
            Self::Wall => ('1', "wall"),
            Self::ThinWall => ('2', "thin wall"),
            Self::Dot => ('3', "dot"),
            Self::Pellet => ('4', "pellet"),
            Self::Floor => ('5', "floor"),
            Self::Door => ('6', "door"),
            Self::Passage => ('7', "secret passage"),
            Self::Teleporter => ('8', "teleporter"),
            Self::Start(Start::Hero) => ('9', "hero's start"),
            Self::Start(Start::Den) => ('0', "chasers' den"),
            Self::Start(Start::Fruit) => ('-', "fruit's start"),
        }
    }

    /// The brush that is so many places further in the list, wrapping at its ends.
    pub fn along(self, places: i32) -> Self {
        let index = Self::ALL.iter().position(|&brush| brush == self).unwrap_or_default();
        Self::ALL[(index as i64 + i64::from(places)).rem_euclid(Self::ALL.len() as i64) as usize]
    }

    /// Returns `None` if the brush would not change the cell.
    pub fn apply(self, file: &MazeFile, layout: usize, at: Point) -> Option<Result<MazeFile>> {
        let old = file.code(layout, at);
        let beside = Heading::ALL.map(|way| file.code(layout, at + way.times(1)));
        let is_built = |code: Code| matches!(code.kind(), Kind::Wall | Kind::Door | Kind::Passage);
        let walls = beside.map(is_built);
        let code = match self {
            Self::Start(start) => return Some(file.with_start(start, layout, at)),
            Self::Wall | Self::ThinWall => {
                let stroke = if self == Self::Wall { Stroke::Double } else { Stroke::Light };
                // Drawing over a wall of the same stroke changes nothing.
                match old.kind() {
                    Kind::Wall if stroke_of(old) == Some(stroke) => return None,
                    _ => Code::wall(walls, stroke),
                }
            }
            Self::Dot => Code::DOT,
            Self::Pellet => Code::PELLET,
            Self::Floor => Code::FLOOR,
            Self::Door => Code::DOOR,
            Self::Passage => Code(if walls[0] && walls[2] { b'l' } else { b'~' }),
            Self::Teleporter => {
                let next = old.teleports().map_or(0, |way| (way as usize + 1) % 4);
                Code([b'^', 0xAF, b'v', 0xAE][next])
            }
        };
        let mut changes = vec![(at, code)];
        for (way, neighbour) in Heading::ALL.into_iter().zip(beside) {
            let (there, back) = (at + way.times(1), way.back() as usize);
            let mut sides = file.joins(layout, there);
            let joins = code.kind() == Kind::Door || code.arms()[way as usize].is_some();
            if neighbour.kind() == Kind::Wall && sides[back] != joins {
                sides[back] = joins;
                let stroke = stroke_of(neighbour).or(stroke_of(code)).unwrap_or(Stroke::Double);
                changes.push((there, Code::wall(sides, stroke)));
            }
        }
        changes.retain(|&(at, code)| file.code(layout, at) != code);
        (!changes.is_empty()).then(|| file.with_cells(layout, &changes))
    }
}

/// Returns `None` for a cell that is not a line.
fn stroke_of(code: Code) -> Option<Stroke> {
    code.arms().into_iter().flatten().max()
}
