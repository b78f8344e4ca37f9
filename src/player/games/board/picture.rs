//! A diagram as a picture: square cells, thin rules, and pieces that stand over them.

use std::collections::BTreeMap;

use clap::ValueEnum;
use runegrid::{Cell, Color, Point, Rect, Screen, Size, Source, Sprite};
use serde::{Deserialize, Serialize};

use super::diagram::{Arm, Diagram, Role, Square};
use super::figures;
use super::piece::Kind;
use super::system::Ink;

const WOOD: Color = Color::hex(0xFBF4E2);
const DARK_WOOD: Color = Color::hex(0xC9A66B);
pub const EDGE: Color = Color::hex(0x26221C);
pub const RULE: Color = Color::hex(0x9C917C);
pub const HIGHLIGHT: Color = Color::hex(0xFFB000).with_alpha(110);
/// Inks by SGR code from 30, dark enough to print on white.
const INKS: [u32; 7] = [0x1A1A1A, 0xC42B1C, 0x17803D, 0xC28A00, 0x1D56B8, 0xA3309B, 0x0B8A99];
const SIDES: [Point; 4] =
    [Point::new(0, 1), Point::new(1, 0), Point::new(0, -1), Point::new(-1, 0)];

#[derive(Clone, Copy, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
pub enum Coloring {
    #[default]
    Suit,
    Height,
}

/// Where a diagram lies on the screen, from the top left corner.
#[derive(Clone, Copy, Default)]
pub struct DiagramView {
    /// The side of a square, in pixels.
    pub side: u32,
    pub squares: Size,
}

impl DiagramView {
    pub fn size(self) -> Size {
        self.squares.times(Size::new(self.side, self.side))
    }

    /// The middle of a square, in pixels.
    pub fn middle(self, at: Point) -> [f32; 2] {
        let row = self.squares.height as i32 - 1 - at.y;
        [at.x, row].map(|index| (index * self.side as i32 + self.side as i32 / 2) as f32)
    }

    /// Converts a pixel to squares, counted right and up from the middle of the bottom left one.
    pub fn squares_at(self, pixel: Point) -> [f64; 2] {
        let side = f64::from(self.side.max(1));
        let top = f64::from(self.squares.height);
        [f64::from(pixel.x) / side - 0.5, top - f64::from(pixel.y) / side - 0.5]
    }

    pub fn paint(self, screen: &mut Screen, diagram: &Diagram, coloring: Coloring) {
        // The white background extends down beside a panel that is taller than the diagram.
        let height = screen.size().height.next_multiple_of(self.side);
        let paper = screen
            .layer(Rect::new(0, 0, self.size().width, height), Size::new(self.side, self.side));
        paper.grid.fill(paper.grid.bounds(), Cell::blank(Color::WHITE));
        for &(area, height) in &diagram.slabs {
            let last = Point::new(area.right() - 1, area.bottom() - 1);
            paper.sprites.push(self.bar(area.origin(), last, 0.0, wood(height, coloring)));
        }
        for (is_edge, color, share) in [(false, RULE, 0.02), (true, EDGE, 0.03)] {
            let reach = (self.side as f32 * share).round().max(0.5);
            for (at, square) in diagram.squares() {
                let arms = square.arms.into_iter().zip(SIDES).take(2);
                for (arm, step) in arms.filter(|&(arm, _)| arm != Arm::None) {
                    if is_edge == (arm == Arm::Light) {
                        paper.sprites.push(self.bar(at, at + step, reach, color));
                    }
                }
            }
        }
        for ((_, side), sprites) in self.figures(diagram, coloring) {
            let whole = |length: u32| length.next_multiple_of(side);
            let area = Rect::new(0, 0, whole(self.size().width), whole(self.size().height));
            screen.layer(area, Size::new(side, side)).sprites = sprites;
        }
    }

    pub fn highlight(self, screen: &mut Screen, squares: &[Point]) {
        if squares.is_empty() {
            return;
        }
        let layer = screen.layer(self.size().into(), Size::new(self.side, self.side));
        for &at in squares {
            let sprite = Sprite::new(Cell::blank(HIGHLIGHT), self.middle(at));
            layer.sprites.push(Sprite { scale: [1.8; 2], ..sprite });
        }
    }

    /// A rectangle from the middle of one square to that of another, and `reach` pixels beyond.
    fn bar(self, from: Point, to: Point, reach: f32, color: Color) -> Sprite {
        let (from, to) = (self.middle(from), self.middle(to));
        let center = [0, 1].map(|axis| (from[axis] + to[axis]) / 2.0 + reach.fract());
        let scale =
            [0, 1].map(|axis| ((from[axis] - to[axis]).abs() + 2.0 * reach) / self.side as f32);
        Sprite { scale, ..Sprite::new(Cell::blank(color), center) }
    }

    /// Sprites by their depth, then by the size of the cells that draw them sharply.
    fn figures(self, diagram: &Diagram, coloring: Coloring) -> BTreeMap<(u8, u32), Vec<Sprite>> {
        let mut layers: BTreeMap<_, Vec<_>> = BTreeMap::new();
        let side = self.side as f32;
        let pixels = |squares: f32| ((squares * side / 2.0).round() as u32 * 2).max(2);
        let has_piece = |at| {
            let mark = diagram.get(at).and_then(|square| square.mark);
            mark.is_some_and(|mark| mark.role != Role::Rule && mark.piece.is_token())
        };
        for (at, square) in diagram.squares() {
            let [x, y] = self.middle(at);
            if let Some(label) = square.label {
                let cell = Cell::new(label, EDGE, Color::CLEAR).with_source(Source::FONT);
                // The two digits of a row's number are drawn close together.
                let is_second = at.y > 0 && at.x > 0;
                let center = [x - if is_second { 0.45 * side } else { 0.0 }, y];
                layers.entry((3, self.side)).or_default().push(Sprite::new(cell, center));
            }
            for mark in
                square.rule.iter().chain(square.mark.iter().filter(|mark| mark.role != Role::Rule))
            {
                let is_crowded = SIDES.into_iter().any(|step| has_piece(at + step));
                let ink =
                    if mark.piece.kind == Kind::Board { EDGE } else { color_of(square, coloring) };
                let parts = figures::parts(mark, ink, is_crowded);
                let body = parts.first().map(|part| part.size);
                for part in parts {
                    let depth = match mark.role {
                        Role::Rule => 0,
                        _ => 1 + u8::from(Some(part.size) != body),
                    };
                    let angle = -part.angle.to_radians();
                    let ((sin, cos), [right, down]) =
                        (angle.sin_cos(), part.offset.map(|n| n * side));
                    let center = [x + right * cos - down * sin, y + right * sin + down * cos];
                    let sprite = Sprite { cell: part.cell, center, scale: part.share, angle };
                    layers.entry((depth, pixels(part.size))).or_default().push(sprite);
                }
            }
        }
        layers
    }
}

/// The colour of a tile or a board at some height in its pile.
pub fn wood(height: u16, coloring: Coloring) -> Color {
    let shade = if coloring == Coloring::Height { f32::from(height - 1) / 6.0 } else { 0.0 };
    WOOD.mix(DARK_WOOD, shade.min(1.0))
}

pub fn color_of(square: &Square, coloring: Coloring) -> Color {
    let index = match (coloring, square.ink) {
        (Coloring::Height, _) => usize::from(square.height.saturating_sub(1)) % INKS.len(),
        (_, Ink::GREY) => 0,
        (_, Ink(code)) => usize::from(code.saturating_sub(30)) % INKS.len(),
    };
    Color::hex(INKS[index])
}
