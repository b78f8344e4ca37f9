//! Time on the stage: ticks, wake-ups, notices that fade, and the key script.

use std::collections::VecDeque;
use std::time::Duration;

use super::Stage;
use crate::app::{Event, KeyScript, Modifiers, ScriptError, Step};
use crate::grid::{Rect, Size};

const TIMEOUT: Duration = Duration::from_secs(20);
/// Ticks that are later than this are dropped, as after the machine has slept.
const LONGEST_CATCH_UP: Duration = Duration::from_millis(500);
const SHORTEST_TICK: Duration = Duration::from_micros(100);

/// All times count from the start of the run.
pub(super) struct Clock {
    now: Duration,
    next_tick: Option<Duration>,
    script: VecDeque<Step>,
    /// When the step at the front of the script has waited its full time.
    step_ends: Option<Duration>,
}

impl Clock {
    pub fn new(keys: KeyScript) -> Self {
        Self { now: Duration::ZERO, next_tick: None, script: keys.0.into(), step_ends: None }
    }

    pub fn load_script(&mut self, keys: KeyScript) {
        (self.script, self.step_ends) = (keys.0.into(), None);
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn is_playing(&self) -> bool {
        !self.script.is_empty()
    }
}

impl Stage<'_> {
    /// Does all that has come due by `now`.
    pub fn advance(&mut self, now: Duration) -> Result<(), ScriptError> {
        self.clock.now = now;
        if self.context.waker.take() {
            self.send(&Event::Wake);
        }
        self.collect_choices();
        self.save_if_due();
        self.is_stale |= self.overlay.notice.take_if(|notice| notice.until <= now).is_some();
        self.tick();
        self.play()?;
        // The script may have set the app going.
        self.tick();
        Ok(())
    }

    /// When to advance again, if nothing happens sooner.
    pub fn deadline(&self) -> Option<Duration> {
        let notice = self.overlay.notice.as_ref().map(|notice| notice.until);
        [notice, self.autosave.due, self.clock.next_tick, self.clock.step_ends]
            .into_iter()
            .flatten()
            .min()
    }

    fn tick(&mut self) {
        let now = self.clock.now;
        while let Some(interval) = self.apps.top().tick_interval() {
            let interval = interval.max(SHORTEST_TICK);
            let due = *self.clock.next_tick.get_or_insert(now.saturating_add(interval));
            if due > now {
                return;
            }
            let due = due.max(now.saturating_sub(LONGEST_CATCH_UP));
            self.clock.next_tick = Some(due.saturating_add(interval));
            self.send(&Event::Tick);
        }
        self.clock.next_tick = None;
    }

    fn play(&mut self) -> Result<(), ScriptError> {
        let now = self.clock.now;
        while let Some(step) = self.clock.script.front().cloned() {
            match step {
                Step::Key(press) => self.key(press),
                Step::Mouse(action, cell) => {
                    let area = self.bottom_lattice().pixels(Rect::at(cell, Size::new(1, 1)));
                    self.point(action, area.centered(Size::default()).origin(), Modifiers::empty());
                }
                Step::Wait(time) if now < *self.clock.step_ends.get_or_insert(now + time) => break,
                Step::Wait(_) => {}
                Step::Until(text) if self.frame().0.flatten().shows(&text) => {}
                Step::Until(text) => {
                    let ends = *self.clock.step_ends.get_or_insert(now + TIMEOUT);
                    return if now < ends { Ok(()) } else { Err(ScriptError::NeverSeen(text)) };
                }
            }
            self.clock.script.pop_front();
            self.clock.step_ends = None;
        }
        Ok(())
    }
}
