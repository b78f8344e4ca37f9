//! What the stage paints over an app: a notice, and one panel that takes the input while it is open.

mod dialog;
mod format_rows;
mod help;
mod line;
mod notice;
mod prompt;

use unicode_segmentation::UnicodeSegmentation;

pub(super) use self::dialog::Dialog;
pub(super) use self::notice::Notice;
pub(super) use self::prompt::Prompt;
use super::Stage;
use crate::app::{Event, KeyPress, MouseAction};
use crate::grid::{Cell, Grid, Hue, Palette, Pen, Point, Rect, Screen, Size, Stroke, text_width};

#[derive(Default)]
pub(super) struct Overlay {
    pub notice: Option<Notice>,
    pub panel: Option<Panel>,
}

pub(super) enum Panel {
    Help,
    Dialog(Dialog),
    Prompt(Prompt),
}

impl Overlay {
    pub fn shows_settings(&self) -> bool {
        matches!(self.panel, Some(Panel::Dialog(_)))
    }
}

// A panel is taken out to be given its input, and puts itself back unless that closes it.
impl Stage<'_> {
    pub(super) fn paint_overlay(&mut self) {
        let rows = if self.overlay.shows_settings() { self.dialog_rows() } else { Vec::new() };
        let keys =
            if let Some(Panel::Help) = self.overlay.panel { self.help() } else { Vec::new() };
        let (screen, palette) = (&mut self.screen, &self.context.view.palette.legible());
        let cell = self.framing.overlay_cell(&self.look);
        match &mut self.overlay.panel {
            Some(Panel::Help) => help::paint(screen, cell, &self.apps.top().help(), &keys, palette),
            Some(Panel::Dialog(dialog)) => dialog.paint(screen, cell, &rows, palette),
            Some(Panel::Prompt(prompt)) => prompt.paint(screen, cell, palette),
            None => {}
        }
        if let Some(notice) = &self.overlay.notice {
            notice.paint(screen, cell, palette);
        }
    }

    pub(super) fn panel_key(&mut self, panel: Panel, press: KeyPress) {
        match panel {
            Panel::Help => {}
            Panel::Dialog(dialog) => self.dialog_key(dialog, press),
            Panel::Prompt(prompt) => self.prompt_key(prompt, press),
        }
        self.is_stale = true;
    }

    pub(super) fn panel_mouse(&mut self, panel: Panel, action: MouseAction, pixel: Point) {
        match panel {
            Panel::Dialog(dialog) => self.dialog_mouse(dialog, action, pixel),
            Panel::Help if matches!(action, MouseAction::Press(_)) => {}
            _ => self.overlay.panel = Some(panel),
        }
        self.is_stale = true;
    }

    pub fn paste(&mut self, text: String) {
        match self.overlay.panel.take_if(|panel| matches!(panel, Panel::Prompt(_))) {
            Some(Panel::Prompt(prompt)) => self.prompt_paste(prompt, &text),
            _ => self.send(&Event::Paste(text)),
        }
        self.is_stale = true;
    }
}

/// A framed, opaque layer.
fn panel<'a>(
    screen: &'a mut Screen,
    area: Rect,
    cell: Size,
    edge: Hue,
    palette: &Palette,
) -> &'a mut Grid {
    let paper = palette[Hue::Black].mix(palette[Hue::LightBlue], 0.12);
    let grid = &mut screen.layer(area, cell).grid;
    grid.fill(grid.bounds(), Cell::blank(paper));
    grid.frame(grid.bounds(), Stroke::Light, Pen::text(palette[edge]));
    grid
}

/// Text that is cut to `width` cells, with a mark where it was cut.
fn shortened(text: &str, width: u32) -> String {
    if text_width(text) <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let kept = text.graphemes(true).take_while(|grapheme| {
        used += text_width(grapheme);
        used <= width
    });
    kept.chain(["…"]).collect()
}
