//! crossterm's events as the runner's input.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyEventState, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};

use super::display::middle_pixel;
use crate::app::{Button, Input, Key, KeyPress, Modifiers, MouseAction};

pub(super) struct Translator {
    /// Whether the terminal says when a key comes up.
    pub reports_releases: bool,
}

impl Translator {
    pub fn inputs(&self, event: Event) -> Vec<Input> {
        let (held, input) = match event {
            Event::Key(key) => (Some(key.modifiers), self.key(key)),
            Event::Mouse(event) => (Some(event.modifiers), mouse(event)),
            // Terminals paste line breaks as carriage returns.
            Event::Paste(text) => {
                (None, Some(Input::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))))
            }
            Event::Resize(..) => (None, None),
            Event::FocusGained => (None, Some(Input::Focus(true))),
            Event::FocusLost => (None, Some(Input::Focus(false))),
        };
        held.map(|held| Input::Modifiers(modifiers(held))).into_iter().chain(input).collect()
    }

    fn key(&self, event: KeyEvent) -> Option<Input> {
        let press = self.press(event)?;
        Some(match event.kind {
            KeyEventKind::Release => Input::KeyUp(press.physical),
            _ if self.reports_releases && has_release(press) => Input::KeyDown(press),
            _ => Input::Key(press),
        })
    }

    fn press(&self, event: KeyEvent) -> Option<KeyPress> {
        // These chords are the desktop's, and must not arrive as plain keys.
        if event
            .modifiers
            .intersects(KeyModifiers::SUPER | KeyModifiers::HYPER | KeyModifiers::META)
        {
            return None;
        }
        let (mut key, mut held) = (key(event.code)?, modifiers(event.modifiers));
        let keypad = event.state.contains(KeyEventState::KEYPAD);
        match key {
            // Some terminals send this for Backspace.
            Key::Char('h') if held == Modifiers::CTRL && !self.reports_releases => {
                (key, held) = (Key::Backspace, Modifiers::empty());
            }
            // Windows reports AltGr as Control with Alt.
            Key::Char(typed)
                if cfg!(windows)
                    && held.contains(Modifiers::CTRL | Modifiers::ALT)
                    && !typed.is_ascii_alphanumeric() =>
            {
                held = Modifiers::empty();
            }
            // A letter that comes as an escape code has not had Caps Lock applied.
            Key::Char(typed @ 'a'..='z')
                if held.is_empty() && event.state.contains(KeyEventState::CAPS_LOCK) =>
            {
                key = Key::Char(typed.to_ascii_uppercase());
            }
            Key::Char(typed) if typed.is_uppercase() => held |= Modifiers::SHIFT,
            _ if keypad => {
                let mut digits = ('0'..='9').map(Key::Char);
                key = digits.find(|digit| digit.keypad_navigation() == Some(key)).unwrap_or(key);
            }
            _ => {}
        }
        let is_repeat = event.kind == KeyEventKind::Repeat;
        Some(KeyPress { is_repeat, ..KeyPress::new(key, held, keypad) })
    }
}

/// Whether a release is sure to come, and to name the same key. The kitty protocol has none for
/// Enter, Tab and Backspace, and a symbol or an accented letter may come up as another character.
fn has_release(press: KeyPress) -> bool {
    match press.key {
        Key::Enter | Key::Tab | Key::Backspace => cfg!(windows),
        Key::Char(typed) => typed.is_ascii_alphanumeric() || typed == ' ',
        _ => true,
    }
}

fn key(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Char(character) => Key::Char(character),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::KeypadBegin => Key::Char('5'),
        _ => return None,
    })
}

fn modifiers(held: KeyModifiers) -> Modifiers {
    let mut modifiers = Modifiers::empty();
    modifiers.set(Modifiers::SHIFT, held.contains(KeyModifiers::SHIFT));
    modifiers.set(Modifiers::ALT, held.contains(KeyModifiers::ALT));
    modifiers.set(Modifiers::CTRL, held.contains(KeyModifiers::CONTROL));
    modifiers
}

fn mouse(event: MouseEvent) -> Option<Input> {
    let button = |button| match button {
        MouseButton::Left => Button::Left,
        MouseButton::Middle => Button::Middle,
        MouseButton::Right => Button::Right,
    };
    let action = match event.kind {
        MouseEventKind::Down(down) => MouseAction::Press(button(down)),
        MouseEventKind::Up(up) => MouseAction::Release(button(up)),
        MouseEventKind::Drag(_) | MouseEventKind::Moved => MouseAction::Move,
        MouseEventKind::ScrollUp => MouseAction::Wheel(1),
        MouseEventKind::ScrollDown => MouseAction::Wheel(-1),
        MouseEventKind::ScrollLeft | MouseEventKind::ScrollRight => return None,
    };
    Some(Input::Mouse(action, middle_pixel(event.column, event.row)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn input(reports_releases: bool, event: KeyEvent) -> Option<Input> {
        Translator { reports_releases }.key(event)
    }

    #[test]
    fn a_key_is_held_only_if_its_release_will_come() {
        let (letter, symbol) = (KeyCode::Char('w'), KeyCode::Char('!'));
        assert_eq!(input(false, letter.into()), Some(Input::Key(Key::Char('w').into())));
        assert_eq!(input(true, letter.into()), Some(Input::KeyDown(Key::Char('w').into())));
        assert_eq!(input(true, symbol.into()), Some(Input::Key(Key::Char('!').into())));
        let capital = KeyCode::Char('W');
        let release = KeyEvent::new_with_kind(capital, KeyModifiers::NONE, KeyEventKind::Release);
        assert_eq!(input(true, release), Some(Input::KeyUp(Key::Char('w'))));
    }

    #[test]
    fn the_keypad_gives_digits_without_num_lock() {
        let home = KeyEvent { state: KeyEventState::KEYPAD, ..KeyCode::Home.into() };
        let seven = KeyPress::new(Key::Char('7'), Modifiers::empty(), true);
        assert_eq!(input(true, home), Some(Input::KeyDown(seven)));
    }

    #[test]
    fn both_codes_for_backspace_erase() {
        let erase = Some(Input::Key(Key::Backspace.into()));
        assert_eq!(input(false, KeyCode::Backspace.into()), erase);
        assert_eq!(input(false, KeyEvent::new(KeyCode::Char('h'), KeyModifiers::CONTROL)), erase);
    }
}
