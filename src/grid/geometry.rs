//! Points, sizes and rectangles, counted in cells or in pixels, with y growing downwards.

use std::fmt;
use std::ops::{Add, Range, Sub};
use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// A position, or a step between two.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Point {
    /// The distance to the right.
    pub x: i32,
    /// The distance downwards.
    pub y: i32,
}

impl Point {
    /// The point `x` to the right and `y` down.
    #[inline]
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }
}

impl From<(i32, i32)> for Point {
    #[inline]
    fn from((x, y): (i32, i32)) -> Self {
        Self { x, y }
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, step: Self) -> Self {
        Self::new(self.x.saturating_add(step.x), self.y.saturating_add(step.y))
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, step: Self) -> Self {
        Self::new(self.x.saturating_sub(step.x), self.y.saturating_sub(step.y))
    }
}

/// A width and a height. It is written `80x25`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// The horizontal extent.
    pub width: u32,
    /// The vertical extent.
    pub height: u32,
}

impl Size {
    /// A size of `width` by `height`.
    #[inline]
    pub const fn new(width: u32, height: u32) -> Self {
        Self { width, height }
    }

    /// Width times height.
    #[inline]
    pub const fn area(self) -> usize {
        (self.width as usize).saturating_mul(self.height as usize)
    }

    /// The size of this many cells of size `cell`.
    pub const fn times(self, cell: Self) -> Self {
        Self::new(self.width.saturating_mul(cell.width), self.height.saturating_mul(cell.height))
    }

    /// How many whole cells of size `cell` fit across and down.
    pub fn holds(self, cell: Self) -> Self {
        Self::new(self.width / cell.width.max(1), self.height / cell.height.max(1))
    }

    /// The smaller width and the smaller height.
    pub fn min(self, other: Self) -> Self {
        Self::new(self.width.min(other.width), self.height.min(other.height))
    }

    /// The larger width and the larger height.
    pub fn max(self, other: Self) -> Self {
        Self::new(self.width.max(other.width), self.height.max(other.height))
    }

    /// Whether this is no wider and no taller than `room`.
    pub const fn fits_in(self, room: Self) -> bool {
        self.width <= room.width && self.height <= room.height
    }

    /// Where a point lies in a row-major array of this size, if it is inside.
    #[inline]
    pub fn index_of(self, at: Point) -> Option<usize> {
        let (x, y) = (u32::try_from(at.x).ok()?, u32::try_from(at.y).ok()?);
        (x < self.width && y < self.height).then(|| y as usize * self.width as usize + x as usize)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// Text that is not a size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("write a size as WIDTHxHEIGHT, such as 80x25")]
pub struct ParseSizeError;

impl FromStr for Size {
    type Err = ParseSizeError;

    fn from_str(text: &str) -> Result<Self, ParseSizeError> {
        let (width, height) = text.split_once(['x', 'X', '×']).ok_or(ParseSizeError)?;
        let number = |text: &str| text.trim().parse().map_err(|_| ParseSizeError);
        Ok(Self::new(number(width)?, number(height)?))
    }
}

/// An axis-aligned rectangle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    /// The left edge.
    pub x: i32,
    /// The top edge.
    pub y: i32,
    /// The horizontal extent.
    pub width: u32,
    /// The vertical extent.
    pub height: u32,
}

impl Rect {
    /// A rectangle from its top left corner and its extent.
    #[inline]
    pub const fn new(x: i32, y: i32, width: u32, height: u32) -> Self {
        Self { x, y, width, height }
    }

    /// A rectangle of `size` with its top left corner at `origin`.
    #[inline]
    pub const fn at(origin: Point, size: Size) -> Self {
        Self::new(origin.x, origin.y, size.width, size.height)
    }

    /// The rectangle that covers these columns and rows.
    #[inline]
    pub fn spanning(columns: Range<i32>, rows: Range<i32>) -> Self {
        let length = |range: &Range<i32>| range.end.max(range.start).abs_diff(range.start);
        Self::new(columns.start, rows.start, length(&columns), length(&rows))
    }

