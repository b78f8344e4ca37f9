//! Where in the window each region of a terminal goes.

use runegrid::{CellSizes, Lattice, Point, Rect, Size};

use super::regions::Regions;

/// The least and the most rows of text in the panel below the game.
const INFO_ROWS: [u32; 2] = [6, 14];

/// Some cells of the terminal, and the pixels that show them.
#[derive(Clone, Copy, Debug)]
pub struct Pane {
    pub cells: Rect,
    /// Maps the terminal's own cell coordinates to pixels.
    pub lattice: Lattice,
    pub clip: Rect,
}

impl Pane {
    /// A pane that shows all of `cells`, with their top left corner at the pixel `corner`.
    pub fn at(corner: Point, cells: Rect, cell: Size) -> Self {
        let offset = Lattice::new(Point::default(), cell).pixels(cells).origin();
        let lattice = Lattice::new(corner - offset, cell);
        Self { cells, lattice, clip: lattice.pixels(cells) }
    }

    /// Whether all of a cell is in view.
    pub fn shows(self, at: Point) -> bool {
        let pixels = self.lattice.pixels(Rect::at(at, Size::new(1, 1)));
        self.cells.contains(at) && pixels.intersection(self.clip) == pixels
    }
}

pub struct Placement {
    /// The prose above, beside and below the map.
    pub strips: [Pane; 4],
    pub menu: Pane,
    /// The pixels of the map, and of the marks along its edges.
    pub map_room: Rect,
    /// The pixels of the map alone.
    pub viewport: Rect,
    /// The pixels that are left for the minimap, the monsters and earlier messages.
    pub info: Rect,
}

impl Placement {
    pub fn new(regions: &Regions, terminal: Size, window: Rect, cells: CellSizes) -> Self {
        let text = cells.text;
        let [top, left, right, bottom] = [regions.top, regions.left, regions.right, regions.bottom]
            .map(|it| it.size().times(text));
        let margin = (text.width / 2).min(window.width.saturating_sub(terminal.width * text.width));
        let left = Size { width: left.width + margin * u32::from(left.width > 0), ..left };
        let level = regions.map.size().times(cells.map);
        let width = window.width.saturating_sub(left.width + right.width);
        let height = window.height.saturating_sub(top.height + bottom.height);

        let [least, most] = INFO_ROWS.map(|rows| rows * text.height);
        let spare = height.saturating_sub(level.height);
        let is_whole = level.fits_in(Size::new(width, height));
        let info_height = match spare {
            // A game with no row of messages above its map has its own log, and needs only a minimap.
            _ if is_whole && regions.top.is_empty() => 0,
            _ if spare >= least => spare.min(most),
            _ if is_whole => 0,
            _ => least.min(height / 3),
        };
        let (info, game) = window.split_bottom(info_height);
        let corner = window.origin() + Point::new(left.width as i32, top.height as i32);
        let map_room = Rect::at(corner, Size::new(width, height - info_height));
        let gutter = |shown: u32, whole: u32| if shown < whole { text.height } else { 0 };
        let gutters =
            Size::new(gutter(map_room.width, level.width), gutter(map_room.height, level.height));

        let plane = Lattice::new(window.origin() + Point::new(margin as i32, 0), text);
        let own_place = |cells: Rect| plane.pixels(cells).origin();
        let right_corner = Point::new(map_room.right(), own_place(regions.right).y);
        let bottom_corner =
            Point::new(own_place(regions.bottom).x, game.bottom() - bottom.height as i32);
        Self {
            strips: [
                Pane::at(own_place(regions.top), regions.top, text),
                Pane::at(own_place(regions.left), regions.left, text),
                Pane::at(right_corner, regions.right, text),
                Pane::at(bottom_corner, regions.bottom, text),
            ],
            menu: Pane::at(own_place(regions.menu), regions.menu, text),
            map_room,
            viewport: map_room.inset(gutters),
            info,
        }
    }

    /// The size of a window that shows the whole level, and the panel below it.
    pub fn natural_size(regions: &Regions, terminal: Size, cells: CellSizes) -> Size {
        let columns = regions.left.width + u32::from(regions.left.width > 0) + regions.right.width;
        let rows = regions.top.height + regions.bottom.height + INFO_ROWS[0];
        let prose = Size::new(columns, rows).times(cells.text);
        let level = regions.map.size().times(cells.map);
        Size::new(level.width + prose.width, level.height + prose.height)
            .max(with_margin(terminal).times(cells.text))
    }
}

/// The cell of prose, made smaller if the whole terminal would otherwise not fit the window.
pub fn fitting_text(text: Size, terminal: Size, window: Size) -> Size {
    let most = window.holds(terminal);
    let height = text.height.min(most.height).min(most.width * text.height / text.width);
    Size::new(height * text.width / text.height, height).max(Size::new(1, 1))
}

/// Adds a column for the margin between the window's edge and the prose.
fn with_margin(terminal: Size) -> Size {
    Size { width: terminal.width + 1, ..terminal }
}
