//! Gathering sprites from a pack's many pages onto one sheet for each tile size.

use std::collections::{BTreeMap, HashMap};

use image::RgbaImage;

use super::Pack;
use super::graphics::{Entry, Page, Set};
use super::paths::resolve;
use crate::grid::{Creatures, Point, Portrait, Rect, Size, Source, Tile};
use crate::tileset::Sheet;
use crate::tileset::cut::{rows_of, size_of};
use crate::tileset::decode::{decode_image, read_file};

/// The variants that are kept beside a creature's default. A fortress's trades are only checked.
const VARIANTS: [&str; 13] = [
    "ADVENTURER",
    "STANDARD",
    "ZOMBIE",
    "SKELETON",
    "ANIMATED",
    "GHOST",
    "CHILD",
    "KING",
    "MONARCH",
    "BARON",
    "PRIEST",
    "SWORDSMAN",
    "THIEF",
];
const LARGEST_SPRITE: Size = Size::new(512, 512);
const MOST_BYTES: usize = 256 << 20;

/// Sprites of one size, each below the last.
struct Strip {
    tile: Size,
    count: u16,
    bytes: Vec<u8>,
}

#[derive(Default)]
struct Gathered {
    strips: Vec<Strip>,
    sprites: BTreeMap<String, Portrait>,
}

pub(super) fn gather(set: &Set, pack: &mut Pack) -> (Vec<Sheet>, Creatures) {
    let first_warning = pack.warnings.len();
    let mut gathered = Gathered::default();
    for (page, entries) in set.pages.iter().zip(entries_by_page(set, pack)) {
        let Some((image, tile)) = open(page, pack) else { continue };
        let grid = size_of(&image).holds(tile);
        for entry in entries {
            let Rect { x, y, .. } = entry.tiles;
            if Rect::from(grid).intersection(entry.tiles) != entry.tiles {
                let (id, page) = (&entry.id, &page.id);
                entry.line.warn(pack, format!("{id} at {x}:{y} is outside the {grid} page {page}"));
            } else if gathered.wants(&entry.id) {
                let corner = Point::new(x * tile.width as i32, y * tile.height as i32);
                let area = Rect::at(corner, entry.tiles.size().times(tile));
                if gathered.add(entry, &image, area).is_none() {
                    entry.line.warn(pack, format!("{} is over the limits on sprites", entry.id));
                }
            }
        }
    }
    pack.warnings[first_warning..].sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
    let sheets = gathered.strips.into_iter().filter_map(|Strip { tile, count, bytes }| {
        let image = RgbaImage::from_raw(tile.width, tile.height * u32::from(count), bytes)?;
        Sheet::from_grid(image, Size::new(1, count.into())).ok()
    });
    (sheets.collect(), gathered.sprites.into_iter().collect())
}

/// Where two pages share a name, an entry means the one in its own file.
fn entries_by_page<'a>(set: &'a Set, pack: &mut Pack) -> Vec<Vec<&'a Entry<'a>>> {
    let mut named = HashMap::<&str, Vec<usize>>::new();
    for (index, page) in set.pages.iter().enumerate() {
        let namesakes = named.entry(&page.id).or_default();
        if !namesakes.is_empty() {
            page.line.warn(pack, format!("the page {} is declared twice", page.id));
        }
        namesakes.push(index);
    }
    let mut lists = vec![Vec::new(); set.pages.len()];
    for entry in &set.entries {
        let pages = named.get(entry.page.as_str()).map_or(&[][..], Vec::as_slice);
        let is_near = |&&index: &&usize| set.pages[index].line.file == entry.line.file;
        match pages.iter().find(is_near).or(pages.first()) {
            Some(&index) => lists[index].push(entry),
            None => entry.line.warn(pack, format!("there is no page {}", entry.page)),
        }
    }
    lists
}

/// A page's image, and the size of its tiles.
fn open(page: &Page, pack: &mut Pack) -> Option<(RgbaImage, Size)> {
    let Page { line, id, image: name, .. } = page;
    // A text file in a subfolder still names its images from the top of the set.
    let mut folders = line.file.ancestors().skip(1).take(3);
    let Some(path) = folders.find_map(|folder| resolve(folder, name).filter(|it| it.is_file()))
    else {
        line.warn(pack, format!("the image {name:?} of page {id} is missing"));
        return None;
    };
    if !path.ends_with(name) && !name.contains("..") {
        line.warn(pack, format!("{name:?} differs from the file's path in letter case or slashes"));
    }
    let image = read_file(&path).and_then(|bytes| decode_image(&bytes));
    let image = image.map_err(|fault| line.warn(pack, format!("{name}: {fault}"))).ok();
    pack.files.push(path);
    let size = size_of(image.as_ref()?);
    let Some(tile) = tile_size(page, size) else {
        line.warn(pack, format!("the page {id} has no usable TILE_DIM or PAGE_DIM"));
        return None;
    };
    if let Some((said, grid)) =
        page.tile.zip(page.grid).filter(|(said, grid)| said.times(*grid) != size)
    {
        let claim = format!("{name} is {size} pixels, not {grid} tiles of {said}");
        line.warn(pack, format!("{claim}; its tiles are taken to be {tile}"));
    }
    Some((image?, tile))
}

/// Real packs get either of the two sizes wrong. `PAGE_DIM` wins where it gives whole tiles of the
/// shape that `TILE_DIM` has.
fn tile_size(page: &Page, image: Size) -> Option<Size> {
    let by_grid = page.grid.map(|grid| (grid, image.holds(grid))).filter(|(_, it)| it.area() > 0);
    let Some(said) = page.tile.filter(|tile| tile.fits_in(image)) else { return Some(by_grid?.1) };
    let is_sound = |&(grid, tile): &(Size, Size)| {
        grid.times(tile) == image && tile.width * said.height == tile.height * said.width
    };
    Some(by_grid.filter(is_sound).map_or(said, |(_, tile)| tile))
}

impl Gathered {
    fn wants(&self, id: &str) -> bool {
        let is_kept = id.split_once(':').is_none_or(|(_, variant)| VARIANTS.contains(&variant));
        is_kept && !self.sprites.contains_key(id)
    }

    fn add(&mut self, entry: &Entry, image: &RgbaImage, area: Rect) -> Option<()> {
        let (tile, used) =
            (area.size(), self.strips.iter().map(|it| it.bytes.len()).sum::<usize>());
        let index =
            self.strips.iter().position(|strip| strip.tile == tile && strip.count < u16::MAX);
        let index = index.unwrap_or(self.strips.len());
        let source =
            Source::page(index).filter(|_| tile.fits_in(LARGEST_SPRITE) && used < MOST_BYTES)?;
        if index == self.strips.len() {
            self.strips.push(Strip { tile, count: 0, bytes: Vec::new() });
        }
        let strip = &mut self.strips[index];
        rows_of(image, area).for_each(|row| strip.bytes.extend_from_slice(row.as_flattened()));
        let sprite = Portrait { source, tile: Tile(strip.count), is_tinted: entry.is_tinted };
        strip.count += 1;
        self.sprites.insert(entry.id.clone(), sprite);
        Some(())
    }
}
