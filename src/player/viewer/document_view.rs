//! A document as map cells, scrolled where the window is too small for it.

use anyhow::Result;
use runegrid::{
    App, CellSizes, Context, Event, Fit, Grid, Key, Modifiers, MouseAction, Palette, Point, Screen,
    Size, View,
};

use super::document::Document;

pub struct DocumentView {
    title: String,
    document: Document,
    /// The document laid out, and the palette that coloured it.
    text: Grid,
    palette: Palette,
    /// The cell of the page at the top left of the screen.
    corner: Point,
    /// How many cells the screen shows.
    shown: Size,
}

impl DocumentView {
    pub fn new(name: String, document: Document) -> Result<Self> {
        let palette = Palette::default();
        let (text, credits) = document.lay_out(&palette)?;
        let title = credits.filter(|credits| !credits.is_empty()).unwrap_or(name);
        Ok(Self { title, document, shown: text.size(), text, palette, corner: Point::default() })
    }

    fn scroll(&mut self, x: i32, y: i32) {
        let wanted = self.corner + Point::new(x, y);
        let last = |length: u32, shown: u32| length.saturating_sub(shown) as i32;
        self.corner.x = wanted.x.clamp(0, last(self.text.size().width, self.shown.width));
        self.corner.y = wanted.y.clamp(0, last(self.text.size().height, self.shown.height));
    }
}

impl App for DocumentView {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        if self.palette != view.palette
            && self.document.uses_palette()
            && let Ok((text, _)) = self.document.lay_out(&view.palette)
        {
            (self.text, self.palette) = (text, view.palette);
        }
        let grid = &mut screen.map_layer(screen.bounds()).grid;
        self.shown = grid.size();
        self.scroll(0, 0);
        grid.blit(Point::default() - self.corner, &self.text);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        let page_rows = (self.shown.height as i32 - 1).max(1);
        match event {
            Event::Key(press) => match press.key {
                Key::Up | Key::Char('k') => self.scroll(0, -1),
                Key::Down | Key::Char('j') => self.scroll(0, 1),
                Key::Left | Key::Char('h') => self.scroll(-4, 0),
                Key::Right | Key::Char('l') => self.scroll(4, 0),
                Key::PageUp => self.scroll(0, -page_rows),
                Key::PageDown | Key::Char(' ') => self.scroll(0, page_rows),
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
        if matches!(self.document, Document::Picture(..)) { Fit::Scale } else { Fit::Scroll }
    }

    fn title(&self) -> String {
        self.title.clone()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        vec![("Arrows, wheel", "scroll"), ("PgUp PgDn Home End", "scroll far"), ("q, Esc", "quit")]
    }
}
