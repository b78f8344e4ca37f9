//! `runegrid nethackrc`: option lines that have NetHack 5.0 print the accents itself.

use runegrid::AccentLevel;

use super::{Release, Species};

/// The lines for the end of a player's own rc file.
pub fn nethackrc(accents: AccentLevel) -> String {
    // NetHack refuses glyph lines that come before a symbol set that can show them.
    let mut lines = vec!["OPTIONS=symset:Enhanced1".to_owned()];
    if accents.get() > 5 {
        lines.push("# NetHack drops combining marks, so these are the accents of level 5.".into());
    }
    for species in Species::all().filter(|species| species.is_in(Release::V5_0)) {
        let character = species.character(accents);
        if character == species.letter() {
            continue;
        }
        let name = species.glyph_name();
        for kind in ["", "pet_", "detected_", "ridden_"] {
            for sex in ["male", "female"] {
                let code = u32::from(character);
                lines.push(format!("OPTIONS=glyph:G_{kind}{sex}_{name}:U+{code:04X}"));
            }
        }
    }
    lines.join("\n") + "\n"
}
