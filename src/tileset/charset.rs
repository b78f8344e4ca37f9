//! Which character each tile of a sheet shows.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::grid::Tile;

/// The order of the characters in a sheet. All agree on ASCII.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Charset {
    /// Code page 437, as in Dwarf Fortress.
    Cp437,
    /// Code page 850: accented capitals in place of Greek and of mixed lines.
    Cp850,
    /// Code page 866: Cyrillic.
    Cp866,
    /// Tile numbers are code points, so 256 tiles are Latin-1.
    Unicode,
}

#[derive(Deserialize)]
struct Tables {
    tcod: Vec<String>,
    aliases: Vec<String>,
    cp850: Table,
    cp866: Table,
    unicode: Table,
}

#[derive(Deserialize)]
struct Table {
    #[serde(default)]
    upper: Vec<String>,
    twins: String,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    toml::from_str(include_str!("../../data/charsets.toml")).expect("the table is well formed")
});

impl Charset {
    /// All the character sets.
    pub const ALL: [Self; 4] = [Self::Cp437, Self::Cp850, Self::Cp866, Self::Unicode];

    /// Its name in a side file.
    pub fn name(self) -> &'static str {
        ["cp437", "cp850", "cp866", "unicode"][self as usize]
    }

    fn table(self) -> Option<&'static Table> {
        match self {
            Self::Cp437 => None,
            Self::Cp850 => Some(&TABLES.cp850),
            Self::Cp866 => Some(&TABLES.cp866),
            Self::Unicode => Some(&TABLES.unicode),
        }
    }

    /// The characters of up to `count` tiles, in order.
    pub fn characters(self, count: usize) -> Vec<char> {
        let cp437 = (0..256).filter_map(|tile| Tile(tile).to_cp437());
        match self.table() {
            None => cp437.take(count).collect(),
            Some(_) if self == Self::Unicode => ('\0'..'\u{D7FF}').take(count).collect(),
            Some(table) => {
                cp437.take(128).chain(table.upper.concat().chars()).take(count).collect()
            }
        }
    }

    /// Characters that distinguish this set from code page 437, each with the ASCII letter that it
    /// resembles.
    pub(super) fn twins(self) -> impl Iterator<Item = (char, char)> {
        self.table().into_iter().flat_map(|table| table.twins.split(' ')).filter_map(pair)
    }
}

/// The characters of libtcod's layout, in order.
pub(super) fn tcod() -> Vec<char> {
    TABLES.tcod.concat().chars().collect()
}

/// The equivalent character whose tile can be used for `symbol`, if there is one.
pub(super) fn alias_of(symbol: char) -> Option<char> {
    let mut aliases = TABLES.aliases.iter().filter_map(|alias| pair(alias));
    aliases.find(|alias| alias.0 == symbol).map(|alias| alias.1)
}

fn pair(text: &str) -> Option<(char, char)> {
    let mut characters = text.chars();
    characters.next().zip(characters.next())
}
