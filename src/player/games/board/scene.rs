//! The board as an app: stepping through a game, and playing on by hand.

use anyhow::{Context as _, Result};
use runegrid::{
    App, Button, CellSizes, Context, Event, Key, Modifiers, Mouse, MouseAction, Point, Rect,
    Screen, Sheet, Size, View,
};

use super::actions::{self, Action};
use super::characters::CharacterView;
use super::picture::{Coloring, DiagramView};
use super::piece::Location;
use super::session::Session;
use super::state::{SourceVersion, State};
use super::stencils::STENCILS;
use super::text::{self, Style};
use super::{panel, setups, source};
use crate::shared::progress::Progress;

/// In pixels. Squares shrink so that no side of a picture is longer.
const LONGEST_SIDE: u32 = 8192;
/// The limit on a square's side, in pixels. Chessmen are drawn in cells a few times larger, which
/// must stay within the limit on a cell's size.
const LARGEST_SQUARE: u32 = 384;

pub struct Board {
    session: Session,
    style: Style,
    coloring: Coloring,
    has_panel: bool,
    /// The index of the highlighted set-up, while the player is choosing one.
    offer: Option<usize>,
    picture: DiagramView,
    /// In a terminal, this is shown in place of the picture.
    characters: Option<CharacterView>,
    pointer: Option<Location>,
    /// The row of the piece that is being dragged, and where the drag began.
    held: Option<(usize, Location)>,
    is_asking: bool,
    source: Option<SourceVersion>,
}

impl Board {
    pub fn new(session: Session, args: &super::Args, has_panel: bool) -> Self {
        Self {
            style: args.style,
            has_panel,
            source: args.source.as_deref().filter(|_| has_panel).and_then(SourceVersion::of),
            offer: args.source.is_none().then_some(0),
            ..Self::in_window(session, args.color_by)
        }
    }

    pub fn resume(state: State) -> Result<Self> {
        let (coloring, source) = (state.coloring, state.source.clone());
        Ok(Self { source, ..Self::in_window(state.into_session()?, coloring) })
    }

    fn in_window(session: Session, coloring: Coloring) -> Self {
        Self {
            session,
            style: Style::default(),
            coloring,
            has_panel: true,
            offer: None,
            picture: DiagramView::default(),
            characters: None,
            pointer: None,
            held: None,
            is_asking: false,
            source: None,
        }
    }

    /// The current diagram, or the names of the set-ups while the player is choosing one.
    pub fn text(&self, is_colored: bool) -> String {
        match self.offer {
            Some(_) => setups::names().join("\n") + "\n",
            None => text::print(&self.session.diagram, self.style, is_colored),
        }
    }

    fn picture(&self, cells: CellSizes) -> DiagramView {
        let squares = self.session.diagram.size.max(Size::new(1, 1));
        let most = (LONGEST_SIDE / squares.width.max(squares.height)).clamp(1, LARGEST_SQUARE);
        DiagramView { side: cells.map.height.clamp(1, most), squares }
    }

    fn choose(&mut self, chosen: usize, key: Key) -> Result<()> {
        let names = setups::names();
        let step = match key {
            Key::Up => names.len() - 1,
            Key::Down => 1,
            _ => 0,
        };
        let chosen = (chosen + step) % names.len();
        let (name, game) = source::built_in(&names[chosen])?;
        self.session = Session::new(name, game, self.session.layout.clone(), None)?;
        self.offer = (key != Key::Enter).then_some(chosen);
        Ok(())
    }

    fn key(&mut self, key: Key, context: &mut Context) -> Result<()> {
        if let Some(chosen) = self.offer {
            return self.choose(chosen, key);
        }
        let (shown, was_asking) = (self.session.shown, std::mem::take(&mut self.is_asking));
        self.held = None;
        match key {
            Key::Left | Key::Up => self.session.show(shown.saturating_sub(1))?,
            Key::Right | Key::Down | Key::Char(' ') => self.session.show(shown + 1)?,
            Key::PageUp => self.session.show(shown.saturating_sub(10))?,
            Key::PageDown => self.session.show(shown + 10)?,
            Key::Home => self.session.show(0)?,
            Key::End => self.session.show(usize::MAX)?,
            Key::Char('h') => self.scroll(-1, 0),
            Key::Char('j') => self.scroll(0, 1),
            Key::Char('k') => self.scroll(0, -1),
            Key::Char('l') => self.scroll(1, 0),
            Key::Char('f') => self.touch(Action::Flip)?,
            Key::Char('r') => self.touch(Action::Turn(90))?,
            Key::Char('R') => self.touch(Action::Turn(-90))?,
            Key::Char('t') => self.touch(Action::Turn(45))?,
            Key::Char('x') | Key::Delete => self.touch(Action::Remove)?,
            Key::Char('u' | 'z') | Key::Backspace => self.session.undo()?,
            Key::Char('c') if self.coloring == Coloring::Suit => self.coloring = Coloring::Height,
            Key::Char('c') => self.coloring = Coloring::Suit,
            Key::Char('s') => {
                let path = self.session.save().context("not saved")?;
                context.notice(format!("Saved as {}", path.display()));
            }
            Key::Char('q') if was_asking => {
                self.session.set_unsaved(false);
                context.quit();
            }
            Key::Char('q') if self.may_close() => context.quit(),
            _ => {}
        }
        Ok(())
    }

    /// Scrolls a terminal's view by whole inches.
    fn scroll(&mut self, right: i32, down: i32) {
        if let Some(view) = &mut self.characters {
            view.scroll_by(Point::new(2 * right, 2 * down));
        }
    }

    fn pointed(&self) -> Option<usize> {
        actions::row_at(&self.session.position, &self.session.layout, self.pointer?)
    }

