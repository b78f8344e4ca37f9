//! The zoom keys. The zoom that they set is saved if the game has a settings scope and its view
//! grows with the window.

use super::choices::{Cause, Choices};
use super::settings::{AUTO, Setting};
use crate::app::{Context, Fit, Zoom, ZoomStep};
use crate::grid::Size;

#[derive(Default)]
pub(super) struct ZoomKeys {
    /// The zoom step that is about to cause a resize.
    pending: Option<ZoomStep>,
    /// Whether the next resize should show a notice with the new cell size.
    announces: bool,
    /// The size of the tileset's tiles after the last event.
    tile: Size,
}

impl ZoomKeys {
    pub fn step(&mut self, step: ZoomStep, context: &mut Context) {
        (self.pending, self.announces) = (Some(step), true);
        context.step_zoom(step);
    }

    /// Announces and remembers the zoom, if a key has led to this resize.
    pub fn resized(&mut self, fit: Fit, choices: &mut Choices, context: &mut Context) {
        let cell = context.cells().map;
        if std::mem::take(&mut self.announces) {
            context.notice(format!("Zoom: cells of {cell} pixels"));
        }
        let Some(step) = self.pending.take() else { return };
        if matches!(fit, Fit::Grow | Fit::Terminal) {
            let factor = f64::from(cell.height) / f64::from(self.tile.height);
            // Changing the stored zoom can cause one more resize, which must be announced too.
            self.announces =
                remember(Zoom::new(factor).filter(|_| step != ZoomStep::Back), choices, context);
        }
    }

    /// Keeps cells as large as they were when the player changes to tiles of another size.
    pub fn follow_tileset(&mut self, choices: &mut Choices, context: &mut Context) {
        let tile = context.appearance().tileset.sheet.tile_size();
        let old_tile = std::mem::replace(&mut self.tile, tile);
        let is_chosen = old_tile != tile && choices.changed.contains(&Setting::Tileset);
        if let Some(zoom) = choices.zoom_of_game().filter(|_| is_chosen) {
            remember(Some(zoom.for_other_tile(old_tile, tile)), choices, context);
        }
    }
}

/// Stores the zoom for the current game, unless the run is headless, has no game or has a zoom
/// flag. Returns whether it did.
fn remember(zoom: Option<Zoom>, choices: &mut Choices, context: &mut Context) -> bool {
    let is_kept = context.view().is_interactive
        && choices.game().is_some()
        && !choices.is_flag(Setting::Zoom);
    if is_kept {
        let value = zoom.map_or(AUTO.to_owned(), |zoom| zoom.to_string());
        choices.choose(Setting::Zoom, value.into(), Cause::Named, context);
        // The change has a notice already.
        choices.changed.pop();
    }
    is_kept
}
