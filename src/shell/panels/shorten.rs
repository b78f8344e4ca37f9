//! Cutting text to fit a panel.

use unicode_segmentation::UnicodeSegmentation;

use crate::grid::text_width;

/// Cuts text to `width` cells, and ends it with an ellipsis if anything was removed.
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
