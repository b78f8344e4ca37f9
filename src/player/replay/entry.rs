//! What a replay holds: how it started, then each input and the changes to the screen that followed.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use runegrid::image::RgbaImage;
use runegrid::{
    AccentLevel, App, Cell, CellSizes, Color, Lattice, Layer, Palette, Point, Rect, Screen,
    Scrolling, Sheet, Size, Source, Sprite, Style, View,
};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::stored_event::StoredEvent;
use crate::archive::Format;

pub const FORMAT: Format = Format { format: "runegrid replay", version: 1 };
/// The limit on cells, summed over all layers. It is enough for an 8K screen with cells of 2x2
/// pixels.
const MAX_CELLS: usize = 1 << 23;
const MAX_LAYERS: usize = 1024;

#[derive(Serialize, Deserialize)]
pub struct Start {
    /// The bundled tileset that the scene looks best in.
    pub tileset: String,
    /// The scene's own sheets, so that the replay still looks right after the game's art changes.
    pub sheets: Vec<Pixels>,
    /// A `Snapshot`, which is parsed only for `--verify`. Showing the screens does not need the
    /// game's rules.
    pub game: Option<Box<RawValue>>,
}

#[derive(Serialize, Deserialize)]
pub struct Pixels {
    size: Size,
    tiles: Size,
    rgba: Vec<u8>,
}

impl Pixels {
    pub fn of(sheet: &Sheet) -> Self {
        Self { size: sheet.image_size(), tiles: sheet.grid(), rgba: sheet.image().to_vec() }
    }

    pub fn into_sheet(self) -> Result<Sheet> {
        let image = RgbaImage::from_raw(self.size.width, self.size.height, self.rgba);
        Ok(Sheet::from_grid(
            image.filter(|_| self.tiles.area() > 0).context("a sheet is damaged")?,
            self.tiles,
        )?)
    }
}

/// One tick: at most one input, and one painting of the screen.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    pub ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub input: Option<StoredEvent>,
    /// Whether the player tried to close the window, and the scene refused.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub closing: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub setting: Option<Box<PaintState>>,
    /// A change for each layer, or `None` if nothing changed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub layers: Option<Vec<Change>>,
}

impl Entry {
    pub fn time(&self) -> Duration {
        Duration::from_millis(self.ms)
    }

    /// Whether this entry can change what is on screen.
    pub fn shows_something(&self) -> bool {
        self.setting.is_some() || self.layers.is_some()
    }

    fn changes(&self) -> impl Iterator<Item = &Change> {
        self.layers.iter().flatten()
    }

    /// How many cells it writes.
    pub fn cells_written(&self) -> usize {
        self.changes().flat_map(|change| &change.runs).map(|(_, cells)| cells.len()).sum()
    }

    /// How many cells its new layers have.
    pub fn cells_made(&self) -> usize {
        self.changes().filter_map(|change| Some(change.shape?.cells.area())).sum()
    }

    /// Roughly how many bytes of memory it takes.
    pub fn memory_size(&self) -> usize {
        let memory_size = |Change { runs, sprites, .. }: &Change| {
            size_of::<Change>() + size_of_val(&runs[..]) + sprites.as_deref().map_or(0, size_of_val)
        };
        size_of::<Self>()
            + self.changes().map(memory_size).sum::<usize>()
            + self.cells_written() * size_of::<Cell>()
    }

    /// Applies this entry's changes to the previous screen.
    pub fn apply(&self, screen: &mut Screen) -> Result<()> {
        let reshapes = |changes: &Vec<Change>| {
            changes.len() != screen.layers().len()
                || changes.iter().any(|change| change.shape.is_some())
        };
        if self.setting.is_some() || self.layers.as_ref().is_some_and(reshapes) {
            self.reshape(screen)?;
        }
        for (layer, change) in screen.layers_mut().iter_mut().zip(self.changes()) {
            for (start, run) in &change.runs {
                let cells = layer
                    .grid
                    .cells_mut()
                    .get_mut(*start..)
                    .and_then(|rest| rest.get_mut(..run.len()));
                cells.context("it is damaged: cells lie outside their layer")?.copy_from_slice(run);
            }
            change.sprites.iter().for_each(|sprites| layer.sprites.clone_from(sprites));
        }
        Ok(())
    }

