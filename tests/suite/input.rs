//! Keys, text, focus and time, as a runner turns a driver's input into them.

use std::time::Duration;

use runegrid::app::{Input, PlatformCommand, Runner, Setup, ZoomStep};
use runegrid::*;

#[derive(Default)]
struct Probe {
    events: Vec<Event>,
    is_typing: bool,
    is_animating: bool,
    painted_at: Duration,
}

impl App for Probe {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.painted_at = view.time;
        screen.grid().print((0, 0), "Name:", Pen::text(Color::WHITE));
        screen.set_cursor((6, 0), CursorShape::Bar, Color::WHITE);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        if *event == Event::Key(Key::Char('+').into()) {
            context.step_zoom(ZoomStep::In);
        }
        self.events.push(event.clone());
    }

    fn takes_text(&self) -> bool {
        self.is_typing
    }

    fn is_animating(&self) -> bool {
        self.is_animating
    }
}

#[test]
fn a_key_is_held_by_its_place_until_its_release_or_a_loss_of_focus() {
    let mut runner = Runner::new(Probe::default(), Setup::default());
    let russian = KeyPress { physical: Key::Char('w'), ..Key::Char('ц').into() };
    for end in [Input::KeyUp(Key::Char('w')), Input::Focus(false)] {
        runner.input(Input::KeyDown(russian));
        runner.input(Input::KeyDown(KeyPress { is_repeat: true, ..russian }));
        assert!(runner.context().is_held(Key::Char('w')));
        runner.input(end);
        assert!(!runner.context().is_held(Key::Char('w')));
    }
    let releases = runner.app().events.iter().filter(|it| **it == Event::KeyRelease(russian));
    assert_eq!((releases.count(), russian.latin().key), (2, Key::Char('w')));
}

#[test]
fn a_key_that_a_panel_takes_is_not_held() {
    let mut probe = Probe::default();
    let mut run = Headless::start(&mut probe, Options::default()).unwrap();
    run.keys("<F5><hold:Down>").unwrap();
    assert!(!run.context().is_held(Key::Down));
    run.keys("<release:Down>").unwrap();
    assert_eq!(run.app().events, [Event::Start, Event::Focus(false)]);
}

#[test]
fn a_text_field_gets_text_and_pastes_and_shows_unfinished_text_at_its_caret() {
    let mut runner = Runner::new(Probe { is_typing: true, ..Probe::default() }, Setup::default());
    runner.input(Input::KeyDown(Key::Char('w').into()));
    runner.input(Input::Preedit("かん".into()));
    assert!(runner.frame().0.flatten().shows("Name: かん"));
    runner.input(Input::Preedit(String::new()));
    runner.input(Input::Text("漢".into()));
    runner.input(Input::Key(KeyPress::new(Key::Char('v'), Modifiers::CTRL, false)));

    assert_eq!(runner.app().events[1..], [Event::Text("w".into()), Event::Text("漢".into())]);
    let commands = runner.take_commands();
    let caret = PlatformCommand::TextInput(Some(Rect::new(96, 0, 16, 16)));
    assert!(commands.contains(&PlatformCommand::Paste) && commands.contains(&caret));
}

#[test]
fn an_animating_app_gets_frames_and_the_time_and_a_still_one_sleeps() {
    let mut probe = Probe { is_animating: true, ..Probe::default() };
    let mut run = Headless::start(&mut probe, Options::default()).unwrap();
    run.keys("<wait:1000>").unwrap();
    run.frame();
    let frames = run.app().events.iter().filter(|it| matches!(it, Event::Frame(_))).count();
    assert_eq!((frames, run.app().painted_at), (60, Duration::from_secs(1)));

    let mut still = Runner::new(Probe::default(), Setup::default());
    still.advance(Duration::from_secs(1)).unwrap();
    assert_eq!(still.deadline(), None);
}

#[test]
fn zooming_in_never_zooms_out_in_a_window_that_cannot_grow() {
    for window in [Size::new(1920, 1060), Size::new(1366, 740), Size::new(2560, 1400)] {
        let mut runner = Runner::new(Probe::default(), Setup::default());
        runner.input(Input::Resize(window));
        let heights = [(); 5].map(|()| {
            runner.input(Input::Key(Key::Char('+').into()));
            runner.context().cells().map.height
        });
        assert!(heights.is_sorted(), "{window}: {heights:?}");
    }
}
