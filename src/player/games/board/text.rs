//! A diagram as text, in plain Unicode or for the Game Bit fonts.

use std::collections::HashMap;
use std::sync::LazyLock;

use clap::ValueEnum;
use runegrid::Stroke;

use super::diagram::{Arm, Arms, Diagram, Mark, Role, Square};
use super::piece::{Kind, Side};
use super::system::{Family, PIPS, pick};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Style {
    #[default]
    Unicode,
    Duo,
    Mono,
}

/// A pyramid's dots, by rank.
const DOTS: [&str; 6] =
    ["\u{323}", "\u{324}", "\u{20E8}", "\u{324}\u{308}", "\u{20E8}\u{308}", "\u{20E8}\u{20DB}"];

/// The arms of the Game Bit characters from U+FDD8C on. Each digit is an `Arm`, so 3 is `Matted`.
const MATTED: &str = "1013 3101 1310 0131 1113 3111 1311 1131 1213 3121 1312 2131 1313 3131";

/// The rotated forms of each glyph, for every eighth of a turn. An entry is empty if there is no
/// such character.
static TURNS: LazyLock<HashMap<char, Vec<String>>> = LazyLock::new(|| {
    let letter = |hex| char::from_u32(u32::from_str_radix(hex, 16).ok()?);
    let rows = include_str!("../../../../data/boards/turns.txt").lines().filter_map(|row| {
        let twins = row.split(' ').map(|twin| twin.split('+').filter_map(letter).collect());
        Some((letter(row.split(' ').next()?)?, twins.collect()))
    });
    rows.collect()
});

/// The diagram as text, with trailing spaces kept. In colour, each square has a white background
/// and its own escape sequences.
pub fn print(diagram: &Diagram, style: Style, is_colored: bool) -> String {
    let mut text = String::new();
    for row in diagram.rows() {
        for square in row {
            let glyph = spell(square, style);
            text += &if is_colored {
                format!("\x1b[{}m\x1b[107m{glyph}\x1b[49m\x1b[39m", square.ink.0)
            } else {
                glyph
            };
        }
        text.push('\n');
    }
    text
}

pub fn spell(square: &Square, style: Style) -> String {
    match (square.label, &square.mark) {
        (Some(label), _) => label.into(),
        (_, Some(mark)) if matches!(mark.role, Role::Stick | Role::Rule) => mark.glyph.into(),
        (_, Some(mark)) if style == Style::Unicode => unicode(mark),
        (_, Some(mark)) => game_bit(mark),
        // In Duo a space is half as wide as a square.
        _ if square.arms == Arms::default() => if style == Style::Duo { "  " } else { " " }.into(),
        _ => lines(square.arms, style).into(),
    }
}

fn lines(arms: Arms, style: Style) -> char {
    let is_these = |weights: &str| weights.bytes().eq(arms.map(|arm| b'0' + arm as u8));
    if style != Style::Unicode
        && let Some(index) = MATTED.split(' ').position(is_these)
    {
        return private(0xFDD8C + index as u32);
    }
    let stroke = |arm| match arm {
        Arm::None => None,
        Arm::Light => Some(Stroke::Light),
        Arm::Heavy | Arm::Matted => Some(Stroke::Heavy),
    };
    runegrid::grid::Arms(arms.map(stroke)).to_char().unwrap_or(' ')
}

pub fn turned(glyph: char, angle: f64) -> String {
    let twins = TURNS.get(&glyph).filter(|_| angle % 45.0 == 0.0);
    let twin = twins.and_then(|twins| twins.get(angle as usize / 45));
    twin.filter(|twin| !twin.is_empty()).cloned().unwrap_or(glyph.into())
}

/// The combining mark that encloses a kind of piece, upright.
pub fn enclosure(kind: Kind) -> Option<char> {
    match kind {
        Kind::Coin | Kind::Saucer => Some('\u{20DD}'),
        Kind::Die => Some('\u{20DE}'),
        Kind::Pawn => Some('\u{20DF}'),
        _ => None,
    }
}

fn unicode(&Mark { glyph, angle, piece, .. }: &Mark) -> String {
    match (piece.kind, enclosure(piece.kind)) {
        (Kind::Saucer, _) => if piece.side == Side::Face { '◉' } else { '◎' }.into(),
        (Kind::Pyramid, _) => turned(glyph, angle) + pick(&DOTS, piece.rank).unwrap_or_default(),
        (_, Some(around)) => turned(glyph, angle) + &turned(around, piece.angle),
        (_, None) => turned(glyph, angle),
    }
}

fn game_bit(mark: &Mark) -> String {
    let &Mark { glyph, role, angle, piece } = mark;
    let quarters = |angle: f64| if angle % 90.0 == 0.0 { angle as u32 / 90 } else { 0 };
    // The font counts the turns of its piecepack glyphs clockwise.
    let clockwise =
        |first: u32, step: u32, angle| private(first + (4 - quarters(angle)) % 4 * step);
    let (suit, rank) =
        (piece.system.game_bit + u32::from(piece.suit - 1), u32::from(piece.rank - 1));
    let size = if piece.kind == Kind::Tile { 0xFCB00 } else { 0xFCC00 };
    let pips = PIPS.iter().position(|&pips| pips == glyph);
    let symbol = match (piece.system.family, role, pips) {
        _ if piece.kind == Kind::Pyramid => return unicode(mark),
        (_, Role::Shape, _) => glyph,
        (_, Role::Rank, _) if piece.system.is_piecepack() => {
            clockwise(size + 0x50 + rank, 12, angle)
        }
        (_, Role::Suit, _) if piece.system.is_piecepack() => clockwise(size + suit, 4, angle),
        (Family::Fudge, ..) => match glyph {
            '+' => '\u{FF0B}',
            '−' => ['\u{FF0D}', '\u{FF5C}'][quarters(angle) as usize % 2],
            _ => private(0xFCA00),
        },
        (.., Some(pips)) => private(0xFCA00 + pips as u32 + 19 * quarters(angle)),
        _ => return unicode(mark),
    };
    let around = match piece.kind {
        Kind::Coin => 0xFCE50,
        Kind::Saucer => 0xFCE51,
        Kind::Pawn => 0xFCDE0,
        Kind::Die if piece.system.is_piecepack() => 0xFCE00 + suit,
        Kind::Die => return format!("{symbol}{}", turned('\u{20DE}', piece.angle)),
        _ => return symbol.into(),
    };
    format!("{symbol}{}", clockwise(around, 4, piece.angle))
}

fn private(code: u32) -> char {
    char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)
}