    fn reshape(&self, screen: &mut Screen) -> Result<()> {
        let (size, cells) =
            self.setting.as_ref().map_or((screen.size(), screen.cells()), |it| (it.size, it.cells));
        let is_sane = |cell: Size| {
            cell == Lattice::new(Point::default(), cell).cell()
                && size.holds(cell).area() <= MAX_CELLS
        };
        ensure!(
            size.fits_in(Size::new(1 << 20, 1 << 20)) && is_sane(cells.map) && is_sane(cells.text),
            "it is damaged: its screen has an absurd size"
        );
        let mut old = std::mem::replace(screen, Screen::new(size, cells));
        let count = self.layers.as_ref().map_or(old.layers().len(), Vec::len);
        let mut room = if count <= MAX_LAYERS { MAX_CELLS } else { 0 };
        for index in 0..count {
            let kept = old.layers_mut().get_mut(index);
            let shape = self.layers.as_ref().and_then(|changes| changes[index].shape);
            let Shape { origin, cell, cells } = shape
                .or(kept.as_deref().map(Shape::of))
                .context("it is damaged: a layer has no shape")?;
            room = room
                .checked_sub(cells.max(Size::new(1, 1)).area())
                .context("it is over the limit of 8 million cells")?;
            let cell = Lattice::new(origin, cell).cell();
            match kept.filter(|_| shape.is_none()) {
                Some(kept) => std::mem::swap(screen.layer(Rect::default(), cell), kept),
                None => _ = screen.layer(Rect::at(origin, cells.times(cell)), cell),
            }
        }
        // Flattening the screen to text allocates cells for the gaps between layers too, so their
        // span is limited.
        let layers = screen.layers().iter();
        let corner = |layer: &Layer| Rect::at(layer.area().origin(), Size::new(1, 1));
        let areas = layers.clone().flat_map(|layer| [corner(layer), layer.area()]);
        let span = areas.fold(Rect::new(0, 0, 1, 1), Rect::union).size();
        let finest = layers.map(|layer| layer.lattice.cell()).fold(Lattice::MAX_CELL, Size::min);
        ensure!(
            span.max(finest).holds(finest).area() <= 4 * MAX_CELLS,
            "it is damaged: its layers lie absurdly far apart"
        );
        Ok(())
    }
}

/// Everything besides its own state that affects how a scene paints.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct PaintState {
    size: Size,
    cells: CellSizes,
    palette: [Color; 16],
    accents: AccentLevel,
    scrolling: Scrolling,
}

impl PaintState {
    pub fn new(size: Size, cells: CellSizes, view: &View) -> Self {
        Self {
            size,
            cells,
            palette: view.palette.0,
            accents: view.accents,
            scrolling: view.scrolling,
        }
    }

    /// Applies this state to a context.
    pub fn apply_to(&self, context: &mut runegrid::Context) {
        context.set_screen(self.size, self.cells);
        context.change_appearance(|it| {
            (it.palette, it.accents, it.scrolling) =
                (Palette(self.palette), self.accents, self.scrolling);
        });
    }

    /// Paints with no pack's sprites, so that the result suits any tileset.
    pub fn paint(&self, app: &mut dyn App, screen: &mut Screen) {
        let mut view = View::default();
        (view.palette, view.accents, view.scrolling) =
            (Palette(self.palette), self.accents, self.scrolling);
        screen.reset(self.size, self.cells);
        app.paint(screen, &view);
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Change {
    /// If this is set, the layer is replaced by an empty one of this shape.
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    /// Each run of changed cells, with the row-major index of its first cell.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    runs: Vec<(usize, Vec<Cell>)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    sprites: Option<Vec<Sprite>>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Shape {
    origin: Point,
    cell: Size,
    cells: Size,
}

impl Shape {
    fn of(layer: &Layer) -> Self {
        Self { origin: layer.area().origin(), cell: layer.lattice.cell(), cells: layer.grid.size() }
    }
}

impl Change {
    pub fn between(old: &Screen, new: &Screen) -> Option<Vec<Self>> {
        let change = |(index, new): (usize, &Layer)| {
            let old = old.layers().get(index).filter(|old| Shape::of(old) == Shape::of(new));
            let mut runs: Vec<(usize, Vec<Cell>)> = Vec::new();
            for (place, &cell) in new.grid.cells().iter().enumerate() {
                match runs.last_mut() {
                    _ if cell == old.map_or(Cell::EMPTY, |old| old.grid.cells()[place]) => {}
                    Some((start, run)) if *start + run.len() == place => run.push(cell),
                    _ => runs.push((place, vec![cell])),
                }
            }
            let sprites = (old.map_or(&[][..], |old| &old.sprites) != new.sprites)
                .then(|| new.sprites.clone());
            Self { shape: old.is_none().then(|| Shape::of(new)), runs, sprites }
        };
        (old.layers() != new.layers())
            .then(|| new.layers().iter().enumerate().map(change).collect())
    }
}

/// Early replays drew accented monsters from the font. Where a recorded cell does so, this changes
/// the painted cell to match, because the difference is not one of the rules.
pub fn match_font_accents(recorded: &Screen, painted: &mut Screen) {
    let follow = |was: &Cell, is: &mut Cell| {
        if was.source == Source::FONT && is.style.contains(Style::LETTER) {
            is.source = Source::FONT;
            is.style.remove(Style::LETTER);
        }
    };
    for (was, is) in recorded.layers().iter().zip(painted.layers_mut()) {
        was.grid.cells().iter().zip(is.grid.cells_mut()).for_each(|(was, is)| follow(was, is));
        was.sprites
            .iter()
            .zip(&mut is.sprites)
            .for_each(|(was, is)| follow(&was.cell, &mut is.cell));
    }
}

/// What comes before the first entry.
pub fn blank_screen() -> Screen {
    let cell = Size::new(16, 16);
    Screen::new(cell, CellSizes { map: cell, text: Size::new(10, 20) })
}
