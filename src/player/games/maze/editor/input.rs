//! The editor's keys and mouse.

use runegrid::{Button, Context, Key, KeyPress, Modifiers, Mouse, MouseAction, Point};

use super::history::Travel;
use super::{Brush, Question, clamped};
use crate::games::maze::Maze;
use crate::games::maze::heading::Heading;

pub const HELP: &[(&str, &str)] = &[
    ("Arrows", "move the cursor; with Shift, paint"),
    ("Space, left button", "paint; again turns a teleporter"),
    ("Delete, right button", "erase"),
    ("1 to 9, 0, -, Tab", "choose a brush, or click one"),
    ("Wheel", "scroll; with Shift, sideways"),
    ("Ctrl+Right, Down", "double this column, row"),
    ("Ctrl+Left, Up", "take it out"),
    ("PageUp, PageDown", "another level"),
    ("Ctrl+Z, Ctrl+Y", "undo, redo"),
    ("Enter", "test this level"),
    ("Ctrl+S", "save"),
    ("Esc", "leave the editor"),
];

impl Maze {
    pub(in super::super) fn editor_key(&mut self, press: KeyPress, context: &mut Context) {
        let Some(editor) = &mut self.editor else { return };
        let (brush, cursor, layout) = (editor.brush, editor.cursor, self.board.layout);
        let [shift, ctrl] =
            [Modifiers::SHIFT, Modifiers::CTRL].map(|it| press.modifiers.contains(it));
        let key = match press.key {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            key => key,
        };
        let way = Heading::of(key).filter(|_| !ctrl);
        (editor.remark, editor.dragging) = (None, None);
        if !(shift && way.is_some()) {
            editor.history.end_stroke();
        }
        if let Some(question) = editor.question {
            if matches!(key, Key::Char('y' | 'n') | Key::Escape) {
                editor.question = None;
            }
            if key == Key::Char('n') || key == Key::Char('y') && self.save(context) {
                self.leave(question, context);
            }
            return;
        }
        if let Some(way) = way {
            let next = clamped(cursor + way.times(1), self.file.bounds());
            (editor.cursor, editor.focus) = (next, next);
            if shift {
                self.apply_brush(brush, cursor);
                self.apply_brush(brush, next);
            }
            return;
        }
        let levels = self.file.header.levels;
        match (key, ctrl) {
            (Key::Char('s'), true) => _ = self.save(context),
            (Key::Char('z'), true) if shift => self.travel(Travel::Redo),
            (Key::Char('z'), true) | (Key::Char('u'), false) => self.travel(Travel::Undo),
            (Key::Char('y' | 'r'), true) => self.travel(Travel::Redo),
            (Key::Up | Key::Right | Key::Down | Key::Left, true)
                if let Some(way) = Heading::of(key) =>
            {
                self.change_to(self.file.resized(way, cursor));
            }
            (Key::Char(' '), _) => self.apply_brush(brush, cursor),
            (Key::Delete | Key::Backspace | Key::Char('x'), _) => {
                self.apply_brush(Brush::Floor, cursor)
            }
            (Key::Tab, _) => editor.brush = brush.along(if shift { -1 } else { 1 }),
            (Key::PageDown, _) => self.restart((layout + 1) % levels),
            (Key::PageUp, _) => self.restart((layout + levels - 1) % levels),
            (Key::Enter, _) => editor.is_testing = true,
            (Key::Escape | Key::Char('q'), _) if editor.has_unsaved_work(&self.file.content) => {
                editor.question = Some(Question::Leave);
            }
            (Key::Escape | Key::Char('q'), _) => self.leave(Question::Leave, context),
            (Key::Char(key), false) => {
                self.choose(Brush::ALL.into_iter().find(|it| it.label().0 == key))
            }
            _ => {}
        }
    }

    pub(in super::super) fn editor_mouse(&mut self, mouse: Mouse) {
        let is_over_maze =
            self.frame.maze.contains(mouse.pixel) && self.file.bounds().contains(mouse.cell);
        let (to, bounds) = (mouse.cell, self.file.bounds());
        let Some(editor) = self.editor.as_mut().filter(|it| it.question.is_none()) else { return };
        match mouse.action {
            MouseAction::Press(button @ (Button::Left | Button::Right)) if is_over_maze => {
                let brush = if button == Button::Left { editor.brush } else { Brush::Floor };
                (editor.cursor, editor.dragging, editor.remark) = (to, Some(brush), None);
                editor.history.end_stroke();
                self.apply_brush(brush, to);
            }
            MouseAction::Press(Button::Left) => {
                self.choose(
                    self.frame.icon_at(mouse.pixel).and_then(|it| Brush::ALL.get(it).copied()),
                );
            }
            MouseAction::Release(_) | MouseAction::Leave => {
                editor.dragging = None;
                editor.history.end_stroke();
            }
            MouseAction::Move if is_over_maze => {
                let mut at = std::mem::replace(&mut editor.cursor, to);
                let Some(brush) = editor.dragging else { return };
                // A quick drag skips cells, and a wall must have no gaps.
                while at != to {
                    let Point { x, y } = to - at;
                    at = at
                        + if x.abs() > y.abs() { (x.signum(), 0) } else { (0, y.signum()) }.into();
                    self.apply_brush(brush, at);
                }
            }
            MouseAction::Wheel(notches) => {
                let is_sideways = mouse.modifiers.contains(Modifiers::SHIFT);
                let way = if is_sideways { Heading::Left } else { Heading::Up };
                editor.focus =
                    clamped(editor.focus + way.times(3 * notches.clamp(-99, 99)), bounds);
            }
            _ => {}
        }
    }

    fn choose(&mut self, brush: Option<Brush>) {
        if let Some((editor, brush)) = self.editor.as_mut().zip(brush) {
            editor.brush = brush;
        }
    }

    fn travel(&mut self, travel: Travel) {
        let editor = self.editor.as_mut();
        if let Some((file, layout)) = editor.and_then(|it| it.history.travel(travel, &self.file)) {
            self.replace_file(file, layout);
        }
    }
}
