//! A scene with something that looks on, to save it or to record it.

use std::ops::DerefMut;
use std::time::Duration;

use runegrid::{
    App, CellSizes, Context, Event, Fit, KeyPress, SaveError, Screen, Sheet, Size, View,
};

pub trait Observer<A: ?Sized> {
    fn after_event(&mut self, app: &mut A, event: &Event, context: &mut Context);

    fn after_paint(&mut self, _app: &mut A, _screen: &Screen, _view: &View) {}

    /// The app was asked whether the window may close, and has said no.
    fn after_refusal(&mut self, _app: &mut A) {}

    fn save(&mut self, _app: &mut A) -> Result<(), SaveError> {
        Ok(())
    }
}

/// Behaves just as its app does.
pub struct Observed<A, O> {
    pub app: A,
    pub observer: O,
}

impl<A: DerefMut<Target: App>, O: Observer<A::Target>> App for Observed<A, O> {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.app.paint(screen, view);
        self.observer.after_paint(&mut self.app, screen, view);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        self.app.event(event, context);
        self.observer.after_event(&mut self.app, event, context);
    }

    fn size(&self, cells: CellSizes) -> Size {
        self.app.size(cells)
    }

    fn fit(&self) -> Fit {
        self.app.fit()
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.app.tick_interval()
    }

    fn sheets(&self) -> &[Sheet] {
        self.app.sheets()
    }

    fn title(&self) -> String {
        self.app.title()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        self.app.help()
    }

    fn may_close(&mut self) -> bool {
        let may_close = self.app.may_close();
        if !may_close {
            self.observer.after_refusal(&mut self.app);
        }
        may_close
    }

    fn save(&mut self) -> Result<(), SaveError> {
        self.app.save()?;
        self.observer.save(&mut self.app)
    }

    fn claims(&self, key: KeyPress) -> bool {
        self.app.claims(key)
    }
}
