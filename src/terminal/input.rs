//! Keys, the mouse and pasted text as the bytes that an xterm would send.

use alacritty_terminal::term::TermMode;

use super::Encoding;
use crate::app::{Button, Key, KeyPress, Modifiers, Mouse, MouseAction};

const ESC: u8 = 0x1B;

/// How a program wants its input. Input that it has not asked for gives no bytes.
///
/// ```
/// use runegrid::terminal::{Encoding, Terminal};
/// use runegrid::{Key, Size};
///
/// let mut terminal = Terminal::new(Size::new(80, 24), Encoding::Utf8);
/// assert_eq!(terminal.input_modes().key(Key::Up.into()), b"\x1b[A");
/// terminal.feed(b"\x1b[?1h");
/// assert_eq!(terminal.input_modes().key(Key::Up.into()), b"\x1bOA");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct InputModes {
    pub(super) modes: TermMode,
    pub(super) encoding: Encoding,
}

impl InputModes {
    /// Whether it asked for application cursor keys, as curses programs that know the arrows do.
    pub fn wants_arrows(self) -> bool {
        self.modes.contains(TermMode::APP_CURSOR)
    }

    /// Whether it asked for mouse reports.
    pub fn wants_mouse(self) -> bool {
        self.modes.intersects(TermMode::MOUSE_MODE)
    }

    /// Whether it can tell pasted text from typing.
    pub fn brackets_paste(self) -> bool {
        self.modes.contains(TermMode::BRACKETED_PASTE)
    }

    /// The bytes for a key.
    pub fn key(self, press: KeyPress) -> Vec<u8> {
        if let Some(sequence) = self.sequence(press) {
            return sequence.into_bytes();
        }
        let is_ctrl = press.modifiers.contains(Modifiers::CTRL);
        let mut bytes = Vec::new();
        match press.key {
            Key::Char(character) if is_ctrl => bytes.extend(control_code(character)),
            Key::Char(character) => self.encoding.encode(character, &mut bytes),
            Key::Enter if self.modes.contains(TermMode::LINE_FEED_NEW_LINE) => {
                bytes.extend(b"\r\n");
            }
            Key::Enter => bytes.push(b'\r'),
            Key::Escape => bytes.push(ESC),
            Key::Tab => bytes.push(b'\t'),
            Key::Backspace => bytes.push(if is_ctrl { 0x08 } else { 0x7F }),
            _ => {}
        }
        if press.modifiers.contains(Modifiers::ALT) && !bytes.is_empty() {
            bytes.insert(0, ESC);
        }
        bytes
    }

    fn sequence(self, KeyPress { key, modifiers, keypad, .. }: KeyPress) -> Option<String> {
        // `Modifiers` uses the same bits as xterm.
        let held = (!modifiers.is_empty()).then(|| 1 + modifiers.bits());
        let lettered = |letter: char, is_application: bool| match held {
            Some(held) => format!("\x1b[1;{held}{letter}"),
            None if is_application => format!("\x1bO{letter}"),
            None => format!("\x1b[{letter}"),
        };
        let numbered = |number: u8| match held {
            Some(held) => format!("\x1b[{number};{held}~"),
            None => format!("\x1b[{number}~"),
        };
        // With Shift or Control, xterm sends a keypad digit as the cursor key that shares its place.
        let is_chord = keypad && modifiers.intersects(Modifiers::SHIFT | Modifiers::CTRL);
        if is_chord && key == Key::Char('5') {
            return Some(lettered('E', false));
        }
        let key = key.keypad_navigation().filter(|_| is_chord).unwrap_or(key);
        let is_keypad = keypad && held.is_none() && self.modes.contains(TermMode::APP_KEYPAD);
        Some(match key {
            Key::Up => lettered('A', self.wants_arrows()),
            Key::Down => lettered('B', self.wants_arrows()),
            Key::Right => lettered('C', self.wants_arrows()),
            Key::Left => lettered('D', self.wants_arrows()),
            Key::End => lettered('F', self.wants_arrows()),
            Key::Home => lettered('H', self.wants_arrows()),
            Key::Insert => numbered(2),
            Key::Delete => numbered(3),
            Key::PageUp => numbered(5),
            Key::PageDown => numbered(6),
            Key::F(number @ 1..=4) => lettered((b'O' + number).into(), true),
            Key::F(number @ 5..=12) => {
                numbered([15, 17, 18, 19, 20, 21, 23, 24][usize::from(number - 5)])
            }
            Key::Tab if modifiers.contains(Modifiers::SHIFT) => "\x1b[Z".into(),
            Key::Enter if is_keypad => lettered('M', true),
            Key::Char(symbol @ '*'..='9') if is_keypad => {
                lettered((symbol as u8 + 64).into(), true)
            }
            _ => return None,
        })
    }

