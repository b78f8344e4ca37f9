//! Pictures of dungeon things that code page 437 has no place for.

use serde::Deserialize;

use super::{Cell, Source, Tile};

/// A picture on the extra sheet that comes with the bundled tilesets, in that sheet's order.
/// [`View::props`](crate::View::props) says whether the tileset in use has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "each is a picture of what its name says")]
pub enum Prop {
    Scroll,
    Wand,
    Book,
    Tool,
    OpenDoor,
    Fountain,
    Sink,
    Altar,
    Grave,
    Web,
    Tree,
    Pit,
}

impl Prop {
    /// How many there are.
    pub const COUNT: u32 = Self::Pit as u32 + 1;

    /// Gives the cell this picture from the sheet `props`. Its glyph is unchanged.
    pub fn drawn_on(self, cell: Cell, props: Source) -> Cell {
        cell.with_source(props).with_tile(Tile(self as u16))
    }
}
