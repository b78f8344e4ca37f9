//! A sheet's own letter with marks added.

use image::{GrayImage, RgbaImage};
use unicode_normalization::UnicodeNormalization;

use super::base::Letter;
use super::marks::{self, Bar, MarkStyle};
use crate::grid::{Point, Rect, Size};
use crate::render::font::{MAX_MARKS, Rasterizer, Side};
use crate::tileset::Sheet;

/// In a smaller font, marks cannot be told apart.
const MIN_EM: f32 = 11.0;
/// In a tile of fewer rows, a mark with soft edges is a blur.
const MIN_SMOOTH_ROWS: u32 = 24;

type Mark = (GrayImage, Side);

/// A tile for a letter with marks. There is none if the sheet has a picture for the plain letter, or
/// if the marks would leave too little of it.
pub(in crate::render) fn accented(
    text: &str,
    sheet: &Sheet,
    font: &mut Rasterizer,
) -> Option<RgbaImage> {
    let mut characters = text.nfd();
    let first = characters.next()?;
    let (plain, bar) = Bar::of(first).map_or((first, None), |(plain, bar)| (plain, Some(bar)));
    let marks = characters.map(|mark| Some((mark, Side::of(mark)?))).collect::<Option<Vec<_>>>()?;
    if marks.len() > MAX_MARKS || marks.is_empty() && bar.is_none() {
        return None;
    }
    let mut letter = Letter::of(sheet, plain)?;
    let shape = sheet.letter_shape()?;
    let tile = sheet.tile_size();
    let style = MarkStyle {
        em: (tile.height as f32).min(1.6 * tile.width as f32).max(MIN_EM),
        is_bold: shape.bold,
        is_smooth: tile.height >= MIN_SMOOTH_ROWS && letter.has_soft_edges(),
    };
    let drawn =
        |&(mark, side): &(char, Side)| Some((marks::from_font(font, mark, side, style)?, side));
    let marks = marks.iter().map(drawn).collect::<Option<Vec<Mark>>>()?;

    let x_line = ((shape.baseline - shape.x_height) * tile.height as f32).round() as i32;
    let gap = (tile.height / 20).max(1);
    let (above, below) = rows_taken(&marks, gap);
    match plain {
        'i' | 'j' if above > 0 => letter.erase_above(x_line),
        'b' | 'd' | 'h' | 'k' => letter.keep_ascender_above(x_line),
        _ => {}
    }
    // Marks stand beside an ascender if the tile has no room over it.
    let widths = marks.iter().filter(|(_, side)| *side == Side::Above).map(|(it, _)| it.width());
    let is_cramped = above as i32 > letter.ink.y && bar.is_none();
    let beside = widths.max().filter(|_| is_cramped).and_then(|it| letter.beside_ascender(it));
    letter.make_room(above, below, beside.is_some())?;

    if let Some(bar) = bar {
        letter.draw(&bar.coverage(letter.ink, tile), Point::default());
    }
    let mut top = if beside.is_some() { letter.body_top() } else { letter.ink.y };
    let mut bottom = letter.ink.bottom();
    let strike = ((shape.baseline - shape.x_height / 2.0) * tile.height as f32) as i32;
    for (mark, side) in &marks {
        let Rect { x, y, width, height } =
            letter.ink.centered(Size::new(mark.width(), mark.height()));
        let columns = beside.clone().filter(|_| *side == Side::Above);
        let columns = columns.unwrap_or(0..tile.width as i32);
        let x = x.min(columns.end - width as i32).max(columns.start);
        let y = match side {
            Side::Above => top - (gap + height) as i32,
            Side::Below => bottom + gap as i32,
            Side::Attached => bottom,
            Side::Across => y,
            Side::Through => strike - height as i32 / 2,
        };
        match side {
            Side::Above => top = y,
            Side::Below | Side::Attached => bottom = y + height as i32,
            Side::Across | Side::Through => {}
        }
        letter.draw(mark, Point::new(x, y));
    }
    Some(letter.tile)
}

/// How many rows some marks take above their letter, and how many below.
fn rows_taken(marks: &[Mark], gap: u32) -> (u32, u32) {
    marks.iter().fold((0, 0), |(above, below), (mark, side)| match side {
        Side::Above => (above + mark.height() + gap, below),
        Side::Below => (above, below + mark.height() + gap),
        Side::Attached => (above, below + mark.height()),
        Side::Across | Side::Through => (above, below),
    })
}
