//! What a hosted game and a recording have in common: a terminal on screen, under the mouse.

use anyhow::Result;
use runegrid::terminal::{Encoding, Terminal};
use runegrid::{
    Align, Bundled, Button, Context, Hue, Key, KeyPress, Modifiers, Mouse, MouseAction, Panel,
    Point, Rect, Screen, Size, View, wrap,
};

use super::args::TerminalArgs;
use super::game_screen::GameScreen;
use super::identify;
use super::profile::Profile;
use super::profiles::Profiles;
use super::selection::Selection;

const USUAL_SIZE: Size = Size::new(80, 24);
const WIDEST_LABEL: u32 = 44;

pub const HELP: [(&str, &str); 2] =
    [("Drag, Ctrl+Shift+C", "select and copy"), ("Point at a monster", "name it, in NetHack")];

pub struct Display {
    profiles: Profiles,
    /// It never follows the window: few games survive losing rows, and no ttyrec can tell of it.
    size: Size,
    encoding: Encoding,
    pointer: Option<Point>,
    selection: Option<Selection>,
    is_dragging: bool,
}

impl Display {
    pub fn new(args: &TerminalArgs, command: Option<&str>) -> Result<Self> {
        let profiles = Profiles::load(args.profile.as_deref(), command)?;
        let size = args.size.or_else(|| profiles.fixed()?.size).unwrap_or(USUAL_SIZE);
        let encoding = args.encoding.or_else(|| profiles.fixed()?.encoding).unwrap_or_default();
        Ok(Self { profiles, size, encoding, pointer: None, selection: None, is_dragging: false })
    }

    /// A blank terminal to show.
    pub fn terminal(&self) -> Terminal {
        let mut terminal = Terminal::new(self.size(), self.encoding);
        self.profiles.watch(&mut terminal);
        identify::watch(&mut terminal);
        terminal
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// The tileset that suits, where the player names none.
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

    /// Adds the picture as the bottom layer, and a label for the monster under the pointer.
    pub fn paint(&self, game_screen: &GameScreen, screen: &mut Screen, view: &View) {
        let area = game_screen.screen.grid.size().times(screen.cells().map);
        let layer = screen.map_layer(area.into());
        game_screen.paint(&mut layer.grid, view);
        for at in layer.grid.bounds().points() {
            if let Some(cell) = layer.grid.get_mut(at)
                && self.selection.is_some_and(|selection| selection.contains(at))
            {
                (cell.fg, cell.bg) = (view.palette[Hue::White], view.palette[Hue::Blue]);
            }
        }
        if let Some(at) = self.pointer.filter(|_| !self.is_dragging)
            && let Some(name) = game_screen.name_at(at)
        {
            let pointed = layer.lattice.pixels(Rect::at(at, Size::new(1, 1)));
            paint_label(&name, pointed, screen, view);
        }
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

/// Below what is pointed at, or above it where there is no room.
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
