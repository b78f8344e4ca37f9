//! The fonts of the Linux console.

use super::glyphs::{BitmapFont, Glyph};
use crate::grid::Size;
use crate::tileset::Charset;

/// Parses a PSF 1 font, given the bytes after its two-byte signature.
pub(super) fn version_1(bytes: &[u8]) -> Option<BitmapFont> {
    let (&[mode, height], rest) = bytes.split_first_chunk()?;
    let (count, has_table) = (if mode & 1 == 0 { 256 } else { 512 }, mode & 6 != 0);
    let (bitmaps, table) = rest.split_at_checked(count * usize::from(height))?;
    let units: Vec<_> = table.as_chunks().0.iter().copied().map(u16::from_le_bytes).collect();
    // An entry lists single characters first, and then sequences, which a tile cannot stand for.
    let singles = |entry: &[u16]| {
        entry
            .iter()
            .take_while(|&&it| it != 0xFFFE)
            .filter_map(|&it| char::from_u32(it.into()))
            .collect()
    };
    let entries = has_table.then(|| units.split(|&it| it == 0xFFFF).map(singles).collect());
    font(Size::new(8, height.into()), bitmaps, entries)
}

pub(super) fn version_2(bytes: &[u8]) -> Option<BitmapFont> {
    let header = bytes.as_chunks().0.first_chunk()?.map(u32::from_le_bytes);
    let [_, _, start, flags, count, length, height, width] = header;
    if Some(length) != width.div_ceil(8).checked_mul(height) {
        return None;
    }
    let rest = bytes.get(start as usize..)?;
    let (bitmaps, table) = rest.split_at_checked(count.checked_mul(length)? as usize)?;
    let singles = |entry: &[u8]| {
        String::from_utf8_lossy(entry.split(|&it| it == 0xFE).next().unwrap_or_default())
            .into_owned()
    };
    let entries = table.split(|&it| it == 0xFF).take(MAX_GLYPHS).map(singles);
    font(Size::new(width, height), bitmaps, (flags & 1 != 0).then(|| entries.collect()))
}

const MAX_GLYPHS: usize = 1 << 16;

/// `entries` lists the characters of each glyph. A font without that table is in code page 437.
fn font(cell: Size, bitmaps: &[u8], entries: Option<Vec<String>>) -> Option<BitmapFont> {
    let length =
        Some(cell.width.div_ceil(8) as usize * cell.height as usize).filter(|&it| it > 0)?;
    let glyph = |rows: &[u8]| Glyph { area: cell.into(), rows: rows.to_vec() };
    let glyphs: Vec<_> = bitmaps.chunks(length).take(MAX_GLYPHS).map(glyph).collect();
    let in_cp437 = || Charset::Cp437.characters(256).into_iter().map(String::from).collect();
    let entries: Vec<String> = entries.unwrap_or_else(in_cp437);
    let numbered = entries.iter().zip(0..glyphs.len());
    let characters = numbered.flat_map(|(entry, glyph)| entry.chars().map(move |it| (it, glyph)));
    Some(BitmapFont { cell, characters: characters.take(MAX_GLYPHS).collect(), glyphs })
}
