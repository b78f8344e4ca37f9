//! An `@` that walks round a map, with a line of prose below it: the game of `docs/library.md`.

use runegrid::{
    App, CellSizes, Context, Event, Hue, Key, Options, Pen, Point, Rect, Screen, Size, View,
    WindowError,
};

const MAP: [&str; 7] = [
    "╔═══════╦══════════╗",
    "║+++++++║..\"..~≈≈~.║",
    "║+Ω+++Ω+║.♠..~≈≈≈~.║",
    "║+++++++┼.....~~..♣║",
    "║++╥╤+++║..∞.....\".║",
    "║+++++++║.......♦..║",
    "╚═══════╩══════════╝",
];

struct Game {
    hero: Point,
    message: &'static str,
}

impl App for Game {
    fn size(&self, cells: CellSizes) -> Size {
        let map = Size::new(20, 7).times(cells.map);
        Size::new(map.width, map.height + cells.text.height)
    }

    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let map = screen.map_layer(Size::new(20, 7).times(screen.cells().map).into());
        for (y, row) in (0..).zip(MAP) {
            map.grid.print((0, y), row, Pen::map(view.palette[Hue::Brown]));
        }
        map.grid.print(self.hero, "@", Pen::map(view.palette[Hue::White]));

        let below =
            Rect::spanning(map.area().columns(), map.area().bottom()..screen.bounds().bottom());
        let prose = screen.text_layer(below);
        prose.grid.print((1, 0), self.message, Pen::text(view.palette[Hue::Yellow]));
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        let Event::Key(press) = event else { return };
        let step = match press.key {
            Key::Left => Point::new(-1, 0),
            Key::Right => Point::new(1, 0),
            Key::Up => Point::new(0, -1),
            Key::Down => Point::new(0, 1),
            Key::Escape => return context.quit(),
            _ => return,
        };
        let next = self.hero + step;
        match MAP[next.y as usize].chars().nth(next.x as usize) {
            Some('+' | '.' | '┼' | '"' | '~') => (self.hero, self.message) = (next, ""),
            _ => self.message = "Something is in the way.",
        }
    }
}

fn main() -> Result<(), WindowError> {
    let mut game = Game { hero: Point::new(4, 3), message: "Walk with the arrows." };
    runegrid::run_window(&mut game, Options::default())
}

#[test]
fn walls_stop_the_hero() -> Result<(), runegrid::StartError> {
    let mut game = Game { hero: Point::new(4, 3), message: "" };
    let mut run = runegrid::Headless::start(&mut game, Options::default())?;
    run.keys("<Up><Up><Up>")?;
    assert!(run.text().contains("║+++@+++║") && run.text().contains("in the way"));
    Ok(())
}
