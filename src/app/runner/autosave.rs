//! When an app is asked to save, and what happens if it cannot.

use std::time::Duration;

use crate::app::app_trait::App;
use crate::app::context::Context;
use crate::app::event::Event;
use crate::app::mouse::MouseAction;

/// An app saves once input has paused for this long.
const DEBOUNCE: Duration = Duration::from_millis(500);
/// After a failed save has stopped a quit, another quit within this time goes ahead.
const CONFIRMATION_TIME: Duration = Duration::from_secs(8);

#[derive(Default)]
pub(super) struct Autosave {
    pub due: Option<Duration>,
    warned_until: Option<Duration>,
}

impl Autosave {
    /// Schedules a save if the event came from the player.
    pub fn note(&mut self, event: &Event, now: Duration) {
        let is_input = match event {
            Event::Mouse(mouse) => {
                matches!(mouse.action, MouseAction::Press(_) | MouseAction::Release(_))
            }
            _ => matches!(
                event,
                Event::Key(_) | Event::KeyRelease(_) | Event::Text(_) | Event::Paste(_)
            ),
        };
        if is_input {
            self.due = Some(now + DEBOUNCE);
        }
    }

    pub fn save(&mut self, app: &mut impl App, context: &Context) -> Result<(), String> {
        self.due = None;
        app.save(context.storage()).map_err(|cause| format!("Your work was not saved. {cause}"))
    }

    /// Saves, and says whether the app may end.
    pub fn allows_quit(&mut self, app: &mut impl App, context: &mut Context) -> bool {
        let Err(message) = self.save(app, context) else { return true };
        if self.warned_until.is_some_and(|until| context.time() < until) {
            return true;
        }
        self.warned_until = Some(context.time() + CONFIRMATION_TIME);
        context.report_error(format!("{message}. Quit again to leave without it."));
        false
    }
}
