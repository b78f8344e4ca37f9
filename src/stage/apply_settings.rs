//! What is in use: the player's choices, over those of the pack, over those of the app.

use std::path::PathBuf;
use std::time::Duration;

use super::settings::{Keep, short_name};
use super::{Scaling, Setting, Stage};
use crate::grid::{Backdrop, Color, Hue};
use crate::tileset::Tileset;

impl Stage<'_> {
    pub fn tileset(&self) -> &Tileset {
        self.choices.picked.tileset.as_ref().unwrap_or(&self.defaults.tileset)
    }

    pub(super) fn text_sheet(&self) -> &Tileset {
        self.choices.picked.text_sheet.as_ref().unwrap_or(&self.defaults.text_sheet)
    }

    /// Brings the look, the view and the framing in line with the choices.
    pub(super) fn apply_settings(&mut self) {
        let (Tileset { sheet, pack, .. }, text) =
            (self.tileset().clone(), self.text_sheet().sheet.clone());
        let (picked, defaults, view) =
            (&self.choices.picked, &self.defaults, &mut self.context.view);
        let is_full_screen = self.framing.is_full_screen;
        let map = pack.full_screen_sheet.filter(|_| is_full_screen).unwrap_or(sheet);
        self.framing.keep_cell_size(self.look.map.tile_size(), map.tile_size());
        (self.look.map, self.look.text, self.look.pages) = (map, text, pack.pages);
        view.creatures = pack.creatures;
        self.look.font = picked.font.as_ref().unwrap_or(&defaults.font).clone();
        self.look.mode = picked.mode.unwrap_or(defaults.mode);
        view.palette = picked.palette.or(pack.palette).unwrap_or(defaults.view.palette);
        view.accents = picked.accents.unwrap_or(defaults.view.accents);
        view.scrolling = picked.scrolling.unwrap_or(defaults.view.scrolling);
        self.framing.zoom = picked.zoom.or(defaults.zoom);
        self.framing.pack_size = if is_full_screen { pack.full_screen } else { pack.window };
        let pack_scaling =
            pack.black_space.map(|is_kept| if is_kept { Scaling::Whole } else { Scaling::Stretch });
        self.framing.scaling = picked.scaling.or(pack_scaling).unwrap_or(defaults.scaling);
        self.screen.backdrop = picked.background.unwrap_or_default();
        self.is_stale = true;
    }

    /// Says what part of the tileset could not be used, if any.
    pub(super) fn mention_warnings(&mut self) {
        let Tileset { origin, pack, .. } = self.tileset();
        if let Some((first, others)) = pack.warnings.split_first() {
            let line = first.line.map(|line| format!(", line {line}")).unwrap_or_default();
            let more = match others.len() {
                0 => String::new(),
                more => format!(" (runegrid check lists {more} more)"),
            };
            let text = format!(
                "Tileset: {}\n{}{line}: {}{more}",
                origin.name(),
                short_name(&first.path),
                first.message
            );
            self.show(text, false, Duration::from_secs(5));
        }
    }

    pub fn is_transparent(&self) -> bool {
        self.screen.backdrop == Backdrop::Transparent
    }

    /// Lets the backdrop through black backgrounds, except where they hide another layer.
    pub(super) fn clear_black(&mut self) {
        let black = self.context.view.palette[Hue::Black];
        let mut below = Vec::new();
        for layer in self.screen.layers_mut() {
            let area = layer.area();
            if below.iter().all(|&other| area.intersection(other).is_empty()) {
                let cells = layer.grid.cells_mut().iter_mut();
                cells
                    .filter(|cell| cell.bg == black || cell.bg == Color::BLACK)
                    .for_each(|cell| cell.bg.a = 0);
            }
            below.push(area);
        }
    }

    pub fn drop_file(&mut self, path: PathBuf) {
        if self.defaults.takes_drops {
            self.open(path);
        }
    }

    /// Uses a file or folder as whatever it is.
    pub fn open(&mut self, path: PathBuf) {
        if let Some(command) =
            self.defaults.launcher.and_then(|launcher| (launcher.command_for)(&path))
        {
            return self.launch(command, &path.to_string_lossy());
        }
        let ending = path.extension().unwrap_or_default();
        let is_font = ["ttf", "otf", "ttc"].iter().any(|known| ending.eq_ignore_ascii_case(known));
        self.choose(if is_font { Setting::Font } else { Setting::Tileset }, path, Keep::Opened);
    }

    /// Changes to a file that has appeared in a tileset folder, if it is a tileset.
    pub fn notice_file(&mut self, path: PathBuf) {
        self.choose(Setting::Tileset, path, Keep::Noticed);
    }

    /// Reads the tileset in use again.
    pub fn reload(&mut self) {
        self.choose(Setting::Tileset, self.tileset().origin.value(), Keep::ForThisRun);
    }
}
