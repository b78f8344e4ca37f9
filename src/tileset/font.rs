//! The player's choice of font.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use fontdb::{Database, FaceInfo};

use super::decode::{MAX_FILE_MIB, read_within};
use super::{LoadError, LoadErrorKind};

static INSTALLED: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

/// A font family. The default is the embedded DejaVu Sans Mono.
///
/// What it lacks is taken from the embedded DejaVu fonts, then from the system's fonts.
#[derive(Clone, Debug, Default)]
pub struct Font {
    faces: Option<Arc<[FaceInfo]>>,
}

impl Font {
    /// The font in a TrueType or OpenType file, or else the installed family of that name.
    pub fn find(family_or_path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = family_or_path.as_ref();
        let font = if path.exists() {
            read_within(path, MAX_FILE_MIB).and_then(Self::from_bytes)
        } else {
            Self::installed(&path.to_string_lossy())
        };
        font.map_err(|kind| kind.in_file(path))
    }

    /// The font in the bytes of a TrueType or OpenType file.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, LoadErrorKind> {
        let mut database = Database::new();
        database.load_font_data(bytes);
        Self::of(database.faces()).ok_or(LoadErrorKind::NotAFont)
    }

    fn installed(family: &str) -> Result<Self, LoadErrorKind> {
        let is_wanted = |name: &str| name.eq_ignore_ascii_case(family.trim());
        if is_wanted("DejaVu Sans Mono") {
            return Ok(Self::default());
        }
        let faces = INSTALLED.faces().filter(|face| face.families.iter().any(|f| is_wanted(&f.0)));
        Self::of(faces).ok_or_else(|| LoadErrorKind::Unknown {
            kind: "installed font",
            remedy: "give a family such as \"DejaVu Sans Mono\", or a .ttf or .otf file".to_owned(),
        })
    }

    /// The names of the installed families whose letters are all as wide.
    pub(crate) fn monospaced_families() -> impl Iterator<Item = &'static str> {
        let faces = INSTALLED.faces().filter(|face| face.monospaced);
        let names = faces.filter_map(|face| Some(face.families.first()?.0.as_str()));
        names.collect::<BTreeSet<_>>().into_iter()
    }

    fn of<'a>(faces: impl Iterator<Item = &'a FaceInfo>) -> Option<Self> {
        let faces: Arc<[FaceInfo]> = faces.cloned().collect();
        (!faces.is_empty()).then_some(Self { faces: Some(faces) })
    }

    /// The chosen faces: none for the default.
    pub(crate) fn faces(&self) -> &[FaceInfo] {
        self.faces.as_deref().unwrap_or_default()
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.faces.as_ref().map(Arc::as_ptr) == other.faces.as_ref().map(Arc::as_ptr)
    }
}
