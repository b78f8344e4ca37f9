//! A line of text being edited, with the keys of a shell.

use unicode_segmentation::UnicodeSegmentation;

use crate::app::{Key, KeyPress, Modifiers};

/// Longer than any path, and short enough to paint with every key.
const MAX_BYTES: usize = 8192;

#[derive(Default)]
pub(super) struct Line {
    pub before_cursor: String,
    pub after_cursor: String,
}

impl Line {
    pub fn text(&self) -> String {
        format!("{}{}", self.before_cursor, self.after_cursor)
    }

    pub fn replace(&mut self, text: &str) {
        *self = Self::default();
        self.insert(text);
    }

    pub fn insert(&mut self, text: &str) {
        let room = MAX_BYTES.saturating_sub(self.before_cursor.len() + self.after_cursor.len());
        let fitting = &text[..text.floor_char_boundary(room)];
        self.before_cursor.extend(fitting.chars().filter(|typed| !typed.is_control()));
    }

    pub fn edit(&mut self, press: KeyPress) {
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
