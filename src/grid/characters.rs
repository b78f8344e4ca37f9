//! A screen as a terminal shows it: layers of any cell size, blended on one grid of characters.

use super::export::is_space;
use super::{
    Arms, Cell, Color, Glyph, Grid, Lattice, Layer, Point, Rect, Screen, Size, Sprite, Style,
};

/// Glyphs that repeat across a cell of several characters, so that neighbours join.
const BLOCKS: &str = "█▓▒░▀▄";

impl Screen {
    /// Projects the screen onto a terminal's grid, in which each character is `character` pixels in
    /// size.
    ///
    /// Unlike in [`flatten`](Self::flatten), everything keeps its position: each character shows
    /// whatever lies at its middle pixel. When a cell covers several characters, one of them gets
    /// its glyph, and box-drawing lines and blocks continue through the others. Sprites are not
    /// rotated. All the resulting colours are opaque.
    ///
    /// ```
    /// use runegrid::{CellSizes, Color, Pen, Screen, Size};
    ///
    /// let cells = CellSizes { map: Size::new(16, 16), text: Size::new(8, 16) };
    /// let mut screen = Screen::new(Size::new(80, 16), cells);
    /// screen.grid().print((0, 0), "╔═╗@d", Pen::map(Color::WHITE));
    /// assert_eq!(screen.to_characters(cells.text).to_text(), "╔═══╗ @ d\n");
    /// ```
    pub fn to_characters(&self, character: Size) -> Grid {
        let lattice = Lattice::new(Point::default(), character);
        let mut grid = Grid::new(self.size().holds(lattice.cell()));
        grid.fill(grid.bounds(), Cell::blank(Color::BLACK));
        let mut characters = Characters { grid, lattice };
        self.layers().iter().for_each(|layer| characters.draw_layer(layer));
        characters.grid.rows_mut().for_each(fit_glyphs);
        characters.grid
    }
}

struct Characters {
    grid: Grid,
    lattice: Lattice,
}

impl Characters {
    fn draw_layer(&mut self, layer: &Layer) {
        let clip = self.covered_by(layer.visible_area()).intersection(self.grid.bounds());
        let shown = layer.visible_area().intersection(self.lattice.pixels(self.grid.bounds()));
        for at in layer.lattice.cells_at(shown).points() {
            if let Some(cell) = layer.grid.get(at).filter(|cell| cell.is_visible()) {
                let area = self.covered_by(layer.lattice.pixels(Rect::at(at, Size::new(1, 1))));
                self.draw(cell, area.intersection(clip), middle(area));
            }
        }
        for sprite in layer.sprites.iter().filter(|sprite| sprite.cell.is_visible()) {
            self.draw_sprite(sprite, layer.lattice, clip);
        }
    }

    /// Draws a sprite's background at its scaled size, and its glyph where an unscaled cell's would
    /// be.
    fn draw_sprite(&mut self, sprite: &Sprite, lattice: Lattice, clip: Rect) {
        let ([x, y], [across, down]) = (sprite.middle(lattice), sprite.scale.map(f32::abs));
        if !(x + y + across + down).is_finite() || across * down == 0.0 {
            return;
        }
        let span = |middle: f32, length: f32| {
            (middle - length / 2.0).round() as i32..(middle + length / 2.0).round() as i32
        };
        let [width, height] = [lattice.cell().width as f32, lattice.cell().height as f32];
        let plain = self.covered_by(Rect::spanning(span(x, width), span(y, height)));
        let scaled =
            self.covered_by(Rect::spanning(span(x, width * across), span(y, height * down)));
        let glyph_at = middle(plain);
        let area = match is_space(&sprite.cell) {
            true => scaled,
            false => scaled.union(Rect::at(glyph_at, Size::new(1, 1))),
        };
        self.draw(sprite.cell, area.intersection(clip), glyph_at);
    }

    /// The characters whose middle pixel lies inside `pixels`.
    fn covered_by(&self, pixels: Rect) -> Rect {
        let Size { width, height } = self.lattice.cell();
        let first_from = |pixel: i32, length: u32| {
            let length = i64::from(length);
            (i64::from(pixel) - length / 2 + length - 1).div_euclid(length) as i32
        };
        Rect::spanning(
            first_from(pixels.x, width)..first_from(pixels.right(), width),
            first_from(pixels.y, height)..first_from(pixels.bottom(), height),
        )
    }

    fn draw(&mut self, cell: Cell, area: Rect, glyph_at: Point) {
        for at in area.points() {
            if let Some(below) = self.grid.get_mut(at) {
                *below = blend(cell, glyph_beside(cell, at - glyph_at), *below);
            }
        }
    }
}

/// The middle character of an area, or the one left of and above its middle.
fn middle(area: Rect) -> Point {
    let half = |length: u32| (length.saturating_sub(1) / 2) as i32;
    area.origin() + Point::new(half(area.width), half(area.height))
}

/// What a cell shows in the character that is `step` away from the one with its glyph.
fn glyph_beside(cell: Cell, step: Point) -> Option<Glyph> {
    if is_space(&cell) || cell.style.contains(Style::RIGHT_HALF) {
        return None;
    } else if step == Point::default() {
        return Some(cell.glyph);
    }
    let character = cell.glyph.as_char()?;
    if BLOCKS.contains(character) {
        return Some(cell.glyph);
    }
    let Arms([up, right, down, left]) = Arms::of(character)?;
    let line = match (step.x.signum(), step.y.signum()) {
        (1, 0) => [None, right, None, right],
        (-1, 0) => [None, left, None, left],
        (0, 1) => [down, None, down, None],
        (0, -1) => [up, None, up, None],
        _ => return None,
    };
    Arms(line).to_char().map(Glyph::from)
}

/// Blends a cell over an opaque one. A translucent cell with no glyph tints the one below.
fn blend(cell: Cell, glyph: Option<Glyph>, below: Cell) -> Cell {
    let over = |top: Color, under: Color| under.mix(top.with_alpha(255), f32::from(top.a) / 255.0);
    let bg = over(cell.bg, below.bg);
    let style = cell.style & (Style::LINES | Style::FACE | Style::LEFT_HALF);
    let glyph = glyph.or(cell.style.intersects(Style::LINES).then_some(' '.into()));
    match glyph.filter(|_| cell.fg.a > 0) {
        Some(glyph) => Cell::new(glyph, over(cell.fg, bg), bg).with_style(style),
        None if cell.bg.a == 255 => Cell::blank(bg),
        None => below.with_colors(over(cell.bg, below.fg), bg),
    }
}

/// Gives each wide glyph its second character, and removes glyphs that would shift the row.
fn fit_glyphs(row: &mut [Cell]) {
    for x in 0..row.len() {
        let cell = row[x];
        if cell.style.contains(Style::RIGHT_HALF) {
            continue;
        }
        let was_wide = cell.style.contains(Style::LEFT_HALF);
        let whole =
            Cell::new(cell.glyph, cell.fg, cell.bg).with_style(cell.style - Style::LEFT_HALF);
        row[x] = match cell.glyph.width() {
            1 => whole,
            2 if row.get(x + 1).is_some_and(is_space) => {
                row[x + 1] = whole.with_style(Style::RIGHT_HALF);
                whole.with_style(Style::LEFT_HALF)
            }
            2 if !was_wide => Cell::new('?', cell.fg, cell.bg),
            // The glyph is invisible, or its other half is hidden.
            _ => Cell::blank(cell.bg),
        };
    }
}
