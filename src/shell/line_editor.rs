//! A line of text being edited, with the keys of a shell.

use unicode_segmentation::UnicodeSegmentation;

use crate::app::{Event, Key, KeyPress, Modifiers};

/// The limit on a line's length. It is longer than any path, and short enough to repaint after
/// every key.
const MAX_BYTES: usize = 8192;

/// An editable line of text, with the editing keys of a command shell. An app that shows one should
/// [take text](crate::App::takes_text).
#[derive(Clone, Debug, Default)]
pub struct LineEditor {
    /// The text to the left of the cursor.
    pub before_cursor: String,
    /// The rest of it.
    pub after_cursor: String,
}

impl LineEditor {
    /// Handles a key, typed text or a paste. Returns `false` for any other event.
    pub fn event(&mut self, event: &Event) -> bool {
        match event {
            Event::Text(text) | Event::Paste(text) => self.insert(text),
            Event::Key(press) => self.edit(*press),
            _ => return false,
        }
        true
    }

    /// The whole line.
    pub fn text(&self) -> String {
        format!("{}{}", self.before_cursor, self.after_cursor)
    }

    /// Replaces the line, and puts the cursor at its end.
    pub fn replace(&mut self, text: &str) {
        *self = Self::default();
        self.insert(text);
    }

    pub(super) fn insert(&mut self, text: &str) {
        let room = MAX_BYTES.saturating_sub(self.before_cursor.len() + self.after_cursor.len());
        let fitting = &text[..text.floor_char_boundary(room)];
        self.before_cursor.extend(fitting.chars().filter(|typed| !typed.is_control()));
    }

    pub(super) fn edit(&mut self, press: KeyPress) {
        let (before, after) = (&mut self.before_cursor, &mut self.after_cursor);
        let last = before.grapheme_indices(true).next_back().map_or(0, |(start, _)| start);
        let first = after.graphemes(true).next().map_or(0, str::len);
        match (press.key, press.modifiers.contains(Modifiers::CTRL)) {
            (Key::Left, _) => after.insert_str(0, &before.split_off(last)),
            (Key::Right, _) => before.extend(after.drain(..first)),
            (Key::Home, _) | (Key::Char('a'), true) => after.insert_str(0, &std::mem::take(before)),
            (Key::End, _) | (Key::Char('e'), true) => before.push_str(&std::mem::take(after)),
            (Key::Backspace, false) => before.truncate(last),
            (Key::Delete, _) => _ = after.drain(..first),
            (Key::Char('u'), true) => before.clear(),
            (Key::Char('k'), true) => after.clear(),
            (Key::Char('w') | Key::Backspace, true) => {
                let is_gap = |typed| typed == ' ' || std::path::is_separator(typed);
                let word = before.trim_end_matches(is_gap).rfind(is_gap);
                before.truncate(word.map_or(0, |gap| gap + 1));
            }
            _ => {}
        }
    }
}
