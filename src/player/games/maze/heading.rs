//! The four ways to go.

use runegrid::{Key, Point};
use serde::{Deserialize, Serialize};

/// A direction. They are in clockwise order, as the arms of a line are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Heading {
    Up,
    Right,
    Down,
    Left,
}

impl Heading {
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The way that an arrow, or one of WASD or vi's keys, points.
    pub fn of(key: Key) -> Option<Self> {
        match key {
            Key::Up | Key::Char('w' | 'k') => Some(Self::Up),
            Key::Right | Key::Char('d' | 'l') => Some(Self::Right),
            Key::Down | Key::Char('s' | 'j') => Some(Self::Down),
            Key::Left | Key::Char('a' | 'h') => Some(Self::Left),
            _ => None,
        }
    }

    pub fn back(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    pub fn times(self, length: i32) -> Point {
        let (x, y) = [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize];
        Point::new(x * length, y * length)
    }
}
