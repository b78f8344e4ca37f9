//! A diagram for a terminal, with a map cell for each square. It scrolls if the squares do not all
//! fit.

use runegrid::{Cell, Color, Glyph, Layer, Mouse, Point, Rect, Screen, Size, Sprite};

use super::diagram::{Arms, Diagram, Role, Square};
use super::picture::{Coloring, EDGE, HIGHLIGHT, RULE, color_of, wood};
use super::text::{self, Style};

const LAYER: &str = "board";
/// The panel shrinks to this width before the diagram has to scroll.
const MIN_PANEL_COLUMNS: u32 = 27;
/// The combining marks that enclose coins, dice and pawns, and the same shapes as characters.
const SHAPES: [(char, char); 3] = [('\u{20DD}', '●'), ('\u{20DE}', '■'), ('\u{20DF}', '◆')];

#[derive(Clone, Copy, Default)]
pub struct CharacterView {
    /// How many squares are hidden at the left and at the top.
    scroll: Point,
    squares: Size,
    /// How many squares fit.
    shown: Size,
}

impl CharacterView {
    pub fn scroll_by(&mut self, step: Point) {
        let wanted = Rect::at(self.scroll + step, self.shown.min(self.squares));
        self.scroll = wanted.kept_inside(self.squares.into()).origin();
    }

    /// The square under the mouse, counted right and up from the first.
    pub fn square_at(self, mouse: &Mouse) -> Option<[f64; 2]> {
        let at = self.flipped(mouse.cell_in(LAYER)?);
        Some([at.x.into(), at.y.into()])
    }

    /// Paints the diagram, and returns the width that it has taken.
    pub fn paint(
        &mut self,
        screen: &mut Screen,
        diagram: &Diagram,
        coloring: Coloring,
        highlighted: &[Point],
    ) -> u32 {
        let cells = screen.cells();
        let width = screen.size().width.saturating_sub(MIN_PANEL_COLUMNS * cells.text.width);
        let room = Size::new(width, screen.size().height).holds(cells.map);
        self.squares = diagram.size;
        self.shown = Size::new(room.width.min(diagram.size.width), room.height);
        self.scroll_by(Point::default());

        let viewport = Rect::from(self.shown.times(cells.map));
        let offset = Point::new(
            self.scroll.x * cells.map.width as i32,
            self.scroll.y * cells.map.height as i32,
        );
        // The white background extends down beside a panel that is taller than the diagram.
        let layer =
            screen.scrolled_layer(viewport, diagram.size.max(self.shown), offset).named(LAYER);
        layer.grid.fill(layer.grid.bounds(), Cell::blank(Color::WHITE));
        for &(area, height) in &diagram.slabs {
            for at in area.points() {
                layer.grid.set(self.flipped(at), Cell::blank(wood(height, coloring)));
            }
        }
        for (at, square) in diagram.squares() {
            paint_square(layer, self.flipped(at), square, coloring, cells.map != cells.text);
        }
        for &at in highlighted {
            layer.sprites.push(sprite(layer, Cell::blank(HIGHLIGHT), self.flipped(at), 0.5));
        }
        viewport.width
    }

    /// A diagram counts its rows from the bottom, and a grid from the top.
    fn flipped(self, at: Point) -> Point {
        Point::new(at.x, self.squares.height as i32 - 1 - at.y)
    }
}

/// Paints one square. Few terminals draw an enclosing mark well, so if a square is two characters
/// wide, the second shows the piece's shape instead. Otherwise a die is in reverse video, and a
/// pawn is underlined.
fn paint_square(layer: &mut Layer, at: Point, square: &Square, coloring: Coloring, is_wide: bool) {
    let Some(paper) = layer.grid.get(at).map(|cell| cell.bg) else { return };
    let mark = square.mark.filter(|mark| mark.role != Role::Rule && square.label.is_none());
    let ink = match mark {
        Some(_) => color_of(square, coloring),
        None if square.label.is_none() && square.arms != Arms::default() => RULE,
        None => EDGE,
    };
    let spelling = text::spell(square, Style::Unicode);
    let shape = SHAPES.into_iter().find(|&(around, _)| spelling.ends_with(around));
    let symbol = shape.map_or(spelling.as_str(), |(around, _)| spelling.trim_end_matches(around));
    let symbol: String = symbol.chars().map(|letter| common_form(letter, square)).collect();
    let cell = Cell::new(Glyph::new(&symbol), ink, paper);
    let cell = match shape.map(|(_, shape)| shape) {
        Some(shape) if is_wide => {
            layer.sprites.push(sprite(layer, Cell::new(shape, ink, Color::CLEAR), at, 1.0));
            cell
        }
        Some('■') => cell.with_colors(paper, ink),
        Some('◆') => cell.with_style(runegrid::Style::UNDERLINE),
        _ => cell,
    };
    layer.grid.set(at, cell);
}

/// A character that terminals' fonts have, in place of one that most of them lack.
fn common_form(letter: char, square: &Square) -> char {
    match letter {
        '⸸' => '†',
        '↊' => 'Ƨ',
        '↋' => 'Ɛ',
        // These are chessmen that have been turned.
        '\u{1FA00}'..='\u{1FA6F}' => square.mark.map_or(letter, |mark| mark.glyph),
        _ => letter,
    }
}

/// A sprite on a cell. `across` is the horizontal position of its middle, from 0 at the cell's left
/// edge to 1 at its right.
fn sprite(layer: &Layer, cell: Cell, at: Point, across: f32) -> Sprite {
    let Size { width, height } = layer.lattice.cell();
    Sprite::new(cell, [(at.x as f32 + across) * width as f32, (at.y as f32 + 0.5) * height as f32])
}
