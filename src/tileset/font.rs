//! The player's choice of font.

use std::path::Path;
use std::sync::Arc;

use super::decode::MAX_FILE_MIB;
use super::files::read_within;
use super::font_faces::{self, Face};
use super::{LoadError, LoadErrorKind};

/// A font family. The default is DejaVu Sans Mono with the `bundled-fonts` feature, and otherwise a
/// monospaced font of the system.
///
/// Glyphs that it lacks are taken from the embedded DejaVu fonts, and then from the system's fonts.
#[derive(Clone, Debug, Default)]
pub struct Font {
    faces: Option<Arc<[Face]>>,
}

impl Font {
    /// The font in a TrueType or OpenType file, or else the installed family of that name.
    pub fn find(family_or_path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = family_or_path.as_ref();
        let font = if crate::file::exists(path) {
            read_within(path, MAX_FILE_MIB).and_then(Self::from_bytes)
        } else {
            Self::installed(path.to_string_lossy().trim())
        };
        font.map_err(|kind| kind.in_file(path))
    }

    /// The font in the bytes of a TrueType or OpenType file.
    pub fn from_bytes(bytes: Vec<u8>) -> Result<Self, LoadErrorKind> {
        let faces = font_faces::in_file(bytes).ok_or(LoadErrorKind::NotAFont)?;
        Ok(Self { faces: Some(faces.into()) })
    }

    fn installed(family: &str) -> Result<Self, LoadErrorKind> {
        if cfg!(feature = "bundled-fonts") && family.eq_ignore_ascii_case("DejaVu Sans Mono") {
            return Ok(Self::default());
        }
        let faces = font_faces::of_family(family).ok_or_else(|| LoadErrorKind::Unknown {
            kind: "installed font",
            remedy: "give a family such as \"DejaVu Sans Mono\", or a .ttf or .otf file".to_owned(),
        })?;
        Ok(Self { faces: Some(faces.into()) })
    }

    /// The names of the installed families whose letters are all equally wide.
    pub fn monospaced_families() -> Vec<&'static str> {
        font_faces::monospaced_families()
    }

    /// The chosen faces. The default font has none.
    #[cfg(feature = "gpu")]
    pub(crate) fn faces(&self) -> &[Face] {
        self.faces.as_deref().unwrap_or_default()
    }
}

impl PartialEq for Font {
    fn eq(&self, other: &Self) -> bool {
        self.faces.as_ref().map(Arc::as_ptr) == other.faces.as_ref().map(Arc::as_ptr)
    }
}
