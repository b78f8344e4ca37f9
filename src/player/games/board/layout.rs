//! From a table of pieces to a diagram: its size, its margins and its labels.

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;
use runegrid::{Point, Size};
use serde::{Deserialize, Serialize};

use super::diagram::Diagram;
use super::piece::Piece;
use super::shapes;

/// The limit on the total area of the pieces, in square inches. It bounds the time that a layout
/// takes.
const MAX_AREA: f64 = 1e6;

#[derive(Clone, Copy, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
pub enum Reorient {
    #[default]
    None,
    All,
    Symbols,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum, Serialize, Deserialize)]
pub enum Annotate {
    #[default]
    None,
    Algebraic,
    Cartesian,
}

#[derive(Clone, Default, clap::Args, Serialize, Deserialize)]
pub struct Layout {
    /// What is turned upright: whole pieces, or only their symbols
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub reorient: Reorient,
    /// Label the columns and rows
    #[arg(long, value_enum, ignore_case = true, default_value_t)]
    pub annotate: Annotate,
    /// Inches from one label to the next [default: the game's scale, or 1]
    #[arg(long, value_name = "N", value_parser = scale)]
    pub annotation_scale: Option<f64>,
    /// The columns to label, such as 1,2,5 [default: all]
    #[arg(long, value_name = "LIST", value_parser = breaks)]
    xbreaks: Option<Breaks>,
    /// The rows to label [default: all]
    #[arg(long, value_name = "LIST", value_parser = breaks)]
    ybreaks: Option<Breaks>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Breaks(Vec<u16>);

fn breaks(list: &str) -> Result<Breaks, std::num::ParseIntError> {
    let numbers = list.split([',', ' ']).filter(|number| !number.is_empty());
    numbers.map(str::parse).collect::<Result<_, _>>().map(Breaks)
}

fn scale(text: &str) -> Result<f64> {
    let scale = text.parse().ok().filter(|scale| (0.1..=100.0).contains(scale));
    scale.context("a scale is a number from 0.1 to 100")
}

impl Layout {
    /// Checks a layout that comes from a save.
    pub fn check(&self) -> Result<()> {
        self.annotation_scale.iter().try_for_each(|inches| scale(&inches.to_string()).map(drop))
    }

    /// Lays out the pieces. `scale` is the game's own, which spaces the labels unless
    /// `--annotation-scale` is given.
    pub fn diagram(&self, pieces: &[Piece], scale: f64) -> Result<Diagram> {
        if pieces.is_empty() {
            return Ok(Diagram::default());
        }
        let pieces: Vec<_> = pieces.iter().map(|&piece| self.oriented(piece)).collect();
        let area: f64 = pieces.iter().map(|piece| 4.0 * piece.reach()[0] * piece.reach()[1]).sum();
        ensure!(
            area <= MAX_AREA,
            "the pieces cover more than the limit of {MAX_AREA} square inches"
        );
        let span = |axis: usize| {
            pieces.iter().fold((f64::MAX, f64::MIN), |(low, high), piece| {
                let (middle, reach) = ([piece.at.x, piece.at.y][axis], piece.reach()[axis]);
                (low.min(middle - reach), high.max(middle + reach))
            })
        };
        let ((left, right), (bottom, top)) = (span(0), span(1));
        let margin = match self.annotate {
            Annotate::None => [0.0, 0.0],
            _ => [if top >= 10.0 { 1.0 } else { 0.5 }, 0.5],
        };
        let shift = [(margin[0] - left).max(0.0), (margin[1] - bottom).max(0.0)];
        let square = |x: f64, y: f64| Point::new(squares(x + shift[0]), squares(y + shift[1]));
        let last = square(right, top);
        let mut diagram = Diagram::new(Size::new(last.x as u32 + 1, last.y as u32 + 1), shift);
        for piece in pieces {
            let angle = if self.reorient == Reorient::None { piece.angle } else { 0.0 };
            shapes::draw(&mut diagram, piece, square(piece.at.x, piece.at.y), angle).with_context(
                || format!("the {} at ({}, {})", piece.piece_side(), piece.at.x, piece.at.y),
            )?;
        }
        self.label(&mut diagram, [right, top], self.annotation_scale.unwrap_or(scale));
        Ok(diagram)
    }

    pub fn oriented(&self, piece: Piece) -> Piece {
        let angle = if self.reorient == Reorient::All { 0.0 } else { piece.angle };
        Piece { angle, ..piece }.normalised()
    }

    fn label(&self, diagram: &mut Diagram, ends: [f64; 2], scale: f64) {
        let columns = match self.annotate {
            Annotate::None => return,
            Annotate::Algebraic => 'a'..='z',
            Annotate::Cartesian => '1'..='9',
        };
        let shift = diagram.shift;
        let places = |axis: usize, breaks: &Option<Breaks>| -> Vec<(u16, i32)> {
            (1..=u16::MAX)
                .take_while(|&number| f64::from(number) * scale <= ends[axis])
                .filter(|number| breaks.as_ref().is_none_or(|breaks| breaks.0.contains(number)))
                .map(|number| (number, squares(f64::from(number) * scale + shift[axis])))
                .collect()
        };
        let mut write = |x, y, label: Option<char>| {
            if let Some(square) = diagram.get_mut(Point::new(x, y)) {
                square.label = label.or(square.label);
            }
        };
        for (number, x) in places(0, &self.xbreaks) {
            write(x, 0, columns.clone().nth(usize::from(number) - 1));
        }
        for (number, y) in places(1, &self.ybreaks) {
            (0..).zip(number.to_string().chars()).for_each(|(x, digit)| write(x, y, Some(digit)));
        }
    }
}

fn squares(inches: f64) -> i32 {
    (2.0 * inches + 1e-9).floor() as i32
}
