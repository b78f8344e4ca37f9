//! How each mark looks in a picture: a few shapes and glyphs, turned together.

use runegrid::{Cell, Color, Glyph, Source};

use super::diagram::{Mark, Role};
use super::piece::Kind;
use super::stencils::Stencil;
use super::system::{Family, PIPS, WHITE};
use super::text::{enclosure, turned};

/// The sizes of parts, in squares. There are only a few, because each size is rendered separately
/// to stay sharp.
const PIP: f32 = 0.25;
const SMALL: f32 = 1.0;
const USUAL: f32 = 1.4;
const LARGE: f32 = 1.8;
const CHESSMAN: f32 = 2.6;

/// One shape or glyph of a figure. Lengths are in squares, with y downwards.
pub struct Part {
    pub cell: Cell,
    pub size: f32,
    /// Its horizontal and vertical scale, relative to `size`.
    pub share: [f32; 2],
    pub offset: [f32; 2],
    /// Degrees anticlockwise, about the middle of the square.
    pub angle: f32,
}

impl Part {
    fn shrunk(self, share: f32) -> Self {
        Self { share: [share; 2], ..self }
    }
}

/// The parts of a mark, from the bottom up. A piece with close neighbours is drawn smaller, to stay
/// inside its square.
pub fn parts(mark: &Mark, ink: Color, is_crowded: bool) -> Vec<Part> {
    let (piece, angle) = (mark.piece, mark.angle as f32);
    let size = match piece.kind {
        _ if is_crowded => SMALL,
        Kind::Pawn => LARGE,
        Kind::Tile if mark.role == Role::Suit => LARGE,
        _ => USUAL,
    };
    let part = |cell| Part { cell, size, share: [1.0; 2], offset: [0.0; 2], angle };
    let letter = |text: &str, color| {
        part(Cell::new(Glyph::new(text), color, Color::CLEAR).with_source(Source::FONT))
    };
    let dot = |color, offset| Part { size: PIP, offset, ..part(Stencil::Disc.cell(color)) };
    let pips = |count, spread: f32, color| {
        pattern(count)
            .map(move |offset| dot(color, offset.map(|step| step * spread)).shrunk(spread / 0.36))
    };
    let (body, detail) =
        if piece.suit == WHITE { (Color::WHITE, ink) } else { (ink, Color::WHITE) };
    let solid = |shape: Stencil| vec![part(shape.cell(ink)), part(shape.cell(body)).shrunk(0.88)];
    let count =
        PIPS.iter().position(|&pips| pips == mark.glyph).filter(|_| mark.role != Role::Shape);

    if matches!(mark.role, Role::Rule | Role::Stick) {
        return vec![stroke(mark, ink)];
    }
    if let Some(around) = enclosure(piece.kind) {
        let around = turned(around, piece.angle - mark.angle);
        let shape = match around.as_str() {
            "\u{20DD}" => Stencil::Disc,
            "\u{20DE}" => Stencil::Square,
            _ => Stencil::Diamond,
        };
        let symbol = if count.is_some() { ' ' } else { mark.glyph };
        let mut parts =
            vec![part(shape.cell(Color::WHITE)), letter(&format!("{symbol}{around}"), ink)];
        parts.extend(pips(count.unwrap_or(0), 0.25 * size, ink));
        if matches!(piece.kind, Kind::Coin | Kind::Saucer) {
            // The dot that shows the direction goes on the rim, where it cannot be mistaken for an
            // accent.
            let direction = dot(ink, [0.0, -0.47 * size]).shrunk(0.65 * size);
            parts.push(Part { angle: piece.angle as f32, ..direction });
        }
        if piece.kind == Kind::Saucer {
            parts.push(letter(" \u{20DD}", ink).shrunk(0.84));
        }
        return parts;
    }
    match (piece.kind, piece.system.family, count) {
        (Kind::Pyramid, ..) => {
            let is_top = matches!(mark.glyph, '■' | '□');
            let mut parts = solid(if is_top { Stencil::Square } else { Stencil::Triangle });
            let (spread, drop) = if is_top { (0.24, 0.0) } else { (0.12, 0.22) };
            let dots = pips(piece.rank.into(), spread * size, detail);
            parts.extend(
                dots.map(|dot| Part {
                    offset: [dot.offset[0], dot.offset[1] + drop * size],
                    ..dot
                }),
            );
            parts
        }
        (_, _, Some(count)) => pips(count, 0.33, ink).collect(),
        (Kind::Bit, Family::Chess, _) => {
            let size = if is_crowded { USUAL } else { CHESSMAN };
            // The filled form of an outlined chessman is drawn first, to hide what lies behind it.
            let solid = piece.system.rank_glyph(1, piece.rank).unwrap_or(mark.glyph);
            let glyphs = [(solid, Color::WHITE), (mark.glyph, ink)];
            glyphs.map(|(glyph, color)| Part { size, ..letter(&glyph.to_string(), color) }).into()
        }
        (Kind::Bit, Family::Cubes, _) => solid(Stencil::Square),
        (Kind::Bit, Family::Checkers, _) => {
            let mut parts = solid(Stencil::Disc);
            let emblem = if mark.role == Role::Rank { "♛\u{20DD}" } else { " \u{20DD}" };
            parts.push(letter(emblem, detail).shrunk(0.7));
            parts
        }
        (Kind::Bit, ..) if !piece.system.is_piecepack() => solid(Stencil::Disc),
        _ => vec![Part { size: size.max(USUAL), ..letter(&mark.glyph.to_string(), ink) }],
    }
}

/// A rule, a hole, or one square's length of a matchstick.
fn stroke(mark: &Mark, ink: Color) -> Part {
    let width = if mark.role == Role::Stick { 0.22 } else { 0.05 };
    let diagonal = std::f32::consts::SQRT_2 * if mark.role == Role::Stick { 1.05 } else { 2.0 };
    let (share, angle) = match mark.glyph {
        '◌' => {
            let cell = Stencil::Disc.cell(ink.with_alpha(60));
            return Part { cell, size: SMALL, share: [0.7; 2], offset: [0.0; 2], angle: 0.0 };
        }
        '■' | '◆' => ([0.4; 2], mark.piece.angle),
        '╲' | '╱' if mark.role == Role::Stick => ([width, diagonal], mark.piece.angle),
        '╲' => ([width, diagonal], 45.0),
        '╱' => ([width, diagonal], -45.0),
        '━' => ([1.06, width], 0.0),
        _ => ([width, 1.06], 0.0),
    };
    // A thin stencil would vanish when scaled down, so a line is drawn as a rectangle of plain
    // colour.
    Part { cell: Cell::blank(ink), size: SMALL, share, offset: [0.0; 2], angle: angle as f32 }
}

/// Where a die has its pips.
fn pattern(count: usize) -> impl Iterator<Item = [f32; 2]> {
    let pairs = [[1.0, -1.0], [1.0, 1.0], [1.0, 0.0]].into_iter().take(count / 2);
    pairs
        .flat_map(|[x, y]: [f32; 2]| [[x, y], [-x, -y]])
        .chain((count % 2 == 1).then_some([0.0; 2]))
}
