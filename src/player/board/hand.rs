//! What a player's hand does to a piece, as a step of PPN.

use anyhow::{Result, ensure};

use super::layout::Layout;
use super::piece::{Kind, Side, Spot};
use super::ppn::Position;

#[derive(Clone, Copy)]
pub enum Deed {
    MoveTo(Spot),
    /// Degrees clockwise.
    Turn(i32),
    Flip,
    Remove,
}

/// The row of the topmost piece that covers a spot.
pub fn row_at(position: &Position, layout: &Layout, spot: Spot) -> Option<usize> {
    position.pieces.iter().rposition(|&piece| {
        let reach = if piece.is_token() { [0.36; 2] } else { layout.oriented(piece).reach() };
        let (x, y) = (piece.at.x - spot.x, piece.at.y - spot.y);
        piece.kind != Kind::Unknown && x.abs() <= reach[0] && y.abs() <= reach[1]
    })
}

pub fn step(position: &Position, row: usize, deed: Deed) -> Result<String> {
    let piece = position.pieces[row];
    let above = position.pile(piece.at).into_iter().filter(|&other| other > row).count();
    let depth = if above == 0 { String::new() } else { format!("[{}]", above + 1) };
    let name = place(piece.at, position.scale) + &depth;
    Ok(match (deed, piece.kind, piece.side) {
        (Deed::MoveTo(spot), ..) => format!("{name}-{}", place(spot, position.scale)),
        (Deed::Turn(degrees), ..) => format!("{name}@>{}", degrees.rem_euclid(360)),
        (Deed::Remove, ..) => format!("*{name}"),
        (Deed::Flip, Kind::Die, _) => {
            ensure!(piece.rank <= 6, "this die has no opposite face");
            format!("{name}~{}", (piece.rank + 2) % 6 + u8::from(piece.system.counts_from_one))
        }
        (Deed::Flip, Kind::Pyramid, Side::Top) => format!("{name}~f"),
        (Deed::Flip, Kind::Pyramid, _) => format!("{name}~x"),
        (Deed::Flip, _, Side::Face) => format!("{name}~b"),
        (Deed::Flip, ..) => format!("{name}~f"),
    })
}

/// As a square's name where it has one.
fn place(spot: Spot, scale: f64) -> String {
    let (x, y) = (spot.x / scale, spot.y / scale);
    if x.fract() == 0.0 && y.fract() == 0.0 && (1.0..=26.0).contains(&x) && y >= 0.0 {
        return format!("{}{}", char::from(b'a' + x as u8 - 1), y.abs());
    }
    format!("({x},{y})")
}
