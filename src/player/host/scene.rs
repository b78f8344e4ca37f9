//! The scene that connects the player to a running program.

use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use runegrid::app::SettingsScope;
use runegrid::{
    App, Bundled, Button, CellSizes, Context, Event, Fit, Hue, Key, KeyPress, Modifiers, Mouse,
    MouseAction, Point, Rect, Screen, Size, View,
};

use super::display::{self, Display, is_chord, paint_label};
use super::process::Process;
use super::profile::Profile;
use super::{RunArgs, keys, marking};

const FLASH: Duration = Duration::from_millis(90);
const LONG_NOTICE: Duration = Duration::from_secs(8);
const LONGEST_PASTE_MIB: usize = 1;

pub struct Host {
    pub process: Process,
    command: Vec<String>,
    display: Display,
    /// Whether the player has marked the map in this run.
    is_marked: bool,
    /// The caption for the window's title, as of the last frame.
    caption: String,
    is_flashing: bool,
    /// The button that was last reported to the program as pressed. `reported` is the last cell
    /// that was reported.
    held: Option<Button>,
    reported: Option<Point>,
    /// Pasted text with line breaks, which is sent only if the player pastes it again.
    unconfirmed_paste: Option<String>,
    close_state: CloseState,
    /// The settings scope of a game that was recognised by its banner, as happens under ssh.
    recognised: Option<SettingsScope>,
}

/// How far the player has got with closing the window.
#[derive(Clone, Copy, PartialEq, Eq)]
enum CloseState {
    Open,
    /// The program is not known to save, so the player is being asked.
    Asking,
    /// The program has been asked to end, and is still running.
    Waiting,
}

impl Host {
    /// Prepares the program without starting it. It starts at `Event::Start`, so that a bad flag
    /// never starts a game only to hang up on it.
    pub fn new(args: &RunArgs) -> Result<Self> {
        let (command, arguments) = args.command.split_first().context("name a program to run")?;
        let display = Display::new(&args.terminal, Some(command))?;
        let closing = display.fixed_profile().map(Profile::closing).unwrap_or_default();
        let arguments = display.profiles.arguments(command, arguments);
        let mut process = Process::find(command, &arguments, display.terminal(), closing)?;
        if let Some(other) = args.terminal.encoding.filter(|it| it.for_terminal().is_none()) {
            process.session.filter = Some(other.decoder());
        } else if let Some(nethack) = &display.profiles.local_nethack {
            process.ask_for_hints(nethack);
        }
        Ok(Self {
            process,
            command: args.command.clone(),
            is_marked: false,
            display,
            caption: String::new(),
            is_flashing: false,
            held: None,
            reported: None,
            unconfirmed_paste: None,
            close_state: CloseState::Open,
            recognised: None,
        })
    }

    /// The default tileset, for when the player has not chosen one.
    pub fn tileset(&self) -> Bundled {
        self.display.tileset(&self.process.session.terminal())
    }

    /// Switches the layout and tileset when a game starts or ends inside the program, such as a
    /// shell or ssh.
    fn follow_game(&mut self, context: &mut Context) {
        let terminal = self.process.session.terminal();
        if self.display.choose_layout(&terminal, context.view()) {
            context.request_room();
        }
        self.process.is_game = self.display.has_game;
        let profile = self.display.profile(&terminal);
        let is_known_from_start = self.display.fixed_profile().is_some() && !self.is_marked;
        let name = (profile.map.is_some() && !is_known_from_start).then_some(&profile.name);
        if self.recognised.as_ref().map(|scope| &scope.name) != name {
            let tileset = self.display.tileset(&terminal);
            self.recognised =
                name.map(|name| SettingsScope { name: name.clone(), tileset: tileset.into() });
        }
    }

    fn follow_window(&self, context: &Context) {
        let terminal = self.process.session.terminal();
        let wanted = self.display.size_in(&terminal, context.screen_size(), context.cells());
        let new_size = wanted.filter(|&size| size != terminal.size() && !self.process.has_ended());
        drop(terminal);
        if let Some(size) = new_size {
            self.process.session.resize(size);
        }
    }

