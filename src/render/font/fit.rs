//! Sizing and placing a grapheme so that it sits well among tiles and is never cut off.

use super::cluster::Cluster;
use super::faces::{Faces, Variant};
use crate::grid::{Point, Rect, Size, Style};
use crate::tileset::LetterShape;

/// Shapes text to match the letters that it stands `among`, and returns where its baseline starts.
pub(super) fn on_baseline(
    faces: &mut Faces,
    text: &str,
    room: Size,
    cell: Size,
    among: Option<LetterShape>,
    style: Style,
) -> Option<(Cluster, Point)> {
    let (width, height) = (room.width as f32, room.height as f32);
    let face = faces.proportions;
    let x_height = among.map_or(0.48, |letters| letters.x_height) * height;
    let em = (x_height / face.x_height).min(width / face.advance);
    // Ideographs and emoji fill their em square, so they are not aligned to a baseline.
    let is_wide = crate::grid::text_width(text) > 1;
    let em = if is_wide { (0.88 * height).min(0.94 * width) } else { em };
    // Square cells usually show a map, where thin letters are hard to see.
    let bold = among.map_or(5 * cell.width >= 4 * cell.height, |letters| letters.bold);
    let is_bold = bold || style.contains(Style::BOLD);
    let variant = Variant { is_bold, is_italic: style.contains(Style::ITALIC) };

    let mut cluster = shrunk_to(room, faces, text, em, variant)?;
    // Bold must show even where plain letters are bold, and in a family with no bold face.
    if style.contains(Style::BOLD) && !cluster.colored && (bold || !cluster.is_bold) {
        cluster.embolden((em as u32 / 20).clamp(1, 8));
    }
    let baseline = match among {
        _ if cluster.colored => (height - cluster.ink.height as f32) / 2.0 - cluster.ink.y as f32,
        Some(letters) if !is_wide => letters.baseline * height,
        _ => height / 2.0 + 0.35 * em,
    };
    let pen = Point::new(((width - cluster.advance) / 2.0).round() as i32, baseline.round() as i32);
    let inside = |pen: i32, start: i32, end: i32, room: u32| pen.min(room as i32 - end).max(-start);
    let pen = Point::new(
        inside(pen.x, cluster.ink.x, cluster.ink.right(), room.width),
        inside(pen.y, cluster.ink.y, cluster.ink.bottom(), room.height),
    );
    Some((cluster, pen))
}

/// Shapes text with its ink in the middle of an area, and returns where its baseline starts.
pub(super) fn centered(faces: &mut Faces, text: &str, area: Rect) -> Option<(Cluster, Point)> {
    let cluster =
        shrunk_to(area.size(), faces, text, 1.3 * area.height as f32, Variant::default())?;
    let pen = area.centered(cluster.ink.size()).origin() - cluster.ink.origin();
    Some((cluster, pen))
}

fn shrunk_to(
    room: Size,
    faces: &mut Faces,
    text: &str,
    mut em: f32,
    variant: Variant,
) -> Option<Cluster> {
    // Ink is measured in whole pixels, so the faint edge of a monospace letter may stick out by one.
    // An italic may also lose the tip of a corner, which is less noticeable than a smaller letter.
    let slack = 1 + if variant.is_italic { room.width / 8 } else { 0 };
    let (width, height) = ((room.width + slack) as f32, room.height as f32);
    loop {
        let cluster = Cluster::shape(faces, text, em.max(1.0), variant)?;
        let share = (width / cluster.ink.width as f32).min(height / cluster.ink.height as f32);
        if share >= 1.0 || em < 3.0 {
            return Some(cluster);
        }
        em *= share.min(0.96);
    }
}