    /// The top left corner.
    #[inline]
    pub const fn origin(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// Width and height.
    #[inline]
    pub const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column past the right edge.
    #[inline]
    pub const fn right(self) -> i32 {
        self.x.saturating_add_unsigned(self.width)
    }

    /// The first row past the bottom edge.
    #[inline]
    pub const fn bottom(self) -> i32 {
        self.y.saturating_add_unsigned(self.height)
    }

    /// Every x inside.
    #[inline]
    pub const fn columns(self) -> Range<i32> {
        self.x..self.right()
    }

    /// Every y inside.
    #[inline]
    pub const fn rows(self) -> Range<i32> {
        self.y..self.bottom()
    }

    /// Every point inside, row after row.
    pub fn points(self) -> impl Iterator<Item = Point> {
        self.rows().flat_map(move |y| self.columns().map(move |x| Point::new(x, y)))
    }

    /// Whether nothing is inside.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.width == 0 || self.height == 0
    }

    /// Whether a point is inside.
    #[inline]
    pub fn contains(self, point: Point) -> bool {
        self.columns().contains(&point.x) && self.rows().contains(&point.y)
    }

    /// The area that both rectangles cover, or the default rectangle if they do not overlap.
    #[inline]
    pub fn intersection(self, other: Self) -> Self {
        let shared = Self::spanning(
            self.x.max(other.x)..self.right().min(other.right()),
            self.y.max(other.y)..self.bottom().min(other.bottom()),
        );
        if shared.is_empty() { Self::default() } else { shared }
    }

    /// The smallest rectangle that contains both. An empty rectangle is ignored.
    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => Self::spanning(
                self.x.min(other.x)..self.right().max(other.right()),
                self.y.min(other.y)..self.bottom().max(other.bottom()),
            ),
        }
    }

    /// The same rectangle, moved by a step.
    pub fn translated(self, step: Point) -> Self {
        Self::at(self.origin() + step, self.size())
    }

    /// The point in its middle.
    pub fn center(self) -> Point {
        self.centered(Size::default()).origin()
    }

    /// What is left inside a margin: `margin.width` on the left and right, and `margin.height` at
    /// the top and bottom.
    pub fn inset(self, margin: Size) -> Self {
        let inner = self.split_left(margin.width).1.split_right(margin.width).1;
        inner.split_top(margin.height).1.split_bottom(margin.height).1
    }

    /// Cuts a strip off the left, and returns the strip and the rest. The strip is never wider than
    /// the rectangle.
    ///
    /// ```
    /// use runegrid::Rect;
    ///
    /// let (sidebar, map) = Rect::new(0, 0, 80, 25).split_left(20);
    /// assert_eq!((sidebar, map), (Rect::new(0, 0, 20, 25), Rect::new(20, 0, 60, 25)));
    /// ```
    pub fn split_left(self, width: u32) -> (Self, Self) {
        let strip = Self { width: width.min(self.width), ..self };
        (strip, Self { x: strip.right(), width: self.width - strip.width, ..self })
    }

    /// Cuts a strip off the right, and returns it and the rest.
    pub fn split_right(self, width: u32) -> (Self, Self) {
        let (rest, strip) = self.split_left(self.width.saturating_sub(width));
        (strip, rest)
    }

    /// Cuts a strip off the top, and returns it and the rest.
    pub fn split_top(self, height: u32) -> (Self, Self) {
        let strip = Self { height: height.min(self.height), ..self };
        (strip, Self { y: strip.bottom(), height: self.height - strip.height, ..self })
    }

    /// Cuts a strip off the bottom, and returns it and the rest.
    pub fn split_bottom(self, height: u32) -> (Self, Self) {
        let (rest, strip) = self.split_top(self.height.saturating_sub(height));
        (strip, rest)
    }

    /// The same rectangle, moved as little as it takes to lie inside `room`. If it is too large,
    /// its top left corner stays inside.
    pub fn kept_inside(self, room: Self) -> Self {
        let x = self.x.min(room.right().saturating_sub_unsigned(self.width)).max(room.x);
        let y = self.y.min(room.bottom().saturating_sub_unsigned(self.height)).max(room.y);
        Self { x, y, ..self }
    }

    /// A rectangle of `size` in the middle of this one.
    pub fn centered(self, size: Size) -> Self {
        let margin = |room: u32, length: u32| ((i64::from(room) - i64::from(length)) / 2) as i32;
        let step = Point::new(margin(self.width, size.width), margin(self.height, size.height));
        Self::at(self.origin() + step, size)
    }
}

impl From<Size> for Rect {
    #[inline]
    fn from(size: Size) -> Self {
        Self::at(Point::default(), size)
    }
}
