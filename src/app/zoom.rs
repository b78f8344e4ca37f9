//! From the size of a tile to the size of a cell.

use std::fmt;
use std::str::FromStr;

use crate::grid::{Lattice, Size};

/// How many pixels of the screen a pixel of a tile takes. It may be a fraction.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Zoom(pub(super) f64);

/// A change of zoom that lasts for this run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ZoomStep {
    /// Makes cells larger.
    In,
    /// Makes cells smaller.
    Out,
    /// Goes back to the zoom that was chosen.
    Back,
}

/// The zooms that a [`ZoomStep`] goes through.
pub(super) const STEPS: [f64; 18] = [
    0.03125, 0.0625, 0.125, 0.1875, 0.25, 0.375, 0.5, 0.75, 1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 6.0, 8.0,
    12.0, 16.0,
];
const OUT_OF_RANGE: &str = "it must be a number from 0.01 to 64, such as 2 or 1.5";

impl Zoom {
    /// A zoom from 0.01 to 64.
    pub fn new(factor: f64) -> Option<Self> {
        (0.01..=64.0).contains(&factor).then_some(Self(factor))
    }

    /// The size of a cell that shows tiles of this size: rounded, and from 1 to 1024 pixels a side.
    pub fn cell(self, tile: Size) -> Size {
        let most = Lattice::MAX_CELL.width.min(Lattice::MAX_CELL.height);
        let factor = self.0.min(f64::from(most) / f64::from(tile.width.max(tile.height)));
        let side = |length: u32| ((f64::from(length) * factor).round() as u32).max(1);
        Size::new(side(tile.width), side(tile.height))
    }

    /// Gives cells about `side` pixels across: a whole zoom, unless tiles are far larger than that.
    pub(super) fn near(side: f64, tile: Size) -> Self {
        Self::rounded(side / (tile.area() as f64).sqrt())
    }

    /// The zoom that gives other tiles about the cells that this gives `old` ones.
    pub(crate) fn for_other_tile(self, old: Size, new: Size) -> Self {
        Self::near((self.cell(old).area() as f64).sqrt(), new)
    }

    pub(super) fn rounded(exact: f64) -> Self {
        Self(if exact < 0.8 { exact } else { exact.round() })
    }

    /// The next zoom in, or out, that keeps cells within reason.
    pub(super) fn step(self, inwards: bool, tile: Size) -> Self {
        let is_usable = |zoom: &Self| (4..=512).contains(&zoom.cell(tile).height);
        let mut steps = STEPS.map(Self).into_iter().filter(is_usable);
        let next = if inwards {
            steps.find(|&zoom| zoom > self)
        } else {
            steps.rfind(|&zoom| zoom < self)
        };
        next.unwrap_or(self)
    }
}

impl TryFrom<f64> for Zoom {
    type Error = &'static str;

    fn try_from(factor: f64) -> Result<Self, Self::Error> {
        Self::new(factor).ok_or(OUT_OF_RANGE)
    }
}

impl From<Zoom> for f64 {
    fn from(zoom: Zoom) -> Self {
        zoom.0
    }
}

impl fmt::Display for Zoom {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Zoom {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().ok().and_then(Self::new).ok_or(OUT_OF_RANGE)
    }
}
