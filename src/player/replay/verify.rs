//! `replay --verify`: playing the recorded input under the current rules, and comparing every
//! screen.

use std::path::Path;

use anyhow::{Context as _, Result, bail};
use runegrid::{Color, Context, Event, Point, Screen};

use super::entry::{blank_screen, match_font_accents};
use super::reader::ReplayReader;
use crate::game::{Game, Snapshot};
use crate::games::dungeon::Dungeon;
use crate::shared::progress::Purpose;

/// What must be the same in a recorded screen and a painted one.
#[derive(Clone, Copy)]
enum Scope {
    Everything,
    /// An earlier edition of the dungeon had other colours and panels, which are not painted any more.
    MapGlyphs,
}

/// Says what was verified, or names the first tick that differs.
pub fn verify(path: &Path) -> Result<String> {
    let (start, mut reader) = ReplayReader::open(path)?;
    let game = start.game.context("only a replay of the dungeon or of a maze can be verified")?;
    let snapshot: Snapshot =
        serde_json::from_str(game.get()).context("its game is not one of this version's")?;
    let (mut game, scope): (Box<dyn Game>, _) = match snapshot {
        Snapshot::Dungeon(state) if state.is_of_earlier_edition() => {
            (Box::new(Dungeon::resume_as_recorded(*state)?), Scope::MapGlyphs)
        }
        snapshot => (snapshot.resume(Purpose::Verifying)?, Scope::Everything),
    };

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
        let difference = match scope {
            Scope::Everything => {
                ignore_rounding(&reader.screen, &mut painted);
                (painted.layers() != reader.screen.layers())
                    .then(|| difference(&reader.screen, &painted))
            }
            Scope::MapGlyphs => map_difference(&reader.screen, &painted),
        };
        if let Some(difference) = difference {
            bail!("tick {ticks} differs, {seconds:.2} s in: {difference}");
        }
        ticks += 1;
    }
    let end = if reader.is_cut_off() { ", up to where the file is cut off" } else { "" };
    let limit = match scope {
        Scope::Everything => "",
        Scope::MapGlyphs => {
            "an earlier version recorded it, so only the map's characters are compared: "
        }
    };
    Ok(format!("{limit}all {ticks} ticks match{end}"))
}

/// Copies the recorded colours over painted ones that differ by at most 1 in each channel. The
/// dungeon's light uses `tanh`, whose last bit depends on the system.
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

/// The first glyph that differs in the bottom layer.
fn map_difference(recorded: &Screen, painted: &Screen) -> Option<String> {
    let [was, is] = [recorded, painted].map(|screen| screen.layers().first().map(|it| &it.grid));
    let (was, is) = match (was, is) {
        (Some(was), Some(is)) if was.size() == is.size() => (was, is),
        (None, None) => return None,
        _ => return Some("the map has another size".to_owned()),
    };
    let mut cells = was.bounds().points().zip(was.cells().iter().zip(is.cells()));
    let (Point { x, y }, (was, is)) = cells.find(|(_, (was, is))| was.glyph != is.glyph)?;
    Some(format!("column {x} of row {y} was {:?}, and is now {:?}", was.glyph, is.glyph))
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
