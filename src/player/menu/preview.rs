//! The picture beside the list: the selected game as it would start, or a sample of the tiles.

use runegrid::{App, CellSizes, Context, Event, Fit, Key, Rect, Screen, Sheet, Size, View};

use crate::games::dungeon::Dungeon;
use crate::scenes;
use crate::shared::scene::Scene;
use crate::shared::{nethack_tiles, sample};

/// The dungeon's picture is of this game, after the hero has explored so many times.
const SEED: u64 = 7;
const EXPLORATIONS: usize = 3;

#[derive(Clone, PartialEq)]
pub enum Subject {
    Dungeon,
    /// The scene that this line opens at the prompt.
    Scene(String),
    Tiles,
}

pub struct Preview {
    pub subject: Subject,
    /// It gets no input from the player, and is never saved.
    app: Option<Box<dyn App>>,
}

impl Preview {
    pub fn new(subject: Subject) -> Self {
        let app = match &subject {
            Subject::Dungeon => Some(explored_dungeon()),
            Subject::Scene(line) => {
                let (name, arguments) = line.split_once(' ').unwrap_or((line, ""));
                let opened = scenes::parse(name, arguments).and_then(|it| scenes::open(it, false));
                opened.ok().map(|opened| Scene::from(opened).app)
            }
            Subject::Tiles => None,
        };
        Self { subject, app }
    }

    pub fn sheets(&self) -> &[Sheet] {
        self.app.as_ref().map_or(&[], |app| app.sheets())
    }

    pub fn paint(&mut self, screen: &mut Screen, pane: Rect, view: &View) {
        let cells = screen.cells();
        let Some(app) = &mut self.app else {
            let grid = view.nethack_tiles.map_or_else(|| sample::map(view), nethack_tiles::all);
            let cell = fitted(cells.map, grid.size().times(cells.map), pane.size());
            let layer = screen.layer(pane.centered(grid.size().times(cell)), cell);
            (layer.grid, layer.clip) = (grid, Some(pane));
            return;
        };
        let (size, cells) = match app.fit() {
            Fit::Grow => (pane.size(), cells),
            _ => {
                let cells =
                    CellSizes { map: fitted(cells.map, app.size(cells), pane.size()), ..cells };
                (app.size(cells), cells)
            }
        };
        let (mut own, mut still) = (Screen::new(size, cells), view.clone());
        still.is_interactive = false;
        app.paint(&mut own, &still);
        let corner = pane.centered(size).origin();
        for painted in own.layers() {
            let layer = screen.layer(painted.area().translated(corner), painted.lattice.cell());
            (layer.grid, layer.sprites) = (painted.grid.clone(), painted.sprites.clone());
            layer.clip = Some(painted.visible_area().translated(corner).intersection(pane));
        }
    }
}

fn explored_dungeon() -> Box<dyn App> {
    let (mut dungeon, mut context) = (Dungeon::new(Some(SEED)), Context::default());
    for _ in 0..EXPLORATIONS {
        dungeon.event(&Event::Key(Key::Char('o').into()), &mut context);
    }
    Box::new(dungeon)
}

/// The cell with which a picture fills most of the room: a whole multiple of `cell`, if one fits.
fn fitted(cell: Size, picture: Size, room: Size) -> Size {
    let ratio = |room: u32, picture: u32| room as f32 / picture.max(1) as f32;
    let scale = ratio(room.width, picture.width).min(ratio(room.height, picture.height));
    let scale = if scale >= 1.0 { scale.floor() } else { scale };
    let scaled = |length: u32| ((length as f32 * scale) as u32).max(1);
    Size::new(scaled(cell.width), scaled(cell.height))
}
