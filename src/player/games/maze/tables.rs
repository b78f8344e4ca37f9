//! The tables in `data/maze/facts.toml`.

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::LazyLock;

use anyhow::{Result, anyhow};
use runegrid::{Color, read_file};
use serde::Deserialize;

use super::format::Kind;
use crate::shared::naming::line_of;

const MAX_COLORS_MIB: u64 = 1;

pub static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    toml::from_str(include_str!("../../../../data/maze/facts.toml")).expect("the table is tested")
});

/// A colour for each kind of tile.
pub type Colors = BTreeMap<Kind, Color>;

/// Reads a player's own table of colours.
pub fn read_colors(path: &Path) -> Result<Colors> {
    let bytes = read_file(path, MAX_COLORS_MIB)?;
    let text = runegrid::tileset::decode_text(&bytes);
    toml::from_str(&text).map_err(|error| {
        let line = line_of(&text, error.span());
        anyhow!("line {line}: {}; a line looks like wall = \"#80A060\"", error.message())
    })
}

#[derive(Deserialize)]
pub struct Tables {
    /// What the colour bytes of a header mean.
    pub palette: [Color; 16],
    pub colors: Colors,
    pub pace: Pace,
    pub score: Score,
    breeds: Vec<ChaserType>,
    fruits: Vec<FruitKind>,
}

#[derive(Deserialize)]
pub struct Pace {
    pub hero: i32,
    pub grub: i32,
    pub egg: i32,
    pub fruit: i32,
    pub fastest_level: u32,
    pub setting_out: u32,
    pub hatching: u32,
    pub lull: u32,
    pub hunt: u32,
    pub fruit_stays: u32,
    pub feasts: Vec<u32>,
}

#[derive(Deserialize)]
pub struct Score {
    pub lives: u8,
    pub extra_lives: Vec<u32>,
    pub dot: u32,
    pub pellet: u32,
    pub grub: u32,
    pub fruit_after_percent: Vec<usize>,
}

#[derive(Deserialize)]
pub struct ChaserType {
    pub name: String,
    pub habit: Habit,
    pub speed: i32,
    pub whim: usize,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Habit {
    Pursue,
    /// Makes for a cell ahead of the hero.
    Ambush {
        lead: u8,
    },
    /// It guards the remaining food until the hero comes near.
    Guard {
        reach: u8,
    },
}

#[derive(Deserialize, PartialEq)]
pub struct FruitKind {
    pub name: String,
    pub points: u32,
    from_level: u32,
}

impl Tables {
    pub fn breed(&self, chaser: usize) -> &ChaserType {
        &self.breeds[chaser % self.breeds.len()]
    }

    pub fn fruit(&self, level: u32) -> &FruitKind {
        self.fruits.iter().rfind(|fruit| fruit.from_level <= level).unwrap_or(&self.fruits[0])
    }
}
