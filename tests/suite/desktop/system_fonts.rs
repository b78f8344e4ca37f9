//! Glyphs that only the system's fonts have.

use runegrid::*;

use crate::fixtures::*;

const CELL: Size = Size::new(16, 32);

#[test]
#[ignore = "needs a Korean font: run scripts/test"]
fn hangul_comes_from_a_system_font() {
    let [han, geul] = ["한", "글"].map(|text| draw(&screen_of_text(text, CELL), &Look::default()));
    assert!(han != geul, "both are the stand-in");
}

#[test]
#[ignore = "needs a colour emoji font: run scripts/test"]
fn emoji_keep_their_own_colours() {
    let picture = draw(&screen_of_text("\x1b[38;2;0;0;255m😀", CELL), &Look::default());
    let yellow = bounds_of(&picture, |[r, g, b, _]| r > 200 && g > 150 && b < 100);
    assert!(yellow.width > 24 && yellow.height > 24, "{yellow:?}");
}
