//! Input written down as text.

use std::str::FromStr;
use std::time::Duration;

use super::key::{Key, KeyPress, Modifiers};
use super::mouse::{Button, MouseAction};
use crate::grid::Point;

/// Input to play to an app. Characters stand for themselves, and all else is in angle brackets.
///
/// | Written | Means |
/// |---|---|
/// | `<Enter>` `<Esc>` `<Tab>` `<BS>` `<Space>` `<Up>` `<Home>` `<PageUp>` `<Del>` `<F2>` … | that key |
/// | `<lt>` | `<` |
/// | `<k7>` | 7 on the keypad |
/// | `<C-x>` `<M-p>` `<S-Tab>` | with Control, Alt or Shift |
/// | `<hold:Left>` `<release:Left>` `<hold:w>` | a key goes down and stays down, or comes up |
/// | `<point:3,4>` `<click:3,4>` | the mouse, at a cell of the bottom layer |
/// | `<wait:500>` | 500 ms pass, up to a day |
/// | `<until:TEXT>` | waits for TEXT on screen; an error after 20 s |
///
/// ```
/// assert!("hjkl<Enter><C-x><until:You die>".parse::<runegrid::app::KeyScript>().is_ok());
/// assert!("<Entre>".parse::<runegrid::app::KeyScript>().is_err());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyScript(pub(super) Vec<Step>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Step {
    Key(KeyPress),
    Hold(KeyPress),
    Release(Key),
    Mouse(MouseAction, Point),
    Wait(Duration),
    Until(String),
}

/// Why a [`KeyScript`] could not be read, or played to its end.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ScriptError {
    /// A `<` has no `>`.
    #[error("a < is never closed: write <lt> for the key itself")]
    Unclosed,
    /// What is in the brackets means nothing.
    #[error("unknown key <{}>: write a name such as <Enter>, <C-x>, <F2>, <wait:500> (up to a day), or <lt> for <", .0.escape_debug())]
    Unknown(String),
    /// The text of an `<until:…>` did not come.
    #[error("the keys waited for {0:?}, which did not appear on screen within 20 s")]
    NeverSeen(String),
}

const LONGEST_WAIT_MS: u64 = 24 * 60 * 60 * 1000;

const NAMES: [(&[&str], Key); 17] = [
    (&["enter", "return", "cr"], Key::Enter),
    (&["esc", "escape"], Key::Escape),
    (&["tab"], Key::Tab),
    (&["bs", "backspace"], Key::Backspace),
    (&["ins", "insert"], Key::Insert),
    (&["del", "delete"], Key::Delete),
    (&["up"], Key::Up),
    (&["down"], Key::Down),
    (&["left"], Key::Left),
    (&["right"], Key::Right),
    (&["home"], Key::Home),
    (&["end"], Key::End),
    (&["pageup", "pgup"], Key::PageUp),
    (&["pagedown", "pgdn"], Key::PageDown),
    (&["space"], Key::Char(' ')),
    (&["lt"], Key::Char('<')),
    (&["gt"], Key::Char('>')),
];

impl FromStr for KeyScript {
    type Err = ScriptError;

    fn from_str(text: &str) -> Result<Self, ScriptError> {
        let mut steps = Vec::new();
        let mut rest = text.chars();
        while let Some(character) = rest.next() {
            let key = match character {
                '<' => {
                    let (name, after) =
                        rest.as_str().split_once('>').ok_or(ScriptError::Unclosed)?;
                    steps.extend(bracketed(name).ok_or_else(|| ScriptError::Unknown(name.into()))?);
                    rest = after.chars();
                    continue;
                }
                '\r' if rest.as_str().starts_with('\n') => continue,
                '\r' | '\n' => Key::Enter,
                '\t' => Key::Tab,
                '\x1b' => Key::Escape,
                _ => Key::Char(character),
            };
            steps.push(Step::Key(key.into()));
        }
        Ok(Self(steps))
    }
}

fn bracketed(name: &str) -> Option<Vec<Step>> {
    let (verb, argument) = name.split_once(':').unwrap_or_default();
    let mouse = |actions: &[MouseAction]| {
        let (x, y) = argument.split_once(',')?;
        let cell = Point::new(x.trim().parse().ok()?, y.trim().parse().ok()?);
        Some(actions.iter().map(|&action| Step::Mouse(action, cell)).collect())
    };
    let (press, release) = (MouseAction::Press(Button::Left), MouseAction::Release(Button::Left));
    let step = match verb.to_ascii_lowercase().as_str() {
        "point" => return mouse(&[MouseAction::Move]),
        "click" => return mouse(&[MouseAction::Move, press, release]),
        "hold" => Step::Hold(single_key(argument)?),
        "release" => Step::Release(single_key(argument)?.physical),
        "until" => Step::Until(argument.to_owned()),
        "wait" => {
            let time = argument.trim().parse().ok().filter(|&time| time <= LONGEST_WAIT_MS)?;
            Step::Wait(Duration::from_millis(time))
        }
        _ => Step::Key(key_press(name)?),
    };
    Some(vec![step])
}

/// A character, or a key as it is written between brackets.
fn single_key(name: &str) -> Option<KeyPress> {
    name.parse().ok().map(|character| Key::Char(character).into()).or_else(|| key_press(name))
}

fn key_press(mut name: &str) -> Option<KeyPress> {
    let mut modifiers = Modifiers::empty();
    while let [letter, b'-', _, ..] = name.as_bytes() {
        modifiers |= match letter.to_ascii_uppercase() {
            b'C' => Modifiers::CTRL,
            b'M' | b'A' => Modifiers::ALT,
            b'S' => Modifiers::SHIFT,
            _ => return None,
        };
        name = &name[2..];
    }
    let lower = name.to_ascii_lowercase();
    let named = NAMES.iter().find(|(names, _)| names.contains(&lower.as_str()));
    let (mut key, keypad) = match (named, lower.as_bytes(), name.parse()) {
        (Some(&(_, key)), ..) => (key, false),
        (_, _, Ok(character)) if !modifiers.is_empty() => (Key::Char(character), false),
        (_, &[b'k', digit @ b'0'..=b'9'], _) => (Key::Char(digit.into()), true),
        _ => {
            (Key::F(lower.strip_prefix('f')?.parse().ok().filter(|n| (1..=24).contains(n))?), false)
        }
    };
    if let Key::Char(character) = &mut key
        && modifiers.contains(Modifiers::SHIFT)
    {
        character.make_ascii_uppercase();
    }
    Some(KeyPress::new(key, modifiers, keypad))
}
