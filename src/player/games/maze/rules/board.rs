//! One layout prepared for play: its tunnels and teleporters, the distance maps for the chasers,
//! and the starts.

use std::collections::{BTreeMap, BTreeSet};

use runegrid::{Point, Rect, Size};

use super::Steps;
use crate::games::maze::format::{Code, Kind, MazeFile, Start};
use crate::games::maze::heading::Heading;

const MAX_CHASERS: usize = 16;

/// A chaser whose start has to be moved is put no nearer to the hero than this, if there is room.
const MIN_START_DISTANCE: u32 = 5;

#[derive(Default)]
pub struct Board {
    pub layout: usize,
    /// This is one column wider than the maze, because tunnels pass through a hidden cell.
    pub size: Size,
    kinds: Vec<Kind>,
    /// Where each teleporter sends the hero, and the way that it must be entered.
    jumps: BTreeMap<Point, (Heading, Point)>,
    pub hero: Point,
    pub fruit: Point,
    pub den: Point,
    pub chasers: Vec<Point>,
    /// Where the hero can go.
    pub range: Steps,
    /// Each cell's distance from the hero's range, through doors. `way_home` is its distance from
    /// the den.
    pub way_out: Steps,
    pub way_home: Steps,
    /// The dots and pellets that the hero can reach. Eating these wins the level.
    pub food: BTreeSet<Point>,
    /// The pellets among them, in the same order.
    pub pellets: Vec<Point>,
}

impl Board {
    /// Builds the board of a layout. A start in an unusable cell is moved to the nearest usable
    /// one.
    pub fn new(file: &MazeFile, layout: usize) -> Self {
        let (maze, cells) = (file.size(), || file.bounds().points());
        let size = Size::new(maze.width + 1, maze.height);
        let kinds = Rect::from(size).points().map(|at| {
            let kind = code_at(file, layout, at).kind();
            if kind.is_edible() && at.x == maze.width as i32 { Kind::Floor } else { kind }
        });
        let mut board = Self { layout, size, kinds: kinds.collect(), ..Self::default() };
        board.jumps = board.pair_teleporters(file);
        let nearest = |to: Point, among: &Steps, shunned: Option<Point>| {
            if file.bounds().contains(to) && among.reaches(to) {
                return to;
            }
            let crowds =
                |at| at != to && shunned.is_some_and(|it| apart(at, it) < MIN_START_DISTANCE);
            let found = cells().filter(|&at| among.reaches(at));
            found.min_by_key(|&at| (crowds(at), apart(at, to))).unwrap_or_default()
        };
        let edibles: Vec<_> = cells().filter(|&at| board.kind(at).is_edible()).collect();

        board.hero = file.start(Start::Hero, layout);
        if !file.code(layout, board.hero).kind().is_open() {
            let open = cells().filter(|&at| edibles.is_empty() && board.kind(at).is_open());
            let corridors = board.walks(edibles.iter().copied().chain(open));
            board.hero = nearest(board.hero, &corridors, None);
        }
        board.range = board.walks([board.hero]);
        board.food = edibles.into_iter().filter(|&at| board.range.reaches(at)).collect();
        board.pellets =
            board.food.iter().copied().filter(|&at| board.kind(at) == Kind::Pellet).collect();
        board.fruit = nearest(file.start(Start::Fruit, layout), &board.range, None);
        board.way_out = board.through_doors(cells().filter(|&at| board.range.reaches(at)));

        let settle = |at| nearest(at, &board.way_out, Some(board.hero));
        let count = (file.number("GHOSTS", layout) as usize).min(MAX_CHASERS);
        let [across, up] = ["COGHOST", "ROGHOST"].map(|key| file.number(key, layout));
        let offsets = [[0.0, -up], [0.0; 2], [-across, 0.0], [across, 0.0]];
        let offsets = offsets.into_iter().chain([[0.0; 2]; MAX_CHASERS]).take(count);
        board.chasers = offsets.map(|it| settle(file.beside(Start::Den, layout, it))).collect();
        board.den = settle(file.start(Start::Den, layout));
        board.way_home = board.through_doors([board.den]);
        board
    }

    /// A teleporter leads to the next one along its row or column that points back.
    fn pair_teleporters(&self, file: &MazeFile) -> BTreeMap<Point, (Heading, Point)> {
        let cells = Rect::from(self.size).points().filter(|&at| self.kind(at) == Kind::Teleporter);
        let all: Vec<_> = cells
            .filter_map(|at| Some((at, code_at(file, self.layout, at).teleports()?)))
            .collect();
        // Gives a key for the cell's row or column in a direction, and its distance along that.
        let place = |at: Point, way: Heading| {
            let Point { x, y } = way.times(1);
            ((way as u8, at.x * y + at.y * x), at.x * x + at.y * y)
        };
        let seen = all.iter().filter(|(at, _)| file.bounds().contains(*at));
        let exits: BTreeMap<_, _> = seen.map(|&(at, way)| (place(at, way.back()), at)).collect();
        let jump = |&(from, way): &(Point, Heading)| {
            let (line, along) = place(from, way);
            let first_after = |along| exits.range((line, along)..(line, i32::MAX)).next();
            Some((from, (way, *first_after(along).or_else(|| first_after(i32::MIN))?.1)))
        };
        all.iter().filter_map(jump).collect()
    }

    pub fn kind(&self, at: Point) -> Kind {
        self.size.index_of(at).map_or(Kind::Filler, |index| self.kinds[index])
    }

    /// The next cell along. Both axes wrap.
    pub fn step(&self, at: Point, way: Heading) -> Point {
        let Point { x, y } = at + way.times(1);
        if self.size.index_of((x, y).into()).is_some() {
            return Point::new(x, y);
        }
        Point::new(x.rem_euclid(self.size.width as i32), y.rem_euclid(self.size.height as i32))
    }

    pub fn is_open(&self, from: Point, way: Heading) -> bool {
        self.kind(self.step(from, way)).is_open()
    }

    /// Where a teleporter sends a hero who goes this way.
    pub fn jump(&self, from: Point, way: Heading) -> Option<Point> {
        self.jumps.get(&from).filter(|jump| jump.0 == way).map(|jump| jump.1)
    }

    /// Where the hero could get to from any of these cells.
    pub fn walks(&self, from: impl IntoIterator<Item = Point>) -> Steps {
        Steps::flood(self.size, from, |at, way| {
            self.jump(at, way).or_else(|| self.is_open(at, way).then(|| self.step(at, way)))
        })
    }

    pub fn through_doors(&self, from: impl IntoIterator<Item = Point>) -> Steps {
        Steps::flood(self.size, from, |at, way| {
            let next = self.step(at, way);
            (self.kind(next).is_open() || self.kind(next) == Kind::Door).then_some(next)
        })
    }

    /// The dots and pellets that the hero cannot reach.
    pub fn stranded(&self) -> impl Iterator<Item = Point> {
        let cells = Rect::from(self.size).points();
        cells.filter(|&at| self.kind(at).is_edible() && !self.range.reaches(at))
    }
}

/// The unseen column repeats the last one.
fn code_at(file: &MazeFile, layout: usize, at: Point) -> Code {
    file.code(layout, Point::new(at.x.min(file.size().width as i32 - 1), at.y))
}

pub fn apart(a: Point, b: Point) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}
