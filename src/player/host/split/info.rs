//! The panel below the game: earlier messages, the monsters in view and a minimap.

use runegrid::{Cell, Color, Grid, Hue, Palette, Pen, Point, Rect, Screen, Size, wrap};

use super::messages::Messages;
use super::panels::fill;
use super::placement::Pane;
use crate::host::game_screen::Monster;

const LARGEST_MINIMAP_CELL: u32 = 8;
const MONSTER_COLUMNS: u32 = 48;

pub struct Info<'a> {
    pub text: Size,
    pub palette: Palette,
    /// The terminal's cells as the map shows them.
    pub level: &'a Grid,
    pub map: Pane,
    pub hero: Option<Point>,
    /// The nearest is first.
    pub monsters: &'a [Monster],
    pub messages: &'a Messages,
}

impl Info<'_> {
    pub fn paint(&self, screen: &mut Screen, area: Rect) {
        if area.is_empty() {
            return;
        }
        fill(screen, area, self.text, self.shade(0.07));
        let mut rest = area.inset(Size::new(self.text.width, self.text.height / 4));
        if !self.map.cells.points().all(|at| self.map.shows(at)) {
            rest = self.paint_minimap(screen, rest);
        }
        let (monsters, messages) =
            rest.split_right((MONSTER_COLUMNS * self.text.width).min(rest.width / 2));
        self.paint_monsters(screen, monsters);
        self.paint_messages(screen, messages);
    }

    fn shade(&self, amount: f32) -> Color {
        self.palette[Hue::Black].mix(self.palette[Hue::LightGray], amount)
    }

    /// Paints the minimap at the right of an area, and returns the rest of the area.
    fn paint_minimap(&self, screen: &mut Screen, area: Rect) -> Rect {
        let cells = self.map.cells;
        let side = (area.height / cells.height)
            .min(area.width / 3 / cells.width)
            .clamp(1, LARGEST_MINIMAP_CELL);
        let (cell, size) = (Size::new(side, side), cells.size().times(Size::new(side, side)));
        let (own, rest) = area.split_right(size.width);
        let grid = &mut screen.layer(own.centered(size), cell).named("minimap").grid;
        for at in cells.points() {
            let ground = self.shade(if self.map.shows(at) { 0.15 } else { 0.0 });
            let color = match self.level.get(at) {
                _ if self.hero == Some(at) => self.palette[Hue::White],
                Some(cell) if cell.tile().is_none() && cell.glyph == ' '.into() => ground,
                Some(cell) if cell.glyph == '<'.into() || cell.glyph == '>'.into() => {
                    self.palette[Hue::Yellow]
                }
                Some(cell) if cell.glyph == '.'.into() || cell.glyph == '·'.into() => {
                    ground.mix(cell.fg, 0.2)
                }
                Some(cell) => ground.mix(cell.fg, 0.5),
                None => ground,
            };
            grid.set(at - cells.origin(), Cell::blank(color));
        }
        for monster in self.monsters {
            let hue = if monster.is_pet { Hue::LightGreen } else { Hue::LightRed };
            grid.set(monster.at - cells.origin(), Cell::blank(self.palette[hue]));
        }
        rest.split_right(2 * self.text.width).1
    }

    fn paint_monsters(&self, screen: &mut Screen, area: Rect) {
        let mut kinds: Vec<(Cell, &str, usize)> = Vec::new();
        for monster in self.monsters {
            let (Some(cell), Some(name)) = (self.level.get(monster.at), &monster.name) else {
                continue;
            };
            match kinds.iter_mut().find(|kind| (kind.0.fg, kind.1) == (cell.fg, name)) {
                Some((.., count)) => *count += 1,
                None => kinds.push((cell, name, 1)),
            }
        }
        if kinds.is_empty() {
            return;
        }
        let square = Size::new(self.text.height, self.text.height);
        let (pictures, names) = area.split_left(square.width);
        let names = &mut screen.layer(names, self.text).grid;
        let (mut rows, mut y) = (Vec::new(), 0);
        for (index, &(cell, name, count)) in kinds.iter().enumerate() {
            let label = if count > 1 { format!("{count} × {name}") } else { name.to_owned() };
            let (lines, left) =
                (wrap(&label, names.size().width.saturating_sub(1)), kinds.len() - index);
            if y + lines.len() + usize::from(left > 1) > names.size().height as usize {
                names.print((1, y as i32), &format!("and {left} more"), Pen::text(self.shade(0.6)));
                break;
            }
            rows.push((y as i32, cell));
            for line in lines {
                names.print((1, y as i32), line, Pen::text(self.palette[Hue::LightGray]));
                y += 1;
            }
        }
        let pictures = &mut screen.layer(pictures, square).grid;
        rows.into_iter().for_each(|(y, cell)| pictures.set((0, y), cell));
    }

    /// The newest is at the top, nearest to the game, and the brightest.
    fn paint_messages(&self, screen: &mut Screen, area: Rect) {
        let grid = &mut screen.layer(area, self.text).grid;
        let width = grid.size().width.saturating_sub(2);
        let lines = self.messages.earlier().enumerate().flat_map(|(age, message)| {
            wrap(message, width)
                .into_iter()
                .map(move |line| (line, if age == 0 { 0.9 } else { 0.62 }))
        });
        for (y, (line, brightness)) in grid.bounds().rows().zip(lines) {
            grid.print((0, y), line, Pen::text(self.shade(brightness)));
        }
    }
}
