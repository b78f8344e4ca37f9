//! The command prompt: its line, its completions and its history.

use super::line::Line;
use super::{Panel, panel, shortened};
use crate::app::{Key, KeyPress, Modifiers};
use crate::grid::{Hue, Palette, Pen, Rect, Screen, Size, text_width};
use crate::stage::Stage;
use crate::stage::prompt_commands::Completions;

const MAX_ROWS: usize = 4;

#[derive(Default)]
pub(in crate::stage) struct Prompt {
    line: Line,
    completions: Completions,
    /// The completion that Tab has come to, once the common start has run out.
    tabbed: Option<usize>,
    /// How far back in the history the line is from, and what was typed before going there.
    recalled: usize,
    draft: String,
}

impl Prompt {
    pub fn paint(&self, screen: &mut Screen, cell: Size, palette: &Palette) {
        let room = screen.size().holds(cell).width.saturating_sub(4).max(1);
        let prompt_commands = &self.completions.prompt_commands;
        let column =
            (prompt_commands.iter().map(|word| text_width(word)).max().unwrap_or(0) + 2).min(room);
        let across = (room / column) as usize;
        let rows = prompt_commands.len().div_ceil(across).min(MAX_ROWS);
        let page = (across * rows).max(1);
        let first = self.tabbed.unwrap_or(0) / page * page;

        let size = Size::new(room + 4, rows as u32 + 3).times(cell);
        let area = Rect::at((0, screen.bounds().bottom() - size.height as i32).into(), size);
        let grid = panel(screen, area, cell, Hue::DarkGray, palette);
        let pen = |hue: Hue| Pen::text(palette[hue]);
        let lit = pen(Hue::Black).on(palette[Hue::Yellow]);
        grid.print((2, 0), " Tab completes, Up recalls, Esc closes ", pen(Hue::DarkGray));
        for (place, word) in prompt_commands.iter().skip(first).take(page).enumerate() {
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
    }

    /// Completes as far as all completions agree, and from there goes through them.
    fn tab(&mut self, backwards: bool) {
        let (count, common) =
            (self.completions.prompt_commands.len(), self.completions.common_line());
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

impl Stage<'_> {
    /// Shows a prompt, with the completions of its line.
    pub(in crate::stage) fn show_prompt(&mut self, mut prompt: Prompt) {
        if prompt.tabbed.is_none() {
            prompt.completions = self.complete(&prompt.line.before_cursor);
        }
        self.overlay.panel = Some(Panel::Prompt(prompt));
    }

    pub(super) fn prompt_key(&mut self, mut prompt: Prompt, press: KeyPress) {
        let is_chord = press.modifiers.contains(Modifiers::CTRL);
        match press.key {
            Key::Escape => return,
            Key::Enter => return self.enter(prompt.line.text().trim()),
            Key::Tab => prompt.tab(press.modifiers == Modifiers::SHIFT),
            Key::Up => prompt.recall(self.history.lines(), prompt.recalled + 1),
            Key::Down => prompt.recall(self.history.lines(), prompt.recalled.saturating_sub(1)),
            Key::Char('v' | 'V') if is_chord => self.context.paste(),
            _ => prompt.line.edit(press),
        }
        prompt.tabbed = prompt.tabbed.filter(|_| press.key == Key::Tab);
        self.show_prompt(prompt);
    }

    pub(super) fn prompt_paste(&mut self, mut prompt: Prompt, text: &str) {
        prompt.line.insert(text);
        self.show_prompt(Prompt { tabbed: None, ..prompt });
    }
}
