//! Pictures made of cells, in the files that text-mode artists use.

mod ansi;
mod binary;
mod rexpaint;
mod sauce;
mod sgr;

pub use ansi::AnsiArt;
pub use binary::BinaryArt;
pub use rexpaint::RexPaint;
pub use sauce::{ArtFormat, Sauce};
pub use sgr::{AnsiColor, Sgr};

use crate::grid::Glyph;

/// Over all layers. The largest real pieces have about a million.
const MAX_CELLS: usize = 1 << 24;

/// Why a picture could not be read or written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ArtError {
    /// It is some other kind of file, or it is damaged.
    #[error("not a whole REXPaint file ({0})")]
    NotRexPaint(String),
    /// It is in a format that is not read here.
    #[error("{0} art, which cannot be shown")]
    OtherFormat(&'static str),
    /// Its record names a font whose characters are not known here.
    #[error("it was drawn in the font {0:?}, whose code page is not known")]
    UnknownFont(String),
    /// Its header promises more than it has.
    #[error("the XBin file is cut off or damaged")]
    BadXBin,
    /// It has more cells than any real one.
    #[error("the picture is over the limit of 16 million cells")]
    TooLarge,
    /// It erases more cells than any real animation.
    #[error("the picture erases more than the limit of 67 million cells")]
    TooManyErasures,
    /// A cell has a glyph that the file cannot hold.
    #[error("{0:?} is not in code page 437: give its cell a tile")]
    NoTile(Glyph),
    /// The writer failed.
    #[error("cannot be written: {0}")]
    Write(#[from] std::io::Error),
}
