//! The actions that a player can take on a piece, as steps of PPN.

use anyhow::{Result, ensure};

use super::layout::Layout;
use super::piece::{Kind, Location, Side};
use super::ppn::Position;

#[derive(Clone, Copy)]
pub enum Action {
    MoveTo(Location),
    /// Degrees clockwise.
    Turn(i32),
    Flip,
    Remove,
}

/// The row of the topmost piece that covers a spot.
pub fn row_at(position: &Position, layout: &Layout, spot: Location) -> Option<usize> {
    position.pieces.iter().rposition(|&piece| {
        let reach = if piece.is_token() { [0.36; 2] } else { layout.oriented(piece).reach() };
        let (x, y) = (piece.at.x - spot.x, piece.at.y - spot.y);
        piece.kind != Kind::Unknown && x.abs() <= reach[0] && y.abs() <= reach[1]
    })
}

pub fn step(position: &Position, row: usize, action: Action) -> Result<String> {
    let piece = position.pieces[row];
    let above = position.pile(piece.at).into_iter().filter(|&other| other > row).count();
    let depth = if above == 0 { String::new() } else { format!("[{}]", above + 1) };
    let name = piece.at.location(position.scale) + &depth;
    Ok(match (action, piece.kind, piece.side) {
        (Action::MoveTo(spot), ..) => format!("{name}-{}", spot.location(position.scale)),
        (Action::Turn(degrees), ..) => format!("{name}@>{}", degrees.rem_euclid(360)),
        (Action::Remove, ..) => format!("*{name}"),
        (Action::Flip, Kind::Die, _) => {
            ensure!(piece.rank <= 6, "this die has no opposite face");
            format!("{name}~{}", (piece.rank + 2) % 6 + u8::from(piece.system.counts_from_one))
        }
        (Action::Flip, Kind::Pyramid, Side::Top) => format!("{name}~f"),
        (Action::Flip, Kind::Pyramid, _) => format!("{name}~x"),
        (Action::Flip, _, Side::Face) => format!("{name}~b"),
        (Action::Flip, ..) => format!("{name}~f"),
    })
}
