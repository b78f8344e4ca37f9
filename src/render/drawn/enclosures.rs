//! Outlines: the enclosing marks, and the box that stands in for a missing glyph.

use std::f32::consts::FRAC_1_SQRT_2;

use super::Mask;
use crate::grid::{Rect, Size};

const CIRCLE: char = '\u{20DD}';
const SQUARE: char = '\u{20DE}';
const DIAMOND: char = '\u{20DF}';
const TRIANGLE: char = '\u{20E4}';

/// The part of a cell that is left for the glyph inside, if `mark` is an enclosing mark.
pub(in crate::render) fn room_inside(mark: char, cell: Size) -> Option<Rect> {
    // These are fractions of the outline's size.
    let (side, drop) = match mark {
        CIRCLE => (0.62, 0.0),
        SQUARE => (0.7, 0.0),
        DIAMOND => (0.46, 0.0),
        TRIANGLE => (0.42, 0.19),
        _ => return None,
    };
    let outline = cell.width.min(cell.height) as f32;
    let side = ((outline * side).round() as u32).max(1);
    let room = Rect::from(cell).centered(Size::new(side, side));
    Some(Rect { y: room.y + (outline * drop).round() as i32, ..room })
}

pub(super) fn paint(mark: char, mask: &mut Mask) {
    let (middle_x, middle_y) = (mask.width as f32 / 2.0, mask.height as f32 / 2.0);
    let thickness = (middle_x.min(middle_y) / 10.0).round().max(1.0);
    let reach = middle_x.min(middle_y) - thickness / 2.0;
    mask.stroke(thickness, |x, y| {
        let (x, y) = ((x - middle_x).abs(), y - middle_y);
        match mark {
            CIRCLE => x.hypot(y) - reach,
            SQUARE => x.max(y.abs()) - reach,
            DIAMOND => (x + y.abs() - reach) * FRAC_1_SQRT_2,
            _ => ((2.0 * x - y - reach) / 5_f32.sqrt()).max(y - reach),
        }
    });
}

pub(super) fn paint_stand_in(_: char, mask: &mut Mask) {
    let (x, y, line) = (mask.width / 6, mask.height / 6, mask.line());
    mask.fill(x..mask.width - x, y..mask.height - y, 255);
    mask.fill(x + line..mask.width - x - line, y + line..mask.height - y - line, 64);
}
