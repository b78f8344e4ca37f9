//! What the rules report for animation. No rule reads it, and it is never stored.

use runegrid::Point;

use crate::games::dungeon::tables::{Kind, MonsterType};

/// Something that happened in a turn.
#[derive(Clone, Debug, PartialEq)]
pub enum Cue {
    HeroStep {
        from: Point,
        to: Point,
    },
    MonsterStep {
        from: Point,
        to: Point,
    },
    Blow {
        from: Point,
        to: Point,
    },
    /// It spreads over `cells`, outwards from `from`.
    Blast {
        element: Element,
        from: Point,
        cells: Vec<Point>,
    },
    Wound {
        at: Point,
        damage: i32,
        is_hero: bool,
    },
    Death {
        at: Point,
        breed: Kind<MonsterType>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Element {
    Fire,
    Magic,
}
