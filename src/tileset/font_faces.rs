//! Finding the faces in font files and on the system, with fontdb.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use fontdb::Database;
pub(super) use fontdb::FaceInfo as Face;

/// The system's fonts. They are scanned once, when first needed.
pub(crate) static INSTALLED_FONTS: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

pub(super) fn in_file(bytes: Vec<u8>) -> Option<Vec<Face>> {
    let mut database = Database::new();
    database.load_font_data(bytes);
    non_empty(database.faces())
}

pub(super) fn of_family(family: &str) -> Option<Vec<Face>> {
    let is_in_family =
        |face: &&Face| face.families.iter().any(|it| it.0.eq_ignore_ascii_case(family));
    non_empty(INSTALLED_FONTS.faces().filter(is_in_family))
}

pub(super) fn monospaced_families() -> Vec<&'static str> {
    let faces = INSTALLED_FONTS.faces().filter(|face| face.monospaced);
    let names = faces.filter_map(|face| Some(face.families.first()?.0.as_str()));
    names.collect::<BTreeSet<_>>().into_iter().collect()
}

fn non_empty<'a>(faces: impl Iterator<Item = &'a Face>) -> Option<Vec<Face>> {
    Some(faces.cloned().collect::<Vec<_>>()).filter(|faces| !faces.is_empty())
}
