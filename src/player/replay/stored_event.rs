//! Events as replays store them. These types are part of the format, so that the library's own can
//! change.

use runegrid::{Button, Event, Key, KeyPress, Modifiers, Mouse, MouseAction, Point};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum StoredEvent {
    Start,
    Key {
        #[serde(with = "StoredKey")]
        key: Key,
        modifiers: u8,
        keypad: bool,
    },
    Mouse {
        #[serde(with = "StoredAction")]
        action: MouseAction,
        cell: Point,
        pixel: Point,
        modifiers: u8,
    },
    Paste(String),
    Tick,
    Wake,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Key")]
enum StoredKey {
    Char(char),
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

#[derive(Serialize, Deserialize)]
#[serde(remote = "MouseAction")]
enum StoredAction {
    Move,
    Leave,
    Press(#[serde(with = "StoredButton")] Button),
    Release(#[serde(with = "StoredButton")] Button),
    Wheel(i32),
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Button")]
enum StoredButton {
    Left,
    Middle,
    Right,
    Back,
    Forward,
    Other(u16),
}

impl StoredEvent {
    /// Returns `None` for an event that no built-in game reacts to.
    pub fn of(event: &Event) -> Option<Self> {
        Some(match *event {
            Event::Start => Self::Start,
            Event::Key(KeyPress { key, modifiers, keypad, .. }) => {
                Self::Key { key, modifiers: modifiers.bits(), keypad }
            }
            Event::Mouse(Mouse { action, cell, pixel, modifiers, .. }) => {
                Self::Mouse { action, cell, pixel, modifiers: modifiers.bits() }
            }
            Event::Paste(ref text) => Self::Paste(text.clone()),
            Event::Tick => Self::Tick,
            Event::Wake => Self::Wake,
            _ => return None,
        })
    }

    pub fn event(&self) -> Event {
        let held = Modifiers::from_bits_truncate;
        match *self {
            Self::Start => Event::Start,
            Self::Key { key, modifiers, keypad } => {
                Event::Key(KeyPress::new(key, held(modifiers), keypad))
            }
            Self::Mouse { action, cell, pixel, modifiers } => {
                Event::Mouse(Mouse { action, cell, pixel, hit: None, modifiers: held(modifiers) })
            }
            Self::Paste(ref text) => Event::Paste(text.clone()),
            Self::Tick => Event::Tick,
            Self::Wake => Event::Wake,
        }
    }
}
