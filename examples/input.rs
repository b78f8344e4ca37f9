//! Shows what is typed and which cell the mouse is on, in a picture of a fixed size.

use runegrid::{
    App, Cell, CellSizes, Color, Context, Event, Key, Options, Pen, Point, Screen, Size, View,
    WindowError,
};

#[derive(Default)]
struct Input {
    typed: String,
    pointed: Point,
}

impl App for Input {
    fn paint(&mut self, screen: &mut Screen, _: &View) {
        let grid = &mut screen.map_layer(screen.bounds()).grid;
        grid.fill(grid.bounds(), Cell::blank(Color::hex(0x203040)));
        grid.set(self.pointed, Cell::blank(Color::hex(0xFF8000)));
        grid.print((1, 1), &self.typed, Pen::text(Color::WHITE));
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Key(press) => match press.key {
                Key::Char(character) => self.typed.push(character),
                Key::Backspace => _ = self.typed.pop(),
                Key::Escape => context.quit(),
                _ => {}
            },
            Event::Mouse(mouse) => self.pointed = mouse.cell,
            _ => {}
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        Size::new(20, 10).times(cells.map)
    }

    fn title(&self) -> String {
        format!("{},{} {}", self.pointed.x, self.pointed.y, self.typed)
    }
}

fn main() -> Result<(), WindowError> {
    runegrid::run_window(&mut Input::default(), Options::default())
}
