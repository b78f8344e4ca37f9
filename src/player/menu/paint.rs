//! The menu's layout: the list on the left, and a picture with a description on the right.

use runegrid::{
    Align, Cell, CursorShape, Grid, Hue, Palette, Pen, Point, Rect, Screen, Size, View,
};

use super::entries::Action;
use super::{LIST, Menu, Row};

const LIST_COLUMNS: u32 = 36;
const TITLE_SCALE: u32 = 3;
const DESCRIPTION_ROWS: u32 = 5;
const HINTS: [(&str, &str); 4] =
    [("↑↓", "choose"), ("Enter", "start"), ("Esc", "back"), ("F1", "help")];

pub fn paint(menu: &mut Menu, screen: &mut Screen, view: &View) {
    let (text, palette) = (screen.cells().text, view.palette.legible());
    let (dark, paper) = (palette[Hue::Black], palette[Hue::Black].mix(palette[Hue::DarkGray], 0.2));
    let (hints, body) = screen.bounds().split_bottom(text.height);
    let columns = LIST_COLUMNS.min(body.width / text.width / 2);
    let (side, main) = body.split_left(columns * text.width);
    let (caption, pane) = main.split_bottom(DESCRIPTION_ROWS * text.height);
    let (title, list) = side.split_top((TITLE_SCALE + 1) * text.height);

    fill(screen, screen.bounds(), Cell::blank(dark));
    menu.preview.paint(screen, pane, view);
    fill(screen, side, Cell::blank(paper));
    fill(screen, hints, Cell::blank(paper.mix(palette[Hue::DarkGray], 0.2)));
    paint_title(screen, title, &palette);
    paint_list(menu, &mut screen.text_layer(list).named(LIST).grid, &palette);
    paint_hints(&mut screen.text_layer(hints).grid, &palette);

    let grid = &mut screen.text_layer(caption).grid;
    let (entry, pen) = (&menu.entries[menu.selected], Pen::text(palette[Hue::White]));
    let prose = grid.bounds().inset(Size::new(2, 1)).split_top(1).1;
    let Some(typed) = &menu.typed else {
        grid.print((2, 1), &entry.label, Pen::text(palette[Hue::Yellow]));
        grid.write(prose, entry.description.as_str(), Align::Left, pen);
        return;
    };
    let question = "Type the command. Enter adds it, and Esc cancels.";
    grid.print((2, 1), question, Pen::text(palette[Hue::Yellow]));
    let overflow = runegrid::text_width(&typed.before_cursor).saturating_sub(prose.width);
    let caret =
        grid.print(prose.origin() - Point::new(overflow as i32, 0), &typed.before_cursor, pen);
    grid.print(caret, &typed.after_cursor, pen);
    screen.set_cursor(caret, CursorShape::Bar, pen.fg);
}

/// Covers an area whose size need not be a whole number of cells.
fn fill(screen: &mut Screen, area: Rect, cell: Cell) {
    let text = screen.cells().text;
    let size = Size::new(area.width + text.width, area.height + text.height);
    let layer = screen.text_layer(Rect::at(area.origin(), size));
    layer.clip = Some(area);
    layer.grid.fill(layer.grid.bounds(), cell);
}

fn paint_title(screen: &mut Screen, area: Rect, palette: &Palette) {
    const NAME: &str = "runegrid";
    let text = screen.cells().text;
    let scale = (area.width / text.width / (NAME.len() as u32 + 1)).clamp(1, TITLE_SCALE);
    // A terminal's cells, which are a pixel or two, cannot be enlarged.
    let scale = if text.width > 2 { scale } else { 1 };
    let cell = text.times(Size::new(scale, scale));
    let place = area.centered(Size::new(NAME.len() as u32, 1).times(cell));
    let grid = &mut screen.layer(place, cell).grid;
    for (x, letter) in (0..).zip(NAME.chars()) {
        let color = palette[Hue::Yellow].mix(palette[Hue::LightRed], x as f32 / NAME.len() as f32);
        grid.set((x, 0), Pen::text(color).cell(letter));
    }
}

fn paint_list(menu: &mut Menu, grid: &mut Grid, palette: &Palette) {
    let (rows, Size { width, height }) = (menu.rows(), grid.size());
    let selected = rows.iter().position(|&row| row == Row::Entry(menu.selected)).unwrap_or(0);
    // The selected row stays in view, with the rows next to it.
    let lowest = (selected + 2).min(rows.len()).saturating_sub(height as usize);
    let highest = selected.saturating_sub(1).min(rows.len().saturating_sub(height as usize));
    menu.first_row = menu.first_row.min(highest).max(lowest);
    for (y, &row) in (0..height as i32).zip(&rows[menu.first_row.min(rows.len())..]) {
        match row {
            Row::Gap => {}
            Row::Heading(section) => {
                let end = grid.print((2, y), section, Pen::text(palette[Hue::LightCyan])).x;
                let rule = Rect::spanning(end + 1..(width as i32 - 2).max(end + 1), y..y + 1);
                grid.fill(rule, Pen::text(palette[Hue::DarkGray]).cell('─'));
            }
            Row::Entry(index) => {
                let entry = &menu.entries[index];
                let hue = if entry.action == Action::Nothing { Hue::DarkGray } else { Hue::White };
                let mut pen = Pen::text(palette[hue].mix(palette[Hue::LightGray], 0.4));
                if index == menu.selected {
                    let bar = palette[Hue::Black].mix(palette[Hue::Brown], 0.45);
                    grid.fill(Rect::new(0, y, width, 1), Cell::blank(bar));
                    pen = Pen::text(palette[Hue::White]);
                    grid.print((2, y), "►", Pen::text(palette[Hue::Yellow]));
                }
                let end = grid.print((4, y), &entry.label, pen);
                if end.x >= width as i32 {
                    grid.print((width as i32 - 4, y), "... ", pen);
                }
                if matches!(&entry.action, Action::UseTileset(it) if Some(it) == menu.tileset.as_ref())
                {
                    grid.print(end, " (chosen)", Pen::text(palette[Hue::LightGreen]));
                }
            }
        }
    }
    if rows.len() > menu.first_row + height as usize {
        grid.print((width as i32 - 2, height as i32 - 1), "▼", Pen::text(palette[Hue::Yellow]));
    }
}

fn paint_hints(grid: &mut Grid, palette: &Palette) {
    let mut at = Point::new(2, 0);
    for (key, meaning) in HINTS {
        at = grid.print(at, key, Pen::text(palette[Hue::Yellow]));
        at = grid.print(at, &format!(" {meaning}  "), Pen::text(palette[Hue::LightGray]));
    }
}
