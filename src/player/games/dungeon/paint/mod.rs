//! Showing the game: the map at the bottom, then the log, the sidebar and any cards.

mod ambience;
mod captions;
mod cards;
mod contrast;
mod creatures;
mod effects;
mod hints;
mod layout;
mod light;
mod log;
mod map;
mod sidebar;
mod sprites;
mod viewport;

use runegrid::{Color, Grid, Hue, Palette, Panel, Point, Rect, Screen, View};

use self::ambience::Ambience;
use self::captions::Caption;
pub use self::layout::Layout;
use self::light::Lighting;
pub use self::log::hidden_lines;
use self::viewport::Viewport;
use super::animation::Animation;
use super::geometry::grown;
use super::rules::Game;
use super::tables::Role;
use super::{Dungeon, Focus};

/// All that the map is painted from.
struct Scene<'a> {
    game: &'a Game,
    view: &'a View,
    animation: &'a Animation,
    ambience: Ambience,
    highlights: Vec<Highlight>,
}

/// A cell that the cursor is on, or that an aimed supply would cover.
struct Highlight {
    at: Point,
    hue: Hue,
    amount: f32,
}

/// Paints a whole frame, and returns where it put things.
pub fn frame(dungeon: &Dungeon, screen: &mut Screen, view: &View) -> Layout {
    let Dungeon { game, focus, pointer, .. } = dungeon;
    let mut layout = dungeon.lay_out(screen.size(), screen.cells(), view);
    let pointed = pointer.and_then(|pixel| layout.place_at(pixel));
    let cursor = pointed.or(focus.cursor());
    paint_map(dungeon, screen, &layout, cursor, view);

    let mut view = view.clone();
    view.palette = view.palette.legible();
    let (view, palette) = (&view, &view.palette);
    let history = if let Focus::History(back) = *focus { Some(back) } else { None };
    let grid = panel(screen, history.map_or(layout.log, |_| layout.history), palette);
    hints::paint(grid, dungeon, view);
    match history {
        Some(back) => log::paint_history(grid, &game.message_log, back, palette),
        None => log::paint_latest(grid, &game.message_log, palette),
    }
    layout.item_types = sidebar::paint(panel(screen, layout.sidebar, palette), game, view);
    if history.is_none() {
        paint_card(dungeon, screen, &layout, cursor, palette);
    }
    for layer in &mut screen.layers_mut()[1..] {
        contrast::make_prose_readable(&mut layer.grid);
    }
    layout
}

fn paint_map(
    dungeon: &Dungeon,
    screen: &mut Screen,
    layout: &Layout,
    cursor: Option<Point>,
    view: &View,
) {
    // The recorder paints the same game with motion turned off, and must get the still picture.
    let at_rest = Animation::default();
    let animation = if view.allows_motion() { &dungeon.animation } else { &at_rest };
    let scene = Scene {
        game: &dungeon.game,
        view,
        animation,
        ambience: Ambience::new(view.time, animation.ambience(view.time)),
        highlights: cursor.map_or_else(Vec::new, |cursor| highlights(dungeon, cursor)),
    };
    let corner = animation.camera(layout.camera.origin(), view.time);
    let mut viewport = Viewport::open(screen, layout, corner);
    let flames = effects::flames(&scene);
    let lighting = Lighting::new(&scene, viewport.area, &flames);
    map::paint(&mut viewport, &lighting, &scene);
    creatures::paint(&mut viewport, &scene);
    effects::paint(&mut viewport, &flames, &scene);
}

fn highlights(dungeon: &Dungeon, cursor: Point) -> Vec<Highlight> {
    let mut highlights = Vec::new();
    if let Focus::Aim(item_type, _) = dungeon.focus
        && let Role::Supply { effect, .. } = item_type.role
    {
        let (area, hue) = (dungeon.game.area_of(effect, cursor), item_type.symbol.hue);
        highlights.extend(area.into_iter().map(|at| Highlight { at, hue, amount: 0.4 }));
    }
    highlights.push(Highlight { at: cursor, hue: Hue::White, amount: 0.25 });
    highlights
}

fn paint_card(
    dungeon: &Dungeon,
    screen: &mut Screen,
    layout: &Layout,
    cursor: Option<Point>,
    palette: &Palette,
) {
    let Dungeon { game, focus, pointer, .. } = dungeon;
    if let Some(ending) = &game.ending {
        cards::ending(screen, layout, game, ending, palette);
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
