//! Tile marks are stored in cells as hyperlinks, because those outlast a reset of colours, scroll with their
//! cells, and go when they are erased.

use std::sync::Arc;

use alacritty_terminal::term::cell::{Cell as TermCell, CellExtra, Hyperlink};
use rustc_hash::FxHashMap;

use super::TileMark;

/// Each is made once, since a map repeats a few of them.
#[derive(Default)]
pub(super) struct TileLinks(FxHashMap<TileMark, Option<Arc<CellExtra>>>);

impl TileLinks {
    /// No program's link can have these ids, as a colon would end them.
    const ID: &str = ":tile";
    const HINT_ID: &str = ":hint";
    const MAX_LINKS: usize = 4096;

    pub fn apply(&mut self, mark: Option<TileMark>, template: &mut TermCell) {
        if self.0.len() >= Self::MAX_LINKS {
            self.0.clear();
        }
        let label = |mark: &TileMark| {
            let flags = mark.flags.map(|flags| flags.to_string()).unwrap_or_default();
            let id = if mark.is_hint { Self::HINT_ID } else { Self::ID };
            let link = Hyperlink::new(Some(id), format!("{};{flags}", mark.tile));
            let mut cell = TermCell::default();
            cell.set_hyperlink(Some(link));
            cell.extra
        };
        template.extra = mark.and_then(|mark| self.0.entry(mark).or_insert_with_key(label).clone());
    }

    pub fn read(link: &Hyperlink) -> Option<TileMark> {
        let is_hint = link.id() == Self::HINT_ID;
        let (tile, flags) =
            link.uri().split_once(';').filter(|_| is_hint || link.id() == Self::ID)?;
        Some(TileMark { tile: tile.parse().ok()?, flags: flags.parse().ok(), is_hint })
    }
}
