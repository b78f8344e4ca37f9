//! Mothlight: walk a garden at night, and gather its moths with your lantern.
//!
//! A whole game, ready to ship. It has its own name, icon and art, a title screen, a name field,
//! smooth movement, a scrolling map, an options menu and a save. `docs/library.md` explains it.

#![cfg_attr(not(debug_assertions), windows_subsystem = "windows")]

mod garden;

use std::error::Error;

use runegrid::app::ZoomStep;
use runegrid::{
    Align, App, Button, Cell, CellSizes, Color, Command, Context, CursorShape, Event, Fit, Key,
    MouseAction, Options, Panel, Pen, Pointer, Rect, SaveError, Screen, Sheet, Size, Storage,
    TextSize, Tileset, View,
};

use self::garden::{Garden, MOTHS};

const NIGHT: Color = Color::hex(0x161226);
const DUSK: Color = Color::hex(0x604894);
const MOON: Color = Color::hex(0xE4DCF4);
const FLAME: Color = Color::hex(0xFFD65C);
const SAVE: &str = "garden.txt";
const MAX_NAME: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Page {
    Title,
    Naming,
    Options,
    Playing,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Continue,
    NewGame,
    Options,
    Quit,
    FullScreen,
    Zoom,
    TextSize,
    Back,
}

struct Mothlight {
    page: Page,
    menu: Vec<(Item, String)>,
    selected: usize,
    /// What the name field holds.
    typed: String,
    /// The game in progress, if there is one.
    garden: Option<Garden>,
    has_focus: bool,
}

impl Mothlight {
    fn new() -> Self {
        Self {
            page: Page::Title,
            menu: Vec::new(),
            selected: 0,
            typed: String::new(),
            garden: None,
            has_focus: true,
        }
    }

    fn open(&mut self, page: Page, context: &mut Context) {
        (self.page, self.selected) = (page, 0);
        context.set_pointer(if page == Page::Playing { Pointer::Hidden } else { Pointer::Arrow });
    }

    fn items(&self, context: &Context) -> Vec<(Item, String)> {
        let full_screen = if context.is_full_screen() { "on" } else { "off" };
        let resume =
            self.garden.as_ref().map(|it| (Item::Continue, format!("Continue as {}", it.name)));
        let title = [(Item::NewGame, "New game"), (Item::Options, "Options"), (Item::Quit, "Quit")];
        match self.page {
            Page::Title => {
                resume.into_iter().chain(title.map(|(item, label)| (item, label.into()))).collect()
            }
            Page::Options => vec![
                (Item::FullScreen, format!("Full screen: {full_screen}")),
                (Item::Zoom, format!("◄ Tiles: {} px ►", context.cells().map.height)),
                (Item::TextSize, format!("◄ Text: {} px ►", context.cells().text.height)),
                (Item::Back, "Back".into()),
            ],
            Page::Naming | Page::Playing => Vec::new(),
        }
    }

