//! The command prompt: its line, its completions and its history.

use super::shorten::shortened;
use crate::app::{Event, Key, Modifiers, panel_style};
use crate::grid::{Color, CursorShape, Hue, Palette, Pen, Rect, Screen, Size, text_width};
use crate::shell::LineEditor;
use crate::shell::completion::{Completions, Vocabulary};

const MAX_ROWS: usize = 4;

/// What the player has asked of the prompt's owner.
pub enum PromptAction {
    Close,
    Enter(String),
}

#[derive(Default)]
pub struct Prompt {
    line: LineEditor,
    completions: Completions,
    /// The completion that Tab has selected. Tab starts to cycle through them once their common
    /// prefix has been typed.
    tabbed: Option<usize>,
    /// How many steps back in the history the line is. `draft` is what was typed before going back.
    recalled: usize,
    draft: String,
}

impl Prompt {
    pub fn new(vocabulary: &Vocabulary) -> Self {
        Self { completions: vocabulary.complete(""), ..Self::default() }
    }

    pub fn event(
        &mut self,
        event: &Event,
        vocabulary: &Vocabulary,
        history: &[String],
    ) -> Option<PromptAction> {
        match event {
            Event::Text(text) | Event::Paste(text) => self.line.insert(text),
            Event::Key(press) => match press.key {
                Key::Escape => return Some(PromptAction::Close),
                Key::Enter => return Some(PromptAction::Enter(self.line.text().trim().to_owned())),
                Key::Tab => self.tab(press.modifiers == Modifiers::SHIFT),
                Key::Up => self.recall(history, self.recalled + 1),
                Key::Down => self.recall(history, self.recalled.saturating_sub(1)),
                _ => self.line.edit(*press),
            },
            _ => return None,
        }
        self.tabbed =
            self.tabbed.filter(|_| matches!(event, Event::Key(press) if press.key == Key::Tab));
        if self.tabbed.is_none() {
            self.completions = vocabulary.complete(&self.line.before_cursor);
        }
        None
    }

    pub fn paint(&self, screen: &mut Screen, cell: Size, palette: &Palette) {
        let room = screen.size().holds(cell).width.saturating_sub(4).max(1);
        let words = &self.completions.words;
        let column = (words.iter().map(|word| text_width(word)).max().unwrap_or(0) + 2).min(room);
        let across = (room / column) as usize;
        let rows = words.len().div_ceil(across).min(MAX_ROWS);
        let page = (across * rows).max(1);
        let first = self.tabbed.unwrap_or(0) / page * page;

        let size = Size::new(room + 4, rows as u32 + 3).times(cell);
        let area = Rect::at((0, screen.bounds().bottom() - size.height as i32).into(), size);
        let grid = &mut panel_style(cell, palette).open(screen, area).grid;
        let pen = |hue: Hue| Pen::text(palette[hue]);
        let lit = pen(Hue::Black).on(palette[Hue::Yellow]);
        grid.print((2, 0), " Tab completes, Up recalls, Esc closes ", pen(Hue::DarkGray));
        for (place, word) in words.iter().skip(first).take(page).enumerate() {
            let at = (2 + (place % across) as i32 * column as i32, 1 + (place / across) as i32);
            let pen = if self.tabbed == Some(first + place) { lit } else { pen(Hue::LightCyan) };
            grid.print(at, &shortened(word, column), pen);
        }

        // A long line slides left, to keep the cursor in view.
        let (before, after) = (&self.line.before_cursor, &self.line.after_cursor);
        let (y, hidden) = (rows as i32 + 1, (text_width(before) + 3).saturating_sub(room) as i32);
        let cursor = grid.print((4 - hidden, y), before, pen(Hue::White));
        grid.print(cursor, &format!("{after} "), pen(Hue::White));
        grid.print((0, y), "│", pen(Hue::DarkGray));
        grid.print((1, y), " > ", pen(Hue::Yellow));
        if let Some(under) = grid.get_mut(cursor) {
            (under.fg, under.bg) = (lit.fg, lit.bg);
        }
        // The cell already shows the cursor. This tells an input method where it is.
        screen.set_cursor(cursor, CursorShape::Block, Color::CLEAR);
    }

    /// Completes the common prefix. If that is already typed, selects the next or previous
    /// completion.
    fn tab(&mut self, backwards: bool) {
        let (count, common) = (self.completions.words.len(), self.completions.common_line());
        if count > 1 && (self.tabbed.is_some() || common.len() <= self.line.before_cursor.len()) {
            let step = if backwards { count - 1 } else { 1 };
            let index =
                self.tabbed.map_or(if backwards { step } else { 0 }, |last| (last + step) % count);
            (self.line.before_cursor, self.tabbed) = (self.completions.line(index), Some(index));
        } else if count > 0 {
            self.line.before_cursor = common;
        }
    }

    fn recall(&mut self, history: &[String], steps_back: usize) {
        if self.recalled == 0 {
            self.draft = self.line.text();
        }
        self.recalled = steps_back.min(history.len());
        self.line.replace(history.get(history.len() - self.recalled).unwrap_or(&self.draft));
    }
}
