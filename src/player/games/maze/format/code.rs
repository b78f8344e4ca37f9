//! What each of a maze's 256 cell codes means.

use runegrid::grid::Arms;
use runegrid::{Stroke, Tile};
use serde::{Deserialize, Serialize};

use crate::games::maze::heading::Heading;

/// A cell, in the order of code page 437.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Floor,
    Dot,
    Pellet,
    Door,
    /// It looks like a wall, but can be walked through.
    Passage,
    Teleporter,
    Text,
    Wall,
    /// It is solid and invisible.
    Filler,
    /// Solid, and drawn as its own tile.
    Solid,
}

impl Kind {
    /// Whether the hero may enter.
    pub fn is_open(self) -> bool {
        !matches!(self, Self::Door | Self::Wall | Self::Filler | Self::Solid)
    }

    pub fn is_edible(self) -> bool {
        matches!(self, Self::Dot | Self::Pellet)
    }
}

impl Code {
    pub const FILLER: Self = Self(0);
    const PILLAR: Self = Self(0x07);
    pub const FLOOR: Self = Self(b' ');
    pub const DOOR: Self = Self(0xF0);
    pub const DOT: Self = Self(0xF9);
    pub const PELLET: Self = Self(0xFE);

    pub fn of(character: char) -> Option<Self> {
        Some(match character {
            '\0'..='\x7F' => Self(character as u8),
            '\u{2008}' => Self::FILLER,
            '·' | '・' => Self::DOT,
            '●' => Self::PELLET,
            '\u{3000}' => Self::FLOOR,
            '\u{85}' | '\u{2028}' | '\u{2029}' => Self(b'\n'),
            '\u{FF01}'..='\u{FF5F}' => Self((u32::from(character) - 0xFEE0) as u8),
            _ => Self(Tile::from_cp437(character)?.0 as u8),
        })
    }

    /// The character that a file has for it.
    pub fn to_char(self) -> char {
        match self {
            Self::FILLER => '\u{2008}',
            Self::DOT => '·',
            Self(code) => Tile(code.into()).to_cp437().unwrap_or(' '),
        }
    }

    pub fn ends_line(self) -> bool {
        matches!(self.0, 0x0A..=0x0D)
    }

    pub fn kind(self) -> Kind {
        match self.0 {
            b' ' => Kind::Floor,
            0xF9 | b'.' => Kind::Dot,
            0xFE | b'o' => Kind::Pellet,
            0xF0 | b'=' | 0xFF | b':' => Kind::Door,
            b'l' | b'~' => Kind::Passage,
            _ if self.teleports().is_some() => Kind::Teleporter,
            b'!' | b'A'..=b'Z' => Kind::Text,
            0xB3..=0xDA | b'+' | b'-' | b'|' => Kind::Wall,
            0x07 | 0x10 | 0x11 | 0x18..=0x1B | 0x1E | 0x1F => Kind::Wall,
            0 => Kind::Filler,
            _ => Kind::Solid,
        }
    }

    /// The way that a teleporter sends the hero.
    pub fn teleports(self) -> Option<Heading> {
        match self.0 {
            b'^' => Some(Heading::Up),
            0xAF | b'>' => Some(Heading::Right),
            b'v' => Some(Heading::Down),
            0xAE | b'<' => Some(Heading::Left),
            _ => None,
        }
    }

    /// The line that it is drawn as, if it stands for one.
    pub fn line(self) -> char {
        match self.0 {
            b'l' | b'|' => '│',
            b'~' | b'-' => '─',
            b'+' => '┼',
            _ => self.to_char(),
        }
    }

    /// Its arms, by [`Heading`].
    pub fn arms(self) -> [Option<Stroke>; 4] {
        let line = match self.line() {
            '≡' | '=' => '─',
            '►' => '╺',
            '◄' => '╸',
            '▲' => '╻',
            '▼' => '╹',
            '↑' => '╷',
            '↓' => '╵',
            '→' => '╶',
            '←' => '╴',
            line => line,
        };
        let Arms(arms) = Arms::of(line).unwrap_or_default();
        if !"╓╖╙╜╒╕╘╛".contains(line) {
            return arms;
        }
        // These corners are used where the border meets an inner wall, so they also get an arm
        // opposite their double one.
        let goes_on = |side: usize| arms[(side + 2) % 4] == Some(Stroke::Double);
        std::array::from_fn(|side| arms[side].or(goes_on(side).then_some(Stroke::Light)))
    }

    /// The two cells that this one becomes when its row or column is doubled in the direction
    /// `way`. A wall that ends or turns here stays connected.
    pub fn doubled(self, way: Heading, joins: [bool; 4]) -> [Self; 2] {
        let sides = [way as usize, way.back() as usize];
        let joined = sides.into_iter().find(|&side| joins[side] && self.kind() == Kind::Wall);
        let stroke = joined.and_then(|side| self.arms()[side]);
        sides.map(|inner| match stroke.filter(|_| !joins[inner]) {
            Some(stroke) => {
                Self::wall(std::array::from_fn(|side| side == inner || joins[side]), stroke)
            }
            None => self,
        })
    }

    /// The wall with arms on these sides, in one stroke.
    pub fn wall(sides: [bool; 4], stroke: Stroke) -> Self {
        let walls = if stroke == Stroke::Double {
            "•╨╞╚╥║╔╠╡╝═╩╗╣╦╬"
        } else {
            "•│─└││┌├─┘─┴┐┤┬┼"
        };
        let index = sides.iter().rev().fold(0, |index, &side| 2 * index + usize::from(side));
        walls.chars().nth(index).and_then(Self::of).unwrap_or(Self::PILLAR)
    }
}
