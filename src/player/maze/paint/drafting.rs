//! The editor: the maze with all that play hides, and the brushes.

use runegrid::{Cell, Color, Pen, Point, Screen, Scrolling, Stroke};

use super::scenery::{colored, picture};
use super::{ALERT, ART, BRIGHT, DIM, Frame, PANEL, Scenery, bars, copy, sprite};
use crate::maze::Maze;
use crate::maze::editor::{Brush, Editor};
use crate::maze::facts::FACTS;
use crate::maze::format::{Code, Kind, Start};
use crate::maze::rules::CELL;

const CHOSEN: Color = Color::hex(0x4060A8);
const STRANDED: Color = Color::hex(0xA01818);

pub fn paint_editor(maze: &Maze, editor: &Editor, scenery: &Scenery, screen: &mut Screen) -> Frame {
    let (frame, board) = (Frame::new(screen, true), &maze.board);
    let place = |at: Point| Point::new(at.x * CELL, at.y * CELL);
    let layer = frame.maze_layer(screen, maze.file.size(), place(editor.focus), Scrolling::Follow);
    copy(&scenery.full, layer);
    for at in maze.file.bounds().points() {
        let Some(cell) = layer.grid.get_mut(at) else { continue };
        match board.kind(at) {
            Kind::Passage => cell.fg = cell.fg.mix(cell.bg, 0.6),
            Kind::Door => *cell = colored(ART.still("door"), cell.fg, cell.bg),
            Kind::Filler => *cell = Cell::new('░', PANEL, cell.bg),
            kind if kind.is_edible() && !board.range.reaches(at) => cell.bg = STRANDED,
            _ => {}
        }
    }
    let starts = Start::ALL.into_iter().zip([board.hero, board.fruit, board.den]);
    for (start, at) in starts.rev() {
        layer.sprites.push(sprite(icon(Brush::Start(start)), place(at), layer));
    }
    // The cursor reads as what it is on, so that plain text shows the whole maze.
    let mut cursor = ART.still("cursor");
    let beneath = layer
        .sprites
        .iter()
        .rfind(|it| it.center == sprite(cursor, place(editor.cursor), layer).center);
    cursor.glyph =
        beneath.map(|it| it.cell).or(layer.grid.get(editor.cursor)).unwrap_or_default().glyph;
    cursor.bg = CHOSEN.with_alpha(110);
    layer.sprites.push(sprite(cursor, place(editor.cursor), layer));

    let mark = if editor.has_unsaved_work(&maze.file) { "*" } else { "" };
    let title = format!("{}{mark} {}/{}", maze.name, board.layout + 1, maze.file.header.levels);
    let (dots, color) = match board.stranded().count() {
        0 => (format!("{} to eat", board.food.len()), DIM),
        stranded => (format!("{stranded} unreachable"), ALERT),
    };
    bars::line(screen, frame.top, &title, &dots, Pen::text(color));

    let brushes = bars::bar(screen, frame.bottom, frame.icon);
    for (x, brush) in (0..).zip(Brush::ALL) {
        let (cell, bg) = (icon(brush), if brush == editor.brush { CHOSEN } else { PANEL });
        brushes.set((x, 0), colored(cell, cell.fg, bg));
    }
    let (key, name) = editor.brush.label();
    let (left, right) = match (&editor.question, &editor.remark) {
        (Some(_), _) => ("Save your changes?".into(), "Y yes  N no  Esc back"),
        (_, Some(remark)) => (remark.clone(), ""),
        _ => (format!("{key}: {name}"), "Enter test  Ctrl+S save  F1"),
    };
    let color = if editor.question.is_some() { ALERT } else { DIM };
    bars::line(screen, frame.foot, &left, right, Pen::text(color));
    frame
}

fn icon(brush: Brush) -> Cell {
    let of = |code| picture(code, [false, true, false, true]);
    match brush {
        Brush::Wall => of(Code::wall([false, true, false, true], Stroke::Double)),
        Brush::ThinWall => Cell::new('─', BRIGHT, Color::CLEAR),
        Brush::Dot => of(Code::DOT),
        Brush::Pellet => of(Code::PELLET),
        Brush::Floor => of(Code::FLOOR),
        Brush::Door => of(Code::DOOR),
        Brush::Passage => colored(of(Code(b'~')), DIM.mix(PANEL, 0.4), Color::CLEAR),
        Brush::Teleporter => of(Code(b'>')),
        Brush::Start(Start::Hero) => ART.still("hedgehog"),
        Brush::Start(Start::Den) => ART.still(&FACTS.breed(0).name),
        Brush::Start(Start::Fruit) => ART.still(&FACTS.fruit(1).name),
    }
}
