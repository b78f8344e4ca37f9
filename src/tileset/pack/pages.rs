//! Cutting each creature's sprite from its page.

use std::collections::HashMap;
use std::path::PathBuf;

use image::RgbaImage;

use super::Pack;
use super::graphics::{Entry, Set, TilePage};
use super::paths::Finder;
use super::strips::Strips;
use crate::grid::{Creatures, Point, Rect, Size};
use crate::tileset::Sheet;
use crate::tileset::cut::size_of;
use crate::tileset::decode::read_image;
use crate::tileset::files::is_file;

pub(super) fn gather(set: &Set, pack: &mut Pack) -> (Vec<Sheet>, Creatures) {
    let first_warning = pack.warnings.len();
    let (entries, mut strips) = (entries_by_page(set, pack), Strips::default());
    for (path, pages) in pages_by_image(set, pack) {
        let image = read_image(&path);
        for index in pages {
            let page = &set.pages[index];
            match &image {
                Ok(image) => cut(page, image, &entries[index], &mut strips, pack),
                Err(kind) => page.line.warn(pack, format!("{}: {kind}", page.image)),
            }
        }
        pack.files.push(path);
    }
    pack.warnings[first_warning..].sort_by(|a, b| (&a.path, a.line).cmp(&(&b.path, b.line)));
    strips.into_sheets()
}

/// Groups the entries by page. If two pages share a name, an entry refers to the one in its own
/// file.
fn entries_by_page<'a>(set: &'a Set, pack: &mut Pack) -> Vec<Vec<&'a Entry<'a>>> {
    let (mut anywhere, mut in_file) = (HashMap::new(), HashMap::new());
    for (index, TilePage { id, line, .. }) in set.pages.iter().enumerate() {
        in_file.entry((id, line.file.as_os_str())).or_insert(index);
        if *anywhere.entry(id).or_insert(index) != index {
            line.warn(pack, format!("the page {id} is declared twice"));
        }
    }
    let mut lists = vec![Vec::new(); set.pages.len()];
    for entry @ Entry { page, line, .. } in &set.entries {
        match in_file.get(&(page, line.file.as_os_str())).or_else(|| anywhere.get(page)) {
            Some(&index) => lists[index].push(entry),
            None => line.warn(pack, format!("there is no page {page}")),
        }
    }
    lists
}

/// Groups the pages by their image, however they spell its path, so that each image is decoded
/// once.
fn pages_by_image(set: &Set, pack: &mut Pack) -> Vec<(PathBuf, Vec<usize>)> {
    let (mut images, mut places, mut finder) = (Vec::new(), HashMap::new(), Finder::default());
    for (index, page) in set.pages.iter().enumerate() {
        let Some(path) = find_image(page, &mut finder, pack) else { continue };
        let place = places.entry(path.canonicalize().unwrap_or_else(|_| path.clone()));
        let place = *place.or_insert(images.len());
        if place == images.len() {
            images.push((path, Vec::new()));
        }
        images[place].1.push(index);
    }
    images
}

fn find_image(page: &TilePage, finder: &mut Finder, pack: &mut Pack) -> Option<PathBuf> {
    let TilePage { line, id, image: name, .. } = page;
    // A text file in a subfolder still names its images from the top of the set.
    let mut folders = line.file.ancestors().skip(1).take(3).filter(|_| !name.is_empty());
    let path = folders.find_map(|folder| finder.resolve(folder, name).filter(|it| is_file(it)));
    match &path {
        None => line.warn(pack, format!("the image {name:?} of page {id} is missing")),
        Some(path) if path.ends_with(name) || name.contains("..") => {}
        Some(_) => line
            .warn(pack, format!("{name:?} differs from the file's path in letter case or slashes")),
    }
    path
}

fn cut(
    page: &TilePage,
    image: &RgbaImage,
    entries: &[&Entry],
    strips: &mut Strips,
    pack: &mut Pack,
) {
    let (TilePage { line, id: page_id, image: name, .. }, size) = (page, size_of(image));
    let Some(tile) = tile_size(page, size) else {
        return line.warn(pack, format!("the page {page_id} has no usable TILE_DIM or PAGE_DIM"));
    };
    if let Some((said, grid)) = page.tile.zip(page.grid)
        && said.times(grid) != size
    {
        let claim = format!("{name} is {size} pixels, not {grid} tiles of {said}");
        line.warn(pack, format!("{claim}; its tiles are taken to be {tile}"));
    }
    let grid = size.holds(tile);
    for entry @ Entry { line, id, tiles, .. } in entries {
        let Rect { x, y, .. } = *tiles;
        if Rect::from(grid).intersection(*tiles) != *tiles {
            line.warn(pack, format!("{id} at {x}:{y} is outside the {grid} page {page_id}"));
        } else if strips.wants(id) {
            let corner = Point::new(x * tile.width as i32, y * tile.height as i32);
            if strips.add(entry, image, Rect::at(corner, tiles.size().times(tile))).is_none() {
                line.warn(pack, format!("{id} is over the limits on sprites"));
            }
        }
    }
}

/// Works out a page's tile size, since real packs can have either `TILE_DIM` or `PAGE_DIM` wrong.
/// `PAGE_DIM` is trusted if it divides the image exactly into tiles with the proportions of
/// `TILE_DIM`.
fn tile_size(page: &TilePage, image: Size) -> Option<Size> {
    let by_grid = page.grid.map(|grid| (grid, image.holds(grid))).filter(|(_, it)| it.area() > 0);
    let Some(said) = page.tile.filter(|tile| tile.fits_in(image)) else { return Some(by_grid?.1) };
    let is_sound = |&(grid, tile): &(Size, Size)| {
        grid.times(tile) == image && tile.width * said.height == tile.height * said.width
    };
    Some(by_grid.filter(is_sound).map_or(said, |(_, tile)| tile))
}
