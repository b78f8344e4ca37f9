//! How large cells are, and how an app's picture sits in the window.

use std::time::Duration;

use crate::app::app_trait::{App, Fit};
use crate::app::appearance::{Appearance, Scaling, TextSize};
use crate::app::platform::Monitor;
use crate::app::zoom::{STEPS, Zoom, ZoomStep};
use crate::grid::{CellSizes, Lattice, Point, Size};
use crate::tileset::{Look, WindowSize};

/// The least height of a line of prose, on an ordinary monitor.
const LINE_HEIGHT: f64 = 20.0;
/// The preferred side of a map cell, and the smallest side at which one is legible.
const COMFORTABLE_CELL: f64 = 32.0;
const LEGIBLE_CELL: f64 = 16.0;

#[derive(Default)]
pub(super) struct Layout {
    /// A run with no window has neither of these.
    pub monitor: Option<Monitor>,
    pub window: Option<Size>,
    /// The size of a character, if the window is a terminal.
    pub character: Option<Size>,
    is_full_screen: bool,
    /// What the pack asks for, in a window or in full screen. It suits only an app that can grow.
    pack_size: Option<WindowSize>,
    scaling: Scaling,
    text_size: Option<TextSize>,
    zoom: Option<Zoom>,
    /// The zoom that steps have led to since `zoom` was chosen.
    stepped_zoom: Option<Zoom>,
}

pub(super) struct Plan {
    zoom: Zoom,
    pub cells: CellSizes,
    /// The size of the app's screen.
    pub picture: Size,
    /// The size of what is drawn, with the picture in its middle. It is scaled to the window.
    pub canvas: Size,
}

impl Layout {
    pub fn use_appearance(&mut self, appearance: &Appearance, is_full_screen: bool) {
        if self.zoom != appearance.zoom {
            self.stepped_zoom = None;
        }
        let pack = &appearance.tileset.pack;
        self.is_full_screen = is_full_screen;
        self.pack_size = if is_full_screen { pack.full_screen } else { pack.window };
        self.scaling = appearance.scaling;
        self.text_size = appearance.text_size;
        self.zoom = appearance.zoom;
    }

    /// The time between an animating app's frames. It is a little under the monitor's own, so that
    /// presenting, which waits for the refresh, sets the pace.
    pub fn frame_interval(&self) -> Duration {
        self.monitor
            .map_or(Duration::from_secs(1) / 60, |monitor| monitor.refresh_interval * 9 / 10)
    }

    pub fn plan(&self, app: &dyn App, look: &Look) -> Plan {
        let at = |zoom: Zoom| self.natural(zoom, app, look);
        let Some(window) = self.window else { return at(self.chosen_zoom().unwrap_or(Zoom(1.0))) };
        if let Some(character) = self.character {
            return Plan::in_terminal(window, character, app);
        }
        let tile = look.map.tile_size();
        let plan = match (app.fit(), self.chosen_zoom()) {
            (Fit::Grow, zoom)
                if self.is_full_screen
                    && let Some(size) = self.pack_pixels(tile) =>
            {
                let times = window.holds(size);
                let zoom = zoom.unwrap_or(Zoom(f64::from(times.width.min(times.height).max(1))));
                let picture = zoomed(size, zoom).min(window);
                let canvas = if self.scaling == Scaling::Stretch { picture } else { window };
                return Plan { picture, canvas, ..at(zoom) };
            }
            (Fit::Grow, zoom) => {
                Plan { picture: window, ..at(zoom.unwrap_or(self.suiting(COMFORTABLE_CELL, tile))) }
            }
            (Fit::Terminal, zoom) => {
                let fitting = || {
                    self.largest_in(self.room(), self.suiting(COMFORTABLE_CELL, tile), app, look)
                };
                Plan { picture: window, ..zoom.map_or_else(fitting, at) }
            }
            (Fit::Scroll, Some(zoom)) => at(zoom),
            (Fit::Scale, Some(zoom)) => {
                // Where a zoom does not fit, the steps below it count too, so that a step in never
                // leads to smaller cells.
                let whole = self.largest_in(window, zoom, app, look);
                let between =
                    STEPS.map(Zoom).into_iter().rev().filter(|&it| whole.zoom < it && it < zoom);
                between.map(at).find(|plan| plan.picture.fits_in(window)).unwrap_or(whole)
            }
            (fit, None) => {
                let (plan, legible) = (
                    self.largest_in(window, Zoom(64.0), app, look),
                    self.suiting(LEGIBLE_CELL, tile),
                );
                if fit == Fit::Scroll && plan.zoom < legible { at(legible) } else { plan }
            }
        };
        if self.scaling == Scaling::Stretch
            && matches!(app.fit(), Fit::Scale | Fit::Scroll)
            && plan.picture.fits_in(window)
        {
            return plan.stretched_to(window, app);
        }
        Plan { picture: plan.picture.min(window), canvas: window, ..plan }
    }

