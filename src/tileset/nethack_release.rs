//! The releases of NetHack, and how many tiles each has.

use serde::{Deserialize, Serialize};

/// The releases of NetHack that number their tiles differently.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum NetHackRelease {
    /// 3.4.3.
    #[serde(rename = "3.4.3", alias = "3.4")]
    V3_4,
    /// 3.6.
    #[serde(rename = "3.6")]
    V3_6,
    /// 5.0, and 3.7, which led to it.
    #[serde(rename = "5.0", alias = "3.7")]
    V5_0,
}

/// The facts about one of NetHack's own tilesets.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NetHackSheet {
    /// The release that it is for.
    pub release: NetHackRelease,
    /// Whether a statue of each monster follows the other tiles.
    pub has_statues: bool,
}

impl NetHackRelease {
    /// All the releases, from the oldest.
    pub const ALL: [Self; 3] = [Self::V3_4, Self::V3_6, Self::V5_0];

    /// Its number, such as `3.6`.
    pub fn name(self) -> &'static str {
        ["3.4.3", "3.6", "5.0"][self as usize]
    }

    /// How many tiles it has, without those of statues.
    pub fn tile_count(self) -> u16 {
        [1057, 1082, 1515][self as usize]
    }

    /// How many tiles its monsters have.
    pub fn monster_count(self) -> u16 {
        [393, 393, 788][self as usize]
    }

    /// The tile that every artist leaves black: solid rock, or nothing at all.
    pub(super) fn blank_tile(self) -> usize {
        [829, 850, 1470][self as usize]
    }
}
