//! The 256 tiles of the tileset beside a sample map, with the use of the one that is picked.

use runegrid::{
    App, Cell, CellSizes, Context, Event, Hue, Key, MouseAction, Pen, Point, Rect, Screen, Size,
    Tile, View,
};

use crate::shared::sample;

/// Where the tiles lie, in map cells. The sample map is to their right.
const TILES: Rect = Rect::new(1, 1, 16, 16);
const MAP: Point = Point::new(TILES.right() + 1, TILES.y);
/// In text cells.
const CAPTION: Size = Size::new(72, 4);

/// The tileset inspector. It paints with the tileset in use, so it shows every reload.
pub struct Inspector {
    picked: u8,
}

impl Default for Inspector {
    fn default() -> Self {
        Self { picked: 1 }
    }
}

impl Inspector {
    fn pick_character(&mut self, character: char) {
        self.picked = Tile::from_cp437(character).map_or(self.picked, |tile| tile.0 as u8);
    }

    fn point_at(&mut self, cell: Point, view: &View) {
        if let Some(index) = TILES.size().index_of(cell - TILES.origin()) {
            self.picked = index as u8;
        } else if let Some(character) =
            sample::map(view).get(cell - MAP).and_then(|it| it.glyph.as_char())
        {
            self.pick_character(character);
        }
    }

    fn step(&mut self, by: i8) {
        self.picked = self.picked.wrapping_add_signed(by);
    }
}

/// The pixels above the caption.
fn pictures(cells: CellSizes) -> Size {
    Size::new(MAP.x as u32 + sample::size().width + 1, TILES.bottom() as u32 + 1).times(cells.map)
}

impl App for Inspector {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let (palette, tile) = (&view.palette, Tile(self.picked.into()));
        let paper = palette[Hue::Black];
        let (bounds, top) = (screen.bounds(), pictures(screen.cells()).height);
        let grid = &mut screen.map_layer(Rect::new(0, 0, bounds.width, top)).grid;
        grid.fill(grid.bounds(), Cell::blank(paper));
        for (number, at) in (0..).map(Tile).zip(TILES.points()) {
            // Chequers show where each tile ends, and which of its texels are background.
            let chequer =
                paper.mix(palette[Hue::Blue], if (at.x + at.y) % 2 == 0 { 0.15 } else { 0.3 });
            let (fg, bg) = match number == tile {
                true => (palette[Hue::Yellow], palette[Hue::Red]),
                false => (palette[Hue::White], chequer),
            };
            grid.set(at, Cell::from_tile(number, fg, bg));
        }
        grid.blit(MAP, &sample::map(view));

        let below = Rect::spanning(bounds.columns(), top as i32..bounds.bottom());
        let grid = &mut screen.text_layer(below).grid;
        grid.fill(grid.bounds(), Cell::blank(paper));
        let (number, character) = (self.picked, tile.to_cp437().unwrap_or(' '));
        let (row, column, point) = (number / 16, number % 16, u32::from(character));
        let heading =
            format!("Tile {number}  {character}  U+{point:04X}  row {row}, column {column}");
        let hint = "Point at a tile, type its character, or use the arrows.";
        let lines =
            [(&*heading, Hue::Yellow), (sample::use_of(tile), Hue::White), (hint, Hue::DarkGray)];
        for (y, (text, hue)) in (0..).zip(lines) {
            grid.print((2, y), text, Pen::text(palette[hue]).on(paper));
        }
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Key(press) => match press.key {
                Key::Left => self.step(-1),
                Key::Right => self.step(1),
                Key::Up => self.step(-16),
                Key::Down => self.step(16),
                Key::Escape => context.quit(),
                Key::Char(character) => self.pick_character(character),
                _ => {}
            },
            Event::Mouse(mouse) if mouse.action != MouseAction::Leave => {
                self.point_at(mouse.cell, context.view());
            }
            _ => {}
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        let (pictures, caption) = (pictures(cells), CAPTION.times(cells.text));
        Size::new(pictures.width.max(caption.width), pictures.height + caption.height)
    }

    fn title(&self) -> String {
        "tiles".to_owned()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        vec![("Arrows, mouse", "pick a tile"), ("Any character", "pick its tile"), ("Esc", "quit")]
    }
}
