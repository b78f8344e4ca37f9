//! Painting one frame: the app's picture, centred, and what lies over it.

use super::layout::Plan;
use crate::app::app_trait::App;
use crate::app::appearance::Appearance;
use crate::app::context::Context;
use crate::grid::{
    Backdrop, CellSizes, Color, Hue, Lattice, Palette, Pen, Point, Rect, Screen, Size, Style,
    text_width,
};
use crate::tileset::Look;

pub(super) struct Frame {
    pub screen: Screen,
    pub look: Look,
    /// Where on the screen the app's own pixels start.
    pub origin: Point,
    /// An input method's unfinished text.
    pub preedit: String,
}

impl Frame {
    pub fn new(cells: CellSizes) -> Self {
        let screen = Screen::new(Size::default(), cells);
        Self { screen, look: Look::default(), origin: Point::default(), preedit: String::new() }
    }

    /// Takes the sheets, the font and the backdrop from an appearance.
    pub fn use_appearance(&mut self, appearance: &Appearance, is_full_screen: bool) {
        let (sheet, pack) = (&appearance.tileset.sheet, &appearance.tileset.pack);
        self.look.map =
            pack.full_screen_sheet.as_ref().filter(|_| is_full_screen).unwrap_or(sheet).clone();
        self.look.pages.clone_from(&pack.pages);
        self.look.text = appearance.text_sheet.sheet.clone();
        self.look.font = appearance.font.clone();
        self.look.effect = appearance.effect.clone();
        self.look.mode = appearance.mode;
        self.screen.backdrop = appearance.background;
    }

    pub fn paint(
        &mut self,
        app: &mut impl App,
        context: &Context,
        plan: &Plan,
        overlay_cell: Size,
    ) {
        let (screen, view) = (&mut self.screen, context.view());
        screen.reset(plan.picture, plan.cells);
        app.paint(screen, view);
        self.look.sheets.splice(.., app.sheets().iter().cloned());
        if screen.backdrop == Backdrop::Transparent {
            clear_black(screen, view.palette[Hue::Black]);
        }
        self.origin = screen.center_in(plan.canvas);
        screen.start_overlay();
        app.paint_overlay(screen, overlay_cell, view);
        if !self.preedit.is_empty() && app.takes_text() {
            paint_preedit(screen, &self.preedit, &view.palette);
        }
        if let Some(notice) = &context.notice {
            notice.paint(screen, overlay_cell, &view.palette.legible());
        }
    }

    /// Where the cells of the bottom layer lie.
    pub fn bottom_lattice(&self) -> Lattice {
        let bottom = self.screen.layers().first().map(|layer| layer.lattice);
        bottom.unwrap_or(Lattice::new(Point::default(), self.screen.cells().map))
    }
}

/// Lets the backdrop through black backgrounds, except where they hide another layer.
fn clear_black(screen: &mut Screen, black: Color) {
    let mut below = Vec::new();
    for layer in screen.layers_mut() {
        let area = layer.visible_area();
        if below.iter().all(|&other| area.intersection(other).is_empty()) {
            let cells = layer.grid.cells_mut().iter_mut();
            cells
                .filter(|cell| cell.bg == black || cell.bg == Color::BLACK)
                .for_each(|cell| cell.bg.a = 0);
        }
        below.push(area);
    }
}

fn paint_preedit(screen: &mut Screen, text: &str, palette: &Palette) {
    let caret = screen.cursor().unwrap_or(screen.cells().text.into());
    let size = Size::new(text_width(text), 1).times(caret.size());
    let area = Rect::at(caret.origin(), size).kept_inside(screen.bounds());
    let pen =
        Pen { style: Style::UNDERLINE, ..Pen::text(palette[Hue::White]).on(palette[Hue::Black]) };
    screen.layer(area, caret.size()).grid.print((0, 0), text, pen);
}
