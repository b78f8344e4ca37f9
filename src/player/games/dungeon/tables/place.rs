//! The tables that levels are made from: the theme of each depth, and the plans of rooms.

use std::sync::LazyLock;

use serde::Deserialize;

use super::{Depths, Kind, Row, Terrain, load};

/// The name and contents of one depth.
#[derive(Deserialize)]
pub struct DepthTheme {
    pub name: String,
    pub caves: u32,
    pub rooms: u32,
    pub monsters: u32,
    pub items: u32,
    /// The kinds of pool, as the terrain of the middle and of the rim.
    pub pools: Vec<(Kind<Terrain>, Kind<Terrain>)>,
    pub growth: Vec<Kind<Terrain>>,
}

impl DepthTheme {
    /// Depths count from 1.
    pub fn at(depth: i32) -> &'static Self {
        &Self::table()[depth as usize - 1]
    }

    pub fn deepest() -> i32 {
        Self::table().len() as i32
    }
}

impl Row for DepthTheme {
    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<DepthTheme>> =
            LazyLock::new(|| load(include_str!("../../../../../data/dungeon/depths.toml")));
        &TABLE
    }

    fn name(&self) -> &str {
        &self.name
    }
}

/// A furnished room, drawn as text.
#[derive(Deserialize)]
pub struct Plan {
    name: String,
    #[serde(default)]
    pub depths: Depths,
    /// Whether a game may begin in it.
    #[serde(default)]
    pub is_entrance: bool,
    pub plan: String,
}

impl Row for Plan {
    fn table() -> &'static [Self] {
        static TABLE: LazyLock<Vec<Plan>> =
            LazyLock::new(|| load(include_str!("../../../../../data/dungeon/rooms.toml")));
        &TABLE
    }

    fn name(&self) -> &str {
        &self.name
    }
}
