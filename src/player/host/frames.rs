//! The boxes that games draw around their windows and menus.

use runegrid::{Grid, Point, Rect};

/// Bounds the work on a screen that is full of boxes.
const MAX_FRAMES: usize = 64;
/// The characters of each style of box: top left corner, vertical line, bottom left corner,
/// horizontal line and bottom right corner.
const STYLES: [[char; 5]; 2] = [['┌', '│', '└', '─', '┘'], ['+', '|', '+', '-', '+']];

/// Finds the boxes on a screen, smallest first. Each rectangle includes the border. The top edge is
/// not checked, because it may hold a title.
pub fn frames(screen: &Grid) -> Vec<Rect> {
    let corners = screen.bounds().points();
    let mut frames: Vec<_> =
        corners.filter_map(|at| frame_from(screen, at)).take(MAX_FRAMES).collect();
    frames.sort_by_key(|frame| frame.size().area());
    frames
}

fn frame_from(screen: &Grid, Point { x, y }: Point) -> Option<Rect> {
    let is = |x: i32, y: i32, symbol: char| {
        screen.get((x, y)).is_some_and(|cell| cell.glyph == symbol.into())
    };
    let [_, upright, left_foot, level, right_foot] =
        STYLES.into_iter().find(|style| is(x, y, style[0]))?;
    let bottom = (y + 1..).find(|&y| !is(x, y, upright))?;
    let right = (x + 1..).find(|&x| !is(x, bottom, level))?;
    // Four spellbooks (`+`) in a square must not count as a box.
    let has_inside = bottom > y + 1 && right > x + 1;
    (has_inside && is(x, bottom, left_foot) && is(right, bottom, right_foot))
        .then(|| Rect::spanning(x..right + 1, y..bottom + 1))
}
