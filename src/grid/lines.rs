//! Box-drawing characters, understood as arms that reach from a cell's middle to its sides.

use std::sync::LazyLock;

use super::{Grid, Pen, Point, Rect};

/// How one arm is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Stroke {
    /// `─`
    Light,
    /// `━`
    Heavy,
    /// `═`
    Double,
}

/// The arms of a box-drawing character: up, right, down, left.
///
/// ```
/// use runegrid::grid::Arms;
/// use runegrid::Stroke;
///
/// let double = Some(Stroke::Double);
/// assert_eq!(Arms([None, double, double, None]).to_char(), Some('╔'));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Arms(pub [Option<Stroke>; 4]);

/// In the data file, each character is followed by a letter for each of its four arms: `l` (light),
/// `h` (heavy), `d` (double) or a dot for none. Plain characters come before their dashed and
/// rounded variants, so a search by arms finds the plain one.
static TABLE: LazyLock<Vec<(char, Arms)>> = LazyLock::new(|| {
    let stroke = |letter| match letter {
        'l' => Some(Stroke::Light),
        'h' => Some(Stroke::Heavy),
        'd' => Some(Stroke::Double),
        _ => None,
    };
    let table = include_str!("../../data/box-drawing.txt");
    let letters: Vec<char> = table.chars().filter(|letter| !letter.is_whitespace()).collect();
    let entries = letters.as_chunks::<5>().0.iter();
    entries
        .map(|&[character, arms @ ..]| (character, Arms(arms.map(stroke))))
        .filter(|(_, arms)| *arms != Arms::default())
        .collect()
});

impl Arms {
    /// The arms of a character, if it has any.
    pub fn of(character: char) -> Option<Self> {
        TABLE.binary_search_by_key(&character, |entry| entry.0).ok().map(|index| TABLE[index].1)
    }

    /// The character with these arms, if Unicode has one.
    pub fn to_char(self) -> Option<char> {
        TABLE.iter().find(|entry| entry.1 == self).map(|entry| entry.0)
    }
}

/// The step to the cell that each arm points at.
const SIDES: [Point; 4] =
    [Point::new(0, -1), Point::new(1, 0), Point::new(0, 1), Point::new(-1, 0)];

impl Grid {
    /// Draws a box along the inside of an area's edge, joined to the lines that it meets.
    ///
    /// ```
    /// use runegrid::{Color, Grid, Pen, Size, Stroke};
    ///
    /// let (mut grid, pen) = (Grid::new(Size::new(5, 3)), Pen::text(Color::WHITE));
    /// grid.frame(grid.bounds(), Stroke::Double, pen);
    /// grid.line((2, 0), (2, 2), Stroke::Light, pen);
    /// assert_eq!(grid.to_text(), "╔═╤═╗\n║ │ ║\n╚═╧═╝\n");
    /// ```
    pub fn frame(&mut self, area: Rect, stroke: Stroke, pen: Pen) {
        let shown = area.intersection(self.bounds());
        for y in shown.rows() {
            let (top, bottom) = (y == area.y, y == area.bottom() - 1);
            let level = top || bottom;
            // Between the top and the bottom, only the two sides are on the edge.
            let step = if level { 1 } else { (shown.width as usize - 1).max(1) };
            for x in shown.columns().step_by(step) {
                let (left, right) = (x == area.x, x == area.right() - 1);
                let upright = left || right;
                let arms = [upright && !top, level && !right, upright && !bottom, level && !left];
                if arms.contains(&true) {
                    self.join(Point::new(x, y), arms, stroke, pen);
                }
            }
        }
    }

    /// Draws a line from `from` to `to`, first horizontally and then vertically. It joins the lines
    /// that it meets.
    pub fn line(&mut self, from: impl Into<Point>, to: impl Into<Point>, stroke: Stroke, pen: Pen) {
        let (from, to) = (from.into(), to.into());
        let corner = Point::new(to.x, from.y);
        let legs = [from, to]
            .map(|end| Rect::new(end.x, end.y, 1, 1).union(Rect::new(corner.x, corner.y, 1, 1)));
        for at in legs.map(|leg| leg.intersection(self.bounds())).into_iter().flat_map(Rect::points)
        {
            let arms = SIDES
                .map(|side| legs.iter().any(|leg| leg.contains(at) && leg.contains(at + side)));
            if arms.contains(&true) {
                self.join(at, arms, stroke, pen);
            }
        }
    }

    fn arms_at(&self, at: Point) -> Option<[Option<Stroke>; 4]> {
        Some(self.get(at)?.glyph.as_char().and_then(Arms::of).unwrap_or_default().0)
    }

    fn join(&mut self, at: Point, added: [bool; 4], stroke: Stroke, pen: Pen) {
        // The end of a line is drawn across its whole cell, so it has a spare arm. An existing arm
        // is therefore kept only if it connects to the neighbouring cell.
        let old = self.arms_at(at).unwrap_or_default();
        let leads_on = |side: usize| {
            self.arms_at(at + SIDES[side]).is_some_and(|next| next[(side + 2) % 4].is_some())
        };
        let mut arms: [_; 4] = std::array::from_fn(|side| {
            if added[side] { Some(stroke) } else { old[side].filter(|_| leads_on(side)) }
        });
        if arms.iter().flatten().count() == 1 {
            arms = std::array::from_fn(|side| arms[side].or(arms[(side + 2) % 4]));
        }
        // Unicode lacks some mixtures of strokes. In that case the new stroke is tried on both arms
        // of its own axis, and then on all arms.
        let along = std::array::from_fn(|side| {
            arms[side].map(|own| if added[(side + 2) % 4] { stroke } else { own })
        });
        let choices = [arms, along, arms.map(|arm| arm.and(Some(stroke)))];
        if let Some(character) = choices.into_iter().find_map(|arms| Arms(arms).to_char()) {
            self.overwrite(at, pen.cell(character));
        }
    }
}
