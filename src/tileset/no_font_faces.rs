//! Without the renderer no glyph is ever drawn, so fonts are accepted without being read.

pub(super) type Face = ();

pub(super) fn in_file(_bytes: Vec<u8>) -> Option<Vec<Face>> {
    Some(Vec::new())
}

pub(super) fn of_family(_family: &str) -> Option<Vec<Face>> {
    Some(Vec::new())
}

pub(super) fn monospaced_families() -> Vec<&'static str> {
    Vec::new()
}