    fn touch(&mut self, action: Action) -> Result<()> {
        self.session.play(self.pointed().context("point at a piece first")?, action)
    }

    /// The dragged piece and where it would land, which is a whole number of half inches away.
    fn landing(&self) -> Option<(usize, Location)> {
        let ((row, grip), pointer) = (self.held?, self.pointer?);
        let from = self.session.position.pieces.get(row)?.at;
        let [x, y] = [pointer.x - grip.x, pointer.y - grip.y].map(|way| (2.0 * way).round() / 2.0);
        Some((row, Location::new(from.x + x, from.y + y).ok()?))
    }

    fn mouse(&mut self, mouse: &Mouse) -> Result<()> {
        let square = match self.characters {
            Some(view) => view.square_at(mouse),
            None => Some(self.picture.squares_at(mouse.pixel)),
        };
        let shift = self.session.diagram.shift;
        let pointer =
            square.and_then(|[x, y]| Location::new(x / 2.0 - shift[0], y / 2.0 - shift[1]).ok());
        self.pointer = pointer.filter(|_| mouse.action != MouseAction::Leave);
        if matches!(mouse.action, MouseAction::Press(_)) {
            self.is_asking = false;
        }
        match mouse.action {
            MouseAction::Press(Button::Left) => self.held = self.pointed().zip(self.pointer),
            MouseAction::Press(Button::Right) if self.held.is_none() => self.touch(Action::Flip)?,
            MouseAction::Wheel(up) if mouse.modifiers == Modifiers::SHIFT => self.scroll(-up, 0),
            MouseAction::Wheel(up) => self.scroll(0, -up),
            MouseAction::Release(Button::Left) => {
                let landing = self.landing();
                self.held = None;
                if let Some((row, spot)) = landing
                    && spot != self.session.position.pieces[row].at
                {
                    self.session.play(row, Action::MoveTo(spot))?;
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// The squares of the dragged piece and of where it would land.
    fn highlighted(&self) -> Vec<Point> {
        let Some((row, spot)) = self.landing().filter(|_| self.has_panel) else {
            return Vec::new();
        };
        let shift = self.session.diagram.shift;
        let square = |Location { x, y }| {
            Point::new((2.0 * (x + shift[0])) as i32, (2.0 * (y + shift[1])) as i32)
        };
        [self.session.position.pieces[row].at, spot].map(square).into()
    }

    /// Paints the diagram, and returns the width that it has taken.
    fn paint_diagram(&mut self, screen: &mut Screen, view: &View) -> u32 {
        let (diagram, highlighted) = (&self.session.diagram, self.highlighted());
        if view.is_tty {
            let characters = self.characters.get_or_insert_default();
            return characters.paint(screen, diagram, self.coloring, &highlighted);
        }
        self.picture = self.picture(screen.cells());
        self.picture.paint(screen, diagram, self.coloring);
        self.picture.highlight(screen, &highlighted);
        self.picture.size().width
    }

    pub fn state(&self) -> State {
        State::new(&self.session, self.coloring, self.source.clone())
    }
}

impl Progress for Board {
    fn checkpoint(&self) -> u64 {
        self.session.revision
    }

    fn has_progress(&self) -> bool {
        self.session.is_unsaved
    }

    fn is_over(&self) -> bool {
        !self.session.is_unsaved
    }
}

impl App for Board {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let left = self.paint_diagram(screen, view) as i32;
        if !self.has_panel {
            return;
        }
        let bounds = screen.bounds();
        let grid = &mut screen.text_layer(Rect::spanning(left..bounds.right(), bounds.rows())).grid;
        match self.offer {
            Some(chosen) => panel::menu(grid, &setups::names(), chosen),
            None => panel::moves(grid, &self.session, self.is_asking),
        }
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        let done = match event {
            Event::Start if self.source.as_ref().is_some_and(|source| !source.is_current()) => {
                Err(anyhow::anyhow!(
                    "The file has changed since you made these unsaved moves. Press s to save them \
                     as a new file, or q twice to drop them. The next start then shows the file."
                ))
            }
            Event::Start if self.session.is_unsaved => {
                context.notice("Your unsaved moves are restored. Press s to save them.");
                Ok(())
            }
            Event::Key(press) => self.key(press.key, context),
            Event::Mouse(mouse) if self.offer.is_none() => self.mouse(mouse),
            _ => Ok(()),
        };
        if let Err(error) = done {
            context.report_error(format!("{error:#}"));
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        let picture = self.picture(cells).size();
        if !self.has_panel {
            return picture;
        }
        let panel = Size::new(panel::COLUMNS, panel::MIN_ROWS).times(cells.text);
        Size::new(picture.width + panel.width, picture.height.max(panel.height))
    }

    fn sheets(&self) -> &[Sheet] {
        &*STENCILS
    }

    fn title(&self) -> String {
        self.session.name.clone()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        let mut keys = vec![
            ("← → PgUp PgDn Home End", "step through the game"),
            ("drag", "move a piece"),
            ("f, right click", "flip the piece under the pointer"),
            ("r R t", "turn it right, left, or by 45°"),
            ("x, Delete", "remove it"),
            ("u", "undo the last move"),
            ("s", "save as a new PPN file"),
            ("c", "colour by suit or by height"),
            ("q", "quit"),
        ];
        keys.extend(self.characters.map(|_| ("h j k l, wheel", "scroll a large board")));
        keys
    }

    fn may_close(&mut self) -> bool {
        // Closing a second time answers the question, and keeps the moves for the next start.
        !self.session.is_unsaved || std::mem::replace(&mut self.is_asking, true)
    }
}
