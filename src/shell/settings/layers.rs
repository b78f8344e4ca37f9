//! Resolving the layers of settings into an appearance. Everything here is a pure function.

use std::collections::BTreeMap;

use super::table::{Setting, Settings};
use crate::app::{Appearance, Scaling};
use crate::grid::Palette;
use crate::tileset::{Effect, Font, Tileset};

/// The player's choices. An earlier field wins over a later one.
#[derive(Default)]
pub struct Layers {
    pub flags: Settings,
    pub games: BTreeMap<String, Settings>,
    pub general: Settings,
}

impl Layers {
    pub fn resolve(&self, game: Option<&str>) -> Settings {
        match game.and_then(|game| self.games.get(game)) {
            Some(own) => self.flags.or(own).or(&self.general),
            None => self.flags.or(&self.general),
        }
    }

    /// The game whose layer a new choice belongs in, or `None` for the general layer.
    pub fn owner<'a>(&self, setting: Setting, game: Option<&'a str>) -> Option<&'a str> {
        let has_own = |game| self.games.get(game).is_some_and(|own| own.get(setting).is_some());
        game.filter(|&game| setting.is_per_game() || has_own(game))
    }

    pub fn layer_mut(&mut self, game: Option<&str>) -> &mut Settings {
        match game {
            Some(game) => self.games.entry(game.to_owned()).or_default(),
            None => &mut self.general,
        }
    }
}

/// What the settings that name files have been loaded as.
#[derive(Default)]
pub struct Loaded {
    pub tileset: Option<Tileset>,
    pub text_sheet: Option<Tileset>,
    pub font: Option<Font>,
    pub palette: Option<Palette>,
    pub effect: Option<Effect>,
}

/// Resolves the appearance. The player's choices override the pack's, which override the app's.
pub fn appearance(chosen: &Settings, loaded: &Loaded, app: &Appearance) -> Appearance {
    let tileset = loaded.tileset.as_ref().unwrap_or(&app.tileset);
    let pack = &tileset.pack;
    let pack_scaling =
        pack.black_space.map(|is_kept| if is_kept { Scaling::Whole } else { Scaling::Stretch });
    Appearance {
        tileset: tileset.clone(),
        text_sheet: loaded.text_sheet.as_ref().unwrap_or(&app.text_sheet).clone(),
        font: loaded.font.as_ref().unwrap_or(&app.font).clone(),
        palette: loaded.palette.or(pack.palette).unwrap_or(app.palette),
        mode: chosen.mode.value().unwrap_or(app.mode),
        accents: chosen.accents.value().unwrap_or(app.accents),
        zoom: chosen.zoom.value().or(app.zoom),
        text_size: chosen.text_size.value().or(app.text_size),
        scaling: chosen.scaling.value().or(pack_scaling).unwrap_or(app.scaling),
        scrolling: chosen.scrolling.value().unwrap_or(app.scrolling),
        motion: chosen.motion.value().unwrap_or(app.motion),
        layout: chosen.layout.value().unwrap_or(app.layout),
        background: chosen.background.value().unwrap_or(app.background),
        effect: loaded.effect.as_ref().unwrap_or(&app.effect).clone(),
    }
}
