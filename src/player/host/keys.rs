//! Translating keys to the bytes that a game expects. A key that the game would misread is not
//! sent.

use runegrid::terminal::InputModes;
use runegrid::{Key, KeyPress, Modifiers};

use super::profile::{Alt, Keys};

/// How a game would interpret an arrow key in its current state.
#[derive(Clone, Copy)]
pub struct ArrowUse {
    /// Whether the game reads the key's own escape sequence correctly.
    pub is_native: bool,
    /// Whether the game is known to want a direction.
    pub is_direction: bool,
    /// Whether the game shows a menu whose pages turn with `<` and `>`.
    pub is_paging: bool,
}

pub fn bytes(
    mut press: KeyPress,
    keys: Option<&Keys>,
    modes: InputModes,
    arrows: ArrowUse,
) -> Vec<u8> {
    if let Key::F(number) = press.key {
        let is_passed_on = press.modifiers.contains(Modifiers::SHIFT);
        press.modifiers.remove(Modifiers::SHIFT);
        let is_for_game = match keys {
            Some(keys) => press.modifiers.is_empty() && keys.function_keys.contains(&number),
            None => !press.modifiers.is_empty() || (7..=10).contains(&number),
        };
        return if is_passed_on || is_for_game { modes.key(press) } else { Vec::new() };
    }
    let Some(keys) = keys else { return modes.key(press) };
    let Some(press) = translate(press, keys, arrows) else { return Vec::new() };
    let plain = KeyPress { modifiers: press.modifiers - Modifiers::ALT, ..press };
    match (keys.alt, &modes.key(plain)[..]) {
        // A curses program that understands the arrow keys understands other escape sequences too.
        _ if modes.wants_arrows() => modes.key(press),
        (_, [0x1B, _, ..]) if keys.compass.is_some() => Vec::new(),
        (Alt::Escape, _) => modes.key(press),
        (_, bytes) if plain == press => bytes.to_vec(),
        // A Windows console accepts only UTF-8, so the high bit cannot be sent. It turns an escape
        // prefix into Alt.
        (Alt::HighBit, [b' '..=b'~']) if cfg!(windows) => modes.key(press),
        (Alt::HighBit, &[byte @ b' '..=b'~']) => vec![byte | 0x80],
        _ => Vec::new(),
    }
}

/// Turns the arrows and the keypad into the game's own keys.
fn translate(press: KeyPress, keys: &Keys, arrows: ArrowUse) -> Option<KeyPress> {
    let Some(compass) = keys.compass else { return Some(press) };
    // Keypad keys with a modifier are not translated, so that curses games get xterm's sequences.
    let is_native_chord = press.keypad && !press.modifiers.is_empty() && arrows.is_native;
    if is_native_chord {
        return Some(press);
    }
    let typed = KeyPress::new(press.key, press.modifiers, false);
    let digit = match (press.key, digit_under(press.key)) {
        (Key::Char(digit @ '1'..='9'), _) if press.keypad && arrows.is_direction => digit,
        (Key::PageUp, _) if arrows.is_paging => return Some(Key::Char('<').into()),
        (Key::PageDown, _) if arrows.is_paging => return Some(Key::Char('>').into()),
        // Home, End, Page Up and Page Down are translated even for games that read the arrows,
        // because few of those treat them as diagonals.
        (_, Some(digit @ ('1' | '3' | '7' | '9')))
            if arrows.is_direction && press.modifiers.is_empty() =>
        {
            digit
        }
        (_, Some(_)) if arrows.is_native => return Some(typed),
        (_, Some(_)) if !arrows.is_direction => return None,
        (_, Some(digit)) => digit,
        _ => return Some(typed),
    };
    let key = compass.key(digit)?;
    let runs_with_control = press.keypad && press.modifiers == Modifiers::CTRL;
    match if runs_with_control { Modifiers::SHIFT } else { press.modifiers } {
        // With `number_pad`, NetHack's command to run is Alt with a digit.
        Modifiers::SHIFT if key.is_ascii_digit() && keys.alt == Alt::HighBit => {
            Some(KeyPress::new(Key::Char(key), Modifiers::ALT, false))
        }
        Modifiers::SHIFT => Some(Key::Char(key.to_ascii_uppercase()).into()),
        held if held.is_empty() => Some(Key::Char(key).into()),
        _ => None,
    }
}

/// The digit that shares a key's place on the keypad.
fn digit_under(key: Key) -> Option<char> {
    ('1'..='9').find(|&digit| Key::Char(digit).keypad_navigation() == Some(key))
}
