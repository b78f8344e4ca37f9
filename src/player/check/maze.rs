//! What a maze holds, and what is odd about it.

use std::path::Path;

use runegrid::Point;
use serde::Serialize;

use crate::games::maze::format::{Kind, MazeFile, Start};
use crate::games::maze::rules::Board;

#[derive(Serialize)]
pub struct MazeReport {
    name: String,
    about: Option<String>,
    flags: u64,
    levels: Vec<Level>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Level {
    width: u32,
    height: u32,
    dots: usize,
    pellets: usize,
    doors: usize,
    chasers: usize,
    unreachable: usize,
    /// The column and row that the header gives.
    hero: [f64; 2],
    den: [f64; 2],
}

impl MazeReport {
    pub fn new(name: &Path, file: &MazeFile) -> Self {
        let (mut levels, mut warnings) = (Vec::new(), file.oddities.clone());
        for layout in 0..file.header.levels {
            let board = Board::new(file, layout);
            let place = |start: Start| start.keys().map(|key| file.number(key, layout));
            let level = Level {
                width: file.size().width,
                height: file.size().height,
                dots: file.count(layout, Kind::Dot),
                pellets: file.count(layout, Kind::Pellet),
                doors: file.count(layout, Kind::Door),
                chasers: board.chasers.len(),
                unreachable: board.stranded().count(),
                hero: place(Start::Hero),
                den: place(Start::Den),
            };
            let oddities = oddities(file, &board, &level).into_iter().flatten();
            warnings.extend(oddities.map(|oddity| format!("level {}: {oddity}", layout + 1)));
            levels.push(level);
        }
        let (name, about) = (name.display().to_string(), file.text("ABOUT"));
        Self { name, about, flags: file.header.flags, levels, warnings }
    }

    pub fn lines(&self) -> Vec<String> {
        let levels = (1..).zip(&self.levels).map(|(number, level)| {
            let Level { width, height, dots, pellets, chasers, .. } = level;
            let counts = [(dots, "dot"), (pellets, "pellet"), (chasers, "chaser")];
            let counts =
                counts.map(|(&n, noun)| format!("{n} {noun}{}", if n == 1 { "" } else { "s" }));
            format!("level {number}: {width}x{height}, {}", counts.join(", "))
        });
        let warnings = self.warnings.iter().map(|warning| format!("warning: {warning}"));
        let head = [format!("{}: a maze", self.name)].into_iter().chain(self.about.clone());
        head.chain(levels).chain(warnings).collect()
    }
}

fn oddities(file: &MazeFile, board: &Board, level: &Level) -> [Option<String>; 5] {
    let cell = |at: Point| format!("column {}, row {}", at.x, at.y);
    let moved = |start, to: Point, what: &str| {
        (file.start(start, board.layout) != to)
            .then(|| format!("{what}, and moves to {}", cell(to)))
    };
    let stranded = |first| {
        let (count, first) = (level.unreachable, cell(first));
        format!(
            "{count} dots or pellets are unreachable and need not be eaten, the first at {first}"
        )
    };
    [
        (level.doors == 0).then(|| "there is no door".into()),
        moved(Start::Hero, board.hero, "the hero's start is solid or off the map"),
        moved(Start::Den, board.den, "the chasers' den is solid, shut in or off the map"),
        board.stranded().next().map(stranded),
        board.food.is_empty().then(|| "there is nothing to eat, so it cannot be won".into()),
    ]
}
