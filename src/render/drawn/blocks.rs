//! Blocks, shades, quadrants and braille: parts of the cell, filled edge to edge.

use std::ops::Range;

use super::Mask;
use crate::grid::{BRAILLE_BITS, QUADRANTS};

pub(super) fn paint_block(block: char, mask: &mut Mask) {
    let offset = block as i32 - 0x2580;
    match block {
        '▀' => fill_eighths(mask, 0..8, 0..4),
        '▁'..='█' => fill_eighths(mask, 0..8, 8 - offset..8),
        '▉'..='▏' => fill_eighths(mask, 0..16 - offset, 0..8),
        '▐' => fill_eighths(mask, 4..8, 0..8),
        '░'..='▓' => mask.coverage.fill(64 * (offset - 16) as u8),
        '▔' => fill_eighths(mask, 0..8, 0..1),
        '▕' => fill_eighths(mask, 7..8, 0..8),
        _ => {
            let quadrants = QUADRANTS.iter().position(|&known| known == block).unwrap_or(0);
            for bit in (0..4).filter(|bit| quadrants >> bit & 1 == 1) {
                let (x, y) = (bit % 2 * 4, bit / 2 * 4);
                fill_eighths(mask, x..x + 4, y..y + 4);
            }
        }
    }
}

pub(super) fn paint_braille(pattern: char, mask: &mut Mask) {
    for (dot, bit) in (0..).zip(BRAILLE_BITS) {
        let (column, row) = (dot % 2, dot / 2);
        if pattern as u8 & bit != 0 {
            fill_eighths(mask, column * 4..column * 4 + 4, row * 2..row * 2 + 2);
        }
    }
}

/// Every part rounds its edges alike, so complements neither overlap nor leave a gap.
fn fill_eighths(mask: &mut Mask, columns: Range<i32>, rows: Range<i32>) {
    let pixels = |eighths: Range<i32>, length: i32| {
        let start = ((eighths.start * length + 4) / 8).min(length - 1);
        start..((eighths.end * length + 4) / 8).max(start + 1)
    };
    mask.fill(pixels(columns, mask.width), pixels(rows, mask.height), 255);
}
