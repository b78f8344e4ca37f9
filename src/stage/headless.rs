//! Running an app with no window and no GPU.

use std::sync::mpsc;
use std::time::{Duration, Instant};

use super::{Options, Stage, StartError};
use crate::app::{App, ScriptError};
use crate::grid::Screen;
use crate::tileset::Look;

/// After its keys, an app that other threads wake has this long to fall quiet, for this long.
const LONGEST_SETTLING: Duration = Duration::from_secs(5);
const QUIET: Duration = Duration::from_millis(300);

/// Plays the [keys](Options::keys) to an app, and returns its last frame: [flatten](Screen::flatten)
/// that for text, or draw it [`Offscreen`](crate::Offscreen).
///
/// Waiting takes no time, unless the app holds a [`Waker`](crate::Waker). Then time is real, and
/// after the keys the run lasts until the app has been quiet for 300 ms, or 5 s at most.
pub fn run_headless(app: &mut dyn App, mut options: Options) -> Result<(Screen, Look), StartError> {
    options.view.is_headless = true;
    let (ring, rung) = mpsc::channel();
    let mut stage = Stage::new(app, options, move || ring.send(()).unwrap_or_default())?;
    let played = play(&mut stage, &rung);
    stage.frame();
    let look = stage.look.clone();
    stage.close();
    played?;
    Ok((stage.screen, look))
}

fn play(stage: &mut Stage, rung: &mpsc::Receiver<()>) -> Result<(), ScriptError> {
    let (mut now, mut last_busy, mut keys_spent) = Default::default();
    loop {
        let was_playing = stage.clock.is_playing();
        stage.advance(now)?;
        let is_live = stage.context.waker.is_expected();
        let mut deadline = stage.deadline().unwrap_or(Duration::MAX);
        if !stage.clock.is_playing() {
            if was_playing {
                (last_busy, keys_spent) = (now, now);
            }
            let settled = Duration::min(last_busy + QUIET, keys_spent + LONGEST_SETTLING);
            if !is_live || stage.has_quit() || now >= settled {
                return Ok(());
            }
            deadline = deadline.min(settled);
        }
        if is_live && !stage.has_quit() {
            let started = Instant::now();
            let was_woken = rung.recv_timeout(deadline.saturating_sub(now)).is_ok();
            now += started.elapsed();
            last_busy = if was_woken { now } else { last_busy };
        } else {
            now = deadline;
        }
    }
}
