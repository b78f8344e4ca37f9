//! `replay --verify`: playing the recorded input to today's rules, and comparing every screen.

use std::path::Path;

use anyhow::{Context as _, Result, bail};
use runegrid::{Color, Context, Event, Point, Screen};

use super::entry::{blank_screen, match_font_accents};
use super::reader::ReplayReader;
use crate::game::Snapshot;
use crate::shared::progress::Purpose;

/// Says what was verified, or names the first tick that differs.
pub fn verify(path: &Path) -> Result<String> {
    let (start, mut reader) = ReplayReader::open(path)?;
    let game = start.game.context("only the replay of a game can be verified")?;
    let snapshot: Snapshot =
        serde_json::from_str(game.get()).context("its game is not one of this version's")?;
    let mut game = snapshot.resume(Purpose::Verifying)?;

    let (mut painted, mut context) = (blank_screen(), Context::default());
    let (mut setting, mut ticks) = (None, 0);
    while let Some(entry) = reader.advance()? {
        entry.setting.iter().for_each(|setting| setting.apply_to(&mut context));
        let event = entry.input.as_ref().map_or(Event::Resize, |input| input.event());
        game.event(&event, &mut context);
        if entry.closing {
            game.may_close();
        }
        let seconds = entry.time().as_secs_f64();
        setting = entry.setting.or(setting);
        setting.iter().for_each(|setting| setting.paint(game.as_mut(), &mut painted));
        match_font_accents(&reader.screen, &mut painted);
        ignore_rounding(&reader.screen, &mut painted);
        if painted.layers() != reader.screen.layers() {
            bail!(
                "tick {ticks} differs, {seconds:.2} s in: {}",
                difference(&reader.screen, &painted)
            );
        }
        ticks += 1;
    }
    let end = if reader.is_cut_off() { ", up to where the file is cut off" } else { "" };
    Ok(format!("all {ticks} ticks match{end}"))
}

/// Takes the recorded colours where the painted ones are within one level. The dungeon's light uses
/// `tanh`, whose last bit depends on the system.
fn ignore_rounding(recorded: &Screen, painted: &mut Screen) {
    let is_near = |a: Color, b: Color| {
        a.a == b.a && a.r.abs_diff(b.r).max(a.g.abs_diff(b.g)).max(a.b.abs_diff(b.b)) <= 1
    };
    for (was, is) in recorded.layers().iter().zip(painted.layers_mut()) {
        for (was, is) in was.grid.cells().iter().zip(is.grid.cells_mut()) {
            if was != is && is_near(was.fg, is.fg) && is_near(was.bg, is.bg) {
                *is = is.with_colors(was.fg, was.bg);
            }
        }
    }
}

fn difference(recorded: &Screen, painted: &Screen) -> String {
    let (was, is) = (recorded.flatten(), painted.flatten());
    let Some(at @ Point { x, y }) = was.bounds().points().find(|&at| was.get(at) != is.get(at))
    else {
        return "a sprite or a layer has moved".to_owned();
    };
    let [was, is] = [was, is].map(|grid| {
        let cell = grid.get(at).unwrap_or_default();
        format!("{:?} in {} on {}", cell.glyph, cell.fg, cell.bg)
    });
    format!("column {x} of row {y} was {was}, and is now {is}")
}
