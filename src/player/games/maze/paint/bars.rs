//! The bars above and below the maze.

use runegrid::{Cell, Layer, Pen, Rect, Screen, Size, text_width};

use super::{ART, BRIGHT, DIM, Frame, PANEL};
use crate::games::maze::rules::Game;
use crate::games::maze::tables::{FruitKind, TABLES};

const MAX_ICONS: u32 = 7;

/// Adds a bar that hides any maze beneath it, right to the screen's edge.
pub fn bar(screen: &mut Screen, area: Rect, cell: Size) -> &mut Layer {
    let width = area.width.next_multiple_of(cell.width.max(1));
    let layer = screen.layer(Rect { width, ..area }, cell);
    layer.grid.cells_mut().fill(Cell::blank(PANEL));
    layer
}

/// A line with something at each end.
pub fn line(screen: &mut Screen, area: Rect, left: &str, right: &str, pen: Pen) {
    let cell = screen.cells().text;
    let grid = &mut bar(screen, area, cell).grid;
    let end = grid.print((1, 0), left, Pen::text(BRIGHT)).x;
    let start = area.size().holds(cell).width as i32 - 1 - text_width(right) as i32;
    grid.print((start.max(end + 1), 0), right, pen);
}

/// The fruits of the last few levels, the newest first.
fn icons(level: u32, room: u32) -> impl Iterator<Item = &'static FruitKind> {
    (1..=level).rev().take(room as usize).map(|level| TABLES.fruit(level))
}

/// Whether another level has the same icons.
fn level_is_ambiguous(level: u32, room: u32) -> bool {
    [level - 1, level.saturating_add(1)]
        .iter()
        .any(|&other| icons(other, room).eq(icons(level, room)))
}

/// The lives on the left, and the level on the right.
pub fn lives_and_level(screen: &mut Screen, frame: &Frame, game: &Game) {
    let columns = frame.bottom.size().holds(frame.icon).width;
    let lives = u32::from(game.lives).min(columns / 3);
    let grid = &mut bar(screen, frame.bottom, frame.icon).grid;
    let mut put = |x: u32, mut cell: Cell| {
        cell.bg = PANEL;
        grid.set((x as i32, 0), cell);
    };
    (0..lives).for_each(|x| put(x, ART.still("hedgehog")));

    let room = |taken: usize| columns.saturating_sub(lives + 1 + taken as u32).min(MAX_ICONS);
    let is_ambiguous = level_is_ambiguous(game.level, room(0));
    let number = if is_ambiguous { game.level.to_string() } else { String::new() };
    let mut places = (0..columns).rev();
    for (digit, x) in number.chars().rev().zip(&mut places) {
        put(x, Pen::text(DIM).cell(digit));
    }
    for (fruit, x) in icons(game.level, room(number.len())).zip(places) {
        put(x, ART.still(&fruit.name));
    }
}