    /// The size that a new window should have.
    pub fn preferred_window(&self, app: &dyn App, look: &Look) -> Size {
        let (display, room) = (self.monitor_size(), self.room());
        let tile = look.map.tile_size();
        if let Some(size) = self.pack_pixels(tile).filter(|_| app.fit() == Fit::Grow) {
            let zoom = self.chosen_zoom().unwrap_or(self.suiting(COMFORTABLE_CELL, tile));
            return zoomed(size, zoom).min(room);
        }
        let size = match self.chosen_zoom() {
            Some(zoom) => return self.natural(zoom, app, look).picture.min(display.max(room)),
            None if app.fit() == Fit::Grow => {
                self.natural(self.suiting(COMFORTABLE_CELL, tile), app, look)
            }
            None => {
                let plan = self.largest_in(room, self.suiting(COMFORTABLE_CELL, tile), app, look);
                let legible = self.suiting(LEGIBLE_CELL, tile);
                if plan.zoom < legible { self.natural(legible, app, look) } else { plan }
            }
        };
        size.picture.max(Size::new(480, 300)).min(room)
    }

    fn monitor_size(&self) -> Size {
        self.monitor.map_or(self.window.unwrap_or_default(), |monitor| monitor.size)
    }

    /// The part of the monitor that a new window may take.
    fn room(&self) -> Size {
        let Size { width, height } = self.monitor_size();
        Size::new(width * 9 / 10, height * 17 / 20).max(Size::new(320, 200))
    }

    /// Zooms by one step, and returns the size of window that an app of fixed size now needs.
    pub fn step_zoom(&mut self, step: ZoomStep, app: &dyn App, look: &Look) -> Option<Size> {
        let now = self.plan(app, look).zoom;
        self.stepped_zoom =
            (step != ZoomStep::Back).then(|| now.step(step == ZoomStep::In, look.map.tile_size()));
        (app.fit() == Fit::Scale).then(|| self.preferred_window(app, look))
    }

    /// If the player has zoomed with the keys, this keeps the size of cells when the tileset changes.
    pub fn keep_cell_size(&mut self, old_tile: Size, new_tile: Size) {
        if let Some(zoom) = self.stepped_zoom.as_mut().filter(|_| old_tile != new_tile) {
            *zoom = zoom.for_other_tile(old_tile, new_tile);
        }
    }

    /// Notices and panels keep their size at every zoom, and with any text sheet.
    pub fn overlay_cell(&self, look: &Look) -> Size {
        self.character.unwrap_or_else(|| text_cell(LINE_HEIGHT * self.density(), look))
    }

    /// The pixel of the canvas that shows at a pixel of the window.
    pub fn to_screen(&self, pixel: Point, canvas: Size) -> Point {
        let window = self.window.unwrap_or(canvas).max(Size::new(1, 1));
        let scale = |at: i32, from: u32, to: u32| {
            ((f64::from(at) + 0.5) * f64::from(to) / f64::from(from)).floor() as i32
        };
        Point::new(
            scale(pixel.x, window.width, canvas.width),
            scale(pixel.y, window.height, canvas.height),
        )
    }

