//! When an app is asked to save, and what happens if it cannot.

use std::time::Duration;

use super::Stage;
use crate::app::{Event, Mouse, MouseAction};

/// An app saves once input has paused for this long.
const DEBOUNCE: Duration = Duration::from_millis(500);
/// After a failed save has stopped a quit, another quit within this time goes ahead.
const CONFIRMATION_TIME: Duration = Duration::from_secs(8);

#[derive(Default)]
pub(super) struct Autosave {
    pub due: Option<Duration>,
    warned_until: Option<Duration>,
    /// Why an app ended with its work unsaved.
    pub failure: Option<String>,
}

impl Autosave {
    pub fn note(&mut self, event: &Event, now: Duration) {
        let is_input = match event {
            Event::Mouse(Mouse { action, .. }) => {
                matches!(action, MouseAction::Press(_) | MouseAction::Release(_))
            }
            event => matches!(event, Event::Key(_) | Event::Paste(_)),
        };
        if is_input {
            self.due = Some(now + DEBOUNCE);
        }
    }
}

impl Stage<'_> {
    fn save(&mut self) -> Result<(), String> {
        self.autosave.due = None;
        if self.context.view.is_headless {
            return Ok(());
        }
        self.apps.top_mut().save().map_err(|cause| format!("Your work was not saved. {cause}"))
    }

    pub(super) fn save_if_due(&mut self) {
        if self.autosave.due.is_some_and(|due| due <= self.clock.now())
            && let Err(message) = self.save()
        {
            self.report_error(message);
        }
    }

    /// Saves, and says whether the app on top may end.
    pub(super) fn save_before_quitting(&mut self) -> bool {
        let Err(message) = self.save() else { return true };
        let now = self.clock.now();
        if self.autosave.warned_until.is_some_and(|until| now < until) {
            return true;
        }
        self.autosave.warned_until = Some(now + CONFIRMATION_TIME);
        self.report_error(format!("{message}. Quit again to leave without it."));
        false
    }

    pub(super) fn save_at_close(&mut self) {
        if let Err(message) = self.save() {
            self.autosave.failure = Some(message);
        }
    }
}
