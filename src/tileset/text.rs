//! The text of a user's file. `encoding_rs` would do this too, but its tables for other encodings
//! add 150 kB to a compressed web page.

/// Reads UTF-8, or UTF-16 where a byte order mark says so. What is malformed becomes U+FFFD.
///
/// ```
/// use runegrid::tileset::decode_text;
///
/// assert_eq!(decode_text(b"\xEF\xBB\xBFok"), "ok");
/// assert_eq!(decode_text(b"\xFF\xFEo\0k\0"), "ok");
/// assert_eq!(decode_text(b"\xFE\xFF\0o\0"), "o\u{FFFD}");
/// ```
pub fn decode_text(bytes: &[u8]) -> String {
    try_decode_text(bytes).unwrap_or_else(|lossy| lossy)
}

/// As [`decode_text`], but the text comes as an error if any of it was malformed.
pub(crate) fn try_decode_text(bytes: &[u8]) -> Result<String, String> {
    match bytes {
        [0xFF, 0xFE, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => utf16(rest, u16::from_be_bytes),
        [0xEF, 0xBB, 0xBF, rest @ ..] | rest => str::from_utf8(rest)
            .map(str::to_owned)
            .map_err(|_| String::from_utf8_lossy(rest).into()),
    }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let units: Vec<_> = pairs.iter().copied().map(unit).collect();
    if !odd_byte.is_empty() {
        return Err(String::from_utf16_lossy(&units) + "\u{FFFD}");
    }
    String::from_utf16(&units).map_err(|_| String::from_utf16_lossy(&units))
}
