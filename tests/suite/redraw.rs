//! A canvas that draws only what changed must always equal a fresh start.

use proptest::prelude::*;
use runegrid::*;

use crate::fixtures::*;

const CELLS: [Size; 3] = [Size::new(8, 8), Size::new(5, 11), Size::new(16, 16)];

#[derive(Clone, Debug)]
enum Change {
    Paint {
        layer: usize,
        area: Rect,
        cell: Cell,
    },
    Set {
        layer: usize,
        at: Point,
        cell: Cell,
    },
    /// Swaps two layers' grids.
    Swap,
    Move {
        layer: usize,
        to: Point,
    },
    Sprite {
        layer: usize,
        index: usize,
        sprite: Option<Sprite>,
    },
    Clip {
        layer: usize,
        to: Option<Rect>,
    },
    AddLayer(Rect, Size),
    DropLayers,
    Resize(Size),
    Toggle,
}

fn change() -> impl Strategy<Value = Change> {
    let rect = |most: i32| {
        let side = 1..most as u32;
        (-3..most, -3..most / 2, side.clone(), side)
            .prop_map(|(x, y, w, h)| Rect::new(x, y, w, h / 2 + 1))
    };
    let alpha = prop::sample::select(&[0, 128, 255, 255][..]);
    let color = (any::<u32>(), alpha).prop_map(|(rgb, a)| Color::hex(rgb).with_alpha(a));
    let glyph = prop::sample::select(&['@', '#', 'ø', '╭', ' '][..]);
    let cell = (glyph, color.clone(), color).prop_map(|(glyph, fg, bg)| Cell::new(glyph, fg, bg));
    let sprite = (cell.clone(), rect(150), prop::sample::select(&[0.0, 0.0, 0.7][..])).prop_map(
        |(cell, at, angle)| Sprite {
            angle,
            scale: [1.0 + angle; 2],
            ..Sprite::new(cell, [at.x as f32, at.y as f32])
        },
    );
    prop_oneof![
        8 => (0..2_usize, 0..4_usize, prop::option::weighted(0.8, sprite)).prop_map(|(layer, index, sprite)| Change::Sprite { layer, index, sprite }),
        12 => (0..3_usize, rect(30), cell.clone()).prop_map(|(layer, area, cell)| Change::Paint { layer, area, cell }),
        12 => (0..2_usize, rect(12), cell).prop_map(|(layer, at, cell)| Change::Set { layer, at: at.origin(), cell }),
        2 => Just(Change::Swap),
        3 => (0..3_usize, prop::option::of(rect(150))).prop_map(|(layer, to)| Change::Clip { layer, to }),
        2 => (0..3_usize, rect(30)).prop_map(|(layer, to)| Change::Move { layer, to: to.origin() }),
        3 => (rect(150), prop::sample::select(&CELLS[..])).prop_map(|(area, cell)| Change::AddLayer(area, cell)),
        1 => prop_oneof![Just(Change::DropLayers), Just(Change::Toggle), rect(300).prop_map(|r| Change::Resize(r.size()))],
    ]
}

fn apply(change: Change, screen: &mut Screen, look: &mut Look) {
    match change {
        Change::Paint { layer, area, cell } => {
            screen
                .layers_mut()
                .get_mut(layer)
                .into_iter()
                .for_each(|layer| layer.grid.fill(area, cell));
        }
        Change::Set { layer, at, cell } => {
            screen
                .layers_mut()
                .get_mut(layer)
                .into_iter()
                .for_each(|layer| layer.grid.set(at, cell));
        }
        Change::Swap => {
            if let [first, .., last] = screen.layers_mut() {
                std::mem::swap(&mut first.grid, &mut last.grid);
            }
        }
        Change::Move { layer, to } => {
            let layer = screen.layers_mut().get_mut(layer).into_iter();
            layer.for_each(|layer| layer.lattice = Lattice::new(to, layer.lattice.cell()));
        }
        Change::Sprite { layer, index, sprite } => {
            if let Some(Layer { sprites, .. }) = screen.layers_mut().get_mut(layer) {
                sprites.splice(index.min(sprites.len())..(index + 1).min(sprites.len()), sprite);
            }
        }
        Change::Clip { layer, to } => {
            screen.layers_mut().get_mut(layer).into_iter().for_each(|layer| layer.clip = to);
        }
        Change::AddLayer(area, cell) => _ = screen.layer(area, cell),
        Change::DropLayers => screen.reset(screen.size(), screen.cells()),
        Change::Resize(size) => screen.reset(size, screen.cells()),
        Change::Toggle if look.mode == Mode::Font => look.mode = Mode::Tiles,
        Change::Toggle => look.mode = Mode::Font,
    }
}

