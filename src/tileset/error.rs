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
    /// The system would not hand the file over.
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
    /// The system would not save it.
    #[error("cannot be written: {0}")]
    Unwritable(io::Error),
    /// It is a folder, a pipe or a device.
    #[error("is not a file")]
    NotAFile,
    /// It has no bytes.
    #[error("the file is empty")]
    Empty,
    /// It has more bytes than any real one.
    #[error("the file is larger than the limit of {0} MiB")]
    FileTooLarge(u64),
    /// It is some other kind of file.
    #[error("not a BMP, PNG or GIF image")]
    NotAnImage,
    /// It is HTML, as when a browser saves the page around a picture.
    #[error("a web page, not an image; open it in a browser and save the picture itself")]
    WebPage,
    /// It is a kind of file that must be converted or unpacked first.
    #[error("a {0} file; {1}")]
    OtherFormat(&'static str, &'static str),
    /// It is a colour scheme, for [`Palette::find`](crate::Palette::find).
    #[error("a colour scheme with no tiles; use it as the palette")]
    OnlyColors,
    /// It is a folder with nothing in it.
    #[error("the folder is empty")]
    EmptyFolder,
    /// It is a folder with nothing that could be drawn.
    #[error(
        "it holds no tileset and no pack (with data/init, data/art or raw/graphics): any other file must be opened by itself, and unpacked first"
    )]
    NoPack,
    /// It is a pack's settings, without the pack.
    #[error("its font {0:?} is not in data/art; keep init.txt inside its pack")]
    NoFont(String),
    /// It is a pack with no usable sheet, and this is the first reason.
    #[error("no sheet in it can be used: {0}")]
    BadPack(Warning),
    /// It is a side file that does not parse.
    #[error("line {line}: {message}")]
    BadSideFile {
        /// Where it goes wrong, from 1.
        line: usize,
        /// How.
        message: String,
    },
    /// It is an effect that does not compile.
    #[error("line {line}: {message}")]
    BadEffect {
        /// Where it goes wrong, from 1.
        line: usize,
        /// How.
        message: String,
    },
    /// It has no room for the tiles that its side file describes.
    #[error(
        "the image is {0} pixels, which does not fit the tile, gutter and margin of its side file"
    )]
    BadFit(Size),
    /// It starts as an image and then goes wrong.
    #[error("the image is cut off or damaged ({0})")]
    Damaged(String),
    /// It is an archive that is damaged, encrypted or over a limit.
    #[error("the archive cannot be read: {0}")]
    BadArchive(String),
    /// It starts as a BDF or PSF font and then goes wrong.
    #[error("the bitmap font is cut off or damaged, or has glyphs over the limit of 256 pixels")]
    BadBitmapFont,
    /// It has more pixels than any real sheet.
    #[error("the image is {size} pixels, over the limit of {limit}")]
    ImageTooLarge {
        /// What its header claims.
        size: Size,
        /// The most that is read.
        limit: Size,
    },
    /// It has fewer pixels than tiles.
    #[error("the image is {0} pixels, too small to hold 16x16 tiles")]
    ImageTooSmall(Size),
    /// It sets no colour.
    #[error("not a colour scheme: it has no line such as [BLUE_B:128]")]
    NotAPalette,
    /// It holds no typeface.
    #[error("not a TrueType or OpenType font")]
    NotAFont,
    /// Nothing goes by this name.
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

/// Something wrong in a tileset that could still be used.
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

/// One line with the file's name, free of control characters.
impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let name = self.path.file_name().unwrap_or_default().display();
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        let text = format!("{name}{line}: {}", self.message);
        f.write_str(&text.replace(char::is_control, "\u{FFFD}"))
    }
}