    /// Makes the selection the map of a game that has none.
    fn mark_map(&mut self) -> Result<String> {
        let terminal = self.process.session.terminal();
        let has_map = self.display.profile(&terminal).map.is_some();
        ensure!(!has_map || self.is_marked, "This game's profile already says where its map is");
        let area = self.display.selected_area().unwrap_or_default();
        let marked = marking::write(&self.command, area, terminal.size())?;
        self.display.profiles.switch_to(&marked.file)?;
        self.display.clear_selection();
        self.is_marked = true;
        Ok(marked.notice)
    }

    /// Whether the program is known to save when closed. Only a fixed profile counts, because a
    /// game that was recognised by its banner may be behind a shell or on a server.
    fn saves_on_close(&self) -> bool {
        self.display.fixed_profile().is_some_and(|profile| profile.close.is_some())
    }

    /// What the window says while it is being closed.
    fn close_message(&self) -> Option<String> {
        match self.close_state {
            _ if self.process.has_ended() => None,
            CloseState::Open => None,
            CloseState::Asking => Some(format!(
                "{} is still running, and may not save. Close it anyway? (y/n)",
                self.process.name
            )),
            CloseState::Waiting => Some(self.process.waiting_message()),
        }
    }

    fn is_asking(&self) -> bool {
        self.close_state == CloseState::Asking && !self.process.has_ended()
    }

    fn answer(&mut self, key: Key) {
        match key {
            Key::Char('y' | 'Y') => {
                self.close_state = CloseState::Waiting;
                self.process.close_quickly();
            }
            Key::Char('n' | 'N') | Key::Escape => self.close_state = CloseState::Open,
            _ => {}
        }
    }

