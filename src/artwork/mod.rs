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

/// The limit on a picture's cells, summed over all layers. The largest real pieces have about a
/// million.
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
    /// Its SAUCE record names a font whose code page is not supported.
    #[error("it was drawn in the font {0:?}, whose code page is not known")]
    UnknownFont(String),
    /// The XBin file is shorter than its header says, or its font is invalid.
    #[error("the XBin file is cut off or damaged")]
    BadXBin,
    /// It has more than 16 million cells.
    #[error("the picture is over the limit of 16 million cells")]
    TooLarge,
    /// It erases more than 67 million cells in total.
    #[error("the picture erases more than the limit of 67 million cells")]
    TooManyErasures,
    /// A cell has a glyph that the file cannot hold.
    #[error("{0:?} is not in code page 437: give its cell a tile")]
    NoTile(Glyph),
    /// The writer failed.
    #[error("cannot be written: {0}")]
    Write(#[from] std::io::Error),
}