    /// Acts on the selected item. Left lowers a value, and Right or Enter raises it.
    fn choose(&mut self, key: Key, context: &mut Context) {
        let Some(&(item, _)) = self.menu.get(self.selected) else { return };
        match (item, key) {
            (Item::FullScreen, _) => context.set_full_screen(!context.is_full_screen()),
            (Item::Zoom, Key::Left) => context.step_zoom(ZoomStep::Out),
            (Item::Zoom, _) => context.step_zoom(ZoomStep::In),
            (Item::TextSize, _) => {
                let height = context.appearance().text_size.map_or(20, TextSize::get);
                let height = if key == Key::Left { height - 4 } else { height + 4 };
                context.set_text_size(TextSize::new(height.clamp(16, 40)));
            }
            (Item::Continue, Key::Enter) => self.open(Page::Playing, context),
            (Item::NewGame, Key::Enter) => self.open(Page::Naming, context),
            (Item::Options, Key::Enter) => self.open(Page::Options, context),
            (Item::Back, Key::Enter) => self.open(Page::Title, context),
            (Item::Quit, Key::Enter) => context.quit(),
            _ => {}
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) {
        let count = self.menu.len().max(1);
        match (self.page, key) {
            (_, Key::Escape) => self.open(Page::Title, context),
            (Page::Naming, Key::Backspace) => _ = self.typed.pop(),
            (Page::Naming, Key::Enter) if !self.typed.trim().is_empty() => {
                self.garden = Some(Garden::new(self.typed.trim()));
                self.open(Page::Playing, context);
            }
            (_, Key::Up) => self.selected = (self.selected + count - 1) % count,
            (_, Key::Down) => self.selected = (self.selected + 1) % count,
            (_, Key::Enter | Key::Left | Key::Right) => self.choose(key, context),
            _ => {}
        }
    }

    fn paint_menu(&self, screen: &mut Screen) {
        let text = screen.cells().text;
        let (heading, below) = screen.bounds().split_top(screen.size().height * 2 / 5);
        let large = text.times(Size::new(4, 4));
        let area =
            heading.split_bottom(large.height * 3 / 2).0.centered(Size::new(9, 1).times(large));
        screen.layer(area, large).grid.print((0, 0), "Mothlight", Pen::text(FLAME));

        let panel = Panel { cell: text, background: NIGHT, border: Some(DUSK) };
        let size = Size::new(32, self.menu.len().max(3) as u32 + 4).times(text);
        let area = below.split_top(size.height).0.centered(size);
        panel.open(screen, area);
        let grid =
            &mut screen.text_layer(area.inset(text.times(Size::new(2, 2)))).named("menu").grid;
        for (y, (_, label)) in self.menu.iter().enumerate() {
            let row = Rect::new(0, y as i32, grid.size().width, 1);
            let (fg, bg) = if y == self.selected { (NIGHT, FLAME) } else { (MOON, NIGHT) };
            grid.fill(row, Cell::blank(bg));
            grid.write(row, label.as_str(), Align::Center, Pen::text(fg));
        }
        if self.page == Page::Naming {
            grid.print((0, 0), "Who carries the lantern?", Pen::text(MOON));
            let end = grid.print((0, 2), &format!("► {}", self.typed), Pen::text(FLAME));
            screen.set_cursor(end, CursorShape::Bar, MOON);
        }
    }

    fn paint_game(garden: &Garden, screen: &mut Screen, view: &View) {
        let text = screen.cells().text;
        let frame = Panel { cell: text, background: NIGHT, border: Some(DUSK) };
        let (bar, rest) = screen.bounds().split_top(3 * text.height);
        garden.paint(screen, rest, view.time);
        let bar = Rect { width: bar.width.next_multiple_of(text.width), ..bar };
        let grid = &mut frame.open(screen, bar).grid;
        let row = grid.bounds().inset(Size::new(2, 1));
        let caught = garden.caught.count_ones();
        let hint = if caught == MOTHS {
            "Every moth is home."
        } else {
            "Arrows or WASD walk.  Esc pauses."
        };
        grid.write(
            row,
            format!("{}   Moths: {caught} of {MOTHS}", garden.name),
            Align::Left,
            Pen::text(FLAME),
        );
        grid.write(row, hint, Align::Right, Pen::text(MOON));
    }
}

impl App for Mothlight {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        match &self.garden {
            Some(garden) if self.page == Page::Playing => Self::paint_game(garden, screen, view),
            _ => {
                Garden::backdrop().paint(screen, screen.bounds(), view.time);
                self.paint_menu(screen);
            }
        }
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        match event {
            Event::Start => {
                context.set_min_size(Size::new(720, 480));
                match context.storage().read(SAVE) {
                    Ok(saved) => self.garden = saved.and_then(|bytes| Garden::from_bytes(&bytes)),
                    Err(error) => {
                        context.report_error(format!("Your garden cannot be read: {error}"))
                    }
                }
            }
            Event::Key(press) => self.key(press.key, context),
            Event::Text(text) | Event::Paste(text) => {
                let room = MAX_NAME.saturating_sub(self.typed.chars().count());
                self.typed.extend(text.chars().filter(|it| !it.is_control()).take(room));
            }
            Event::Mouse(mouse) => {
                if let Some(cell) =
                    mouse.cell_in("menu").filter(|it| (it.y as usize) < self.menu.len())
                {
                    self.selected = cell.y as usize;
                    match mouse.action {
                        MouseAction::Press(Button::Left) => self.choose(Key::Enter, context),
                        MouseAction::Press(Button::Right) => self.choose(Key::Left, context),
                        _ => {}
                    }
                }
            }
            Event::Frame(elapsed) => {
                let is_held = |arrow, letter| {
                    i8::from(context.is_held(arrow) || context.is_held(Key::Char(letter)))
                };
                let across = is_held(Key::Right, 'd') - is_held(Key::Left, 'a');
                let down = is_held(Key::Down, 's') - is_held(Key::Up, 'w');
                if let Some(garden) = &mut self.garden {
                    garden.walk([across.into(), down.into()], *elapsed);
                }
            }
            Event::Focus(has_focus) => self.has_focus = *has_focus,
            _ => {}
        }
        self.menu = self.items(context);
    }

    fn save(&mut self, storage: &dyn Storage) -> Result<(), SaveError> {
        Ok(self.garden.iter().try_for_each(|garden| storage.write(SAVE, &garden.to_bytes()))?)
    }

    fn is_animating(&self) -> bool {
        self.page == Page::Playing && self.has_focus
    }

    fn takes_text(&self) -> bool {
        self.page == Page::Naming
    }

    fn size(&self, cells: CellSizes) -> Size {
        Size::new(26, 16).times(cells.map)
    }

    fn fit(&self) -> Fit {
        Fit::Grow
    }
}

fn options() -> Result<Options, Box<dyn Error>> {
    let sheet = Sheet::indexed(include_bytes!("garden.png"), Size::new(16, 16))?;
    let options = Options::new("Mothlight")
        .with_icon(include_bytes!("icon.png"))
        .with_tileset(Tileset::embedded("garden", sheet))
        .with_keys([(Key::F(11), Command::FullScreen), (Key::F(12), Command::Screenshot)])
        .without_drops();
    Ok(Options { zoom: runegrid::Zoom::new(3.0), ..options })
}

fn main() -> Result<(), Box<dyn Error>> {
    Ok(runegrid::run_window(&mut Mothlight::new(), options()?)?)
}

#[test]
fn a_walk_is_saved_and_can_be_continued() -> Result<(), Box<dyn Error>> {
    let storage = std::sync::Arc::new(runegrid::app::MemoryStorage::default());
    let (mut first, mut second) = (Mothlight::new(), Mothlight::new());
    let mut run = runegrid::Headless::start(&mut first, options()?.with_storage(storage.clone()))?;
    run.keys("<Enter>Wren<Enter><hold:d><wait:500><release:d>")?;
    let walked = run.app().garden.clone();
    assert!(walked.is_some() && walked != Some(Garden::new("Wren")));
    drop(run);

    let mut run = runegrid::Headless::start(&mut second, options()?.with_storage(storage))?;
    assert!(run.text().contains("Continue as Wren"));
    assert_eq!(run.app().garden, walked);
    Ok(())
}
