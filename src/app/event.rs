//! Input as plain data, so that scripts and tests need no window.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::Point;

/// Something that happened to an app.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Event {
    /// It has started. This comes before all else.
    Start,
    /// A key went down, or repeats.
    Key(KeyPress),
    /// The mouse did something.
    Mouse(Mouse),
    /// The clipboard's text, in answer to [`Context::paste`](crate::Context::paste).
    Paste(String),
    /// One [tick interval](crate::App::tick_interval) has passed.
    Tick,
    /// Another thread used its [`Waker`](crate::Waker).
    Wake,
    /// It is over, because it quit or the window was closed. This comes last.
    Close,
}

/// A key, by what it means in the player's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "most names say it all")]
pub enum Key {
    /// The text that was typed, after Shift, AltGr and dead keys have had their say.
    Char(char),
    /// A function key, from 1.
    F(u8),
    Enter,
    Escape,
    Tab,
    Backspace,
    Insert,
    Delete,
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
}

/// The modifier keys that are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Modifiers(u8);

bitflags::bitflags! {
    impl Modifiers: u8 {
        /// Shift. A [`Key::Char`] has it only for a letter with Control: otherwise the character tells.
        const SHIFT = 1;
        /// Alt, but not AltGr.
        const ALT = 2;
        /// Control.
        const CTRL = 4;
    }
}

/// A key, and how it was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct KeyPress {
    /// The key.
    pub key: Key,
    /// What was held with it.
    pub modifiers: Modifiers,
    /// Whether it is on the numeric keypad. Those give their digits, with or without Num Lock.
    pub keypad: bool,
}

impl KeyPress {
    /// A press with Shift left out wherever it has only chosen the character.
    pub(crate) fn new(key: Key, mut modifiers: Modifiers, keypad: bool) -> Self {
        if let Key::Char(character) = key
            && !(character.is_alphabetic() && modifiers.contains(Modifiers::CTRL))
        {
            modifiers.remove(Modifiers::SHIFT);
        }
        Self { key, modifiers, keypad }
    }
}

/// As a player would read it, such as `Ctrl+x`.
impl fmt::Display for KeyPress {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let names =
            [(Modifiers::CTRL, "Ctrl"), (Modifiers::ALT, "Alt"), (Modifiers::SHIFT, "Shift")];
        let gap = if matches!(self.key, Key::Char('+' | '-')) { " " } else { "+" };
        for (_, name) in names.into_iter().filter(|&(held, _)| self.modifiers.contains(held)) {
            write!(f, "{name}{gap}")?;
        }
        match self.key {
            Key::Char(' ') => f.write_str("Space"),
            Key::Char(character) => write!(f, "{character}"),
            Key::F(number) => write!(f, "F{number}"),
            named => write!(f, "{named:?}"),
        }
    }
}

impl From<Key> for KeyPress {
    fn from(key: Key) -> Self {
        Self { key, modifiers: Modifiers::empty(), keypad: false }
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Button {
    Left,
    Middle,
    Right,
}

/// What the mouse did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Mouse {
    /// What it did.
    pub action: MouseAction,
    /// The cell of the bottom layer that it points at, which may lie outside that layer's grid.
    pub cell: Point,
    /// The pixel of the app's screen that it points at, for [picking](crate::Lattice::cell_at) in
    /// other layers.
    pub pixel: Point,
    /// What was held.
    pub modifiers: Modifiers,
}
