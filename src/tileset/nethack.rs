//! Recognising NetHack's own tilesets, which have a picture for every monster, object and terrain.

use image::RgbaImage;

use super::background::MAGENTA;
use super::cut::size_of;
use super::{Bundled, LoadErrorKind, NetHackRelease, NetHackSheet, Sheet, SheetFormat};
use crate::grid::Size;

/// NetHack's tools put this many tiles in a row.
const COLUMNS: u32 = 40;
/// The sizes of square tile that are tried in case the image does not have 40 columns.
const USUAL_SIDES: [u32; 7] = [16, 20, 24, 32, 48, 64, 128];
const LEAST_WIDTH: u32 = 8;
/// The number of wall tiles that follow the blank tile.
const WALLS: usize = 11;
/// The brightest channel that still counts as black.
const BLACK: u8 = 24;

/// Returns the release and the tile size if the image is a NetHack tileset. It counts as one if its
/// side file says so, or if it has no side file and exactly one pair of release and tile size fits.
pub(super) fn recognise(image: &RgbaImage, format: &SheetFormat) -> Option<(NetHackRelease, Size)> {
    let tiles = format.tile.map_or_else(|| likely_tiles(image), |tile| vec![tile]);
    let mut tiles = tiles.into_iter().filter(|tile| tile.fits_in(size_of(image)));
    if let Some(release) = format.nethack {
        let fitting = tiles.clone().find(|&tile| fits(image, release, tile));
        return Some((release, fitting.or(tiles.next())?));
    }
    let readings = tiles.flat_map(|tile| NetHackRelease::ALL.map(|release| (release, tile)));
    let mut fitting = readings.filter(|&(release, tile)| fits(image, release, tile));
    let is_undescribed = *format == SheetFormat::default();
    fitting.next().filter(|_| is_undescribed && fitting.next().is_none())
}

/// Whether an image has the columns of a NetHack tileset, and as many rows of square tiles as one may have.
pub(super) fn has_usual_shape(image: &RgbaImage) -> bool {
    let side = image.width() / COLUMNS;
    side >= LEAST_WIDTH
        && divides(image, Size::new(side, side))
        && (27..=64).contains(&(image.height() / side))
}

/// The tile sizes that divide an image evenly, with the most likely first.
fn likely_tiles(image: &RgbaImage) -> Vec<Size> {
    let width = image.width() / COLUMNS;
    let in_usual_columns = (width..=2 * width).map(|height| Size::new(width, height));
    let others = USUAL_SIDES.into_iter().filter(|&side| side != width).map(|it| Size::new(it, it));
    let tiles = in_usual_columns.chain(others);
    tiles.filter(|&tile| tile.width >= LEAST_WIDTH && divides(image, tile)).collect()
}

fn divides(image: &RgbaImage, tile: Size) -> bool {
    image.width().is_multiple_of(tile.width) && image.height().is_multiple_of(tile.height)
}

/// Whether the release's blank tile is blank, the walls after it are not, and few before it are.
fn fits(image: &RgbaImage, release: NetHackRelease, tile: Size) -> bool {
    let grid = size_of(image).holds(tile);
    let is_blank = |index: usize| {
        let (left, top) =
            (index as u32 % grid.width * tile.width, index as u32 / grid.width * tile.height);
        let mut texels = (0..tile.height)
            .flat_map(|y| (0..tile.width).map(move |x| image[(left + x, top + y)].0));
        texels.all(|[r, g, b, a]| a == 0 || r.max(g).max(b) <= BLACK)
    };
    let blank = release.blank_tile();
    grid.area() >= usize::from(release.tile_count())
        && is_blank(blank)
        && !(blank + 1..=blank + WALLS).any(is_blank)
        && (0..blank).filter(|&index| is_blank(index)).count() < blank / 50
}

/// The tiles of a NetHack tileset, and a sheet of characters with tiles of the same size.
pub(super) fn sheets(
    mut image: RgbaImage,
    release: NetHackRelease,
    tile: Size,
) -> Result<([Sheet; 2], NetHackSheet), LoadErrorKind> {
    // In these sheets magenta is a colour like any other.
    for texel in image.pixels_mut().filter(|texel| texel.0 == MAGENTA) {
        texel[1] = 1;
    }
    let grid = size_of(&image).holds(tile);
    if grid.area() < usize::from(release.tile_count()) {
        return Err(LoadErrorKind::BadFit(size_of(&image)));
    }
    let has_statues = grid.area() >= usize::from(release.tile_count() + release.monster_count());
    let sheets = [Sheet::from_grid(image, grid)?, Bundled::default().sheet().resized(tile)?];
    Ok((sheets, NetHackSheet { release, has_statues }))
}
