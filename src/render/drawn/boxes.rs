//! Box-drawing characters.

use std::ops::Range;

use super::Mask;
use crate::grid::{Arms, Stroke};

const UP: usize = 0;
const RIGHT: usize = 1;
const DOWN: usize = 2;
const LEFT: usize = 3;

pub(super) fn paint(character: char, mask: &mut Mask) {
    let Some(arms) = Arms::of(character) else { return paint_diagonals(character, mask) };
    match character {
        '╭'..='╰' => return paint_arc(arms, mask),
        _ => paint_arms(arms, mask),
    }
    match character {
        '╌'..='╏' => cut_dashes(2, arms, mask),
        '┄'..='┇' => cut_dashes(3, arms, mask),
        '┈'..='┋' => cut_dashes(4, arms, mask),
        _ => {}
    }
}

/// The pixels that a stroke takes across a cell of this length.
fn band(stroke: Stroke, length: i32, line: i32) -> Range<i32> {
    let start = (length - line) / 2;
    match stroke {
        Stroke::Light => start..start + line,
        Stroke::Heavy => start - (line + 1) / 2..start + line + line / 2,
        Stroke::Double => start - line..start + 2 * line,
    }
}

/// A double arm is a wide bar with its middle carved out, so that every junction joins correctly.
fn paint_arms(Arms(arms): Arms, mask: &mut Mask) {
    let line = mask.line();
    let double = Some(Stroke::Double);
    // `reach` is the stroke, crossing the arm, whose far edge it ends at; `short` ends it earlier.
    let mut bar = |side: usize, stroke: Stroke, reach: Stroke, short: i32, coverage: u8| {
        let upright = matches!(side, UP | DOWN);
        let (along, across) =
            if upright { (mask.height, mask.width) } else { (mask.width, mask.height) };
        let middle = band(reach, along, line);
        let length = match side {
            UP | LEFT => 0..middle.end - short,
            _ => middle.start + short..along,
        };
        let width = band(stroke, across, line);
        let (columns, rows) = if upright { (width, length) } else { (length, width) };
        mask.fill(columns, rows, coverage);
    };
    let crossing = |side: usize| [arms[(side + 1) % 4], arms[(side + 3) % 4]];
    let widest = |side| crossing(side).into_iter().flatten().max().unwrap_or(Stroke::Light);

    let doubles = || (0..4).filter(|&side| arms[side] == double);
    doubles().for_each(|side| bar(side, Stroke::Double, widest(side), 0, 255));
    doubles().for_each(|side| bar(side, Stroke::Light, Stroke::Light, 0, 0));
    for (side, stroke) in arms.into_iter().enumerate() {
        if let Some(stroke @ (Stroke::Light | Stroke::Heavy)) = stroke {
            let meets_near_line = crossing(side) == [double; 2] && arms[(side + 2) % 4].is_none();
            bar(side, stroke, widest(side), if meets_near_line { 2 * line } else { 0 }, 255);
        }
    }
}

fn cut_dashes(dashes: i32, Arms(arms): Arms, mask: &mut Mask) {
    let upright = arms[UP].is_some();
    let length = if upright { mask.height } else { mask.width };
    for dash in 1..=dashes {
        let end = length * dash / dashes;
        let gap = end - (length / dashes / 3).max(1)..end;
        let (columns, rows) = if upright { (0..mask.width, gap) } else { (gap, 0..mask.height) };
        mask.fill(columns, rows, 0);
    }
}

fn paint_arc(Arms(arms): Arms, mask: &mut Mask) {
    let line = mask.line();
    let middle = |length| band(Stroke::Light, length, line).start as f32 + line as f32 / 2.0;
    let (middle_x, middle_y) = (middle(mask.width), middle(mask.height));
    let sign = |side: usize| if arms[side].is_some() { 1.0 } else { -1.0 };
    let radius = (middle_x.min(middle_y) - 0.5).max(0.0);
    // The outline of a rounded box whose corner is the middle of the cell.
    mask.stroke(line as f32, |x, y| {
        let x = radius - (x - middle_x) * sign(RIGHT);
        let y = radius - (y - middle_y) * sign(DOWN);
        x.max(0.0).hypot(y.max(0.0)) + x.max(y).min(0.0) - radius
    });
}

fn paint_diagonals(character: char, mask: &mut Mask) {
    let (width, height, line) = (mask.width as f32, mask.height as f32, mask.line() as f32);
    let falling = |x: f32, y: f32| (x * height - y * width) / width.hypot(height);
    if character != '╱' {
        mask.stroke(line, falling);
    }
    if character != '╲' {
        mask.stroke(line, |x, y| falling(width - x, y));
    }
}