    /// The report of what the mouse did at a cell, while this button was `held`.
    pub fn mouse(self, mouse: Mouse, held: Option<Button>) -> Vec<u8> {
        let has = |modes| self.modes.intersects(modes);
        let number = |sender| match sender {
            Button::Left => 0,
            Button::Middle => 1,
            Button::Right => 2,
            Button::Back => 128,
            Button::Forward => 129,
            Button::Other(_) => 130,
        };
        let (code, times) = match (mouse.action, held) {
            _ if !self.wants_mouse() => return Vec::new(),
            (MouseAction::Release(_), _) if !has(TermMode::SGR_MOUSE) => (3, 1),
            (MouseAction::Press(sender) | MouseAction::Release(sender), _) => (number(sender), 1),
            (MouseAction::Wheel(up), _) => (64 + u32::from(up < 0), up.unsigned_abs().min(16)),
            (MouseAction::Move, Some(sender)) if has(TermMode::MOUSE_DRAG) => {
                (32 + number(sender), 1)
            }
            (MouseAction::Move, _) if has(TermMode::MOUSE_MOTION) => {
                (32 + held.map_or(3, number), 1)
            }
            _ => return Vec::new(),
        };
        let code = code + 4 * u32::from(mouse.modifiers.bits());
        let [x, y] = [mouse.cell.x, mouse.cell.y].map(|at| at.max(0) as u32 + 1);
        let values = [code, x, y].map(|value| value + 32).into_iter();
        let report = if has(TermMode::SGR_MOUSE) {
            let end = if matches!(mouse.action, MouseAction::Release(_)) { 'm' } else { 'M' };
            Some(format!("\x1b[<{code};{x};{y}{end}").into_bytes())
        } else if has(TermMode::UTF8_MOUSE) {
            let text: Option<String> = values.map(char::from_u32).collect();
            text.map(|text| format!("\x1b[M{text}").into_bytes())
        } else {
            let bytes: Option<Vec<u8>> = values.map(|value| value.try_into().ok()).collect();
            bytes.map(|bytes| [b"\x1b[M", &bytes[..]].concat())
        };
        report.unwrap_or_default().repeat(times as usize)
    }

    /// The bytes for pasted text. It loses all control characters but tabs and line ends, so that
    /// it cannot close its own bracket.
    pub fn paste(self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for character in text.replace("\r\n", "\r").replace('\n', "\r").chars() {
            if !character.is_control() || matches!(character, '\t' | '\r') {
                self.encoding.encode(character, &mut bytes);
            }
        }
        if self.brackets_paste() {
            [b"\x1b[200~", &bytes[..], b"\x1b[201~"].concat()
        } else {
            bytes
        }
    }
}

/// A chord with no code sends nothing, rather than the plain key that the player did not mean.
fn control_code(character: char) -> Option<u8> {
    match character {
        '@'..='_' | 'a'..='~' => Some(character as u8 & 0x1F),
        ' ' | '2' => Some(0),
        '3'..='7' => Some(character as u8 - b'3' + ESC),
        '/' => Some(0x1F),
        '8' | '?' => Some(0x7F),
        _ => None,
    }
}
