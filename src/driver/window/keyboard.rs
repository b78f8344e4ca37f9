//! winit's key events as ours. Text comes from the layout, so every keyboard types what it shows.

use winit::event::KeyEvent;
use winit::keyboard::{self, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};
#[cfg(not(target_family = "wasm"))]
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::app::{Input, Key, KeyPress, Modifiers};

const NAMED: [(NamedKey, Key); 14] = [
    (NamedKey::Enter, Key::Enter),
    (NamedKey::Escape, Key::Escape),
    (NamedKey::Tab, Key::Tab),
    (NamedKey::Backspace, Key::Backspace),
    (NamedKey::Insert, Key::Insert),
    (NamedKey::Delete, Key::Delete),
    (NamedKey::ArrowUp, Key::Up),
    (NamedKey::ArrowDown, Key::Down),
    (NamedKey::ArrowLeft, Key::Left),
    (NamedKey::ArrowRight, Key::Right),
    (NamedKey::Home, Key::Home),
    (NamedKey::End, Key::End),
    (NamedKey::PageUp, Key::PageUp),
    (NamedKey::PageDown, Key::PageDown),
];

const FUNCTION_KEYS: [NamedKey; 12] = {
    use NamedKey::*;
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12]
};

const KEYPAD_DIGITS: [KeyCode; 10] = {
    use KeyCode::*;
    [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9]
};

/// The keys that type, in the order of their characters on a US keyboard.
const TYPING_KEYS: [KeyCode; US_CHARACTERS.len()] = {
    use KeyCode::*;
    [
        Backquote,
        Digit1,
        Digit2,
        Digit3,
        Digit4,
        Digit5,
        Digit6,
        Digit7,
        Digit8,
        Digit9,
        Digit0,
        Minus,
        Equal,
        KeyQ,
        KeyW,
        KeyE,
        KeyR,
        KeyT,
        KeyY,
        KeyU,
        KeyI,
        KeyO,
        KeyP,
        BracketLeft,
        BracketRight,
        Backslash,
        KeyA,
        KeyS,
        KeyD,
        KeyF,
        KeyG,
        KeyH,
        KeyJ,
        KeyK,
        KeyL,
        Semicolon,
        Quote,
        KeyZ,
        KeyX,
        KeyC,
        KeyV,
        KeyB,
        KeyN,
        KeyM,
        Comma,
        Period,
        Slash,
        Space,
    ]
};
const US_CHARACTERS: &[u8] = b"`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./ ";

/// What a key event leads to.
#[derive(Debug, PartialEq)]
pub(super) enum KeyAction {
    Input(Input),
    Paste,
    Minimize,
}

/// The parts of winit's event that matter. Tests cannot make one of winit's own.
struct RawKey<'a> {
    logical: keyboard::Key,
    unmodified: keyboard::Key,
    physical: PhysicalKey,
    text: Option<&'a str>,
    is_keypad: bool,
    is_repeat: bool,
}

pub(super) struct Keyboard {
    held: ModifiersState,
    is_macos: bool,
}

impl Keyboard {
    pub fn new(is_macos: bool) -> Self {
        Self { held: ModifiersState::empty(), is_macos }
    }

    pub fn hold(&mut self, held: ModifiersState) -> Input {
        self.held = held;
        Input::Modifiers(self.modifiers())
    }

    fn modifiers(&self) -> Modifiers {
        let mut modifiers = Modifiers::empty();
        modifiers.set(Modifiers::SHIFT, self.held.shift_key());
        modifiers.set(Modifiers::ALT, self.held.alt_key());
        modifiers.set(Modifiers::CTRL, self.held.control_key());
        modifiers
    }

    /// A dead key gives no action, and the next key gives two if they did not combine.
    pub fn actions(&self, event: &KeyEvent, takes_text: bool) -> Vec<KeyAction> {
        let raw = RawKey {
            logical: event.logical_key.clone(),
            #[cfg(not(target_family = "wasm"))]
            unmodified: event.key_without_modifiers(),
            // A browser does not say what a key would type with nothing held.
            #[cfg(target_family = "wasm")]
            unmodified: event.logical_key.clone(),
            physical: event.physical_key,
            text: event.text.as_deref(),
            is_keypad: event.location == KeyLocation::Numpad,
            is_repeat: event.repeat,
        };
        if event.state.is_pressed() {
            return self.press(&raw, takes_text);
        }
        physical(&raw).map(Input::KeyUp).map(KeyAction::Input).into_iter().collect()
    }

    fn press(&self, raw: &RawKey, takes_text: bool) -> Vec<KeyAction> {
        if self.held.super_key() {
            // Elsewhere, chords with the system key belong to the desktop.
            return self.command_chord(raw).filter(|_| self.is_macos).into_iter().collect();
        }
        let (keys, modifiers) = self.keys(raw, takes_text);
        let press = |key| {
            let press = KeyPress {
                is_repeat: raw.is_repeat,
                ..KeyPress::new(key, modifiers, raw.is_keypad)
            };
            let Some(physical) = physical(raw) else { return Input::Key(press) };
            let press = KeyPress { physical, ..press };
            // Shortcuts work in the layout of any script.
            Input::KeyDown(if press.text().is_some() { press } else { press.latin() })
        };
        keys.into_iter().map(press).map(KeyAction::Input).collect()
    }

