//! The keys of a game in play.

use runegrid::{Context, Key, KeyPress, Modifiers};

use super::Maze;
use super::heading::Heading;
use super::rules::Phase;

pub const HELP: &[(&str, &str)] = &[
    ("Arrows, WASD, hjkl", "turn at the next chance"),
    ("P, Space, Esc", "pause"),
    ("Enter", "a new game, once this one is over"),
    ("Ctrl+N", "a new game now"),
    ("E", "edit this maze"),
    ("Q", "quit"),
];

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
        let is_test = self.editor.is_some();
        let first_layout = if is_test { self.board.layout } else { 0 };
        match (key, self.game.phase) {
            (Key::Char('n'), _) if press.modifiers.contains(Modifiers::CTRL) => {
                self.restart(first_layout)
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
}
