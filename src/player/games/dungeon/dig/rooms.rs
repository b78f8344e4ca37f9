//! Walled rooms: furnished ones from plans, and plain ones of any size.

use runegrid::{Point, Rect, Size};

use super::{Dig, Spot};
use crate::games::dungeon::geometry::{BOUNDS, grown};
use crate::games::dungeon::tables::{Plan, Row, Terrain};

/// The characters of a plan that mark a spot, each with the terrain beneath it.
const SPOTS: [(char, Spot, &str); 5] = [
    ('@', Spot::Hero, "carpet"),
    ('$', Spot::Item, "smooth floor"),
    ('&', Spot::Guard, "smooth floor"),
    ('z', Spot::Guard, "cave floor"),
    ('♀', Spot::Amulet, "carpet"),
];

/// What plain rooms have along their walls.
const CLUTTER: [&str; 7] = ["barrel", "barrel", "cabinet", "statue", "bones", "rubble", "table"];

/// The marks of a plan, from its top left corner.
pub(super) struct RoomPlan(Vec<(Point, char)>);

impl RoomPlan {
    pub(super) fn of(plan: &Plan) -> Self {
        let rows = (0..).zip(plan.plan.lines());
        let marks = rows.flat_map(|(y, row)| {
            (0..).zip(row.chars()).map(move |(x, mark)| (Point::new(x, y), mark))
        });
        Self(marks.filter(|&(_, mark)| mark != ' ').collect())
    }

    pub(super) fn size(&self) -> Size {
        let extent = |&(at, _): &(Point, char)| Size::new(at.x as u32 + 1, at.y as u32 + 1);
        self.0.iter().map(extent).fold(Size::default(), Size::max)
    }

    fn transpose(&mut self) {
        self.0.iter_mut().for_each(|(at, _)| *at = Point::new(at.y, at.x));
    }
}

impl Dig {
    /// The room in which every game of the first edition began.
    pub(super) fn gate_hall(&mut self) {
        let sketch = RoomPlan::of(&Plan::named("gate hall"));
        let site = BOUNDS.centered(sketch.size());
        self.sites.push(site);
        self.build(&sketch, site);
    }

    pub(super) fn furnished_room(&mut self, plan: &Plan) {
        let mut sketch = RoomPlan::of(plan);
        if self.dice.percent(30) {
            sketch.transpose();
        }
        if let Some(site) = self.claim(sketch.size()) {
            self.build(&sketch, site);
        }
    }

    fn build(&mut self, sketch: &RoomPlan, site: Rect) {
        let (flips_x, flips_y) = (self.dice.percent(50), self.dice.percent(50));
        self.build_flipped(sketch, site, flips_x, flips_y);
    }

    pub(super) fn build_flipped(
        &mut self,
        sketch: &RoomPlan,
        site: Rect,
        flips_x: bool,
        flips_y: bool,
    ) {
        for &(at, mark) in &sketch.0 {
            let at = Point::new(
                if flips_x { site.right() - 1 - at.x } else { site.x + at.x },
                if flips_y { site.bottom() - 1 - at.y } else { site.y + at.y },
            );
            self.level.terrain[at] = match SPOTS.iter().find(|spot| spot.0 == mark) {
                Some(&(_, spot, ground)) => {
                    self.spots.push((at, spot));
                    Terrain::named(ground)
                }
                None => Terrain::marked(mark).expect("plans use the marks of terrain"),
            };
        }
    }

    pub(super) fn plain_room(&mut self) {
        let size = self.random_size(Size::new(7, 6), Size::new(12, 9));
        let Some(site) = self.claim(size) else { return };
        let (wall, floor) = (Terrain::named("wall"), Terrain::named("smooth floor"));
        let (inside, middle) = (grown(site, -1), grown(site, -2));
        for at in site.points() {
            let is_cluttered = !middle.contains(at) && self.dice.percent(14);
            self.level.terrain[at] = match (inside.contains(at), is_cluttered) {
                (false, _) => wall,
                (true, false) => floor,
                (true, true) => self.dice.pick(CLUTTER).map_or(floor, Terrain::named),
            };
        }
        if self.dice.percent(65) {
            self.level.terrain[self.dice.point_in(middle)] = Terrain::named("sunstone lamp");
        }
    }
}
