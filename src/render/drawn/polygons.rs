//! Diagonal blocks and Powerline's symbols.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::Mask;
use super::mask::edge;

static SHAPES: LazyLock<HashMap<char, Vec<Shape>>> = LazyLock::new(|| {
    let mut shapes = HashMap::<_, Vec<_>>::new();
    let rows = include_str!("../../../data/polygons.txt").lines();
    for (character, shape) in rows.filter_map(read_row) {
        shapes.entry(character).or_default().push(shape);
    }
    shapes
});

struct Shape {
    is_filled: bool,
    /// In 24ths of the cell.
    corners: Vec<(i32, i32)>,
}

type Position = (f32, f32);

fn read_row(row: &str) -> Option<(char, Shape)> {
    let mut words = row.split(' ');
    let character = char::from_u32(u32::from_str_radix(words.next()?, 16).ok()?)?;
    let is_filled = words.next()? == "fill";
    let corner = |word: &str| {
        let (x, y) = word.split_once(',')?;
        Some((x.parse().ok()?, y.parse().ok()?))
    };
    Some((character, Shape { is_filled, corners: words.map(corner).collect::<Option<_>>()? }))
}

pub(super) fn has(character: char) -> bool {
    SHAPES.contains_key(&character)
}

/// Corners are rounded as the edges of blocks are, so that a diagonal meets the sextant beside it.
pub(super) fn paint(character: char, mask: &mut Mask) {
    for Shape { is_filled, corners } in SHAPES.get(&character).into_iter().flatten() {
        let in_pixels = |&(x, y)| (edge(x, mask.width) as f32, edge(y, mask.height) as f32);
        let corners: Vec<Position> = corners.iter().map(in_pixels).collect();
        if *is_filled {
            mask.fill_where(|x, y| is_inside(&corners, (x, y)));
            continue;
        }
        let line = mask.line() as f32;
        // An upright or level line of odd thickness is sharp only along the middle of a pixel.
        let nudge = |at: f32, length: i32| {
            if at > 0.0 && at < length as f32 { at + line % 2.0 / 2.0 } else { at }
        };
        let nudged = |&(x, y): &Position| (nudge(x, mask.width), nudge(y, mask.height));
        let corners: Vec<Position> = corners.iter().map(nudged).collect();
        for ends in corners.windows(2) {
            mask.stroke(line, |x, y| distance_to_segment(ends[0], ends[1], (x, y)));
        }
    }
}

/// Powerline's round separators: half an ellipse to the right, its outline, and both to the left.
pub(super) fn paint_half_ellipse(character: char, mask: &mut Mask) {
    let (width, radius) = (mask.width as f32, mask.height as f32 / 2.0);
    let line = mask.line() as f32;
    let points_left = matches!(character, '\u{E0B6}' | '\u{E0B7}');
    let is_filled = matches!(character, '\u{E0B4}' | '\u{E0B6}');
    mask.fill_where(|x, y| {
        let x = if points_left { width - x } else { x };
        let is_within =
            |inset: f32| (x / (width - inset)).hypot((y - radius) / (radius - inset)) <= 1.0;
        is_within(0.0) && (is_filled || !is_within(line))
    });
}

/// A point is inside if a ray from it to the right crosses an odd number of edges.
fn is_inside(corners: &[Position], (x, y): Position) -> bool {
    let edges = corners.iter().zip(corners.iter().cycle().skip(1));
    let crossed = edges.filter(|&(&(x0, y0), &(x1, y1))| {
        (y0 > y) != (y1 > y) && x < x0 + (y - y0) / (y1 - y0) * (x1 - x0)
    });
    crossed.count() % 2 == 1
}

fn distance_to_segment((x0, y0): Position, (x1, y1): Position, (x, y): Position) -> f32 {
    let (across, down) = (x1 - x0, y1 - y0);
    let squared_length = (across * across + down * down).max(f32::EPSILON);
    let along = (((x - x0) * across + (y - y0) * down) / squared_length).clamp(0.0, 1.0);
    (x - x0 - along * across).hypot(y - y0 - along * down)
}
