//! One level: its ground, what lies and lives on it, and how much of it the hero knows.

use runegrid::{Point, Rect};
use serde::{Deserialize, Serialize};

use super::{Item, Monster};
use crate::games::dungeon::geometry::{BOUNDS, LevelArray, neighbours, rays, spread};
use crate::games::dungeon::sight::field_of_view;
use crate::games::dungeon::tables::{Kind, Row, Shape, Terrain};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Knowledge {
    Unknown,
    /// The ground is known, but not what lies on it.
    Mapped,
    Seen,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Level {
    pub depth: i32,
    /// Its outermost cells are always rock.
    pub terrain: LevelArray<Kind<Terrain>>,
    /// The cells that glowing terrain lights well enough to be seen.
    pub is_lit: LevelArray<bool>,
    pub known: LevelArray<Knowledge>,
    pub items: Vec<(Point, Item)>,
    /// Dead monsters stay in the list until the turn ends, so that indices remain valid during it.
    pub monsters: Vec<Monster>,
}

impl Level {
    pub fn solid(depth: i32) -> Self {
        Self {
            depth,
            terrain: LevelArray::filled(Terrain::named("rock")),
            is_lit: LevelArray::filled(false),
            known: LevelArray::filled(Knowledge::Unknown),
            items: Vec::new(),
            monsters: Vec::new(),
        }
    }

    pub fn shape(&self, at: Point) -> Shape {
        self.terrain[at].shape
    }

    pub fn find(&self, shape: Shape) -> Option<Point> {
        BOUNDS.points().find(|&at| self.shape(at) == shape)
    }

    pub fn monster_index(&self, at: Point) -> Option<usize> {
        self.monsters.iter().position(|monster| monster.at == at && monster.health > 0)
    }

    pub fn monster_at(&self, at: Point) -> Option<&Monster> {
        self.monster_index(at).map(|index| &self.monsters[index])
    }

    pub fn item_at(&self, at: Point) -> Option<Item> {
        self.items.iter().find(|(place, _)| *place == at).map(|&(_, item)| item)
    }

    /// Puts an item on the nearest bare floor.
    pub fn drop_near(&mut self, at: Point, item: Item) {
        let is_bare = |at| self.shape(at) == Shape::Floor && self.item_at(at).is_none();
        let is_open = |at| self.shape(at).is_walkable() || self.shape(at) == Shape::Gulf;
        let place = spread(at, is_open).map(|way| way.at).find(|&at| is_bare(at));
        self.items.extend(place.map(|place| (place, item)));
    }

    /// The nearest floor with no monster on it, other than the cell itself.
    pub fn room_near(&self, at: Point, hero: Point) -> Option<Point> {
        let near = spread(at, |at| self.shape(at).is_walkable()).skip(1).map(|way| way.at);
        near.take(25).find(|&at| {
            self.shape(at) == Shape::Floor && at != hero && self.monster_at(at).is_none()
        })
    }

    pub fn view_from(&self, eye: Point, reach: i32) -> Vec<Point> {
        field_of_view(eye, reach, |at| self.shape(at).is_opaque())
    }

    /// The cells that a bolt or a breath covers, up to a wall.
    pub fn line_of_fire(&self, from: Point, through: Point, reach: usize) -> Vec<Point> {
        let is_open = |at: &Point| !matches!(self.shape(*at), Shape::Masonry | Shape::Rock);
        let [one, other]: [Vec<_>; 2] =
            rays(from, through).map(|ray| ray.take(reach).take_while(is_open).collect());
        if one.contains(&through) { one } else { other }
    }

    /// Reveals the terrain of an area, except rock and walls that touch no open cell.
    pub fn map(&mut self, area: Rect) {
        for at in area.intersection(BOUNDS).points() {
            let is_solid = |at| matches!(self.shape(at), Shape::Masonry | Shape::Rock);
            if !neighbours(at).all(is_solid) {
                self.known[at] = self.known[at].max(Knowledge::Mapped);
            }
        }
    }
}
