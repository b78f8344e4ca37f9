//! The settings dialog. A change shows at once, and is kept.

use super::shorten::shortened;
use crate::app::{
    Button, Event, Key, KeyPress, Modifiers, Mouse, MouseAction, OptionChange, OptionRow,
    panel_style,
};
use crate::grid::{Cell, Hue, Palette, Pen, Point, Rect, Screen, Size, text_width, wrap};

const LAYER: &str = "settings dialog";
const WIDTH: u32 = 46;
const FIRST_ROW: i32 = 2;
/// The columns of the arrows on either side of a value.
const BACK: i32 = 16;
const FORWARD: i32 = WIDTH as i32 - 4;

pub struct Dialog {
    rows: Vec<OptionRow>,
    selected: usize,
}

/// What the player has asked of the dialog's owner.
pub enum DialogAction {
    Close,
    Change(usize, OptionChange),
}

impl Dialog {
    pub fn new() -> Self {
        Self { rows: Vec::new(), selected: 0 }
    }

    pub fn set_rows(&mut self, rows: Vec<OptionRow>) {
        self.selected = self.selected.min(rows.len().saturating_sub(1));
        self.rows = rows;
    }

    pub fn event(&mut self, event: &Event) -> Option<DialogAction> {
        match event {
            Event::Key(press) => self.key(press.latin()),
            Event::Mouse(mouse) => self.mouse(mouse),
            _ => None,
        }
    }

    fn key(&mut self, press: KeyPress) -> Option<DialogAction> {
        let change = |change| Some(DialogAction::Change(self.selected, change));
        let movement = match press.key {
            Key::Escape | Key::Enter => return Some(DialogAction::Close),
            Key::Left | Key::Char('h' | '4') => return change(OptionChange::Previous),
            Key::Right | Key::Char('l' | '6' | ' ') => return change(OptionChange::Next),
            Key::Delete | Key::Backspace => return change(OptionChange::Reset),
            Key::Up | Key::Char('k' | '8') => OptionChange::Previous,
            Key::Tab if press.modifiers == Modifiers::SHIFT => OptionChange::Previous,
            Key::Down | Key::Tab | Key::Char('j' | '2') => OptionChange::Next,
            _ => return None,
        };
        self.selected = movement.apply(self.selected, self.rows.len());
        None
    }

    fn mouse(&mut self, mouse: &Mouse) -> Option<DialogAction> {
        let Some(cell) = mouse.cell_in(LAYER) else {
            return matches!(mouse.action, MouseAction::Press(_)).then_some(DialogAction::Close);
        };
        self.selected =
            usize::try_from(cell.y - FIRST_ROW).ok().filter(|&row| row < self.rows.len())?;
        let change = match mouse.action {
            MouseAction::Press(Button::Left) if cell.x.abs_diff(BACK) <= 1 => {
                OptionChange::Previous
            }
            MouseAction::Press(Button::Left) if cell.x > BACK => OptionChange::Next,
            MouseAction::Press(Button::Right) | MouseAction::Wheel(1..) => OptionChange::Previous,
            MouseAction::Wheel(_) => OptionChange::Next,
            _ => return None,
        };
        Some(DialogAction::Change(self.selected, change))
    }

    pub fn paint(&self, screen: &mut Screen, cell: Size, palette: &Palette) {
        let rows = &self.rows;
        let size = Size::new(WIDTH, rows.len() as u32 + 8).times(cell);
        // In a corner, so that the middle of the picture stays in view.
        let area =
            Rect::at(Point::new(screen.size().width.saturating_sub(size.width) as i32, 0), size);

        let pen = |hue: Hue| Pen::text(palette[hue]);
        let grid = &mut panel_style(cell, palette).open(screen, area).named(LAYER).grid;
        grid.print((2, 0), " Settings ", pen(Hue::White));
        for (index, row) in rows.iter().enumerate() {
            let (y, is_selected) = (FIRST_ROW + index as i32, index == self.selected);
            if is_selected {
                let band = palette[Hue::Black].mix(palette[Hue::LightBlue], 0.3);
                grid.fill(Rect::new(1, y, WIDTH - 2, 1), Cell::blank(band));
            }
            let [label, arrow] = if is_selected {
                [Hue::White, Hue::Yellow]
            } else {
                [Hue::LightGray, Hue::DarkGray]
            };
            let room = (FORWARD - BACK - 3) as u32;
            let value = shortened(&row.value, room);
            grid.print((3, y), &shortened(&row.label, BACK as u32 - 4), pen(label));
            grid.print((BACK, y), "◄", pen(arrow));
            grid.print(
                (BACK + 2 + room.saturating_sub(text_width(&value)) as i32 / 2, y),
                &value,
                pen(Hue::White),
            );
            grid.print((FORWARD, y), "►", pen(arrow));
        }
        let y = FIRST_ROW + rows.len() as i32 + 1;
        let hint = rows.get(self.selected).map_or("", |row| &row.hint);
        for (y, line) in (y..y + 3).zip(wrap(hint, WIDTH - 6)) {
            grid.print((3, y), line, pen(Hue::LightCyan));
        }
        let keys = [("Arrows", " choose  "), ("Del", " default  "), ("Esc", " close")];
        keys.into_iter().fold(Point::new(3, y + 3), |at, (key, action)| {
            let at = grid.print(at, key, pen(Hue::Yellow));
            grid.print(at, action, pen(Hue::LightGray))
        });
    }
}
