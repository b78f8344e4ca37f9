//! Showing a terminal on screen, with mouse selection and labels. Hosted games and recordings share
//! this.

use std::ops::Deref;

use anyhow::Result;
use runegrid::app::GameLayout;
use runegrid::terminal::{Encoding, Terminal};
use runegrid::{
    Align, Bundled, Button, CellSizes, Context, Fit, Hue, Key, KeyPress, Modifiers, Mouse,
    MouseAction, Panel, Point, Rect, Screen, Size, View, wrap,
};

use super::args::TerminalArgs;
use super::game_screen::GameScreen;
use super::nethack::evidence;
use super::profile::Profile;
use super::profiles::Profiles;
use super::selection::Selection;
use super::split::{Pane, Split};

const USUAL_SIZE: Size = Size::new(80, 24);
/// The smallest text cell that is assumed when deciding whether a game's larger screen would fit.
const LEGIBLE_TEXT: Size = Size::new(10, 20);
const WIDEST_LABEL: u32 = 44;

pub const HELP: [(&str, &str); 2] =
    [("Drag, Ctrl+Shift+C", "select and copy"), ("Point at the map", "say what is there")];

pub struct Display {
    pub(super) profiles: Profiles,
    /// The size that the terminal starts with, and that the window is opened for.
    size: Size,
    /// Whether `--size` was given.
    is_size_fixed: bool,
    /// The encoding from the command line or the profile, if either gives one.
    encoding: Option<Encoding>,
    pointer: Option<Point>,
    selection: Option<Selection>,
    is_dragging: bool,
    /// Whether a game with a map has been seen. The layout stays as it is after that game ends.
    pub has_game: bool,
    is_split: bool,
    split: Split,
    /// Where the last frame put the terminal's cells, with the topmost pane last.
    panes: Vec<Pane>,
}

impl Display {
    pub fn new(args: &TerminalArgs, command: Option<&str>) -> Result<Self> {
        let profiles = Profiles::load(args.profile.as_deref(), command)?;
        let size = args.size.or_else(|| profiles.fixed()?.size).unwrap_or(USUAL_SIZE);
        let given = args.encoding.map(|it| it.for_terminal().unwrap_or_default());
        let encoding = given.or_else(|| profiles.fixed()?.encoding);
        Ok(Self {
            profiles,
            size,
            is_size_fixed: args.size.is_some(),
            encoding,
            pointer: None,
            selection: None,
            is_dragging: false,
            has_game: false,
            is_split: false,
            split: Split::default(),
            panes: Vec::new(),
        })
    }

    /// Creates a blank terminal that watches for the games' banners.
    pub fn terminal(&self) -> Terminal {
        self.watching(Terminal::new(self.size, self.encoding.unwrap_or_default()))
    }

    fn watching(&self, mut terminal: Terminal) -> Terminal {
        self.profiles.watch(&mut terminal);
        evidence::watch(&mut terminal);
        terminal
    }

    /// Chooses the layout from the player's setting and the game. Returns whether it has just
    /// changed to the split layout.
    pub fn choose_layout(&mut self, terminal: &Terminal, view: &View) -> bool {
        self.has_game |= self.profile(terminal).map.is_some();
        let is_split = view.layout == GameLayout::Split && self.has_game;
        let is_new = is_split && !self.is_split;
        self.is_split = is_split;
        is_new
    }

    /// Forgets the messages and the map of earlier screens.
    pub fn forget(&mut self) {
        self.split = Split::default();
    }

    /// Creates a blank terminal for a recording. It has the recording's size and encoding, unless
    /// the command line or the profile overrides them.
    pub fn terminal_for_recording(&self, size: Size, encoding: Encoding) -> Terminal {
        let size = if self.is_size_fixed {
            self.size
        } else {
            size.max(self.fixed_profile().and_then(|it| it.size).unwrap_or(size))
        };
        let mut terminal = self.watching(Terminal::new(size, self.encoding.unwrap_or(encoding)));
        terminal.obeys_resizes = !self.is_size_fixed;
        terminal
    }

    /// The preferred size in pixels for showing a terminal of this size.
    pub fn size(&self, terminal: &Terminal, size: Size, cells: CellSizes) -> Size {
        match &self.profile(terminal).map {
            Some(map) if self.is_split => Split::size(map, size, cells),
            None if self.is_split => size.times(cells.text),
            _ => size.times(cells.map),
        }
    }

    /// The columns and rows to ask the window for.
    pub fn wanted_size(&self, terminal: &Terminal) -> Size {
        if self.follows_window() { self.size } else { terminal.size() }
    }

    pub fn fit(&self) -> Fit {
        if self.is_split { Fit::Grow } else { Fit::Scale }
    }

    /// Whether this is a plain terminal that takes its size from the window.
    pub fn follows_window(&self) -> bool {
        let grows = self.fixed_profile().is_none_or(|profile| profile.max_size.is_some());
        grows && !self.is_size_fixed && !self.has_game
    }

    /// The size to give a running program's terminal in this window, or `None` if it should not be
    /// resized.
    pub fn size_in(&self, terminal: &Terminal, window: Size, cells: CellSizes) -> Option<Size> {
        let profile = self.profile(terminal);
        let most = profile.max_size.filter(|_| !self.is_size_fixed)?;
        match (&profile.map, self.is_split) {
            (_, false) => self.follows_window().then(|| window.holds(cells.map).min(most)),
            (None, true) => Some(window.holds(cells.text).min(most)),
            // A game on a server keeps the size that it started with. A local one switches between
            // only two sizes, so that it does not lay itself out again at every zoom or resize.
            (Some(_), true) => {
                let has_room = most.fits_in(window.holds(cells.text.min(LEGIBLE_TEXT)));
                self.fixed_profile().map(|_| if has_room { most } else { self.size })
            }
        }
    }

