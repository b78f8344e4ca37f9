//! Where a game begins: one of several halls, which opens on a lush cave.

use runegrid::{Point, Rect, Size};

use super::rooms::RoomPlan;
use super::{Dig, Spot};
use crate::games::dungeon::geometry::{BOUNDS, moves, square};
use crate::games::dungeon::tables::{Plan, Row, Shape, Terrain};

const CAVE: Size = Size::new(22, 22);
/// The number of columns of the cave that stay dry.
const MOUTH: u32 = 5;
/// The chance in percent that a cell of the cave's floor has something growing on it.
const GROWTH: i32 = 17;
const SLEEPERS: usize = 2;
/// Sleeping monsters start farther than this from the hero.
const SLEEPER_DISTANCE: i32 = 5;

impl Dig {
    pub(super) fn entrance(&mut self) {
        let plan = self.dice.pick(Plan::all().filter(|plan| plan.is_entrance));
        let hall = RoomPlan::of(&plan.expect("the table has entrances"));
        // A plan has its opening halfway down its right side. Mirrored, it opens to the left.
        let is_mirrored = self.dice.percent(50);
        let (middle, side) = (BOUNDS.center(), if is_mirrored { -1 } else { 1 });
        let beside = |size: Size, side: i32, shift: i32| {
            let x = if side < 0 { middle.x + 1 - size.width as i32 } else { middle.x };
            Rect::at(Point::new(x, middle.y - size.height as i32 / 2 + shift), size)
        };
        let hall_site = beside(hall.size(), -side, 0);
        let cave_site = beside(CAVE, side, self.dice.roll(-2, 2));
        self.sites.push(hall_site.union(cave_site));

        let mut hollow = self.blob(cave_site);
        hollow.extend((1..8).flat_map(|step| square(middle + Point::new(side * step, 0), 2)));
        hollow.retain(|&at| !hall_site.contains(at));
        hollow.sort_unstable();
        hollow.dedup();
        // The pool keeps away from the hall.
        let (_, far_part) = match is_mirrored {
            true => cave_site.split_right(MOUTH),
            false => cave_site.split_left(MOUTH),
        };
        self.hollow_out(&hollow, far_part, GROWTH);
        let flips_y = self.dice.percent(50);
        self.build_flipped(&hall, hall_site, is_mirrored, flips_y);

        // The cave's mouth is kept clear, and has a light.
        for at in (1..3).map(|step| middle + Point::new(side * step, 0)) {
            self.level.terrain[at] = Terrain::named("moss");
        }
        self.level.terrain[middle + Point::new(3 * side, 2)] = Terrain::named("tower-cap");

        hollow.retain(|&at| {
            self.level.shape(at) == Shape::Floor && moves(at, middle) > SLEEPER_DISTANCE
        });
        for _ in 0..SLEEPERS {
            if let Some(index) = self.dice.pick(0..hollow.len()) {
                self.spots.push((hollow.swap_remove(index), Spot::Guard));
            }
        }
    }
}
