//! Decoding XPM images, the format of NetHack's X11 tiles.

use std::collections::HashMap;

use image::RgbaImage;

use super::background::Texel;
use crate::grid::{Color, Size};

pub(super) const SIGNATURE: &[u8] = b"/* XPM */";

/// Decodes an image of at most `limit` pixels, whose colours are written as `#RRGGBB` or `None`.
pub(super) fn decode(bytes: &[u8], limit: Size) -> Option<RgbaImage> {
    let mut strings = str::from_utf8(bytes).ok()?.split('"').skip(1).step_by(2);
    let mut header = strings.next()?.split_whitespace().map(|number| number.parse::<u32>().ok());
    let [width, height, colors, key_length] =
        [header.next()??, header.next()??, header.next()??, header.next()??];
    if !Size::new(width, height).fits_in(limit) || key_length == 0 {
        return None;
    }
    let entries =
        strings.by_ref().take(colors as usize).map(|entry| color(entry, key_length as usize));
    let palette: HashMap<_, _> = entries.collect::<Option<_>>()?;
    let keys = strings
        .take(height as usize)
        .flat_map(|row| row.as_bytes().chunks(key_length as usize).take(width as usize));
    let texels: Vec<Texel> = keys.map(|key| palette.get(key).copied()).collect::<Option<_>>()?;
    RgbaImage::from_raw(width, height, texels.into_flattened())
}

fn color(entry: &str, key_length: usize) -> Option<(&[u8], Texel)> {
    let (key, rest) = entry.split_at_checked(key_length)?;
    let value = rest.split_whitespace().skip_while(|&word| word != "c").nth(1)?;
    if value.eq_ignore_ascii_case("none") {
        return Some((key.as_bytes(), [0; 4]));
    }
    let Color { r, g, b, .. } = value.parse().ok()?;
    Some((key.as_bytes(), [r, g, b, 255]))
}

#[test]
fn an_image_is_decoded_and_any_start_of_it_is_refused() {
    let text = "/* XPM */ static char* x[] = {\r\n\"2 1 2 2\",\n\"a  c #FF0080\",\n\"b. c None\",\n\"b.a \"};";
    let limit = Size::new(2, 2);
    assert_eq!(decode(text.as_bytes(), limit).unwrap().into_raw(), [0, 0, 0, 0, 255, 0, 128, 255]);
    assert!((0..text.len() - 3).all(|length| decode(&text.as_bytes()[..length], limit).is_none()));
    assert!(decode(text.as_bytes(), Size::new(1, 1)).is_none());
}
