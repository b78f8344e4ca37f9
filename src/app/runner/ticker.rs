//! When an app's ticks and frames are due.

use std::time::Duration;

/// Ticks that are later than this are dropped, as after the machine has slept.
const MAX_CATCH_UP: Duration = Duration::from_millis(500);
const MIN_TICK_INTERVAL: Duration = Duration::from_micros(100);
const MAX_FRAME_TIME: Duration = Duration::from_millis(100);

#[derive(Default)]
pub(super) struct Ticker {
    next_tick: Option<Duration>,
    /// When the last frame was, and when the next is due.
    frames: Option<(Duration, Duration)>,
}

impl Ticker {
    /// Whether a tick is due. Ticks keep their rate, so several may be due in a row.
    pub fn take_tick(&mut self, interval: Option<Duration>, now: Duration) -> bool {
        let Some(interval) = interval.map(|interval| interval.max(MIN_TICK_INTERVAL)) else {
            self.next_tick = None;
            return false;
        };
        let due = *self.next_tick.get_or_insert(now.saturating_add(interval));
        if due <= now {
            self.next_tick =
                Some(due.max(now.saturating_sub(MAX_CATCH_UP)).saturating_add(interval));
        }
        due <= now
    }

    /// The time since the last frame, if another is due. Frames that were missed are not made up.
    pub fn take_frame(&mut self, interval: Option<Duration>, now: Duration) -> Option<Duration> {
        let Some(interval) = interval else {
            self.frames = None;
            return None;
        };
        let (last, due) = *self.frames.get_or_insert((now, now + interval));
        if due > now {
            return None;
        }
        self.frames = Some((now, now + interval));
        Some((now - last).min(MAX_FRAME_TIME))
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.next_tick.into_iter().chain(self.frames.map(|(_, due)| due)).min()
    }
}
