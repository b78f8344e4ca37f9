//! Key scripts, time and the window's keys, driven headless.

use std::thread;
use std::time::Duration;

use proptest::prelude::*;
use runegrid::app::{KeyScript, ScriptError};
use runegrid::*;

use crate::fixtures::*;

/// Remembers its events, and shows how many ticks and wake-ups it has had.
#[derive(Default)]
struct Probe {
    events: Vec<Event>,
    interval: Option<Duration>,
    wakes_itself: bool,
}

impl Probe {
    fn count(&self, event: &Event) -> usize {
        self.events.iter().filter(|seen| *seen == event).count()
    }

    fn play(&mut self, keys: &str) -> Result<(Screen, Look), StartError> {
        let options =
            Options { keys: keys.parse()?, tileset_folders: Vec::new(), ..Options::default() };
        run_headless(self, options)
    }
}

impl App for Probe {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let (ticks, wakes) = (self.count(&Event::Tick), self.count(&Event::Wake));
        let text = format!("ticks {ticks} wakes {wakes} accents {}", view.accents);
        screen.map_layer(screen.bounds()).grid.print((0, 0), &text, Pen::text(Color::WHITE));
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        self.events.push(event.clone());
        match event {
            Event::Start if self.wakes_itself => {
                let waker = context.waker();
                thread::spawn(move || waker.wake());
            }
            Event::Key(press) if press.key == Key::Char('Q') => context.quit(),
            _ => {}
        }
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.interval
    }

    fn help(&self) -> Vec<(&str, &str)> {
        vec![("Q", "give up")]
    }
}

fn events_of(keys: &str) -> Vec<Event> {
    let mut probe = Probe::default();
    probe.play(keys).unwrap();
    assert_eq!((probe.events.remove(0), probe.events.pop()), (Event::Start, Some(Event::Close)));
    probe.events
}

fn key(key: Key, modifiers: Modifiers, keypad: bool) -> Event {
    Event::Key(KeyPress::new(key, modifiers, keypad))
}

#[test]
fn a_script_spells_every_kind_of_key() {
    let plain = |pressed| key(pressed, Modifiers::empty(), false);
    let expected = [
        plain(Key::Char('é')),
        plain(Key::Char('>')),
        plain(Key::Char('<')),
        plain(Key::Enter),
        plain(Key::Up),
        key(Key::Char('x'), Modifiers::CTRL, false),
        key(Key::Char('P'), Modifiers::ALT, false),
        key(Key::F(2), Modifiers::SHIFT, false),
        key(Key::Char('7'), Modifiers::empty(), true),
    ];
    assert_eq!(events_of("é><lt><Enter><up><C-x><M-S-p><S-F2><k7>"), expected);
}

#[test]
fn a_bad_script_names_its_fault() {
    assert_eq!("a<b".parse::<KeyScript>(), Err(ScriptError::Unclosed));
    for name in ["Entre", "F99", "wait:soon", "X-x", "", "click:1"] {
        assert_eq!(
            format!("<{name}>").parse::<KeyScript>(),
            Err(ScriptError::Unknown(name.into()))
        );
    }
}

#[test]
fn the_windows_own_keys_never_reach_the_app() {
    let events = events_of("<F2><F3><F4><F5>jk<Esc><F6>abc<F6><F11><F12><C-+><C--><C-0><F1>x");
    assert!(
        events.iter().all(|event| matches!(event, Event::Resize | Event::Focus(_))),
        "{events:?}"
    );
}

#[test]
fn view_keys_change_the_look_and_move_nothing() {
    let (plain, _) = Probe::default().play("").unwrap();
    let (toggled, look) = Probe::default().play("<F2>").unwrap();
    assert_eq!((look.mode, toggled.layers()), (Mode::Font, plain.layers()));
    let sheets =
        ["<F3>", "<F3><F3>", "<F3><F3><F3>"].map(|keys| Probe::default().play(keys).unwrap().1.map);
    assert_eq!(sheets, [Bundled::Smooth, Bundled::Text, Bundled::Square].map(Bundled::sheet));
    assert!(Probe::default().play("<F4><F4><F4>").unwrap().0.flatten().shows("accents 1"));
    let zoomed =
        ["<C-+><C-+>", "<C-->", "<C-+><C-0>"].map(|keys| Probe::default().play(keys).unwrap().0);
    assert_eq!(zoomed.map(|screen| screen.cells().map.width), [32, 12, 16]);
}

