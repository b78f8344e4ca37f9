//! Recognising NetHack's own tilesets, which have a picture for every monster, object and terrain.

use image::{RgbaImage, imageops};

use super::background::MAGENTA;
use super::{Bundled, LoadErrorKind, Sheet};
use crate::grid::Size;

/// NetHack's tools put this many tiles in a row.
const COLUMNS: u32 = 40;
const LEAST_WIDTH: u32 = 8;
/// The walls that follow the blank tile.
const WALLS: usize = 11;
/// The brightest channel that still counts as black.
const BLACK: u8 = 24;

/// The releases of NetHack that number their tiles differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NetHackRelease {
    /// 3.4.3.
    V3_4,
    /// 3.6.
    V3_6,
    /// 5.0, and 3.7, which led to it.
    V5_0,
}

impl NetHackRelease {
    const ALL: [Self; 3] = [Self::V3_4, Self::V3_6, Self::V5_0];

    /// Its number, such as `3.6`.
    pub fn name(self) -> &'static str {
        ["3.4.3", "3.6", "5.0"][self as usize]
    }

    /// How many tiles it has, without those of statues.
    pub fn tile_count(self) -> u16 {
        [1057, 1082, 1515][self as usize]
    }

    /// The tile that every artist leaves black: solid rock, or nothing at all.
    fn blank_tile(self) -> usize {
        [829, 850, 1470][self as usize]
    }
}

/// The release and the size of tile, if an image is a NetHack tileset by exactly one reading.
pub(super) fn recognise(image: &RgbaImage) -> Option<(NetHackRelease, Size)> {
    let (width, height) = (image.width() / COLUMNS, image.height());
    if !image.width().is_multiple_of(COLUMNS) || width < LEAST_WIDTH {
        return None;
    }
    let tiles =
        (width..=2 * width).filter(|&it| height.is_multiple_of(it)).map(|it| Size::new(width, it));
    let readings = tiles.flat_map(|tile| NetHackRelease::ALL.map(|release| (release, tile)));
    let mut fitting = readings.filter(|&(release, tile)| fits(image, release, tile));
    fitting.next().filter(|_| fitting.next().is_none())
}

/// Whether the release's blank tile is blank, the walls after it are not, and few before it are.
fn fits(image: &RgbaImage, release: NetHackRelease, tile: Size) -> bool {
    let is_blank = |index: usize| {
        let (left, top) =
            (index as u32 % COLUMNS * tile.width, index as u32 / COLUMNS * tile.height);
        let mut texels = (0..tile.height)
            .flat_map(|y| (0..tile.width).map(move |x| image[(left + x, top + y)].0));
        texels.all(|[r, g, b, a]| a == 0 || r.max(g).max(b) <= BLACK)
    };
    let blank = release.blank_tile();
    image.height() / tile.height * COLUMNS >= release.tile_count().into()
        && is_blank(blank)
        && !(blank + 1..=blank + WALLS).any(is_blank)
        && (0..blank).filter(|&index| is_blank(index)).count() < blank / 50
}

/// The tiles of a NetHack tileset, and a sheet of characters with tiles of the same size.
pub(super) fn sheets(mut image: RgbaImage, tile: Size) -> Result<[Sheet; 2], LoadErrorKind> {
    // In these sheets magenta is a colour like any other.
    for texel in image.pixels_mut().filter(|texel| texel.0 == MAGENTA) {
        texel[1] = 1;
    }
    let grid = Size::new(COLUMNS, image.height() / tile.height);
    let size = tile.times(Size::new(16, 16));
    let characters = imageops::resize(
        Bundled::default().sheet().image(),
        size.width,
        size.height,
        imageops::Nearest,
    );
    Ok([Sheet::from_grid(image, grid)?, Sheet::from_image(characters)?])
}
