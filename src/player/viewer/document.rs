//! The files that the viewer can show, and how each becomes cells.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Result, anyhow, bail, ensure};
use runegrid::artwork::{ArtError, BinaryArt};
use runegrid::image::{ImageError, ImageReader, RgbaImage};
use runegrid::tileset::decode_text;
use runegrid::{AnsiArt, Cell, Grid, Hue, Palette, PixelMode, RexPaint, Sheet, Size, read_file};

use crate::files::{Contents, FileKind, Guess, TextEncoding, guess_encoding};

const VGA: &str = include_str!("../../../data/palettes/vga.txt");
const DOS_END: &[u8] = b"\x1A";
const MAX_FILE_MIB: u64 = 256;
/// A text that is too large to lay out has its lines broken at this many characters.
const LONGEST_LINE: usize = 200;
const MAX_PICTURE_CELLS: usize = 1 << 25;

pub enum Document {
    /// UTF-8 with ANSI colours.
    Text(String),
    AnsiArt(AnsiArt),
    BinaryArt(BinaryArt),
    RexPaint(RexPaint),
    Picture(RgbaImage, PixelMode),
}

impl Document {
    pub fn read(
        Contents { kind, bytes }: Contents,
        encoding: Option<TextEncoding>,
    ) -> Result<Self> {
        let vga = &Palette::from_scheme(VGA)?;
        Ok(match kind {
            FileKind::RexPaint => Self::RexPaint(RexPaint::read(&bytes[..])?),
            FileKind::BinaryArt => Self::BinaryArt(BinaryArt::read(&bytes, vga)?),
            FileKind::AnsiArt => Self::AnsiArt(match encoding.and_then(TextEncoding::characters) {
                Some(characters) => AnsiArt::read_in(&bytes, &characters, vga)?,
                None => AnsiArt::read(&bytes, vga).map_err(with_encoding_hint)?,
            }),
            // DOS wrapped lines at 80 columns, and its art relies on that.
            FileKind::Text
                if encoding.is_none()
                    && bytes.ends_with(DOS_END)
                    && guess_encoding(&bytes) == Guess::Cp437 =>
            {
                Self::AnsiArt(AnsiArt::read(&bytes, vga)?)
            }
            FileKind::Text
            | FileKind::Effect
            | FileKind::PackSettings
            | FileKind::Maze
            | FileKind::Board => Self::Text(with_line_feeds(text_of(&bytes, encoding)?)),
            FileKind::Other(None) if encoding.is_some() => Self::Text(text_of(&bytes, encoding)?),
            _ => bail!(kind.advice()),
        })
    }

    /// The font embedded in the file, if any.
    pub fn font(&self) -> Option<Sheet> {
        if let Self::BinaryArt(art) = self { art.font.clone() } else { None }
    }

    pub fn read_picture(path: &Path, mode: PixelMode) -> Result<Self> {
        let bytes = read_file(path, MAX_FILE_MIB)?;
        let reader = || ImageReader::new(Cursor::new(&bytes)).with_guessed_format();
        let (width, height) = match reader()?.into_dimensions() {
            Err(ImageError::Limits(_)) => {
                bail!("the picture is over the limit of 33 million cells")
            }
            dimensions => dimensions?,
        };
        let cells = mode.cells_for(Size::new(width, height));
        ensure!(
            cells.area() <= MAX_PICTURE_CELLS,
            "the picture is {cells} cells, over the limit of 33 million"
        );
        Ok(Self::Picture(reader()?.decode()?.into_rgba8(), mode))
    }

    pub fn uses_palette(&self) -> bool {
        matches!(self, Self::Text(_))
    }

    /// Its cells, of which there is at least one, and its credits if it has any.
    pub fn lay_out(&self, palette: &Palette) -> Result<(Grid, Option<String>)> {
        let (grid, sauce) = match self {
            Self::Text(text) => {
                let wrapped = |_| Grid::from_ansi(&wrapped(text), palette);
                (Grid::from_ansi(text, palette).or_else(wrapped)?, None)
            }
            Self::AnsiArt(art) => (art.grid.clone(), art.sauce.clone()),
            Self::BinaryArt(art) => (art.grid.clone(), art.sauce.clone()),
            Self::RexPaint(picture) => (picture.flatten(), None),
            Self::Picture(image, mode) => {
                let mut grid = Grid::new(mode.cells_for(Size::new(image.width(), image.height())));
                grid.blit_pixels((0, 0), image, *mode);
                (grid, None)
            }
        };
        let credits = sauce.map(|sauce| [sauce.title, sauce.author, sauce.group]);
        let credits = credits.map(|parts| {
            parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
        });
        if grid.size().area() > 0 {
            return Ok((grid, credits));
        }
        let mut blank = Grid::new(grid.size().max(Size::new(1, 1)));
        blank.fill(blank.bounds(), Cell::new(' ', palette[Hue::LightGray], palette[Hue::Black]));
        Ok((blank, credits))
    }
}

fn with_encoding_hint(error: ArtError) -> anyhow::Error {
    match error {
        ArtError::UnknownFont(_) => anyhow!("{error}: name the nearest with --encoding"),
        error => error.into(),
    }
}

fn text_of(bytes: &[u8], given: Option<TextEncoding>) -> Result<String> {
    let has_mark = encoding_rs::Encoding::for_bom(bytes).is_some();
    Ok(match (given, guess_encoding(bytes)) {
        (Some(encoding), _) => encoding.decode(bytes),
        (None, guess) if has_mark || guess == Guess::Utf8 => decode_text(bytes),
        (None, Guess::Cp437) => TextEncoding::CP437.decode(bytes),
        _ => bail!(
            "the text is not UTF-8: name its encoding with --encoding, such as latin1, cp437 or koi8-r"
        ),
    })
}

/// Old Macs end their lines with a carriage return alone.
fn with_line_feeds(text: String) -> String {
    if text.trim_end().contains('\n') {
        text
    } else {
        text.replace("\r\n", "\n").replace('\r', "\n")
    }
}

/// The text with its long lines broken, though never inside an escape sequence.
fn wrapped(text: &str) -> String {
    let (mut wrapped, mut column, mut is_in_escape) = (String::new(), 0, false);
    for character in text.chars() {
        if column >= LONGEST_LINE && !is_in_escape && !character.is_control() {
            wrapped.push('\n');
            column = 0;
        }
        wrapped.push(character);
        match character {
            '\n' | '\r' => (column, is_in_escape) = (0, false),
            '\x1B' => is_in_escape = true,
            _ if is_in_escape => is_in_escape = !character.is_ascii_alphabetic(),
            _ => column += 1,
        }
    }
    wrapped
}
