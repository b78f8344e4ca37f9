//! Paragraphs, markup, and lines that join.

use runegrid::{
    Align, App, Bundled, CellSizes, Hue, Options, Pen, Rect, Screen, Size, Stroke, Text, View,
    WindowError,
};

const STORY: &str = "The [light-green]ǩobold lord[/] swings a [#FFB060]rusty axe[/], and you are \
    [white on red] badly hurt [/]. 한글, 漢字 and 🐉 take two cells, and x\u{302}\u{323} takes one.";

struct Page;

impl App for Page {
    fn size(&self, cells: CellSizes) -> Size {
        Size::new(67, 13).times(cells.map)
    }

    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let pen = |hue| Pen::text(view.palette[hue]);
        let grid = screen.grid();
        grid.frame(grid.bounds(), Stroke::Double, pen(Hue::LightBlue));
        grid.line((0, 10), (66, 10), Stroke::Light, pen(Hue::LightBlue));
        for (x, align) in [(0, Align::Left), (22, Align::Center), (44, Align::Right)] {
            let story = Text::markup(STORY, &view.palette);
            grid.write(Rect::new(x + 2, 1, 19, 9), story, align, pen(Hue::LightGray));
        }
        for x in [22, 44] {
            grid.line((x, 0), (x, 10), Stroke::Light, pen(Hue::LightBlue));
        }
        grid.print((2, 11), "print never reads [red]markup[/]", pen(Hue::Yellow));
    }
}

fn main() -> Result<(), WindowError> {
    runegrid::run_window(&mut Page, Options { tileset: Bundled::Text.into(), ..Options::default() })
}
