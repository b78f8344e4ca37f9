//! Keeping sprites on one sheet for each tile size, however many pages they came from.

use std::collections::BTreeMap;

use image::RgbaImage;

use super::graphics::Entry;
use crate::grid::{CreatureSprite, Creatures, Rect, Size, Source, Tile};
use crate::tileset::Sheet;
use crate::tileset::cut::rows_of;

/// The variants that are kept beside a creature's default. The variants for professions are checked, but not kept.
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
const MAX_BYTES: usize = 256 << 20;

/// Sprites of one size, each below the last.
struct Strip {
    tile: Size,
    count: u16,
    bytes: Vec<u8>,
}

#[derive(Default)]
pub(super) struct Strips {
    strips: Vec<Strip>,
    sprites: BTreeMap<String, CreatureSprite>,
}

impl Strips {
    pub fn wants(&self, id: &str) -> bool {
        let is_kept = id.split_once(':').is_none_or(|(_, variant)| VARIANTS.contains(&variant));
        is_kept && !self.sprites.contains_key(id)
    }

    /// Copies a sprite from an area of an image. Returns `None` if that would exceed a limit.
    pub fn add(&mut self, entry: &Entry, image: &RgbaImage, area: Rect) -> Option<()> {
        let (tile, used) =
            (area.size(), self.strips.iter().map(|it| it.bytes.len()).sum::<usize>());
        let index =
            self.strips.iter().position(|strip| strip.tile == tile && strip.count < u16::MAX);
        let index = index.unwrap_or(self.strips.len());
        let source =
            Source::page(index).filter(|_| tile.fits_in(LARGEST_SPRITE) && used < MAX_BYTES)?;
        if index == self.strips.len() {
            self.strips.push(Strip { tile, count: 0, bytes: Vec::new() });
        }
        let strip = &mut self.strips[index];
        rows_of(image, area).for_each(|row| strip.bytes.extend_from_slice(row.as_flattened()));
        let sprite = CreatureSprite { source, tile: Tile(strip.count), is_tinted: entry.is_tinted };
        strip.count += 1;
        self.sprites.insert(entry.id.clone(), sprite);
        Some(())
    }

    pub fn into_sheets(self) -> (Vec<Sheet>, Creatures) {
        let sheets = self.strips.into_iter().filter_map(|Strip { tile, count, bytes }| {
            let image = RgbaImage::from_raw(tile.width, tile.height * u32::from(count), bytes)?;
            Sheet::from_grid(image, Size::new(1, count.into())).ok()
        });
        (sheets.collect(), self.sprites.into_iter().collect())
    }
}