    fn pack_pixels(&self, tile: Size) -> Option<Size> {
        self.pack_size.map(|size| match size {
            WindowSize::Cells(cells) => cells.times(tile),
            WindowSize::Pixels(pixels) => pixels,
        })
    }

    fn chosen_zoom(&self) -> Option<Zoom> {
        self.stepped_zoom.or(self.zoom)
    }

    /// How much finer than usual the display's pixels are. Many 4K monitors report a factor of 1.
    fn density(&self) -> f64 {
        let density = |Monitor { size, scale_factor, .. }| {
            f64::max(scale_factor, f64::from(size.height.min(size.width) / 1080))
        };
        self.monitor.map_or(1.0, density).max(1.0)
    }

    fn suiting(&self, side: f64, tile: Size) -> Zoom {
        Zoom::near(side * self.density(), tile)
    }

    /// The app at the size that it asks for.
    fn natural(&self, zoom: Zoom, app: &dyn App, look: &Look) -> Plan {
        let map = zoom.cell(look.map.tile_size());
        // Prose follows the map's size on screen, not its zoom: tiles come in all sizes.
        let line = (f64::from(map.height) * 0.6).max(LINE_HEIGHT * self.density());
        let letter = look.text.tile_size();
        let chosen = |size: TextSize| {
            Zoom(f64::from(size.get()) * self.density() / f64::from(letter.height)).cell(letter)
        };
        let cells =
            CellSizes { map, text: self.text_size.map_or_else(|| text_cell(line, look), chosen) };
        let picture = app.size(cells);
        Plan { zoom, cells, picture, canvas: picture }
    }

    /// The plan at the largest zoom up to `most` that fits. The zoom is a whole number if one fits.
    fn largest_in(&self, room: Size, most: Zoom, app: &dyn App, look: &Look) -> Plan {
        let tile = look.map.tile_size().height;
        let whole = (1..=most.0 as u32).rev().map(f64::from);
        let shrunk = (1..tile).rev().map(|height| f64::from(height) / f64::from(tile));
        let zooms = [most.0].into_iter().chain(whole).chain(shrunk.filter(|&zoom| zoom < most.0));
        let mut plans = zooms.map(|zoom| self.natural(Zoom(zoom), app, look));
        let fitting = plans.find(|plan| plan.picture.fits_in(room));
        fitting.unwrap_or_else(|| self.natural(Zoom(1.0 / f64::from(tile)), app, look))
    }
}

fn zoomed(size: Size, zoom: Zoom) -> Size {
    let [width, height] =
        [size.width, size.height].map(|length| (f64::from(length) * zoom.0) as u32);
    Size::new(width, height)
}

/// The cell of the text sheet that is nearest to this height.
fn text_cell(height: f64, look: &Look) -> Size {
    let letter = look.text.tile_size();
    Zoom::rounded(height / f64::from(letter.height)).cell(letter)
}

impl Plan {
    /// A map cell is two characters, which are about square, if the app's width then fits.
    fn in_terminal(window: Size, character: Size, app: &dyn App) -> Self {
        let square = CellSizes { map: character.times(Size::new(2, 1)), text: character };
        let narrow = CellSizes { map: character, text: character };
        let cells = if app.size(square).width <= window.width { square } else { narrow };
        let picture = match app.fit() {
            Fit::Grow | Fit::Terminal => window,
            Fit::Scale | Fit::Scroll => app.size(cells).min(window),
        };
        Self { zoom: Zoom(1.0), cells, picture, canvas: window }
    }

    /// Cells grow to whole pixels that just overfill the window, so that little is left to scale.
    fn stretched_to(self, window: Size, app: &dyn App) -> Self {
        let picture = self.picture.max(Size::new(1, 1));
        let stretch = |cell: Size| {
            let width = (cell.width * window.width).div_ceil(picture.width);
            let height = (cell.height * window.height).div_ceil(picture.height);
            Size::new(width, height).min(Lattice::MAX_CELL)
        };
        let cells = CellSizes { map: stretch(self.cells.map), text: stretch(self.cells.text) };
        let picture = app.size(cells);
        Self { cells, picture, canvas: picture, ..self }
    }
}
