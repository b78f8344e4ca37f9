//! Stepping through a key script as time passes.

use std::collections::VecDeque;
use std::time::Duration;

use crate::app::script::{KeyScript, ScriptError, Step};

/// How long an `<until:…>` waits.
const TIMEOUT: Duration = Duration::from_secs(20);

pub(super) struct Playback {
    steps: VecDeque<Step>,
    /// When the step at the front has waited its full time.
    deadline: Option<Duration>,
}

impl Playback {
    pub fn new(script: KeyScript) -> Self {
        Self { steps: script.0.into(), deadline: None }
    }

    pub fn is_playing(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn deadline(&self) -> Option<Duration> {
        self.deadline
    }

    /// The text that the script is waiting to see on screen.
    pub fn awaited_text(&self) -> Option<String> {
        match self.steps.front()? {
            Step::Until(text) => Some(text.clone()),
            _ => None,
        }
    }

    /// The next step, unless the script has ended or must wait.
    pub fn take_step(
        &mut self,
        now: Duration,
        shows_awaited_text: bool,
    ) -> Result<Option<Step>, ScriptError> {
        let is_waiting = match self.steps.front() {
            Some(&Step::Wait(time)) => now < *self.deadline.get_or_insert(now + time),
            Some(Step::Until(text)) if !shows_awaited_text => {
                if now >= *self.deadline.get_or_insert(now + TIMEOUT) {
                    return Err(ScriptError::NeverSeen(text.clone()));
                }
                true
            }
            _ => false,
        };
        if is_waiting {
            return Ok(None);
        }
        self.deadline = None;
        Ok(self.steps.pop_front())
    }
}