fn canvas() -> Canvas {
    Canvas::new(&GPU, wgpu::TextureFormat::Rgba8Unorm)
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_changes_end_on_the_picture_of_a_fresh_start(
        frames in prop::collection::vec(prop::collection::vec(change(), 1..4), 16),
    ) {
        let floor = Cell::new('.', Color::WHITE, Color::hex(0x203040));
        let (mut screen, mut look) = (screen_of(&[floor; 36 * 12], 36, CELLS[0]), Look::default());
        let mut canvas = canvas();
        for changes in frames {
            changes.into_iter().for_each(|change| apply(change, &mut screen, &mut look));
            update(&mut canvas, &screen, &look);
            prop_assert!(canvas.read().unwrap() == draw(&screen.clone(), &look));
        }
    }
}

#[test]
fn a_frame_that_is_repainted_the_same_is_not_drawn() {
    let (mut canvas, look) = (canvas(), Look::default());
    let frames = ["idle", "idle", "busy"].map(|text| screen_of_text(text, CELLS[0]));
    assert_eq!(frames.map(|screen| update(&mut canvas, &screen, &look)), [true, false, true]);
}

#[test]
fn no_way_of_writing_to_a_grid_is_missed_by_either_of_two_canvases() {
    const RED: Cell = Cell::blank(Color::hex(0xFF0000));
    let ways: [fn(&mut Grid); 8] = [
        |grid| grid.set((1, 1), RED),
        |grid| grid.get_mut((1, 1)).unwrap().bg.a = 128,
        |grid| grid.cells_mut()[70] = RED,
        |grid| grid.fill(Rect::new(3, 3, 2, 2), RED),
        |grid| (0..200).for_each(|index| grid.set((index % 20, index / 20), RED)),
        |grid| _ = grid.print((2, 12), "字x", Pen::map(Color::WHITE)),
        |grid| grid.reset(grid.size()),
        |grid| *grid = screen_of(&[RED; 400], 20, CELLS[0]).grid().clone(),
    ];
    let floor = Cell::new('.', Color::WHITE, Color::hex(0x203040));
    for (mut canvases, look) in
        [1, 2].map(|count| (Vec::from_iter((0..count).map(|_| canvas())), Look::default()))
    {
        let mut screen = screen_of(&[floor; 400], 20, CELLS[0]);
        canvases.iter_mut().for_each(|canvas| _ = update(canvas, &screen, &look));
        for way in ways {
            way(screen.grid());
            let fresh = draw(&screen.clone(), &look);
            for canvas in &mut canvases {
                assert!(update(canvas, &screen, &look) && canvas.read().unwrap() == fresh);
            }
        }
    }
}

#[test]
fn swapping_the_sheet_or_font_equals_a_fresh_start() {
    let screen = screen_of_text("@ḑ#ø한", CELLS[2]);
    let serif = Font::from_bytes(dejavu::serif::regular().to_vec()).unwrap();
    let smooth = Look { map: Bundled::Smooth.sheet(), ..Look::default() };
    let looks = [
        Look::default(),
        smooth,
        Look { font: serif, ..font_look() },
        font_look(),
        Look::default(),
    ];
    let (mut canvas, mut last) = (canvas(), None);
    for look in looks {
        update(&mut canvas, &screen, &look);
        let picture = canvas.read().unwrap();
        assert!(picture == draw(&screen, &look));
        assert!(last.replace(picture) != last);
    }
}

#[test]
fn the_atlas_grows_and_evicts_without_a_wrong_cell() {
    // At this size the atlas starts with 16 slots, and evicts at 256.
    let (cell, look) = (Size::new(256, 256), font_look());
    let page = |first: u32| {
        let letters = (first..first + 40).filter_map(char::from_u32).collect::<String>();
        let cells: Vec<_> =
            letters.chars().map(|c| Cell::new(c, Color::WHITE, Color::BLACK)).collect();
        screen_of(&cells, 8, cell)
    };
    let (mut canvas, mut fresh) = (canvas(), Offscreen::new(&GPU));
    for first in (0x100..0x240).step_by(40) {
        update(&mut canvas, &page(first), &look);
    }
    assert!(canvas.read().unwrap() == fresh.picture(&page(0x218), &look).unwrap());
    update(&mut canvas, &page(0x100), &look);
    assert!(canvas.read().unwrap() == draw(&page(0x100), &look));
}
