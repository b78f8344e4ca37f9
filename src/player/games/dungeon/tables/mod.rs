//! The tables of `data/dungeon`, and handles to their rows.

mod breed;
mod item_type;
mod place;
mod terrain;

use std::fmt;
use std::ops::Deref;

use runegrid::Hue;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use self::breed::{Ability, MonsterType};
pub use self::item_type::{Effect, GearSlot, ItemType, Perk, Role};
pub use self::place::{DepthTheme, Plan};
pub use self::terrain::{Shape, Terrain};

/// A row of a table that is embedded in the program.
pub trait Row: Sized + 'static {
    fn table() -> &'static [Self];

    /// The row's name, which is unique in its table.
    fn name(&self) -> &str;

    fn all() -> impl Iterator<Item = Kind<Self>> {
        Self::table().iter().map(Kind)
    }

    fn find(name: &str) -> Option<Kind<Self>> {
        Self::all().find(|row| row.name() == name)
    }

    /// The row with this name. It panics if there is none, so it is only for names in the code or
    /// the tables.
    fn named(name: &str) -> Kind<Self> {
        Self::find(name).unwrap_or_else(|| panic!("data/dungeon lacks {name:?}"))
    }
}

fn load<T: DeserializeOwned>(text: &str) -> Vec<T> {
    #[derive(Deserialize)]
    struct Table<T> {
        rows: Vec<T>,
    }
    toml::from_str::<Table<T>>(text).expect("the embedded tables are well formed").rows
}

/// A handle to a row. It is saved as the row's name, so that tables can grow.
pub struct Kind<T: Row>(&'static T);

impl<T: Row> Deref for Kind<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.0
    }
}

impl<T: Row> Clone for Kind<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: Row> Copy for Kind<T> {}

impl<T: Row> PartialEq for Kind<T> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T: Row> fmt::Debug for Kind<T> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl<T: Row> Serialize for Kind<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(serializer)
    }
}

impl<'de, T: Row> Deserialize<'de> for Kind<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        T::find(&name).ok_or_else(|| D::Error::custom(format!("there is no {name:?}")))
    }
}

/// The first and last depth at which something occurs. By default it occurs at none.
#[derive(Clone, Copy, Default, Deserialize)]
pub struct Depths(i32, i32);

impl Depths {
    pub fn contains(self, depth: i32) -> bool {
        (self.0..=self.1).contains(&depth)
    }
}

/// How terrain or an item is drawn.
#[derive(Deserialize)]
pub struct Symbol {
    tiles: String,
    cp850: Option<char>,
    pub hue: Hue,
}

impl Symbol {
    /// One of its tiles. Any number will do for `variant`, because it wraps around.
    pub fn tile(&self, variant: usize) -> char {
        self.tiles.chars().nth(variant % self.tiles.chars().count()).unwrap_or(' ')
    }

    /// Like `tile`, except that at accent level 2, which limits the map to code page 850, it uses
    /// the substitute if there is one.
    pub fn glyph(&self, variant: usize, accents: runegrid::AccentLevel) -> char {
        self.cp850.filter(|_| accents.get() == 2).unwrap_or_else(|| self.tile(variant))
    }
}
