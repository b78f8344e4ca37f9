//! A base glyph with its accents stacked on it.
//!
//! Few fonts say where a second mark goes, and monospace ones often misplace the first. So marks
//! are placed by their ink, which works in every font.

use glyphon::Buffer;
use unicode_normalization::char::canonical_combining_class;

use super::faces::{Faces, Shaped, Variant};
use crate::grid::{Point, Rect};

/// The limit on stacked marks. More would make the letter too small to read.
pub(in crate::render) const MAX_MARKS: usize = 6;

/// Measured from the start of the base glyph's baseline.
pub(super) struct Cluster {
    /// Each piece, and its top left corner.
    pieces: Vec<(Buffer, Point)>,
    pub advance: f32,
    pub ink: Rect,
    pub colored: bool,
    pub is_bold: bool,
}

/// Where a mark goes on its letter.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::render) enum Side {
    Above,
    Below,
    /// Below and touching it, as a cedilla is.
    Attached,
    /// Over its middle.
    Across,
    /// Across the letter, at the same height on every letter, so as to strike through a word.
    Through,
}

impl Cluster {
    pub fn shape(faces: &mut Faces, text: &str, em: f32, variant: Variant) -> Option<Self> {
        let marks = text.chars().skip(1).filter_map(|mark| Some((mark, Side::of(mark)?)));
        let is_topped = marks.clone().any(|(_, side)| side == Side::Above);
        let base: String = (text.char_indices())
            .filter(|&(index, c)| index == 0 || Side::of(c).is_none())
            .map(|(_, c)| match c {
                'i' if is_topped => 'ı',
                'j' if is_topped => 'ȷ',
                _ => c,
            })
            .collect();
        let base = faces.shape(&base, em, variant)?;
        let Shaped { advance, mut ink, colored, is_bold, .. } = base;
        if ink.is_empty() && marks.clone().next().is_some() {
            // Marks on a space sit as they would on an x.
            ink = Rect::new(0, -(em / 2.0) as i32, (advance as u32).max(1), (em as u32 / 2).max(1));
        }

        let (letter, gap) = (ink, (em / 20.0) as i32);
        let mut pieces = vec![(base.buffer, Point::new(0, -base.baseline))];
        for (mark, side) in marks.take(MAX_MARKS) {
            let Some(mark) = faces.shape(&mark.to_string(), em, variant) else { continue };
            let y = match side {
                Side::Above => ink.y - gap - mark.ink.height as i32,
                Side::Below => ink.bottom() + gap,
                Side::Attached => ink.bottom(),
                Side::Across => letter.centered(mark.ink.size()).y,
                Side::Through => mark.ink.y,
            };
            let place = Rect { y, ..letter.centered(mark.ink.size()) };
            let step = place.origin() - mark.ink.origin();
            ink = ink.union(place);
            pieces.push((mark.buffer, step - Point::new(0, mark.baseline)));
        }
        Some(Self { pieces, advance, ink, colored, is_bold })
    }

    /// Thickens it by so many pixels, by drawing it again further to the right.
    pub fn embolden(&mut self, pixels: u32) {
        let pieces = self.pieces.clone();
        for step in (1..=pixels as i32).map(|x| Point::new(x, 0)) {
            self.pieces.extend(pieces.iter().map(|(buffer, at)| (buffer.clone(), *at + step)));
        }
        self.ink.width += pixels;
        self.advance += pixels as f32;
    }

    /// Each piece and its top left corner, when the baseline starts at `pen`.
    pub fn placed_at(self, pen: Point) -> Vec<(Buffer, Point)> {
        self.pieces.into_iter().map(|(buffer, at)| (buffer, pen + at)).collect()
    }
}

impl Side {
    /// Where a general-purpose accent goes. The marks of particular scripts are left to their fonts.
    pub fn of(mark: char) -> Option<Self> {
        if !matches!(mark, '\u{300}'..='\u{36F}' | '\u{20D0}'..='\u{20FF}') {
            return None;
        }
        match canonical_combining_class(mark) {
            1 if mark == '\u{336}' => Some(Self::Through),
            1 => Some(Self::Across),
            202 => Some(Self::Attached),
            220 => Some(Self::Below),
            230 => Some(Self::Above),
            _ => None,
        }
    }
}
