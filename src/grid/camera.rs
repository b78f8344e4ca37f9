//! Which part of a large world a small screen shows.

use serde::{Deserialize, Serialize};

use super::{Point, Rect, Size};

/// How the view follows its focus, such as the hero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scrolling {
    /// The view moves with every step, to keep the focus in the middle.
    #[default]
    Follow,
    /// The view jumps by a third of its size when the focus leaves the middle third on either axis.
    Flip,
}

impl Scrolling {
    /// Moves a view so that it shows `focus`. It stays inside the world, or is centred on a world
    /// that is smaller. The units may be cells or pixels.
    ///
    /// ```
    /// use runegrid::{Point, Rect, Scrolling, Size};
    ///
    /// let (view, world) = (Rect::new(0, 0, 30, 9), Size::new(100, 9));
    /// assert_eq!(Scrolling::Follow.scroll(view, Point::new(19, 4), world).x, 4);
    /// assert_eq!(Scrolling::Flip.scroll(view, Point::new(19, 4), world).x, 0);
    /// assert_eq!(Scrolling::Flip.scroll(view, Point::new(20, 4), world).x, 10);
    /// ```
    pub fn scroll(self, view: Rect, focus: Point, world: Size) -> Rect {
        let x =
            self.scroll_along(view.x.into(), view.width.into(), focus.x.into(), world.width.into());
        let y = self.scroll_along(
            view.y.into(),
            view.height.into(),
            focus.y.into(),
            world.height.into(),
        );
        Rect { x: x as i32, y: y as i32, ..view }
    }

    fn scroll_along(self, start: i64, shown: i64, focus: i64, whole: i64) -> i64 {
        if shown >= whole {
            return (whole - shown) / 2;
        }
        let third = shown / 3;
        let start = match self {
            Self::Flip if third > 0 => {
                let flips = |beyond: i64| (beyond.max(0) + third - 1) / third * third;
                start + flips(focus + 1 - (start + shown - third)) - flips(start + third - focus)
            }
            _ => focus - shown / 2,
        };
        start.clamp(0, whole - shown)
    }
}
