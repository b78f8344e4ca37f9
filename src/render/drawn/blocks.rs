//! Blocks, shades, quadrants, sextants, octants and braille: parts of the cell, filled edge to edge.

use std::ops::Range;

use super::Mask;
use super::mask::edge;
use crate::grid::{BRAILLE_BITS, OCTANTS, QUADRANTS, SEXTANTS};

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
        _ => paint_mosaic(block, &QUADRANTS, mask),
    }
}

pub(super) fn paint_sextant(sextant: char, mask: &mut Mask) {
    paint_mosaic(sextant, &SEXTANTS, mask);
}

pub(super) fn paint_octant(octant: char, mask: &mut Mask) {
    paint_mosaic(octant, &OCTANTS, mask);
}

/// A character's place in its `table` has a bit for each dot, in rows of two.
fn paint_mosaic(character: char, table: &[char], mask: &mut Mask) {
    let dots = table.len().ilog2() as i32;
    let pattern = table.iter().position(|&known| known == character).unwrap_or(0);
    let height = 24 / (dots / 2);
    for dot in (0..dots).filter(|dot| pattern >> dot & 1 == 1) {
        let (x, y) = (dot % 2 * 12, dot / 2 * height);
        fill(mask, x..x + 12, y..y + height);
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

fn fill_eighths(mask: &mut Mask, columns: Range<i32>, rows: Range<i32>) {
    fill(mask, 3 * columns.start..3 * columns.end, 3 * rows.start..3 * rows.end);
}

/// Fills a part that is given in 24ths of the cell. It takes at least a pixel each way.
fn fill(mask: &mut Mask, columns: Range<i32>, rows: Range<i32>) {
    let pixels = |part: Range<i32>, length: i32| {
        let start = edge(part.start, length).min(length - 1);
        start..edge(part.end, length).max(start + 1)
    };
    mask.fill(pixels(columns, mask.width), pixels(rows, mask.height), 255);
}
