//! The settings dialog. A change shows at once, and is kept.

use super::{Panel, panel};
use crate::app::{Button, Key, KeyPress, Modifiers, MouseAction};
use crate::grid::{Cell, Hue, Lattice, Palette, Pen, Point, Rect, Screen, Size, text_width, wrap};
use crate::stage::settings::{AUTO, Keep, short_name};
use crate::stage::{Setting, Stage};

const WIDTH: u32 = 46;
const FIRST_ROW: i32 = 2;
/// The columns of the two arrows, between which a value stands.
const BACK: i32 = 16;
const FORWARD: i32 = WIDTH as i32 - 4;

#[derive(Default)]
pub(in crate::stage) struct Dialog {
    selected: usize,
    /// Where the last frame put it, for the mouse to find.
    place: Option<(Lattice, Rect)>,
}

/// One line of the dialog.
pub(in crate::stage) struct Row {
    pub label: String,
    pub value: String,
    pub hint: &'static str,
}

impl Dialog {
    pub fn paint(&mut self, screen: &mut Screen, cell: Size, rows: &[Row], palette: &Palette) {
        self.selected = self.selected.min(rows.len() - 1);
        let size = Size::new(WIDTH, rows.len() as u32 + 8).times(cell);
        // In a corner, so that the middle of the picture stays in view.
        let area =
            Rect::at(Point::new(screen.size().width.saturating_sub(size.width) as i32, 0), size);
        self.place = Some((Lattice::new(area.origin(), cell), area));

        let pen = |hue: Hue| Pen::text(palette[hue]);
        let grid = panel(screen, area, cell, Hue::DarkGray, palette);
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
            let value = super::shortened(&row.value, room);
            grid.print((3, y), &row.label, pen(label));
            grid.print((BACK, y), "◄", pen(arrow));
            grid.print(
                (BACK + 2 + room.saturating_sub(text_width(&value)) as i32 / 2, y),
                &value,
                pen(Hue::White),
            );
            grid.print((FORWARD, y), "►", pen(arrow));
        }
        let y = FIRST_ROW + rows.len() as i32 + 1;
        for (y, line) in (y..).zip(wrap(rows[self.selected].hint, WIDTH - 6)) {
            grid.print((3, y), line, pen(Hue::LightCyan));
        }
        let keys = [("Arrows", " choose  "), ("Del", " default  "), ("Esc", " close")];
        keys.into_iter().fold(Point::new(3, y + 3), |at, (key, action)| {
            let at = grid.print(at, key, pen(Hue::Yellow));
            grid.print(at, action, pen(Hue::LightGray))
        });
    }
}

impl Stage<'_> {
    pub(in crate::stage) fn dialog_rows(&self) -> Vec<Row> {
        let row = |setting: Setting| Row {
            label: setting.to_string(),
            value: short_name(&self.value(setting)),
            hint: setting.hint(),
        };
        Setting::all().map(row).chain(self.format_rows()).collect()
    }

    /// Steps through a row's values; no steps put it back to its default.
    fn change_row(&mut self, row: usize, steps: isize) {
        match Setting::all().nth(row) {
            Some(setting) if steps == 0 => self.choose(setting, AUTO.into(), Keep::ForGood),
            Some(setting) => self.step(setting, steps),
            None => self.change_format(row - Setting::all().count(), steps),
        }
    }

    pub(super) fn dialog_key(&mut self, mut dialog: Dialog, press: KeyPress) {
        let rows = self.dialog_rows().len();
        match press.key {
            Key::Escape | Key::Enter => return,
            Key::Up | Key::Char('k' | '8') => dialog.selected += rows - 1,
            Key::Tab if press.modifiers == Modifiers::SHIFT => dialog.selected += rows - 1,
            Key::Down | Key::Tab | Key::Char('j' | '2') => dialog.selected += 1,
            _ => {}
        }
        let row = dialog.selected % rows;
        self.overlay.panel = Some(Panel::Dialog(Dialog { selected: row, ..dialog }));
        match press.key {
            Key::Left | Key::Char('h' | '4') => self.change_row(row, -1),
            Key::Right | Key::Char('l' | '6' | ' ') => self.change_row(row, 1),
            Key::Delete | Key::Backspace => self.change_row(row, 0),
            _ => {}
        }
    }

    pub(super) fn dialog_mouse(&mut self, mut dialog: Dialog, action: MouseAction, pixel: Point) {
        let inside = dialog.place.filter(|(_, area)| area.contains(pixel));
        let cell = inside.map(|(lattice, _)| lattice.cell_at(pixel));
        if cell.is_none() && matches!(action, MouseAction::Press(_)) {
            return;
        }
        let row = cell.and_then(|cell| usize::try_from(cell.y - FIRST_ROW).ok());
        let row = row.filter(|&row| row < self.dialog_rows().len());
        dialog.selected = row.unwrap_or(dialog.selected);
        self.overlay.panel = Some(Panel::Dialog(dialog));
        let (Some(row), Some(cell)) = (row, cell) else { return };
        match action {
            MouseAction::Press(Button::Left) if cell.x.abs_diff(BACK) <= 1 => {
                self.change_row(row, -1)
            }
            MouseAction::Press(Button::Left) if cell.x > BACK => self.change_row(row, 1),
            MouseAction::Press(Button::Right) => self.change_row(row, -1),
            MouseAction::Wheel(up) => self.change_row(row, -up.signum() as isize),
            _ => {}
        }
    }
}
