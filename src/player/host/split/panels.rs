//! Painting a terminal's prose, plain or on a panel.

use runegrid::{Cell, Color, Grid, Hue, Palette, Point, Rect, Screen, Size};

use super::placement::Pane;

/// Paints a pane's cells of a terminal, and returns their grid.
pub fn paint_prose<'a>(screen: &'a mut Screen, pane: Pane, terminal: &Grid) -> &'a mut Grid {
    let grid = &mut screen.layer(pane.clip, pane.lattice.cell()).grid;
    grid.blit(Point::default() - pane.cells.origin(), terminal);
    grid
}

/// Paints prose on a panel with a margin. Black backgrounds take the panel's colour.
pub fn paint_panel(screen: &mut Screen, pane: Pane, terminal: &Grid, palette: &Palette) {
    let (text, clip, black) = (pane.lattice.cell(), pane.clip, palette[Hue::Black]);
    let paper = black.mix(palette[Hue::LightBlue], 0.1);
    let padded = clip.centered(Size::new(clip.width + 2 * text.width, clip.height + text.height));
    fill(screen, padded.intersection(screen.bounds()), text, paper);
    let cells = paint_prose(screen, pane, terminal).cells_mut();
    cells.iter_mut().filter(|cell| cell.bg == black).for_each(|cell| cell.bg = paper);
}

/// Fills an area with a colour. It uses a cell size that is already in use, so that the renderer
/// needs no new atlas.
pub fn fill(screen: &mut Screen, area: Rect, cell: Size, color: Color) {
    let size = Size::new(
        area.width.next_multiple_of(cell.width),
        area.height.next_multiple_of(cell.height),
    );
    let layer = screen.layer(Rect::at(area.origin(), size), cell);
    layer.clip = Some(area);
    layer.grid.cells_mut().fill(Cell::blank(color));
}
