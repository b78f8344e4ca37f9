//! Showing the game: the map at the bottom, then the log, the sidebar and any cards.

mod captions;
mod cards;
mod layout;
mod light;
mod log;
mod map;
mod sidebar;
mod sprites;

use runegrid::{Color, Grid, Hue, Palette, Panel, Rect, Screen, View};

use self::captions::Caption;
pub use self::layout::Layout;
use super::geometry::grown;
use super::tables::Role;
use super::{Dungeon, Focus};

/// Paints a whole frame, and returns where it put things.
pub fn frame(dungeon: &Dungeon, screen: &mut Screen, view: &View) -> Layout {
    let Dungeon { game, focus, pointer, .. } = dungeon;
    let palette = &view.palette;
    let mut layout = dungeon.lay_out(screen.size(), screen.cells(), view);
    let pointed = pointer.and_then(|pixel| layout.place_at(pixel));
    let cursor = pointed.or(focus.cursor());

    let grid = &mut screen.map_layer(layout.map).grid;
    map::paint(grid, layout.camera, game, view);
    let mut highlight = |at, hue, amount| {
        if let Some(cell) = grid.get_mut(at - layout.camera.origin()) {
            map::tint(cell, palette[hue], amount);
        }
    };
    if let (Focus::Aim(item_type, _), Some(target)) = (focus, cursor)
        && let Role::Supply { effect, .. } = item_type.role
    {
        for at in game.area_of(effect, target) {
            highlight(at, item_type.symbol.hue, 0.4);
        }
    }
    if let Some(at) = cursor {
        highlight(at, Hue::White, 0.25);
    }

    let mut view = view.clone();
    view.palette = palette.legible();
    let (view, palette) = (&view, &view.palette);
    log::paint(panel(screen, layout.log, palette), dungeon, palette);
    layout.item_types = sidebar::paint(panel(screen, layout.sidebar, palette), game, view);

    if let Some(ending) = &game.ending {
        cards::ending(screen, layout.map, game, ending, palette);
    } else if *focus == Focus::ConfirmClose {
        cards::close_question(screen, layout.map, palette);
    } else if let Some(at) = cursor {
        // While aiming, the tooltip keeps clear of the blast.
        let margin = i32::from(matches!(focus, Focus::Aim(..)));
        let subject = layout.pixels_of(grown(Rect::new(at.x, at.y, 1, 1), margin));
        cards::tooltip(screen, subject, &Caption::of_place(game, at), palette);
    } else if let Some(pixel) = *pointer
        && let Some(item_type) = layout.item_type_at(pixel)
    {
        let row = Rect::new(layout.sidebar.x, pixel.y, layout.sidebar.width, 1);
        cards::tooltip(screen, row, &Caption::of_item_type(item_type), palette);
    }
    layout
}

/// The background of everything but the map.
fn paper(palette: &Palette) -> Color {
    palette[Hue::Black].mix(palette[Hue::DarkGray], 0.15)
}

/// An opaque layer of text.
fn panel<'a>(screen: &'a mut Screen, area: Rect, palette: &Palette) -> &'a mut Grid {
    &mut Panel { cell: screen.cells().text, background: paper(palette), border: None }
        .open(screen, area)
        .grid
}
