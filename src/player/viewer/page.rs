//! A text file as map cells, scrolled where the window is too small for it.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context as _, Result, ensure};
use runegrid::{
    App, Cell, CellSizes, Context, Event, Fit, Grid, Hue, Key, Modifiers, MouseAction, Palette,
    Point, Screen, Size, View,
};

const MAX_FILE_MIB: u64 = 256;

pub struct Page {
    name: String,
    text: Grid,
    /// The cell of the page at the top left of the screen.
    corner: Point,
    /// How many cells the screen shows.
    shown: Size,
}

impl Page {
    pub fn open(path: &Path, palette: &Palette) -> Result<Self> {
        let text = read_page(path, palette).with_context(|| path.display().to_string())?;
        let name = path.file_name().unwrap_or_default().display().to_string();
        Ok(Self { name, shown: text.size(), text, corner: Point::default() })
    }

    fn scroll(&mut self, x: i32, y: i32) {
        let wanted = self.corner + Point::new(x, y);
        let last = |page: u32, shown: u32| page.saturating_sub(shown) as i32;
        self.corner.x = wanted.x.clamp(0, last(self.text.size().width, self.shown.width));
        self.corner.y = wanted.y.clamp(0, last(self.text.size().height, self.shown.height));
    }
}

fn read_page(path: &Path, palette: &Palette) -> Result<Grid> {
    let mut bytes = Vec::new();
    File::open(path)?.take((MAX_FILE_MIB << 20) + 1).read_to_end(&mut bytes)?;
    ensure!(
        bytes.len() as u64 <= MAX_FILE_MIB << 20,
        "larger than the limit of {MAX_FILE_MIB} MiB"
    );
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    ensure!(!(is_malformed && text.contains('\0')), "not a text file");
    let page = Grid::from_ansi(&text, palette)?;
    if page.size().area() > 0 {
        return Ok(page);
    }
    // A picture needs at least one column and one row.
    let mut blank = Grid::new(page.size().max(Size::new(1, 1)));
    blank.fill(blank.bounds(), Cell::new(' ', palette[Hue::LightGray], palette[Hue::Black]));
    Ok(blank)
}

impl App for Page {
    fn paint(&mut self, screen: &mut Screen, _: &View) {
        let grid = &mut screen.map_layer(screen.bounds()).grid;
        self.shown = grid.size();
        self.scroll(0, 0);
        grid.blit(Point::default() - self.corner, &self.text);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        let page = (self.shown.height as i32 - 1).max(1);
        match event {
            Event::Key(press) => match press.key {
                Key::Up | Key::Char('k') => self.scroll(0, -1),
                Key::Down | Key::Char('j') => self.scroll(0, 1),
                Key::Left | Key::Char('h') => self.scroll(-4, 0),
                Key::Right | Key::Char('l') => self.scroll(4, 0),
                Key::PageUp => self.scroll(0, -page),
                Key::PageDown | Key::Char(' ') => self.scroll(0, page),
                Key::Home => self.scroll(i32::MIN, i32::MIN),
                Key::End => self.scroll(0, i32::MAX),
                Key::Escape | Key::Char('q') => context.quit(),
                _ => {}
            },
            Event::Mouse(mouse) => match mouse.action {
                MouseAction::Wheel(up) if mouse.modifiers == Modifiers::SHIFT => {
                    self.scroll(-4 * up, 0)
                }
                MouseAction::Wheel(up) => self.scroll(0, -3 * up),
                _ => {}
            },
            _ => {}
        }
    }

    fn size(&self, cells: CellSizes) -> Size {
        self.text.size().times(cells.map)
    }

    fn fit(&self) -> Fit {
        Fit::Scroll
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        vec![("Arrows, wheel", "scroll"), ("PgUp PgDn Home End", "scroll far"), ("q, Esc", "quit")]
    }
}
