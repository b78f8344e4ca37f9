//! What can be wrong with a user's file.

use std::io;
use std::path::{Path, PathBuf};

use crate::grid::Size;

/// A file that could not be used, and why.
#[derive(Debug, thiserror::Error)]
#[error("{}: {fault}", path.display())]
pub struct LoadError {
    /// The file, or the name that was asked for.
    pub path: PathBuf,
    /// The cause.
    pub fault: Fault,
}

/// Why a sheet, palette or font could not be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The system would not hand the file over.
    #[error("cannot be read: {0}")]
    Unreadable(#[from] io::Error),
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
    /// It starts as an image and then goes wrong.
    #[error("the image is cut off or damaged ({0})")]
    Damaged(String),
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

impl Fault {
    /// Names the file that has this fault.
    pub fn in_file(self, path: impl AsRef<Path>) -> LoadError {
        LoadError { path: path.as_ref().to_owned(), fault: self }
    }
}
