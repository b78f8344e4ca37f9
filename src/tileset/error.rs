//! What can be wrong with a user's file.

use std::fmt;
use std::io;
use std::path::{Path, PathBuf};

use crate::grid::Size;

/// A file that could not be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}: {kind}", path.display())]
pub struct LoadError {
    /// The file, or the name that was asked for.
    pub path: PathBuf,
    /// The cause.
    pub kind: LoadErrorKind,
}

/// Why a sheet, palette or font could not be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadErrorKind {
    /// The file could not be opened or read.
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    /// The file could not be written.
    #[error("cannot be written: {0}")]
    Unwritable(io::Error),
    /// It is a folder, a pipe or a device.
    #[error("is not a file")]
    NotAFile,
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It is larger than the limit, which is given in MiB.
    #[error("the file is larger than the limit of {0} MiB")]
    FileTooLarge(u64),
    /// It is some other kind of file.
    #[error("not a BMP, PNG or GIF image")]
    NotAnImage,
    /// It is HTML, as when a browser saves the page around a picture.
    #[error("a web page, not an image; open it in a browser and save the picture itself")]
    WebPage,
    /// It is a kind of file that must be converted or unpacked first. The fields are the format's
    /// name and what to do about it.
    #[error("a {0} file; {1}")]
    OtherFormat(&'static str, &'static str),
    /// It is a colour scheme, for [`Palette::find`](crate::Palette::find).
    #[error("a colour scheme with no tiles; use it as the palette")]
    OnlyColors,
    /// It is a folder with nothing in it.
    #[error("the folder is empty")]
    EmptyFolder,
    /// It is a folder or an archive that holds no tileset and no pack.
    #[error(
        "no tileset or pack was found in it (a pack has data/init, data/art or raw/graphics). To open another kind of file, unpack it and name it directly"
    )]
    NoPack,
    /// It is an `init.txt` whose font is missing, as when it has been moved out of its pack.
    #[error("its font {0:?} is not in data/art; keep init.txt inside its pack")]
    NoFont(String),
    /// It is a pack with no usable sheet. The field is the first warning from reading it.
    #[error("no sheet in it can be used: {0}")]
    BadPack(Warning),
    /// It is a side file that does not parse.
    #[error("line {line}: {message}")]
    BadSideFile {
        /// The line of the mistake, counted from 1.
        line: usize,
        /// What is wrong there.
        message: String,
    },
    /// It is an effect that does not compile.
    #[error("line {line}: {message}")]
    BadEffect {
        /// The line of the mistake, counted from 1.
        line: usize,
        /// What is wrong there.
        message: String,
    },
    /// It has no room for the tiles that its side file describes.
    #[error(
        "the image is {0} pixels, which does not fit the tile, gutter and margin of its side file"
    )]
    BadFit(Size),
    /// It has an image's signature, but cannot be decoded.
    #[error("the image is cut off or damaged ({0})")]
    Damaged(String),
    /// It is an archive that is damaged, encrypted or over a limit.
    #[error("the archive cannot be read: {0}")]
    BadArchive(String),
    /// It has a BDF or PSF font's signature, but cannot be parsed.
    #[error("the bitmap font is cut off or damaged, or has glyphs over the limit of 256 pixels")]
    BadBitmapFont,
    /// The image is wider or taller than the limit.
    #[error("the image is {size} pixels, over the limit of {limit}")]
    ImageTooLarge {
        /// The size that its header states.
        size: Size,
        /// The largest size that is accepted.
        limit: Size,
    },
    /// It has fewer pixels than tiles.
    #[error("the image is {0} pixels, too small to hold 16x16 tiles")]
    ImageTooSmall(Size),
    /// It was given as a colour scheme, but sets no colour.
    #[error("not a colour scheme: it has no line such as [BLUE_B:128]")]
    NotAPalette,
    /// It was given as a font, but is not a TrueType or OpenType file.
    #[error("not a TrueType or OpenType font")]
    NotAFont,
    /// The name is neither a file nor a known tileset, palette, font or effect.
    #[error("there is no such file, and no {kind} of that name; {remedy}")]
    Unknown {
        /// What was looked for.
        kind: &'static str,
        /// What to try instead.
        remedy: String,
    },
}

impl LoadErrorKind {
    /// Names the file that has this error.
    pub(crate) fn in_file(self, path: impl AsRef<Path>) -> LoadError {
        LoadError { path: path.as_ref().to_owned(), kind: self }
    }
}

/// A problem in a tileset that did not stop it from loading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning {
    /// The file that it is in.
    pub path: PathBuf,
    /// The line that it is on, from 1.
    pub line: Option<usize>,
    /// What is wrong, and what was done about it.
    pub message: String,
}

impl Warning {
    pub(super) fn new(path: &Path, line: Option<usize>, message: impl ToString) -> Self {
        Self { path: path.to_owned(), line, message: message.to_string() }
    }
}

impl From<LoadError> for Warning {
    fn from(LoadError { path, kind }: LoadError) -> Self {
        match kind {
            LoadErrorKind::BadSideFile { line, message } => Self::new(&path, Some(line), message),
            kind => Self::new(&path, None, kind),
        }
    }
}

/// Formats the warning as one line that starts with the file's name. Control characters are
/// replaced.
impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.path.file_name().unwrap_or_default().display();
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let text = format!("{name}{line}: {}", self.message);
        f.write_str(&text.replace(char::is_control, "\u{FFFD}"))
    }
}
