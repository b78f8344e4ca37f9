//! Characters that are drawn by code, to the cell's exact size, so that they join.

mod blocks;
mod boxes;
mod enclosures;
mod mask;
mod polygons;

pub(super) use enclosures::room_inside;
use mask::Mask;

use crate::grid::{OCTANTS, Size};

/// This replaces a glyph that no font has. It is a noncharacter, so it never occurs in text.
pub(super) const STAND_IN: char = '\u{FFFF}';

type Painter = fn(char, &mut Mask);

fn painter(character: char) -> Option<Painter> {
    Some(match character {
        '\u{2500}'..='\u{257F}' => boxes::paint,
        '\u{2580}'..='\u{259F}' => blocks::paint_block,
        '\u{2800}'..='\u{28FF}' => blocks::paint_braille,
        '\u{E0B4}'..='\u{E0B7}' => polygons::paint_half_ellipse,
        '\u{1FB00}'..='\u{1FB3B}' => blocks::paint_sextant,
        '\u{1CD00}'.. if OCTANTS.contains(&character) => blocks::paint_octant,
        _ if polygons::has(character) => polygons::paint,
        STAND_IN => enclosures::paint_stand_in,
        _ if room_inside(character, Size::default()).is_some() => enclosures::paint,
        _ => return None,
    })
}

pub(super) fn is_drawn(character: char) -> bool {
    painter(character).is_some()
}

/// A character's coverage, a byte for each pixel.
pub(super) fn coverage(character: char, size: Size) -> Option<Vec<u8>> {
    let mut mask = Mask::new(size);
    painter(character)?(character, &mut mask);
    Some(mask.coverage)
}
