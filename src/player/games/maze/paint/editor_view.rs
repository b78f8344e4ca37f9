//! Paints the editor: the maze with the marks that are hidden in play, and the brushes.

use runegrid::{Cell, Color, CursorShape, Layer, Pen, Point, Screen, Scrolling, View};

use super::scenery::picture;
use super::{ALERT, ART, DIM, Frame, PANEL, Scenery, bars, copy, sprite};
use crate::games::maze::Maze;
use crate::games::maze::editor::{Brush, Editor};
use crate::games::maze::format::{Code, Kind, Start};
use crate::games::maze::rules::CELL;
use crate::games::maze::tables::TABLES;

const CHOSEN: Color = Color::hex(0x4060A8);
const STRANDED: Color = Color::hex(0xA01818);

pub fn paint_editor(
    maze: &Maze,
    editor: &Editor,
    scenery: &Scenery,
    screen: &mut Screen,
    view: &View,
) -> Frame {
    let (frame, board) = (Frame::new(screen), &maze.board);
    let layer = frame.maze_layer(screen, maze.file.size(), place(editor.focus), Scrolling::Follow);
    copy(&scenery.full, layer);
    for at in maze.file.bounds().points() {
        let Some(cell) = layer.grid.get_mut(at) else { continue };
        match board.kind(at) {
            Kind::Passage => cell.fg = cell.fg.mix(cell.bg, 0.6),
            Kind::Door => *cell = ART.still("door").with_colors(cell.fg, cell.bg),
            Kind::Filler => *cell = Cell::new('░', PANEL, cell.bg),
            kind if kind.is_edible() && !board.range.reaches(at) => cell.bg = STRANDED,
            _ => {}
        }
    }
    let starts = Start::ALL.into_iter().zip([board.hero, board.fruit, board.den]);
    for (start, at) in starts.rev() {
        layer.sprites.push(sprite(icon(Brush::Start(start)), place(at), layer));
    }
    bracket(layer, editor.cursor);
    if view.is_tty {
        // A terminal cannot show the bracket sprite, and with few colours it shows no tint either.
        screen.set_cursor(editor.cursor, CursorShape::Block, CHOSEN);
    }

    let mark = if editor.has_unsaved_work(&maze.file.content) { "*" } else { "" };
    let title = format!("{}{mark} {}/{}", maze.name, board.layout + 1, maze.file.header.levels);
    let (dots, color) = match board.stranded().count() {
        0 => (format!("{} to eat", board.food.len()), DIM),
        stranded => (format!("{stranded} unreachable"), ALERT),
    };
    bars::line(screen, frame.top, &title, &dots, Pen::text(color));

    let brushes = bars::bar(screen, frame.bottom, frame.icon);
    for (x, brush) in (0..).zip(Brush::ALL) {
        brushes.grid.set((x, 0), icon(brush).with_colors(icon(brush).fg, PANEL));
        if brush == editor.brush {
            bracket(brushes, Point::new(x, 0));
        }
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

fn place(cell: Point) -> Point {
    Point::new(cell.x * CELL, cell.y * CELL)
}

/// Draws a bracket around a cell. It copies the glyph beneath it, so that font mode and plain text
/// still show that.
fn bracket(layer: &mut Layer, at: Point) {
    let mut mark = sprite(ART.still("cursor"), place(at), layer);
    let beneath = layer.sprites.iter().rfind(|it| it.center == mark.center).map(|it| it.cell);
    mark.cell.glyph = beneath.or(layer.grid.get(at)).unwrap_or_default().glyph;
    mark.cell.bg = CHOSEN.with_alpha(110);
    layer.sprites.push(mark);
}

fn icon(brush: Brush) -> Cell {
    let of = |code| picture(code, [false, true, false, true]);
    match brush {
        Brush::Wall => Cell::new('═', DIM, Color::CLEAR),
        Brush::ThinWall => Cell::new('─', DIM, Color::CLEAR),
        Brush::Dot => of(Code::DOT),
        Brush::Pellet => of(Code::PELLET),
        Brush::Floor => of(Code::FLOOR),
        Brush::Door => of(Code::DOOR),
        Brush::Passage => of(Code(b'~')).with_colors(DIM.mix(PANEL, 0.4), Color::CLEAR),
        Brush::Teleporter => of(Code(b'>')),
        Brush::Start(Start::Hero) => ART.still("hedgehog"),
        Brush::Start(Start::Den) => ART.still(&TABLES.breed(0).name),
        Brush::Start(Start::Fruit) => ART.still(&TABLES.fruit(1).name),
    }
}
