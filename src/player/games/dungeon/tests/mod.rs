//! Tests of the dungeon as a whole, and the small scenes that they are played in.

mod bot;
mod contrast;
mod levels;
mod motion;
mod play;
mod screens;

use runegrid::{AccentLevel, App, CellSizes, Grid, Options, Point, Screen, Size, View};

use super::Dungeon;
use super::geometry::BOUNDS;
use super::rules::{Game, Level, Monster, Mood};
use super::tables::{MonsterType, Row, Terrain};

const CELLS: CellSizes = CellSizes { map: Size::new(16, 16), text: Size::new(10, 20) };
/// Where the top left cell of an arena lies.
const CORNER: Point = Point::new(20, 15);

/// A game on a level drawn in the marks of terrain, with `@` the hero and `&` hunting monsters.
fn arena(rows: &[&str], breed: &str) -> Game {
    let (mut level, mut start) = (Level::solid(1), CORNER);
    for (y, row) in (0..).zip(rows) {
        for (x, mark) in (0..).zip(row.chars()) {
            let at = CORNER + Point::new(x, y);
            level.terrain[at] = Terrain::marked(mark).unwrap_or(Terrain::named("smooth floor"));
            match mark {
                '@' => start = at,
                '&' => level.monsters.push(Monster::new(
                    MonsterType::named(breed),
                    at,
                    Mood::Hunting(at),
                )),
                _ => {}
            }
        }
    }
    level.map(BOUNDS);
    Game::on(level, start, 1)
}

fn play_at(dungeon: &mut Dungeon, keys: &str, accents: u8) -> Screen {
    let mut options = Options { keys: keys.parse().unwrap(), ..Options::default() };
    options.view.accents = AccentLevel::new(accents).unwrap();
    runegrid::run_headless(dungeon, options).unwrap().0
}

fn play(dungeon: &mut Dungeon, keys: &str) -> Screen {
    play_at(dungeon, keys, 5)
}

fn paint(dungeon: &mut Dungeon, size: Size, view: &View) -> Screen {
    let mut screen = Screen::new(size, CELLS);
    dungeon.paint(&mut screen, view);
    screen
}

fn map(screen: &Screen) -> &Grid {
    &screen.layers()[0].grid
}
