//! The mouse.

use super::key::Modifiers;
use crate::grid::{Hit, Point};

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "most names say it all")]
pub enum Button {
    Left,
    Middle,
    Right,
    Back,
    Forward,
    /// Any further button, by the system's number for it.
    Other(u16),
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MouseAction {
    /// It moved.
    Move,
    /// It left the window.
    Leave,
    /// A button went down.
    Press(Button),
    /// A button came up.
    Release(Button),
    /// The wheel turned by this many notches: positive is up, away from the player.
    Wheel(i32),
}

/// What the mouse did, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mouse {
    /// What it did.
    pub action: MouseAction,
    /// The cell of the bottom layer that it points at, which may lie outside that layer's grid.
    pub cell: Point,
    /// The pixel of the app's screen that it points at.
    pub pixel: Point,
    /// The topmost [named](crate::Layer::named) layer that it points at.
    pub hit: Option<Hit>,
    /// What was held.
    pub modifiers: Modifiers,
}

impl Mouse {
    /// The cell that it points at in a [named](crate::Layer::named) layer. There is none outside
    /// that layer's clip rectangle, or where another named layer covers it.
    pub fn cell_in(&self, layer: &str) -> Option<Point> {
        self.hit.filter(|hit| hit.layer == layer).map(|hit| hit.cell)
    }
}
