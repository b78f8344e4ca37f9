//! A real-time scene: sprites, turned cells, a translucent layer, and a camera that follows.

use std::time::Duration;

use runegrid::{
    App, Cell, CellSizes, Color, Context, Event, Fit, Options, Pen, Point, Rect, Screen, Size,
    Sprite, Style, View, WindowError,
};

const WORLD: Size = Size::new(120, 60);

#[derive(Default)]
struct Flight {
    ticks: u32,
    camera: Point,
}

impl App for Flight {
    fn size(&self, cells: CellSizes) -> Size {
        Size::new(30, 18).times(cells.map)
    }

    fn fit(&self) -> Fit {
        Fit::Grow
    }

    fn tick_interval(&self) -> Option<Duration> {
        Some(Duration::from_secs(1) / 60)
    }

    fn event(&mut self, event: &Event, _: &mut Context) {
        self.ticks += u32::from(*event == Event::Tick);
    }

    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let (cell, time) = (screen.cells().map, self.ticks as f32 / 60.0);
        let world = WORLD.times(cell);
        let hero = [
            world.width as f32 * (0.5 + 0.3 * (time / 9.0).sin()),
            world.height as f32 * (0.5 + 0.3 * (time / 7.0).sin()),
        ];
        let seen = Rect::at(self.camera, screen.size());
        self.camera =
            view.scrolling.scroll(seen, Point::new(hero[0] as i32, hero[1] as i32), world).origin();

        // The layer holds the whole world, and moves by the pixel. Only what is on screen is drawn.
        let ground = screen.layer(Rect::at(Point::default() - self.camera, world), cell);
        for at in ground.grid.bounds().points() {
            let luck = (at.x * 31 + at.y * 17 + at.x * at.y).rem_euclid(23);
            let plant = if luck < 2 {
                '♣'
            } else if luck < 6 {
                '"'
            } else {
                ','
            };
            let style = if luck % 2 == 0 { Style::FLIP_X } else { Style::empty() };
            ground.grid.set(
                at,
                Cell::new(plant, Color::hex(0x58A858), Color::hex(0x14240F)).with_style(style),
            );
        }
        ground.sprites.push(Sprite::new(Pen::map(Color::WHITE).cell('@'), hero));
        ground.sprites.extend((0..6).map(|index| {
            let angle = time + index as f32 * std::f32::consts::TAU / 6.0;
            let reach = 3.5 * cell.width as f32;
            let center = [hero[0] + reach * angle.cos(), hero[1] + reach * angle.sin()];
            let sword = Pen::map(view.palette.ansi(9 + index)).cell('/');
            Sprite {
                angle,
                scale: [1.5 + 0.5 * (2.0 * time).sin(); 2],
                ..Sprite::new(sword, center)
            }
        }));

        let banner = screen.map_layer(Rect::new(16, 16, 6 * cell.width, 3 * cell.height));
        banner.grid.fill(banner.grid.bounds(), Cell::blank(Color::hex(0x203070)));
        for quarters in 0..4 {
            let pen = Pen { style: Style::empty().turned(quarters), ..Pen::map(Color::WHITE) };
            banner.grid.print((1 + quarters, 1), "¡", pen);
        }
        banner.fade(0.75);
    }
}

fn main() -> Result<(), WindowError> {
    runegrid::run_window(&mut Flight::default(), Options::default())
}
