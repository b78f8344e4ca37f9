//! The keyboard.

use std::fmt;

/// A key, by what it means in the player's layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl Key {
    /// The navigation key that shares a digit's place on the keypad.
    pub fn keypad_navigation(self) -> Option<Self> {
        let Self::Char(digit) = self else { return None };
        Some(match digit {
            '0' => Self::Insert,
            '1' => Self::End,
            '2' => Self::Down,
            '3' => Self::PageDown,
            '4' => Self::Left,
            '6' => Self::Right,
            '7' => Self::Home,
            '8' => Self::Up,
            '9' => Self::PageUp,
            _ => return None,
        })
    }
}

/// The modifier keys that are held.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Modifiers(u8);

bitflags::bitflags! {
    impl Modifiers: u8 {
        /// Shift. A [`Key::Char`] has it only on the keypad, or for a letter with Control.
        /// Otherwise the character tells.
        const SHIFT = 1;
        /// Alt, but not AltGr.
        const ALT = 2;
        /// Control.
        const CTRL = 4;
    }
}

/// A key, and how it was pressed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct KeyPress {
    /// The key.
    pub key: Key,
    /// What was held with it.
    pub modifiers: Modifiers,
    /// Whether it is on the numeric keypad. Those give their digits, with or without Num Lock.
    pub keypad: bool,
    /// The key that a US keyboard has in the same place, without Shift. It is `Char('w')` for the
    /// key above S in any layout.
    pub physical: Key,
    /// Whether the key was already down, and the system has repeated it.
    pub is_repeat: bool,
}

impl KeyPress {
    /// A press with Shift left out wherever it has only chosen the character.
    pub fn new(key: Key, mut modifiers: Modifiers, keypad: bool) -> Self {
        let mut physical = key;
        if let Key::Char(character) = key {
            physical = Key::Char(character.to_ascii_lowercase());
            let is_chord = character.is_alphabetic() && modifiers.contains(Modifiers::CTRL);
            if !(is_chord || keypad && character.is_ascii_digit()) {
                modifiers.remove(Modifiers::SHIFT);
            }
        }
        Self { key, modifiers, keypad, physical, is_repeat: false }
    }

    /// The same press, with a letter of another script replaced by the Latin one on its key. Use it
    /// for commands, so that `hjkl` work in a Russian layout too.
    pub fn latin(self) -> Self {
        /// The blocks of Latin letters end here.
        const LAST_LATIN: char = '\u{24F}';
        match (self.key, self.physical) {
            (Key::Char(typed), Key::Char(latin)) if typed > LAST_LATIN && typed.is_alphabetic() => {
                let letter = if typed.is_uppercase() { latin.to_ascii_uppercase() } else { latin };
                Self { key: Key::Char(letter), ..self }
            }
            _ => self,
        }
    }

    /// The character that it types, unless it is a named key or a chord.
    pub fn text(self) -> Option<char> {
        let is_chord = self.modifiers.intersects(Modifiers::CTRL | Modifiers::ALT);
        match self.key {
            Key::Char(character) if !is_chord => Some(character),
            _ => None,
        }
    }

    /// Whether this is Ctrl+V, Ctrl+Shift+V or Shift+Insert.
    pub fn is_paste(self) -> bool {
        match self.key {
            Key::Char('v' | 'V') => self.modifiers - Modifiers::SHIFT == Modifiers::CTRL,
            key => key == Key::Insert && self.modifiers == Modifiers::SHIFT,
        }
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
        Self::new(key, Modifiers::empty(), false)
    }
}