    /// The default tileset, for when the player has not chosen one.
    pub fn tileset(&self, terminal: &Terminal) -> Bundled {
        if self.profile(terminal).map.is_some() { Bundled::Square } else { Bundled::Text }
    }

    /// The profile that the command line chose, if it chose one.
    pub(super) fn fixed_profile(&self) -> Option<&Profile> {
        self.profiles.fixed()
    }

    pub(super) fn profile(&self, terminal: &Terminal) -> &Profile {
        self.profiles.current(terminal)
    }

    pub fn game_screen(&self, terminal: &Terminal) -> GameScreen<'_> {
        GameScreen::take(terminal, &self.profiles)
    }

    /// Paints a terminal in the area `window`, with a label for what is under the pointer. Returns
    /// a caption that says how monsters are identified, if they are.
    pub fn paint(
        &mut self,
        terminal: impl Deref<Target = Terminal>,
        screen: &mut Screen,
        window: Rect,
        view: &View,
    ) -> Option<&'static str> {
        let game = GameScreen::take(&terminal, &self.profiles);
        // The lock is released early, because the program's output is blocked while it is held.
        drop(terminal);
        self.panes = match self.is_split {
            true => self.split.paint(&game, self.selection, screen, window, view),
            false => {
                let whole =
                    Pane::at(window.origin(), game.screen.grid.bounds(), screen.cells().map);
                let grid = &mut screen.map_layer(whole.clip).grid;
                game.paint(grid, view);
                game.paint_cursor(grid, game.is_map(game.screen.cursor));
                self.selection.inspect(|it| it.paint(grid, &view.palette));
                vec![whole]
            }
        };
        if let Some(at) = self.pointer.filter(|_| !self.is_dragging)
            && let Some(name) = game.name_at(at)
            && let Some(pane) = self.panes.first()
        {
            paint_label(&name, pane.lattice.pixels(Rect::at(at, Size::new(1, 1))), screen, view);
        }
        game.route()
    }

    /// Translates a mouse event to the terminal's cell under the pointer. Between panes, the result
    /// is a cell outside the terminal.
    pub fn locate(&self, mouse: Mouse) -> Mouse {
        let under = self.panes.iter().rfind(|pane| {
            pane.clip.intersection(pane.lattice.pixels(pane.cells)).contains(mouse.pixel)
        });
        let cell = match (under, self.selection) {
            _ if !self.is_split => mouse.cell,
            (Some(pane), _) => pane.lattice.cell_at(mouse.pixel),
            (None, Some(selection)) if self.is_dragging => selection.head,
            (None, _) => Point::new(-1, -1),
        };
        Mouse { cell, ..mouse }
    }

    pub fn mouse(&mut self, mouse: Mouse) {
        self.pointer = (mouse.action != MouseAction::Leave).then_some(mouse.cell);
        match (mouse.action, &mut self.selection) {
            (MouseAction::Press(Button::Left), selection) => {
                *selection = Some(Selection { anchor: mouse.cell, head: mouse.cell });
                self.is_dragging = true;
            }
            (MouseAction::Move, Some(selection)) if self.is_dragging => selection.head = mouse.cell,
            (MouseAction::Release(Button::Left), _) => self.is_dragging = false,
            _ => {}
        }
    }

    /// The rectangle whose corners are the ends of the selection.
    pub fn selected_area(&self) -> Option<Rect> {
        let Selection { anchor, head } = self.selection.filter(|it| !it.is_empty())?;
        Some(Rect::at(anchor, Size::new(1, 1)).union(Rect::at(head, Size::new(1, 1))))
    }

    pub fn is_dragging(&self) -> bool {
        self.is_dragging
    }

    /// Clears the selection and the label.
    pub fn clear_selection(&mut self) {
        (self.selection, self.pointer, self.is_dragging) = (None, None, false);
    }

    /// Copies the program's own characters, without accents.
    pub fn copy(&self, terminal: &Terminal, context: &mut Context) {
        match self.selection.filter(|selection| !selection.is_empty()) {
            Some(selection) => {
                context.copy(selection.text(&terminal.snapshot().grid));
                context.notice("Copied");
            }
            None => context.notice("Drag over some text first"),
        }
    }
}

/// Whether this is Control and Shift with a letter.
pub fn is_chord(press: KeyPress, letter: char) -> bool {
    press.modifiers == Modifiers::CTRL | Modifiers::SHIFT
        && matches!(press.key, Key::Char(typed) if typed.eq_ignore_ascii_case(&letter))
}

/// Paints a label below the area `pointed`, or above it if there is no room below.
pub(super) fn paint_label(text: &str, pointed: Rect, screen: &mut Screen, view: &View) {
    let (cell, room, palette) = (screen.cells().text, screen.bounds(), &view.palette);
    let columns = WIDEST_LABEL.min(room.size().holds(cell).width.saturating_sub(2));
    let lines: Vec<_> =
        wrap(text, columns).into_iter().map(|line| (line, palette[Hue::White])).collect();
    let panel =
        Panel { cell, background: palette[Hue::Black].mix(palette[Hue::Blue], 0.45), border: None };
    let size = panel.size_for(&lines);
    let fits_below = pointed.bottom() + size.height as i32 <= room.bottom();
    let y = if fits_below { pointed.bottom() } else { pointed.y - size.height as i32 };
    let area = Rect::at(Point::new(pointed.x, y), size).kept_inside(room);
    panel.show(screen, area.origin(), &lines, Align::Left);
}
