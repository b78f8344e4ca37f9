//! The Glyph Bitmap Distribution Format, in which the fonts of X11 are written.

use super::glyphs::{BitmapFont, Glyph};
use crate::grid::{Rect, Size};
use crate::tileset::Charset;

/// A glyph as the file has it.
struct Entry {
    code: u32,
    advance: Option<i16>,
    /// The width, the height, and the offsets of the bottom left corner from the origin.
    bounds: [i16; 4],
    rows: Vec<u8>,
}

pub(super) fn parse(text: &str) -> Option<BitmapFont> {
    let (header, body) = text.split_once("STARTCHAR")?;
    let [width, height, _, bottom] = numbers(header, "FONTBOUNDINGBOX")?;
    let (ascent, descent) = match (numbers(header, "FONT_ASCENT"), numbers(header, "FONT_DESCENT"))
    {
        (Some([ascent]), Some([descent])) => (i32::from(ascent), i32::from(descent)),
        _ => (i32::from(height) + i32::from(bottom), -i32::from(bottom)),
    };
    let mut entries: Vec<_> = body.split("STARTCHAR").filter_map(entry).collect();
    // A glyph that is wider than the widest letter would take two cells, so it is dropped and the
    // fallback font draws that character.
    let letters = entries.iter().filter(|it| it.code < 0x80).filter_map(|it| it.advance);
    let advance = letters.max().filter(|&it| it > 0).unwrap_or(width);
    entries.retain(|entry| entry.advance.is_none_or(|own| own <= advance));

    let character = character_map(header, &entries);
    let characters =
        entries.iter().zip(0..).filter_map(|(it, glyph)| Some((character(it.code)?, glyph)));
    let characters = characters.collect();
    let glyph = |entry: Entry| {
        let [width, height, x, y] = entry.bounds.map(i32::from);
        let area = Rect::new(x, ascent - y - height, width.max(0) as u32, height.max(0) as u32);
        Glyph { area, rows: entry.rows }
    };
    let cell = Size::new(advance.try_into().ok()?, (ascent + descent).try_into().ok()?);
    Some(BitmapFont { cell, characters, glyphs: entries.into_iter().map(glyph).collect() })
}

/// Parses one glyph. Returns `None` if it has no code or is cut off.
fn entry(text: &str) -> Option<Entry> {
    let (fields, bitmap) = text.split_once("ENDCHAR")?.0.rsplit_once("BITMAP")?;
    let bounds @ [width, _, _, _] = numbers(fields, "BBX")?;
    let digits = 2 * usize::try_from(width).ok().filter(|&it| it <= 256)?.div_ceil(8);
    let bytes = |row: &str| {
        let byte = |at: usize| u8::from_str_radix(row.get(at..at + 2)?, 16).ok();
        (0..digits).step_by(2).map(byte).collect::<Option<Vec<_>>>()
    };
    Some(Entry {
        code: field(fields, "ENCODING")?.split_whitespace().next()?.parse().ok()?,
        advance: numbers(fields, "DWIDTH").map(|[advance]| advance),
        bounds,
        rows: bitmap.split_whitespace().map(bytes).collect::<Option<Vec<_>>>()?.concat(),
    })
}

/// Returns a function from the font's codes to characters. For an unknown character set, it maps
/// only ASCII.
fn character_map(header: &str, entries: &[Entry]) -> impl Fn(u32) -> Option<char> + use<> {
    let property = |name| field(header, name).unwrap_or_default().trim_matches('"').to_lowercase();
    let name = format!("{}-{}", property("CHARSET_REGISTRY"), property("CHARSET_ENCODING"));
    // Fonts that were made from a sheet claim Unicode, but have pictures among its control codes.
    let has_pictures = entries.iter().all(|it| it.code < 256)
        && entries
            .iter()
            .any(|it| (0x80..0xA0).contains(&it.code) && it.rows.iter().any(|&row| row != 0));
    let is_unicode = name.starts_with("iso10646") || ["iso8859-1", "-"].contains(&&*name);
    let named =
        Charset::ALL.into_iter().find(|it| name.contains(it.name().trim_start_matches("cp")));
    let table = match named.or((is_unicode && has_pictures).then_some(Charset::Cp437)) {
        Some(Charset::Unicode) => None,
        Some(charset) => Some(charset.characters(256)),
        None => (!is_unicode).then(|| Charset::Unicode.characters(128)),
    };
    move |code| table.as_ref().map_or(char::from_u32(code), |it| it.get(code as usize).copied())
}

/// The rest of the first line that starts with a keyword.
fn field<'a>(text: &'a str, keyword: &str) -> Option<&'a str> {
    let mut lines = text.lines().filter_map(|line| line.trim().split_once([' ', '\t']));
    Some(lines.find(|(first, _)| *first == keyword)?.1.trim())
}

fn numbers<const N: usize>(text: &str, keyword: &str) -> Option<[i16; N]> {
    let numbers = field(text, keyword)?.split_whitespace().take(N).map(|it| it.parse().ok());
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}
