//! The cases that differ from `full` and `idle` in the appearance: font mode, effects, and a change of
//! mode, zoom or sheet before every frame.

use anyhow::Result;
use runegrid::app::Appearance;
use runegrid::tileset::Effect;
use runegrid::{Gpu, Mode, Size, Zoom};

use super::ours::Ours;
use crate::game::{playing, tileset};
use crate::workload::{CELL, Workload};

pub fn all(gpu: &Gpu, grid: Size) -> Result<Vec<(&'static str, Ours)>> {
    let game = |case| Ours::new(gpu, grid, playing(Workload::named(case, grid)?));
    let font = |appearance: &mut Appearance| appearance.mode = Mode::Font;
    let toggle = |it: &mut Appearance, frame| it.mode = [Mode::Font, Mode::Tiles][frame % 2];
    let zoom = |it: &mut Appearance, frame| it.zoom = Zoom::new([1.125, 1.5][frame % 2]);
    let swap = |tile: Size| -> Result<Ours> {
        let tilesets = [tileset(tile)?, tileset(tile)?];
        Ok(game("idle")?.restyled(move |it, frame| {
            it.tileset = tilesets[frame % 2].clone();
            it.zoom = Zoom::new(f64::from(CELL.height) / f64::from(tile.height));
        }))
    };
    let effect = |name| -> Result<Ours> {
        let effect = Effect::find(name)?;
        Ok(game("full")?.styled(|it| it.effect = effect))
    };
    Ok(vec![
        ("font", game("full")?.styled(font)),
        ("accents", game("accents")?),
        ("toggle", game("idle")?.restyled(toggle)),
        ("zoom", game("idle")?.restyled(zoom)),
        ("zoom-font", game("idle")?.styled(font).restyled(zoom)),
        ("swap", swap(CELL)?),
        ("swap-4096", swap(Size::new(256, 256))?),
        ("crt", effect("crt")?),
        ("glow", effect("glow")?),
    ])
}
