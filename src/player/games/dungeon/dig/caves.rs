//! Natural caves, with their pools, fungi and veins.

use runegrid::{Point, Rect, Size};

use super::Dig;
use crate::games::dungeon::geometry::{LevelArray, grown, neighbours, square};
use crate::games::dungeon::tables::{Row, Shape, Terrain};

const GROWTH: i32 = 9;

impl Dig {
    pub(super) fn cave(&mut self) {
        let size = self.random_size(Size::new(16, 11), Size::new(25, 17));
        let smallest = Size::new(10, 9);
        let Some(site) = self.claim(size).or_else(|| self.claim(smallest)) else { return };
        let hollow = self.blob(site);
        self.hollow_out(&hollow, site, GROWTH);
    }

    /// Makes some cells a cave, with a pool in `site`. `growth` is the chance in percent
    /// that something grows on each.
    pub(super) fn hollow_out(&mut self, hollow: &[Point], site: Rect, growth: i32) {
        let floor = Terrain::named("cave floor");
        for &at in hollow {
            self.level.terrain[at] = floor;
        }
        self.pool(site);
        for &at in hollow {
            if self.level.terrain[at] == floor && self.dice.percent(growth) {
                self.scatter(at);
            }
            if let Some(face) =
                neighbours(at).take(4).find(|&it| self.level.shape(it) == Shape::Rock)
            {
                match self.dice.roll(1, 100) {
                    1..=3 => self.level.terrain[face] = Terrain::named("gold vein"),
                    4..=6 => self.level.terrain[face] = Terrain::named("crystal cluster"),
                    _ => {}
                }
            }
        }
    }

    /// A ragged oval: noise that thins towards the edge, smoothed by majority.
    pub(super) fn blob(&mut self, area: Rect) -> Vec<Point> {
        let (width, height) = (area.width as i32, area.height as i32);
        let mut is_in = LevelArray::filled(false);
        for at in area.points() {
            let across = 100 * (2 * (at.x - area.x) + 1 - width) / width;
            let down = 100 * (2 * (at.y - area.y) + 1 - height) / height;
            is_in[at] = self.dice.percent(92 - (across * across + down * down) / 190);
        }
        for _ in 0..2 {
            let before = is_in.clone();
            for at in area.points() {
                is_in[at] = square(at, 1).filter(|&near| before[near]).count() >= 5;
            }
        }
        area.points().filter(|&at| is_in[at]).collect()
    }

    fn pool(&mut self, site: Rect) {
        let Some(&(middle, rim)) = self.dice.pick(&self.theme.pools) else { return };
        let size = Size::new(site.width / 2, site.height / 2);
        let corner = self.dice.point_in(grown(site.centered(size), 1).intersection(site));
        let corner = Point::new((corner.x + site.x) / 2, (corner.y + site.y) / 2);
        let pool = self.blob(Rect::at(corner, size));
        for at in pool.iter().flat_map(|&at| neighbours(at).take(4)) {
            if self.level.shape(at) == Shape::Floor {
                self.level.terrain[at] = rim;
            }
        }
        for at in pool {
            self.level.terrain[at] = middle;
        }
    }

    /// Places one of the depth theme's plants, with moss around it if it glows.
    fn scatter(&mut self, at: Point) {
        let Some(&growth) = self.dice.pick(&self.theme.growth) else { return };
        self.level.terrain[at] = growth;
        let (floor, moss) = (Terrain::named("cave floor"), Terrain::named("moss"));
        for near in neighbours(at).filter(|_| growth.glow.is_some()) {
            if self.level.terrain[near] == floor && self.dice.percent(75) {
                self.level.terrain[near] = moss;
            }
        }
    }
}
