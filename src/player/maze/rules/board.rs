//! One layout as a place to walk in: its tunnels and teleporters, the ways home, and the starts.

use std::collections::{BTreeSet, VecDeque};

use runegrid::{Point, Rect, Size};

use crate::maze::format::{Code, Kind, MazeFile, Start};
use crate::maze::heading::Heading;

pub const MOST_CHASERS: usize = 16;

/// A chaser whose start has to be moved is put no nearer to the hero than this, if there is room.
const ELBOW_ROOM: u32 = 5;

/// How many steps each cell is from some goal.
#[derive(Default)]
pub struct Steps {
    size: Size,
    steps: Vec<Option<u32>>,
}

impl Steps {
    pub fn at(&self, at: Point) -> Option<u32> {
        self.steps[self.size.index_of(at)?]
    }

    pub fn reaches(&self, at: Point) -> bool {
        self.at(at).is_some()
    }

    /// Spreads from some cells, to wherever `next` leads.
    pub fn flood(
        size: Size,
        from: impl IntoIterator<Item = Point>,
        next: impl Fn(Point, Heading) -> Option<Point>,
    ) -> Self {
        let mut steps = vec![None; size.area()];
        let mut queue: VecDeque<_> = from.into_iter().map(|at| (at, 0)).collect();
        while let Some((at, count)) = queue.pop_front() {
            if let Some(index) = size.index_of(at).filter(|&index| steps[index].is_none()) {
                steps[index] = Some(count);
                queue.extend(
                    Heading::ALL.iter().filter_map(|&way| Some((next(at, way)?, count + 1))),
                );
            }
        }
        Self { size, steps }
    }
}

#[derive(Default)]
pub struct Board {
    pub layout: usize,
    /// A column wider than the maze: tunnels pass through an unseen cell.
    pub size: Size,
    codes: Vec<Code>,
    pub hero: Point,
    pub fruit: Point,
    pub den: Point,
    pub chasers: Vec<Point>,
    /// Where the hero can go.
    pub range: Steps,
    /// The way through doors to the hero's range.
    pub way_out: Steps,
    pub way_home: Steps,
    /// The dots and pellets that the hero can reach, which are all that a level asks for.
    pub food: BTreeSet<Point>,
}

impl Board {
    /// A start that cannot be played from moves to the nearest cell that can.
    pub fn new(file: &MazeFile, layout: usize) -> Self {
        let (maze, cells) = (file.size(), || file.bounds().points());
        let size = Size::new(maze.width + 1, maze.height);
        let codes = Rect::from(size).points().map(|at| {
            let code = file.code(layout, Point::new(at.x.min(maze.width as i32 - 1), at.y));
            if code.kind().is_edible() && at.x == maze.width as i32 { Code::FLOOR } else { code }
        });
        let mut board = Self { layout, size, codes: codes.collect(), ..Self::default() };
        let nearest = |to: Point, among: &Steps, shunned: Option<Point>| {
            let crowds = |at| at != to && shunned.is_some_and(|it| apart(at, it) < ELBOW_ROOM);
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
        board.fruit = nearest(file.start(Start::Fruit, layout), &board.range, None);
        board.way_out = board.through_doors(cells().filter(|&at| board.range.reaches(at)));

        let settle = |at| nearest(at, &board.way_out, Some(board.hero));
        let count = (file.number("GHOSTS", layout) as usize).min(MOST_CHASERS);
        let [across, up] = ["COGHOST", "ROGHOST"].map(|key| file.number(key, layout));
        let offsets = [[0.0, -up], [0.0; 2], [-across, 0.0], [across, 0.0]];
        let offsets = offsets.into_iter().chain([[0.0; 2]; MOST_CHASERS]).take(count);
        board.chasers = offsets.map(|it| settle(file.beside(Start::Den, layout, it))).collect();
        board.den = settle(file.start(Start::Den, layout));
        board.way_home = board.through_doors([board.den]);
        board
    }

    fn code(&self, at: Point) -> Code {
        self.size.index_of(at).map_or(Code::FILLER, |index| self.codes[index])
    }

    pub fn kind(&self, at: Point) -> Kind {
        self.code(at).kind()
    }

    /// The next cell along. Both axes wrap.
    pub fn step(&self, at: Point, way: Heading) -> Point {
        let Point { x, y } = at + way.times(1);
        Point::new(x.rem_euclid(self.size.width as i32), y.rem_euclid(self.size.height as i32))
    }

    pub fn is_open(&self, from: Point, way: Heading) -> bool {
        self.kind(self.step(from, way)).is_open()
    }

    /// Where a teleporter sends a hero who goes this way: to the next one that points back.
    pub fn jump(&self, from: Point, way: Heading) -> Option<Point> {
        self.code(from).teleports().filter(|&sends| sends == way)?;
        let line = std::iter::successors(Some(from), |&at| Some(self.step(at, way)));
        let is_seen = |at: Point| at.x + 1 < self.size.width as i32;
        (line.skip(1).take_while(|&at| at != from))
            .find(|&at| is_seen(at) && self.code(at).teleports() == Some(way.back()))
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

pub fn apart(a: Point, b: Point) -> u32 {
    a.x.abs_diff(b.x) + a.y.abs_diff(b.y)
}
