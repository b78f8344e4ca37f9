//! Cutting text to fit a panel.

use unicode_segmentation::UnicodeSegmentation;

use crate::grid::text_width;

/// Text that is cut to `width` cells, with a mark where it was cut.
pub(super) fn shortened(text: &str, width: u32) -> String {
    if text_width(text) <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += text_width(grapheme);
        used <= width
    });
    kept.chain(["…"]).collect()
}
