//! The text of a user's file.

/// Decodes UTF-8, or UTF-16 if there is a byte order mark for it. Malformed bytes become U+FFFD. In
/// a browser only UTF-8 is supported, which saves 150 kB of tables.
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
    #[cfg(not(target_family = "wasm"))]
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    #[cfg(target_family = "wasm")]
    let (text, is_malformed) = (String::from_utf8_lossy(bytes), str::from_utf8(bytes).is_err());
    let text = text.trim_start_matches('\u{FEFF}').to_owned();
    if is_malformed { Err(text) } else { Ok(text) }
}
