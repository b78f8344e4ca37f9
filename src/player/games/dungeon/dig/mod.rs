//! Making levels: rooms and caves are set apart in solid rock, joined by tunnels, then stocked.

mod caves;
mod entrance;
mod rooms;
mod stock;
mod tunnels;

use runegrid::{Point, Rect, Size};

use super::Edition;
use super::geometry::{BOUNDS, grown};
use super::rules::Level;
use super::tables::{DepthTheme, Plan, Row};
use crate::shared::dice::Dice;

/// A level that is being generated.
struct Dig {
    level: Level,
    dice: Dice,
    theme: &'static DepthTheme,
    /// The rooms and caves so far.
    sites: Vec<Rect>,
    /// Where plans ask for something other than terrain.
    spots: Vec<(Point, Spot)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Hero,
    Item,
    Guard,
    Amulet,
}

/// The level at a depth, and where the hero enters it. Neither depends on how the game was played.
pub fn level(seed: u64, depth: i32) -> (Level, Point) {
    level_of(Edition::CURRENT, seed, depth)
}

/// Like `level`, but for a given edition. Editions differ only at the first depth.
pub fn level_of(edition: Edition, seed: u64, depth: i32) -> (Level, Point) {
    let theme = DepthTheme::at(depth);
    let mut dig = Dig {
        level: Level::solid(depth),
        dice: Dice::new(seed, depth as u8),
        theme,
        sites: Vec::new(),
        spots: Vec::new(),
    };
    if depth == 1 {
        match edition {
            Edition::First => dig.gate_hall(),
            Edition::Second => dig.entrance(),
        }
    } else if depth == DepthTheme::deepest() {
        dig.furnished_room(&Plan::named("sanctum"));
    }
    (0..theme.caves).for_each(|_| dig.cave());
    let mut plans: Vec<_> = Plan::all().filter(|plan| plan.depths.contains(depth)).collect();
    for _ in 0..theme.rooms {
        if let Some(index) = dig.dice.pick(0..plans.len()) {
            dig.furnished_room(&plans.remove(index));
        }
    }
    (0..theme.rooms).for_each(|_| dig.plain_room());
    dig.connect();
    let start = dig.stock();
    (dig.level, start)
}

impl Dig {
    /// Reserves an area of untouched rock, if one of this size can be found.
    fn claim(&mut self, size: Size) -> Option<Rect> {
        let room = grown(BOUNDS, -1);
        let corners = Size::new(room.width - size.width + 1, room.height - size.height + 1);
        let corners = Rect::at(room.origin(), corners);
        let mut tries = (0..80).map(|_| Rect::at(self.dice.point_in(corners), size));
        let site = tries.find(|&site| {
            self.sites.iter().all(|&other| grown(other, 1).intersection(site).is_empty())
        })?;
        self.sites.push(site);
        Some(site)
    }

    fn random_size(&mut self, least: Size, most: Size) -> Size {
        let mut side = |least: u32, most: u32| self.dice.roll(least as i32, most as i32) as u32;
        Size::new(side(least.width, most.width), side(least.height, most.height))
    }
}