    fn keys(&self, raw: &RawKey, takes_text: bool) -> (Vec<Key>, Modifiers) {
        let modifiers = self.modifiers();
        if let Some(key) = keypad_digit(raw.physical).or_else(|| named(&raw.logical)) {
            return (vec![key], modifiers);
        }
        let characters =
            |text: &str| text.chars().filter(|it| !it.is_control()).map(Key::Char).collect();
        if self.is_macos && self.held.alt_key() && !self.held.control_key() {
            // Many layouts need Option for `@`, `[` and `|`. Where it types `π`, a game wants Alt+p.
            if let Some(text) = raw.text.filter(|text| takes_text || text.is_ascii()) {
                return (characters(text), modifiers - Modifiers::ALT);
            }
            let plain = raw.unmodified.to_text().unwrap_or_default();
            let plain = if self.held.shift_key() { plain.to_uppercase() } else { plain.to_owned() };
            return (characters(&plain), modifiers);
        }
        let chord = raw.logical.to_text().filter(|_| self.held.control_key());
        (characters(chord.or(raw.text).unwrap_or_default()), modifiers)
    }

    /// What Cmd and a key mean on macOS.
    fn command_chord(&self, raw: &RawKey) -> Option<KeyAction> {
        let typed = Key::Char(raw.unmodified.to_text()?.chars().next()?);
        let press = KeyPress { physical: physical(raw).unwrap_or(typed), ..typed.into() };
        let chord =
            |key, modifiers| KeyAction::Input(Input::Key(KeyPress::new(key, modifiers, false)));
        Some(match press.latin().key {
            Key::Char('q' | 'w') => KeyAction::Input(Input::CloseRequest),
            Key::Char('m' | 'h') => KeyAction::Minimize,
            Key::Char('v') => KeyAction::Paste,
            Key::Char('c') => chord(Key::Char('C'), Modifiers::CTRL | Modifiers::SHIFT),
            key @ Key::Char('+' | '=' | '-' | '0') => chord(key, Modifiers::CTRL),
            _ => return None,
        })
    }
}

/// The key that a US keyboard has in the same place.
fn physical(raw: &RawKey) -> Option<Key> {
    let typing = TYPING_KEYS.iter().position(|&code| raw.physical == code);
    let typing = typing.map(|index| Key::Char(US_CHARACTERS[index].into()));
    keypad_digit(raw.physical).or(typing).or_else(|| named(&raw.unmodified))
}

fn keypad_digit(key: PhysicalKey) -> Option<Key> {
    let digit = KEYPAD_DIGITS.iter().position(|&code| key == code)?;
    char::from_digit(digit as u32, 10).map(Key::Char)
}

fn named(key: &keyboard::Key) -> Option<Key> {
    let function = FUNCTION_KEYS.iter().zip(1..).map(|(&name, number)| (name, Key::F(number)));
    NAMED.into_iter().chain(function).find(|(name, _)| key == name).map(|(_, key)| key)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What a key gives that types `text`, and `unmodified` with nothing held.
    fn press(
        is_macos: bool,
        held: ModifiersState,
        code: KeyCode,
        [unmodified, text]: [&str; 2],
    ) -> KeyAction {
        let raw = RawKey {
            logical: keyboard::Key::Character(text.into()),
            unmodified: keyboard::Key::Character(unmodified.into()),
            physical: code.into(),
            text: Some(text),
            is_keypad: KEYPAD_DIGITS.contains(&code),
            is_repeat: false,
        };
        Keyboard { held, is_macos }.press(&raw, false).remove(0)
    }

    fn name(action: KeyAction) -> String {
        match action {
            KeyAction::Input(Input::Key(press) | Input::KeyDown(press)) => press.to_string(),
            other => format!("{other:?}"),
        }
    }

    #[test]
    fn a_chord_in_another_script_falls_back_to_the_physical_key() {
        assert_eq!(
            name(press(false, ModifiersState::CONTROL, KeyCode::KeyD, ["в", "в"])),
            "Ctrl+d"
        );
        assert_eq!(name(press(false, ModifiersState::empty(), KeyCode::KeyD, ["в", "в"])), "в");
        assert_eq!(
            name(press(false, ModifiersState::CONTROL, KeyCode::KeyQ, ["a", "a"])),
            "Ctrl+a"
        );
    }

    #[test]
    fn the_keypad_keeps_shift() {
        assert_eq!(
            name(press(false, ModifiersState::SHIFT, KeyCode::Numpad8, ["8", "8"])),
            "Shift+8"
        );
    }

    #[test]
    fn option_on_macos_is_alt_unless_it_types_ascii() {
        assert_eq!(name(press(true, ModifiersState::ALT, KeyCode::KeyP, ["p", "π"])), "Alt+p");
        assert_eq!(name(press(true, ModifiersState::ALT, KeyCode::KeyL, ["l", "@"])), "@");
    }

    #[test]
    fn command_on_macos_copies_pastes_zooms_and_closes() {
        let chord = |code, text| name(press(true, ModifiersState::SUPER, code, [text, text]));
        assert_eq!(chord(KeyCode::KeyC, "c"), "Ctrl+Shift+C");
        assert_eq!(chord(KeyCode::KeyV, "м"), "Paste");
        assert_eq!(chord(KeyCode::Equal, "="), "Ctrl+=");
        assert_eq!(
            [chord(KeyCode::KeyW, "w"), chord(KeyCode::KeyQ, "q")],
            ["Input(CloseRequest)"; 2]
        );
    }
}
