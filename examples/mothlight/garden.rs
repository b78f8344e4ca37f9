//! The garden: its ground, the walker and the moths. Positions are in tiles.

use std::time::Duration;

use runegrid::{Cell, Color, Point, Rect, Screen, Scrolling, Size, Source, Sprite, Style};

pub const MOTHS: u32 = 12;
const SIZE: Size = Size::new(64, 44);
const START: [f32; 2] = [32.5, 22.5];
const TILES_PER_SECOND: f32 = 5.0;
const MOONLIGHT: Color = Color::hex(0x3C4488);
const LAMPLIGHT: Color = Color::hex(0xFFF0C8);
/// Columns in the first row of `garden.png`. All from the first of the water on block the way.
const WATER: u8 = 3;
const TREE: u8 = 5;

#[derive(Clone, Debug, PartialEq)]
pub struct Garden {
    pub name: String,
    /// A bit for each moth.
    pub caught: u32,
    walker: [f32; 2],
}

impl Garden {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), caught: 0, walker: START }
    }

    /// What shows behind the menus.
    pub fn backdrop() -> Self {
        Self::new("")
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        format!("{}\n{}\n{}\n{}", self.name, self.caught, self.walker[0], self.walker[1]).into()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let [name, caught, x, y] =
            str::from_utf8(bytes).ok()?.lines().collect::<Vec<_>>().try_into().ok()?;
        Some(Self {
            name: name.into(),
            caught: caught.parse().ok()?,
            walker: [x.parse().ok()?, y.parse().ok()?],
        })
    }

    pub fn walk(&mut self, direction: [f32; 2], elapsed: Duration) {
        let step =
            TILES_PER_SECOND * elapsed.as_secs_f32() / direction[0].hypot(direction[1]).max(1.0);
        // Each axis moves by itself, so that the walker slides along what is in the way.
        for axis in 0..2 {
            let mut next = self.walker;
            next[axis] += direction[axis] * step;
            if ground(Point::new(next[0] as i32, (next[1] + 0.3) as i32)) < WATER {
                self.walker = next;
            }
        }
        for moth in (0..MOTHS).filter(|&moth| distance(moth_home(moth), self.walker) < 1.5) {
            self.caught |= 1 << moth;
        }
    }

    pub fn paint(&self, screen: &mut Screen, viewport: Rect, time: Duration) {
        let (cell, seconds) = (screen.cells().map, time.as_secs_f32());
        let pixels = |[x, y]: [f32; 2]| [x * cell.width as f32, y * cell.height as f32];
        let [x, y] = pixels(self.walker).map(|it| it.round() as i32);
        let camera =
            Scrolling::Follow.scroll(viewport.size().into(), Point::new(x, y), SIZE.times(cell));

        let map = screen.scrolled_layer(viewport, SIZE, camera.origin());
        for at in map.visible_cells().points() {
            let column = ground(at);
            let ripple = u8::from(column == WATER && (seconds as i32 + at.x + at.y) % 2 == 0);
            let tile = Cell::sprite(
                Source::MAP,
                (column + ripple, 0),
                b"..,~~TO*"[usize::from(column)].into(),
            );
            let dark = distance([at.x as f32 + 0.5, at.y as f32 + 0.5], self.walker) / 7.0;
            map.grid
                .set(at, tile.with_colors(LAMPLIGHT.mix(MOONLIGHT, dark.min(1.0)), Color::BLACK));
        }
        for moth in (0..MOTHS).filter(|moth| self.caught & 1 << moth == 0) {
            let ([x, y], phase) = (moth_home(moth), seconds * 2.0 + moth as f32);
            let wings = Cell::sprite(Source::MAP, (2 + (phase * 3.0) as u8 % 2, 1), 'm');
            map.sprites.push(Sprite::new(
                wings,
                pixels([x + 0.6 * phase.cos(), y + 0.3 * (2.0 * phase).sin()]),
            ));
        }
        if !self.name.is_empty() {
            let stride = ((self.walker[0] + self.walker[1]) * 2.0) as u8 % 2;
            let walker = Cell::sprite(Source::MAP, (stride, 1), '@').with_style(Style::UNTINTED);
            map.sprites.push(Sprite::new(walker, [x as f32, y as f32]));
        }
    }
}

/// The column of the sheet that shows a place. The garden is the same in every game.
fn ground(at: Point) -> u8 {
    let (x, y) = (at.x as f32, at.y as f32);
    let luck = (at.x as u32 * 7919 + at.y as u32 * 104_729)
        .wrapping_mul(0x9E37_79B9)
        .rotate_left(13)
        .wrapping_mul(0x85EB_CA6B)
        >> 26;
    let is_near = |place| distance([x + 0.5, y + 0.5], place) < 2.0;
    match luck {
        _ if !Rect::from(SIZE).inset(Size::new(1, 1)).contains(at) => TREE,
        _ if is_near(START) || (0..MOTHS).map(moth_home).any(is_near) => luck as u8 % 3,
        _ if (x / 4.0).sin() * (y / 3.5).cos() > 0.8 => WATER,
        0..4 => TREE,
        4..6 => TREE + luck as u8 - 3,
        _ => [0, 0, 0, 0, 1, 1, 1, 2][luck as usize % 8],
    }
}

/// The moths lie on a spiral around the start.
fn moth_home(moth: u32) -> [f32; 2] {
    let (angle, radius) = (moth as f32 * 2.4, 5.0 + moth as f32 * 1.2);
    [START[0] + 1.4 * radius * angle.cos(), START[1] + radius * angle.sin()]
}

fn distance(a: [f32; 2], b: [f32; 2]) -> f32 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}
