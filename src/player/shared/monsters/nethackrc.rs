//! Option lines that have NetHack 5.0 print the accents itself.

use runegrid::AccentLevel;

use super::{Release, Species};

/// The lines, which must follow a symbol set that can show them.
pub fn glyph_options(accents: AccentLevel) -> Vec<String> {
    let mut lines = Vec::new();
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
    lines
}
