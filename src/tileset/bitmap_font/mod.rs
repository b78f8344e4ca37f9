//! Bitmap fonts, as sheets. They are parsed here because no maintained crate reads BDF, or both
//! versions of PSF with their character maps.

mod bdf;
mod glyphs;
mod psf;

pub(super) use self::glyphs::BitmapFont;
use super::LoadErrorKind;

/// Parses a PSF or BDF font. Returns `None` if the bytes start with neither signature.
pub(super) fn read(bytes: &[u8]) -> Option<Result<BitmapFont, LoadErrorKind>> {
    let font = match bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes) {
        [0x36, 0x04, rest @ ..] => psf::version_1(rest),
        [0x72, 0xB5, 0x4A, 0x86, ..] => psf::version_2(bytes),
        text if text.trim_ascii_start().starts_with(b"STARTFONT") => {
            bdf::parse(&String::from_utf8_lossy(text))
        }
        _ => return None,
    };
    Some(font.filter(BitmapFont::is_usable).ok_or(LoadErrorKind::BadBitmapFont))
}
