//! A base glyph with its accents stacked on it.
//!
//! Few fonts say where a second mark goes, and monospace ones often misplace the first. So marks
//! are placed by their ink, which works in every font.

use glyphon::{Buffer, Weight};
use unicode_normalization::char::canonical_combining_class;

use super::faces::{Faces, Shaped};
use crate::grid::{Point, Rect};

/// The limit on stacked marks. More would make the letter too small to read.
const MAX_MARKS: usize = 6;

/// Measured from the start of the base glyph's baseline.
pub(super) struct Cluster {
    pieces: Vec<(Shaped, Point)>,
    pub advance: f32,
    pub ink: Rect,
    pub colored: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Side {
    Above,
    Below,
}

impl Cluster {
    pub fn shape(faces: &mut Faces, text: &str, em: f32, weight: Weight) -> Option<Self> {
        let marks = text.chars().skip(1).filter_map(|mark| Some((mark, side_of(mark)?)));
        let is_topped = marks.clone().any(|(_, side)| side == Side::Above);
        let base: String = (text.char_indices())
            .filter(|&(index, c)| index == 0 || side_of(c).is_none())
            .map(|(_, c)| match c {
                'i' if is_topped => 'ı',
                'j' if is_topped => 'ȷ',
                _ => c,
            })
            .collect();
        let base = faces.shape(&base, em, weight)?;
        let Shaped { advance, mut ink, colored, .. } = base;
        if ink.is_empty() && marks.clone().next().is_some() {
            // Marks on a space sit as they would on an x.
            ink = Rect::new(0, -(em / 2.0) as i32, (advance as u32).max(1), (em as u32 / 2).max(1));
        }

        let (letter, gap) = (ink, (em / 20.0) as i32);
        let mut pieces = vec![(base, Point::default())];
        for (mark, side) in marks.take(MAX_MARKS) {
            let Some(mark) = faces.shape(&mark.to_string(), em, weight) else { continue };
            let y = match side {
                Side::Above => ink.y - gap - mark.ink.height as i32,
                Side::Below => ink.bottom() + gap,
            };
            let place = Rect { y, ..letter.centered(mark.ink.size()) };
            let step = place.origin() - mark.ink.origin();
            ink = ink.union(place);
            pieces.push((mark, step));
        }
        Some(Self { pieces, advance, ink, colored })
    }

    /// Each piece and its top left corner, when the baseline starts at `pen`.
    pub fn placed_at(self, pen: Point) -> Vec<(Buffer, Point)> {
        let place = |(piece, step): (Shaped, Point)| {
            (piece.buffer, pen + step - Point::new(0, piece.baseline))
        };
        self.pieces.into_iter().map(place).collect()
    }
}

/// Where a general-purpose accent goes. The marks of particular scripts are left to their fonts.
fn side_of(mark: char) -> Option<Side> {
    match (mark, canonical_combining_class(mark)) {
        ('\u{300}'..='\u{36F}' | '\u{20D0}'..='\u{20FF}', 230) => Some(Side::Above),
        ('\u{300}'..='\u{36F}' | '\u{20D0}'..='\u{20FF}', 220) => Some(Side::Below),
        _ => None,
    }
}