#[test]
fn help_lists_the_apps_keys_and_the_windows() {
    let (screen, _) = Probe::default().play("<F1>").unwrap();
    assert!(screen.flatten().shows("give up") && screen.flatten().shows("tiles or font"));
}

#[test]
fn waiting_an_hour_gives_every_tick_at_once() {
    let mut probe = Probe { interval: Some(Duration::from_millis(100)), ..Probe::default() };
    assert!(
        probe.play("<wait:3600000><until:ticks 36005 >").unwrap().0.flatten().shows("ticks 36005 ")
    );
}

#[test]
fn text_that_never_comes_is_an_error() {
    let error = Probe::default().play("<until:dragon>").unwrap_err();
    assert!(matches!(error, StartError::Script(ScriptError::NeverSeen(text)) if text == "dragon"));
}

#[test]
fn another_thread_can_wake_the_app() {
    let mut probe = Probe { wakes_itself: true, ..Probe::default() };
    assert!(probe.play("").unwrap().0.flatten().shows("wakes 1"));
}

#[test]
fn nothing_follows_quitting() {
    assert_eq!(events_of("Qab").len(), 1);
}

#[test]
fn a_scripted_mouse_points_at_the_middle_of_its_cell() {
    let (action, modifiers) = (MouseAction::Move, Modifiers::empty());
    let mouse =
        Mouse { action, cell: Point::new(3, 4), pixel: Point::new(56, 72), hit: None, modifiers };
    assert_eq!(events_of("<point:3,4>"), [Event::Mouse(mouse)]);
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_text_can_be_typed(text in "[^Q\\pC]{0,20}") {
        let typed: Vec<_> = text.chars().map(|c| Event::Key(Key::Char(c).into())).collect();
        prop_assert_eq!(events_of(&text.replace('<', "<lt>")), typed);
    }
}

#[test]
fn the_windows_keys_can_be_rebound_or_left_to_the_app() {
    let bindings = vec![(Key::Tab.into(), Command::Next(Setting::Mode))];
    let mut probe = Probe::default();
    let mut run = Headless::start(&mut probe, Options { bindings, ..Options::default() }).unwrap();
    run.keys("<F2><Tab>").unwrap();
    assert_eq!(run.frame().1.mode, Mode::Font);
    drop(run);
    assert_eq!(
        probe.events,
        [Event::Start, Event::Key(Key::F(2).into()), Event::Resize, Event::Close]
    );
}

#[test]
fn an_apps_own_sheet_can_change_as_it_runs() {
    struct Painter([Sheet; 1]);
    impl App for Painter {
        fn sheets(&self) -> &[Sheet] {
            &self.0
        }
        fn event(&mut self, event: &Event, _: &mut Context) {
            if let Event::Key(_) = event {
                let dot = image::RgbaImage::from_pixel(1, 1, image::Rgba(WHITE));
                self.0[0] = self.0[0].with_tile(Tile(32), &dot);
            }
        }
        fn paint(&mut self, screen: &mut Screen, _: &View) {
            screen.grid().print(
                (0, 0),
                " ",
                Pen { source: Source::sheet(0), ..Pen::map(Color::WHITE) },
            );
        }
    }
    let (mut painter, mut offscreen) = (Painter([Bundled::Text.sheet()]), Offscreen::new(&GPU));
    let mut run = Headless::start(&mut painter, Options::default()).unwrap();
    for (keys, ink) in [("", Rect::default()), ("x", Rect::new(0, 0, 16, 16))] {
        run.keys(keys).unwrap();
        let (screen, look) = run.frame();
        assert_eq!(ink_of(&offscreen.picture(screen, look).unwrap()), ink);
    }
}

#[test]
fn an_app_loses_the_focus_while_a_panel_is_open() {
    assert_eq!(events_of("<F5><F1>x"), [Event::Focus(false), Event::Focus(true)]);
}
