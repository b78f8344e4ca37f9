//! The keys of a game in play.

use runegrid::{Context, Key, KeyPress, Modifiers};
use serde::{Deserialize, Serialize};

use super::Maze;
use super::heading::Heading;
use super::rules::Phase;

pub const HELP: &[(&str, &str)] = &[
    ("Arrows, WASD, hjkl", "turn at the next chance"),
    ("P, Space, Esc", "pause"),
    ("Enter", "a new game, once this one is over"),
    ("Ctrl+N", "a new game, after asking"),
    ("E", "edit this maze"),
    ("Q", "quit"),
];

/// The question that Ctrl+N asks before it ends a game in progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum NewGamePrompt {
    /// The game never asks. This is the default, for replays that were recorded before the prompt
    /// existed.
    #[default]
    Disabled,
    Hidden,
    Shown,
}

impl NewGamePrompt {
    pub fn is_disabled(&self) -> bool {
        *self == Self::Disabled
    }
}

impl Maze {
    pub(super) fn game_key(&mut self, press: KeyPress, context: &mut Context) {
        let key = match press.key {
            Key::Char('8') => Key::Up,
            Key::Char('6') => Key::Right,
            Key::Char('2') => Key::Down,
            Key::Char('4') => Key::Left,
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            key => key,
        };
        if self.new_game == NewGamePrompt::Shown {
            return self.answer_new_game(key, press.modifiers);
        }
        let is_test = self.editor.is_some();
        let first_layout = if is_test { self.board.layout } else { 0 };
        match (key, self.game.phase) {
            (Key::Char('n'), _) if press.modifiers.contains(Modifiers::CTRL) => {
                if is_test || !self.game.is_in_progress() || self.new_game.is_disabled() {
                    self.restart(first_layout);
                } else {
                    self.new_game = NewGamePrompt::Shown;
                    self.is_paused = self.game.is_running();
                }
            }
            (Key::Char('e'), _) => self.edit(),
            (Key::Escape | Key::Char('q'), _) if is_test => self.edit(),
            (Key::Char('q'), _) => context.quit(),
            (Key::Enter | Key::Char(' '), Phase::Over) => self.restart(first_layout),
            (Key::Enter | Key::Char(' '), Phase::Ready) => self.game.steer(None),
            (Key::Char('p' | ' ') | Key::Escape, _) if self.game.is_running() => {
                self.is_paused ^= true
            }
            _ => {
                if let Some(way) = Heading::of(key) {
                    self.is_paused = false;
                    self.game.steer(Some(way));
                }
            }
        }
    }

    fn answer_new_game(&mut self, key: Key, modifiers: Modifiers) {
        match key {
            // Ctrl+N repeats while it is held, and that is not an answer.
            _ if modifiers.contains(Modifiers::CTRL) => return,
            Key::Char('y') => self.restart(0),
            Key::Char('n') | Key::Escape => {}
            _ => return,
        }
        self.new_game = NewGamePrompt::Hidden;
    }
}
