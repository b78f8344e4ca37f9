//! The sprites that a graphics pack has for creatures.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Cell, Color, Source, Style, Tile};

/// One picture of a creature.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CreatureSprite {
    /// The sheet that it is on.
    pub source: Source,
    /// Its place there.
    pub tile: Tile,
    /// Whether it takes the cell's colours (`ADD_COLOR`), or keeps its own on black (`AS_IS`).
    pub is_tinted: bool,
}

/// Sprites by Dwarf Fortress's creature id, such as `DWARF`. Cloning is cheap.
///
/// A variant follows a colon, as in `DWARF:ADVENTURER` or `GOBLIN:ZOMBIE`. Ids are in capitals, with
/// `_` for a space.
///
/// ```
/// use runegrid::grid::{Creatures, CreatureSprite};
/// use runegrid::{Cell, Color, Source, Tile};
///
/// let sprite = CreatureSprite { source: Source::page(0).unwrap(), tile: Tile(3), is_tinted: true };
/// let creatures = Creatures::from_iter([("DWARF".to_owned(), sprite)]);
/// let hero = Cell::new('@', Color::WHITE, Color::BLACK);
/// let hero = creatures.with_sprite(hero, ["DWARF:ADVENTURER", "DWARF"]);
/// assert_eq!((hero.glyph.as_char(), hero.tile()), (Some('@'), Some(Tile(3))));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Creatures(Arc<BTreeMap<String, CreatureSprite>>);

impl Creatures {
    /// The sprite with this id.
    pub fn get(&self, id: &str) -> Option<CreatureSprite> {
        self.0.get(id).copied()
    }

    /// Every id, in alphabetical order.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// Gives the cell the sprite of the first id that has one. Its glyph is unchanged.
    pub fn with_sprite<'a>(&self, cell: Cell, ids: impl IntoIterator<Item = &'a str>) -> Cell {
        let Some(sprite) = ids.into_iter().find_map(|id| self.get(id)) else { return cell };
        let mut cell = cell.with_source(sprite.source).with_tile(sprite.tile);
        if !sprite.is_tinted {
            cell.style |= Style::UNTINTED;
            cell.bg = Color::BLACK;
        }
        cell
    }
}

impl FromIterator<(String, CreatureSprite)> for Creatures {
    fn from_iter<I: IntoIterator<Item = (String, CreatureSprite)>>(sprites: I) -> Self {
        Self(Arc::new(sprites.into_iter().collect()))
    }
}
