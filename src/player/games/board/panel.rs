//! The prose beside a board: its moves and comments, or the set-ups to choose from.

use runegrid::{Align, Cell, Color, Grid, Pen, Rect};

use super::session::Session;

pub const COLUMNS: u32 = 32;
pub const MIN_ROWS: u32 = 20;

const GROUND: Color = Color::hex(0x1E1C19);
const PLAIN: Pen = Pen::text(Color::hex(0xD8D2C4)).on(GROUND);
const FAINT: Pen = Pen::text(Color::hex(0x9C917C)).on(GROUND);
const CHOSEN: Pen = Pen::text(GROUND).on(Color::hex(0xE8C878));

pub fn moves(grid: &mut Grid, session: &Session, is_asking: bool) {
    let (moves, shown) = (session.game.moves(), session.shown);
    let star = if session.is_unsaved { " *" } else { "" };
    let keys =
        if is_asking { "Unsaved: s saves, q discards" } else { "← → step  s save  F1 keys" };
    frame(grid, &format!("{shown} of {}{star}", moves.len()), keys);
    if is_asking {
        grid.print((1, grid.bounds().bottom() - 1), keys, CHOSEN);
    }
    let rows = grid.size().height.saturating_sub(4) * 3 / 5;
    list(grid, rows, moves.len() + 1, shown, |index| match index.checked_sub(1) {
        None => "Setup".to_owned(),
        Some(index) => {
            let words =
                moves[index].words.iter().map(|(_, word)| word.as_str()).take(COLUMNS as usize);
            words.fold(moves[index].number.clone(), |line, word| line + " " + word)
        }
    });
    let comments = shown.checked_sub(1).into_iter().flat_map(|index| &moves[index].comments);
    let comments: Vec<_> = comments.map(|comment| comment.trim_matches(['{', '}', ' '])).collect();
    let right = COLUMNS.min(grid.size().width) as i32 - 1;
    let area = Rect::spanning(1..right, rows as i32 + 3..grid.bounds().bottom() - 1);
    grid.write(area, comments.join("\n"), Align::Left, PLAIN);
}

pub fn menu(grid: &mut Grid, names: &[String], chosen: usize) {
    frame(grid, "Set-ups", "↑ ↓ choose  Enter play");
    let rows = grid.size().height.saturating_sub(4);
    list(grid, rows, names.len(), chosen, |index| names[index].clone());
}

fn frame(grid: &mut Grid, title: &str, keys: &str) {
    grid.fill(grid.bounds(), Cell::blank(GROUND));
    grid.print((1, 0), title, FAINT);
    grid.print((1, grid.bounds().bottom() - 1), keys, FAINT);
}

/// As many of `count` lines as fit in `rows`, around the chosen one.
fn list(grid: &mut Grid, rows: u32, count: usize, chosen: usize, line: impl Fn(usize) -> String) {
    let rows = rows as usize;
    let first = chosen.saturating_sub(rows / 2).min(count.saturating_sub(rows));
    for (y, index) in (2..).zip(first..count).take(rows) {
        grid.print((1, y), &line(index), if index == chosen { CHOSEN } else { PLAIN });
    }
}
