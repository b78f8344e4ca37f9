//! Post-processing effects, which change a frame's pixels after its cells are drawn.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::decode::read_text;
use super::{LoadError, LoadErrorKind};

const BUNDLED: [&str; 2] = [
    include_str!("../../shaders/effects/crt.wgsl"),
    include_str!("../../shaders/effects/glow.wgsl"),
];

/// A post-processing effect, written in WGSL. The default is none. Cloning is cheap.
///
/// The source defines `fn effect(pixel: vec2f) -> vec4f`, as the manual's page on effects describes.
///
/// ```
/// use runegrid::tileset::Effect;
///
/// let source = "fn effect(pixel: vec2f) -> vec4f { return source(pixel).gbra; }";
/// assert!(Effect::from_wgsl(source).is_ok() && Effect::find("crt").is_ok());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effect {
    source: Option<Arc<str>>,
    file: Option<PathBuf>,
}

impl Effect {
    /// The names that need no file.
    pub const NAMES: [&str; 3] = ["none", "crt", "glow"];

    /// The effect with one of [the bundled names](Self::NAMES), or else the one in a file.
    pub fn find(name_or_path: impl AsRef<Path>) -> Result<Self, LoadError> {
        let path = name_or_path.as_ref();
        if let Some(index) =
            Self::NAMES.iter().position(|it| path.as_os_str().eq_ignore_ascii_case(it))
        {
            return Ok(Self {
                source: index.checked_sub(1).map(|it| BUNDLED[it].into()),
                file: None,
            });
        }
        let effect = match crate::file::exists(path) {
            true => read_text(path).and_then(|source| Self::from_wgsl(&source)),
            false => Err(LoadErrorKind::Unknown {
                kind: "effect",
                remedy: format!("there are: {}", Self::NAMES.join(", ")),
            }),
        };
        let file = Some(std::path::absolute(path).unwrap_or_else(|_| path.to_owned()));
        effect.map(|effect| Self { file, ..effect }).map_err(|kind| kind.in_file(path))
    }

    /// No effect, standing in for a file that has a mistake, so that saving the file is noticed.
    pub(crate) fn awaiting(file: &Path) -> Option<Self> {
        let file = std::path::absolute(file).ok().filter(|file| crate::file::exists(file))?;
        Some(Self { source: None, file: Some(file) })
    }

    /// An effect of your own. With the `gpu` feature, a mistake in it is an error that names its line.
    pub fn from_wgsl(source: &str) -> Result<Self, LoadErrorKind> {
        #[cfg(feature = "gpu")]
        super::effect_check::check(source)?;
        Ok(Self { source: Some(source.into()), file: None })
    }

    /// Its WGSL source, or `None` for the effect `none`.
    pub fn source(&self) -> Option<&str> {
        self.source.as_deref()
    }

    /// The file that it was read from.
    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }
}
