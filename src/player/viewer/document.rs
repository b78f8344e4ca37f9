//! The files that a page can show, and how each becomes cells.

use std::io::Cursor;
use std::path::Path;

use anyhow::{Result, bail, ensure};
use runegrid::image::{ImageError, ImageReader, RgbaImage};
use runegrid::{AnsiArt, Cell, Grid, Hue, Palette, PixelMode, RexPaint, Size, read_file};

const VGA: &str = include_str!("../../../data/palettes/vga.txt");
const MAX_FILE_MIB: u64 = 256;
const MAX_PICTURE_CELLS: usize = 1 << 25;

pub enum Document {
    /// UTF-8 with ANSI colours.
    Text(String),
    AnsiArt(Vec<u8>),
    RexPaint(RexPaint),
    Picture(RgbaImage, PixelMode),
}

impl Document {
    /// Reads text or art. REXPaint's is known by its content, and ANSI art by its name or its record.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = read_file(path, MAX_FILE_MIB)?;
        let ends_in = |ending| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(ending));
        if ends_in("xp") || bytes.starts_with(b"\x1F\x8B") {
            return Ok(Self::RexPaint(RexPaint::read(&bytes[..])?));
        }
        if ends_in("ans")
            || bytes.last_chunk::<128>().is_some_and(|record| record.starts_with(b"SAUCE00"))
        {
            return Ok(Self::AnsiArt(bytes));
        }
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
        ensure!(!(is_malformed && text.contains('\0')), "not a text file");
        Ok(Self::Text(text.into_owned()))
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
            Self::Text(text) => (Grid::from_ansi(text, palette)?, None),
            Self::AnsiArt(bytes) => AnsiArt::read(bytes, &Palette::from_scheme(VGA)?)
                .map(|art| (art.grid, art.sauce))?,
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