    fn key(&mut self, press: KeyPress, context: &mut Context) {
        if is_chord(press, 'c') {
            self.display.copy(&self.process.session.terminal(), context);
        } else if is_chord(press, 'm') {
            let notice = self.mark_map().unwrap_or_else(|error| format!("{error:#}"));
            context.notice_for(notice, LONG_NOTICE);
        } else if is_chord(press, 'v')
            || (press.key, press.modifiers) == (Key::Insert, Modifiers::SHIFT)
        {
            context.paste();
        } else if !self.process.has_ended() {
            let terminal = self.process.session.terminal();
            let game_screen = self.display.game_screen(&terminal);
            let (keys, modes) = (game_screen.profile.keys.as_ref(), terminal.input_modes());
            self.process.session.send(keys::bytes(
                press,
                keys,
                modes,
                game_screen.arrow_use(modes.wants_arrows()),
            ));
            self.display.clear_selection();
            self.unconfirmed_paste = None;
        } else if matches!(press.key, Key::Enter | Key::Escape | Key::Char('q')) {
            context.quit();
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        let modes = self.process.session.terminal().input_modes();
        let is_confirmed = self.unconfirmed_paste.take().is_some_and(|before| before == text);
        if text.len() > LONGEST_PASTE_MIB << 20 {
            context.notice(format!("Not pasted: that is over {LONGEST_PASTE_MIB} MiB"));
        } else if modes.brackets_paste() || is_confirmed || !text.contains(['\r', '\n']) {
            self.process.session.send(modes.paste(text));
        } else {
            context.notice("That would press Enter too. Paste again to go ahead.");
            self.unconfirmed_paste = Some(text.to_owned());
        }
    }

    /// Sends a mouse event to the program if it has enabled mouse reports. With Shift held, the
    /// mouse selects text instead.
    fn mouse(&mut self, mut mouse: Mouse) {
        let terminal = self.process.session.terminal();
        let (modes, size) = (terminal.input_modes(), terminal.size());
        let is_selecting = mouse.modifiers.contains(Modifiers::SHIFT) || self.display.is_dragging();
        if !modes.wants_mouse() || self.process.has_ended() || is_selecting && self.held.is_none() {
            self.held = None;
            return self.display.mouse(mouse);
        }
        if matches!(mouse.action, MouseAction::Move | MouseAction::Leave) {
            self.display.mouse(mouse);
        }
        let is_inside = size.index_of(mouse.cell).is_some();
        mouse.cell.x = mouse.cell.x.clamp(0, size.width as i32 - 1);
        mouse.cell.y = mouse.cell.y.clamp(0, size.height as i32 - 1);
        let has_moved = self.reported.replace(mouse.cell) != Some(mouse.cell);
        match mouse.action {
            MouseAction::Press(button) if is_inside => self.held = Some(button),
            MouseAction::Release(_) if self.held.is_some() => self.held = None,
            MouseAction::Move if has_moved => {}
            MouseAction::Wheel(_) if is_inside => {}
            _ => return,
        }
        self.process.session.send(modes.mouse(mouse, self.held));
    }
}

impl App for Host {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let mut terminal = self.process.session.terminal();
        terminal.palette = view.palette;
        let title = terminal.title().to_owned();
        let route = self.display.paint(terminal, screen, screen.bounds(), view);
        self.caption = route.map_or(title, Into::into);
        if let Some(message) = self.close_message() {
            paint_label(&message, Rect::default(), screen, view);
        }
        if self.is_flashing {
            for cell in screen.layers_mut().iter_mut().flat_map(|layer| layer.grid.cells_mut()) {
                cell.bg = cell.bg.mix(view.palette[Hue::White], 0.15);
            }
        }
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Start => {
                self.follow_window(context);
                self.process.start(context);
            }
            Event::Resize => self.follow_window(context),
            Event::Wake => {
                let has_rung = self.process.session.terminal().take_bell();
                self.is_flashing |= has_rung && context.view().is_interactive;
                self.process.poll_event(context);
            }
            Event::Tick => self.is_flashing = false,
            Event::Key(press) if self.is_asking() => self.answer(press.key),
            Event::Mouse(_) | Event::Paste(_) if self.is_asking() => {}
            Event::Key(press) => self.key(*press, context),
            Event::Mouse(mouse) => self.mouse(self.display.locate(*mouse)),
            Event::Paste(text) => self.paste(text, context),
            Event::Close => self.process.close(context),
            _ => {}
        }
        self.follow_game(context);
    }

    fn size(&self, cells: CellSizes) -> Size {
        let terminal = self.process.session.terminal();
        self.display.size(&terminal, self.display.wanted_size(&terminal), cells)
    }

    fn fit(&self) -> Fit {
        if self.display.follows_window() { Fit::Terminal } else { self.display.fit() }
    }

    fn settings_scope(&self) -> Option<&SettingsScope> {
        self.recognised.as_ref()
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.is_flashing.then_some(FLASH)
    }

    fn title(&self) -> String {
        match self.process.outcome() {
            Err(failure) => failure.to_string(),
            Ok(()) if self.caption.is_empty() => self.process.name.clone(),
            Ok(()) => format!("{} ({})", self.process.name, self.caption),
        }
    }

    fn help(&self) -> Vec<(&str, &str)> {
        let own = [("Ctrl+Shift+V", "paste"), ("Shift+F1 to F12", "send that F-key to the game")];
        let can_mark = !self.display.has_game || self.is_marked;
        let marking =
            can_mark.then_some(("Drag, Ctrl+Shift+M", "mark the map, from corner to corner"));
        display::HELP.into_iter().chain(own).chain(marking).collect()
    }

    fn may_close(&mut self) -> bool {
        match self.close_state {
            _ if self.process.has_ended() => true,
            CloseState::Open if !self.saves_on_close() => {
                self.close_state = CloseState::Asking;
                false
            }
            // Closing a second time answers the question.
            CloseState::Open | CloseState::Asking => {
                self.close_state = CloseState::Waiting;
                self.process.close_quickly()
            }
            // The window closes now, and the process keeps waiting for the program.
            CloseState::Waiting => true,
        }
    }

    fn claims(&self, press: KeyPress) -> bool {
        let Key::F(number) = press.key else { return false };
        let keys = self.display.profile(&self.process.session.terminal()).keys.as_ref();
        keys.is_some_and(|keys| keys.function_keys.contains(&number))
    }
}
