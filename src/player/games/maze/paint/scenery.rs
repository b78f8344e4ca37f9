//! The static parts of a layout, which are painted once.

use runegrid::{Cell, Color, Grid, Palette, Point, Source, Stroke, Tile};

use super::art::{ART, Stride};
use crate::games::maze::format::{Code, Kind, MazeFile};
use crate::games::maze::heading::Heading;
use crate::games::maze::rules::{Board, Steps};
use crate::games::maze::tables::{Colors, TABLES};

pub struct Scenery {
    pub layout: usize,
    pub palette: Palette,
    /// The layout with all its dots and pellets.
    pub full: Grid,
    /// The layout after all the food has been eaten.
    pub bare: Grid,
}

struct Painter<'a> {
    file: &'a MazeFile,
    layout: usize,
    table: &'a Colors,
    /// The walls that connect to the edge or to a door.
    outer: Steps,
}

impl Scenery {
    pub fn new(file: &MazeFile, board: &Board, table: &Colors, palette: Palette) -> Self {
        let (layout, cells) = (board.layout, || file.bounds().points());
        let painter = Painter { file, layout, table, outer: outer_walls(file, layout) };
        let trodden = cells().filter(|&at| board.kind(at).is_edible() || board.way_out.reaches(at));
        let corridors = board.through_doors(trodden);
        let edge = cells().filter(|&at| is_at_edge(file, at) && board.kind(at) != Kind::Wall);
        let outside = Steps::flood(file.size(), edge, |at, way| {
            Some(at + way.times(1)).filter(|&next| board.kind(next) != Kind::Wall)
        });
        let floor = painter.colors(Kind::Floor, Point::default()).0;
        let mut full = Grid::new(file.size());
        for (at, letter) in cells().filter_map(|at| Some((at, file.letter(layout, at)?))) {
            let kind = letter.code.kind();
            let (fg, bg) = painter.colors(kind, at);
            let fg =
                letter.colors.fg.map_or(fg, |own| own.resolve(letter.colors.is_bold, &palette));
            let ground = match kind {
                Kind::Wall | Kind::Passage => floor.mix(fg, 0.16),
                _ if corridors.reaches(at) => floor,
                _ if outside.reaches(at) => Color::CLEAR,
                _ => floor.mix(painter.colors(Kind::Wall, at).0, 0.3),
            };
            let bg =
                letter.colors.bg.map(|own| own.resolve(false, &palette)).or(bg).unwrap_or(ground);
            full.set(at, picture(letter.code, file.joins(layout, at)).with_colors(fg, bg));
        }
        let mut bare = full.clone();
        for &at in &board.food {
            bare.set(at, Cell::blank(full.get(at).unwrap_or_default().bg));
        }
        Self { layout, palette, full, bare }
    }
}

/// A cell in white, given which of its arms are joined.
pub fn picture(code: Code, joins: [bool; 4]) -> Cell {
    let plain = Cell::new(code.line(), Color::WHITE, Color::CLEAR);
    let reading_as_code = |mut cell: Cell| {
        cell.glyph = plain.glyph;
        cell
    };
    match code.kind() {
        Kind::Dot => ART.still("dot"),
        Kind::Pellet => reading_as_code(ART.still("pellet")),
        Kind::Door if code.arms() != [None; 4] => ART.still("door"),
        Kind::Floor | Kind::Filler | Kind::Door => Cell::EMPTY,
        Kind::Teleporter => {
            let way = code.teleports().unwrap_or(Heading::Up);
            reading_as_code(ART.posed("teleporter", way, Stride::Rest))
        }
        Kind::Text => plain.with_source(Source::TEXT),
        Kind::Solid => plain,
        Kind::Wall | Kind::Passage => plain.with_tile(wall_tile(joins)),
    }
}

/// Graphical tilesets draw furniture at single and mixed lines. Only the double lines and `O` are
/// walls in all of them.
fn wall_tile(joins: [bool; 4]) -> Tile {
    let sides = match joins.iter().filter(|&&joins| joins).count() {
        0 => return Tile(b'O'.into()),
        1 => std::array::from_fn(|side| joins[side] || joins[(side + 2) % 4]),
        _ => joins,
    };
    Tile(Code::wall(sides, Stroke::Double).0.into())
}

fn is_at_edge(file: &MazeFile, at: Point) -> bool {
    Heading::ALL.iter().any(|way| !file.bounds().contains(at + way.times(1)))
}

fn outer_walls(file: &MazeFile, layout: usize) -> Steps {
    let is_anchor = |&at: &Point| {
        let beside = Heading::ALL.map(|way| file.code(layout, at + way.times(1)).kind());
        is_at_edge(file, at) || beside.contains(&Kind::Door)
    };
    Steps::flood(file.size(), file.bounds().points().filter(is_anchor), |at, way| {
        file.joins(layout, at)[way as usize].then(|| at + way.times(1))
    })
}

impl Painter<'_> {
    /// A cell's foreground and any background: from the player's table, or else the header, or else
    /// the game's own table.
    fn colors(&self, kind: Kind, at: Point) -> (Color, Option<Color>) {
        let (keys, like): (&[&str], _) = match kind {
            Kind::Dot => (&["DOT_COLORS"], kind),
            Kind::Pellet => (&["PELLET_COLORS", "DOT_COLORS"], Kind::Dot),
            Kind::Floor | Kind::Door | Kind::Teleporter | Kind::Text => (&[], kind),
            _ if self.file.has_two_colors() && !self.outer.reaches(at) => {
                (&["MORTAR_COLORS"], Kind::Wall)
            }
            _ => (&["WALL_COLORS", "MORTAR_COLORS"], Kind::Wall),
        };
        if let Some(&color) = self.table.get(&kind).or(self.table.get(&like)) {
            return (color, None);
        }
        let color = |index: u8| TABLES.palette[usize::from(index)];
        match keys.iter().find_map(|key| self.file.color(key, self.layout)) {
            Some(byte) => (color(byte % 16), (byte >= 16).then(|| color(byte / 16))),
            None => (TABLES.colors.get(&like).copied().unwrap_or(Color::WHITE), None),
        }
    }
}
