//! Following the hero, and keeping the aiming cursor in view.

use runegrid::{Lattice, Point, Rect, Scrolling, Size};

use super::placement::Pane;
use crate::host::game_screen::GameScreen;

/// The cells that stay in view around the aiming cursor, where there is room.
const AIM_MARGIN: u32 = 3;

#[derive(Default)]
pub struct Camera {
    /// The pixel of the level that is at the viewport's top left corner.
    corner: Point,
    hero: Option<Point>,
    /// The `@` to follow until the cursor has shown which one is the hero.
    guess: Option<Point>,
    has_seen_hero: bool,
    /// Where the last screen had an `@`.
    people: Vec<Point>,
}

impl Camera {
    /// The cell of the hero, if that is known.
    pub fn hero(&self) -> Option<Point> {
        self.hero
    }

    /// Finds the hero on a new screen. If the map has not changed, the hero has not moved, since
    /// aiming moves only the cursor.
    pub fn track(&mut self, game: &GameScreen, map: Rect, has_map_changed: bool) {
        let is_person = |at: &Point| game.is_map(*at) && game.symbol(*at) == '@';
        let (stayed, pointed) = (self.hero.filter(is_person), game.map_cursor().filter(is_person));
        let people = Vec::from_iter(map.points().filter(is_person));
        // NetHack's hero may have changed shape since they were last seen.
        let may_be_another = game.knows_monsters() && self.has_seen_hero;
        let only = people.first().copied().filter(|_| people.len() == 1 && !may_be_another);
        let only = only.or_else(|| self.moved_hero(&people));
        let hidden = self.hero.filter(|&at| !game.is_map(at));
        self.hero = stayed.filter(|_| !has_map_changed).or(pointed).or(stayed).or(only).or(hidden);
        self.has_seen_hero |= self.hero.is_some();
        self.guess = people.first().copied().filter(|_| !self.has_seen_hero);
        self.people = people;
    }

    /// Where the hero has gone, if theirs is the only `@` that has moved. This finds them after a
    /// step that ends with the cursor at a message.
    fn moved_hero(&self, people: &[Point]) -> Option<Point> {
        // Both lists are in the order of the screen's cells.
        let missing = |from: &[Point], among: &[Point]| {
            let is_missing =
                |at: &Point| among.binary_search_by_key(&(at.y, at.x), |it| (it.y, it.x)).is_err();
            Vec::from_iter(from.iter().copied().filter(is_missing))
        };
        match (&missing(&self.people, people)[..], &missing(people, &self.people)[..]) {
            (&[left], &[reached]) if Some(left) == self.hero => Some(reached),
            _ => None,
        }
    }

    /// Scrolls the map's cells in a viewport.
    pub fn pane(
        &mut self,
        map: Rect,
        cell: Size,
        viewport: Rect,
        cursor: Option<Point>,
        scrolling: Scrolling,
    ) -> Pane {
        let (level, lattice) = (map.size().times(cell), Lattice::new(Point::default(), cell));
        let pixels = |at: Point| lattice.pixels(Rect::at(at - map.origin(), Size::new(1, 1)));
        let mut view = Rect::at(self.corner, viewport.size());
        if let Some(hero) = self.hero.or(self.guess) {
            view = scrolling.scroll(view, pixels(hero).center(), level);
        }
        if let Some(cursor) = cursor {
            let around =
                Size::new(2 * AIM_MARGIN + 1, 2 * AIM_MARGIN + 1).times(cell).min(view.size());
            let wanted = pixels(cursor).centered(around);
            view = view.translated(wanted.origin() - wanted.kept_inside(view).origin());
        }
        // Following the view's own centre clamps it to the level, or centres a level that is
        // smaller.
        self.corner = Scrolling::Follow.scroll(view, view.center(), level).origin();
        let whole = Pane::at(viewport.origin() - self.corner, map, cell);
        Pane { clip: viewport, ..whole }
    }
}
