//! REXPaint's `.xp` files.
//!
//! Inside gzip are little-endian 32-bit numbers: a negative version, which the oldest files lack,
//! and a count of layers. Each layer has a width, a height, and its cells column after column: a
//! tile's number, then three bytes each of foreground and background.

use std::io::{self, BufWriter, Read, Write};

use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::{ArtError, MAX_CELLS};
use crate::grid::{Cell, Color, Glyph, Grid, Point, Size, Tile};

const VERSION: i32 = -1;
const MAX_LAYERS: i32 = 1024;
const CELL_BYTES: usize = 10;
/// A cell on this background is not drawn at all.
const TRANSPARENT: Color = Color::hex(0xFF00FF);

/// A REXPaint picture. Its cells name tiles, so it looks as it did in whatever sheet it was drawn with.
///
/// ```
/// use runegrid::{Color, Grid, Pen, RexPaint, Size};
///
/// let mut grid = Grid::new(Size::new(3, 1));
/// grid.print((0, 0), "╔☺", Pen::map(Color::WHITE).on(Color::BLACK));
/// let mut file = Vec::new();
/// RexPaint { layers: vec![grid] }.write(&mut file)?;
/// assert_eq!(RexPaint::read(&file[..])?.flatten().to_text(), "╔☺\n");
/// # Ok::<(), runegrid::artwork::ArtError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RexPaint {
    /// From the bottom up. A transparent cell has two clear colours.
    pub layers: Vec<Grid>,
}

impl RexPaint {
    /// Reads an `.xp` file of up to 16 million cells.
    pub fn read(file: impl Read) -> Result<Self, ArtError> {
        let mut file = GzDecoder::new(file);
        let first = i32::from_le_bytes(take(&mut file)?);
        let count = if first < 0 { i32::from_le_bytes(take(&mut file)?) } else { first };
        if !(0..=MAX_LAYERS).contains(&count) {
            return Err(damaged(format!(
                "it claims {count} layers, and the limit is {MAX_LAYERS}"
            )));
        }
        let (mut room, mut whole) = (MAX_CELLS, Size::new(1, 1));
        let layer = |_| {
            let size = Size::new(
                u32::from_le_bytes(take(&mut file)?),
                u32::from_le_bytes(take(&mut file)?),
            );
            // Flattening a wide layer and a tall one takes more cells than their sum, so that size
            // is limited too.
            whole = whole.max(size);
            let left = room.checked_sub(size.area()).filter(|_| whole.area() <= MAX_CELLS);
            room = left.ok_or(ArtError::TooLarge)?;
            read_layer(&mut file, size)
        };
        Ok(Self { layers: (0..count).map(layer).collect::<Result<_, _>>()? })
    }

    /// Writes an `.xp` file. It keeps tiles and opaque colours; a clear background becomes black, or
    /// transparent if the foreground is clear too.
    pub fn write(&self, file: impl Write) -> Result<(), ArtError> {
        let mut gzip = BufWriter::new(GzEncoder::new(file, flate2::Compression::default()));
        gzip.write_all([VERSION, self.layers.len() as i32].map(i32::to_le_bytes).as_flattened())?;
        for grid in &self.layers {
            let size = grid.size();
            gzip.write_all([size.width, size.height].map(u32::to_le_bytes).as_flattened())?;
            for cell in by_columns(size).flat_map(|at| grid.get(at)) {
                gzip.write_all(&bytes_of(cell)?)?;
            }
        }
        gzip.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?;
        Ok(())
    }

    /// The layers on one grid.
    pub fn flatten(&self) -> Grid {
        let mut flat =
            Grid::new(self.layers.iter().map(Grid::size).fold(Size::default(), Size::max));
        self.layers.iter().for_each(|layer| flat.blit((0, 0), layer));
        flat
    }
}

fn by_columns(size: Size) -> impl Iterator<Item = Point> {
    (0..size.width as i32).flat_map(move |x| (0..size.height as i32).map(move |y| Point::new(x, y)))
}

fn read_layer(file: &mut impl Read, size: Size) -> Result<Grid, ArtError> {
    // The bytes are read before the grid is allocated, so that a false header cannot use much
    // memory.
    let (length, mut bytes) = (size.area() * CELL_BYTES, Vec::new());
    if file.take(length as u64).read_to_end(&mut bytes).map_err(damaged)? < length {
        return Err(damaged("it is cut off"));
    }
    let (stored, mut grid) = (bytes.as_chunks().0, Grid::new(size));
    let (width, height) = (size.width as usize, size.height as usize);
    // The file stores columns. Transposing 16 of them at a time keeps them in the CPU's cache.
    for left in (0..width).step_by(16) {
        for (y, row) in grid.rows_mut().enumerate() {
            for x in left..width.min(left + 16) {
                row[x] = cell_of(stored[x * height + y])?;
            }
        }
    }
    Ok(grid)
}

fn take<const N: usize>(file: &mut impl Read) -> Result<[u8; N], ArtError> {
    let mut bytes = [0; N];
    file.read_exact(&mut bytes).map_err(damaged)?;
    Ok(bytes)
}

fn damaged(cause: impl ToString) -> ArtError {
    ArtError::NotRexPaint(cause.to_string())
}

fn cell_of([a, b, c, d, fg @ .., red, green, blue]: [u8; CELL_BYTES]) -> Result<Cell, ArtError> {
    let number = u32::from_le_bytes([a, b, c, d]);
    let tile = u16::try_from(number).ok().filter(|&tile| tile < u16::MAX);
    let tile = tile.ok_or_else(|| damaged(format!("it names tile {number}")))?;
    let (fg, bg) = (Color::rgb(fg[0], fg[1], fg[2]), Color::rgb(red, green, blue));
    let alpha = if bg == TRANSPARENT { 0 } else { 255 };
    Ok(Cell::from_tile(Tile(tile), fg.with_alpha(alpha), bg.with_alpha(alpha)))
}

fn bytes_of(cell: Cell) -> Result<[u8; CELL_BYTES], ArtError> {
    let by_glyph =
        || Tile::from_cp437(if cell.glyph == Glyph::NONE { ' ' } else { cell.glyph.as_char()? });
    let [low, high] =
        cell.tile().or_else(by_glyph).ok_or(ArtError::NoTile(cell.glyph))?.0.to_le_bytes();
    let bg = match cell.bg {
        _ if !cell.is_visible() => TRANSPARENT,
        Color { a: 0, .. } => Color::BLACK,
        // True magenta would make the cell vanish.
        bg if bg.with_alpha(255) == TRANSPARENT => Color { r: 254, ..bg },
        bg => bg,
    };
    Ok([low, high, 0, 0, cell.fg.r, cell.fg.g, cell.fg.b, bg.r, bg.g, bg.b])
}
