//! Tests of the maze as a whole, and the small mazes that they are played in.

mod editing;
mod files;
mod play;
mod screens;

use proptest::test_runner::{Config, RngSeed};
use runegrid::{Options, Screen};

use super::format::{Content, MazeFile};
use super::library::Found;
use super::{Args, Maze};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn read(text: &str) -> anyhow::Result<MazeFile> {
    MazeFile::read(Content(text.into()))
}

fn maze_of(file: MazeFile) -> Maze {
    Maze { writes_files: false, ..Maze::new(Found { path: "test.txt".into(), file }) }
}

/// One level with no chasers and the hero at column 1 of row 1, unless `header` says otherwise.
fn arena(header: &str, rows: &[&str]) -> Maze {
    let size = format!("{}x{}", rows[0].chars().count(), rows.len());
    let text = format!("1 {size} GHOSTS=0 CHERO=1.5 RHERO=1.5 {header}\n{}\n", rows.join("\n"));
    maze_of(read(&text).unwrap())
}

fn bundled(name: &str) -> Maze {
    maze_of(Maze::open(&Args { name: Some(name.into()), ..Args::default() }, &[]).unwrap().file)
}

fn play(maze: &mut Maze, keys: &str) -> Screen {
    let options = Options { keys: keys.parse().unwrap(), ..Options::default() };
    runegrid::run_headless(maze, options).unwrap().0
}

fn text_of(maze: &Maze) -> &str {
    std::str::from_utf8(&maze.file.content.0).unwrap()
}
