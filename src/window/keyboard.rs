//! winit's key events as ours. Text comes from the layout, so every keyboard types what it shows.

use winit::event::{KeyEvent, WindowEvent};
use winit::keyboard::{self, KeyCode, KeyLocation, ModifiersState, NamedKey, PhysicalKey};

use crate::app::{Key, KeyPress, Modifiers};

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

#[derive(Default)]
pub(super) struct Keyboard {
    held: ModifiersState,
}

impl Keyboard {
    pub fn hold(&mut self, held: ModifiersState) {
        self.held = held;
    }

    pub fn modifiers(&self) -> Modifiers {
        let mut modifiers = Modifiers::empty();
        modifiers.set(Modifiers::SHIFT, self.held.shift_key());
        modifiers.set(Modifiers::ALT, self.held.alt_key());
        modifiers.set(Modifiers::CTRL, self.held.control_key());
        modifiers
    }

    /// Whether this is Cmd+Q or Cmd+W on macOS.
    pub fn is_quit(&self, event: &WindowEvent) -> bool {
        let WindowEvent::KeyboardInput { event, .. } = event else { return false };
        let is_chord = cfg!(target_os = "macos") && self.held.super_key();
        is_chord
            && event.state.is_pressed()
            && matches!(event.logical_key.to_text(), Some("q" | "w"))
    }

    /// None for a dead key or a release; two where a dead key did not combine with the next.
    pub fn presses(&self, event: &KeyEvent) -> Vec<KeyPress> {
        // Chords with the system key belong to the desktop.
        if !event.state.is_pressed() || self.held.super_key() {
            return Vec::new();
        }
        let keypad = event.location == KeyLocation::Numpad;
        let press = |key| KeyPress::new(key, self.modifiers(), keypad);
        if let Some(key) = keypad_digit(event.physical_key).or_else(|| named(&event.logical_key)) {
            return vec![press(key)];
        }
        let chorded = event.logical_key.to_text().filter(|_| self.held.control_key());
        let text = chorded.or(event.text.as_deref()).unwrap_or_default();
        text.chars().filter(|typed| !typed.is_control()).map(Key::Char).map(press).collect()
    }
}

fn keypad_digit(key: PhysicalKey) -> Option<Key> {
    let digit = KEYPAD_DIGITS.iter().position(|&code| key == code)?;
    char::from_digit(digit as u32, 10).map(Key::Char)
}

fn named(key: &keyboard::Key) -> Option<Key> {
    let function = FUNCTION_KEYS.iter().zip(1..).map(|(&name, number)| (name, Key::F(number)));
    NAMED.into_iter().chain(function).find(|(name, _)| key == name).map(|(_, key)| key)
}
