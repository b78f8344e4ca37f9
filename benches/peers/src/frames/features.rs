//! The rest of runegrid's drawing, each timed as whole frames of a game.

use anyhow::Result;
use runegrid::image::{Rgba, RgbaImage};
use runegrid::tui::{Host, Terminal};
use runegrid::{
    Align, App, Cell, Color, Dots, Glyph, Grid, Palette, Pen, PixelMode, Size, Sprite, Text, View,
};

use crate::game::{Paint, cell_of, paint_letters};
use crate::workload::{Letter, Workload};

const SPRITES: usize = 10_000;
const NEW_GLYPHS: usize = 100;

pub fn all(grid: Size) -> Result<Vec<(&'static str, Paint)>> {
    let full = Workload::named("full", grid)?;
    Ok(vec![
        ("layers", layers(full.clone())),
        ("sprites", sprites(&full, false)),
        ("sprites-turned", sprites(&full, true)),
        ("print", print(&full)),
        ("markup", markup()),
        ("blit", blit(&full)),
        ("pixels", pixels(grid)),
        ("new-glyphs", new_glyphs(full.clone())),
        ("ratatui", ratatui(full)?),
    ])
}

/// A full layer, a translucent one over a quarter of it, and one with a glyph in every tenth cell.
fn layers(mut full: Workload) -> Paint {
    Box::new(move |screen, frame| {
        let (letters, size) = (full.play(frame), screen.size());
        paint_letters(screen, letters);
        let veil = screen.map_layer(size.holds(Size::new(2, 2)).into());
        veil.grid.cells_mut().iter_mut().zip(letters).for_each(|(to, from)| *to = cell_of(*from));
        veil.fade(0.5);
        let top = screen.map_layer(size.into()).grid.cells_mut().iter_mut().zip(letters);
        for (to, from) in top.step_by(10) {
            *to = Cell::new(from.character, Color::hex(from.bg), Color::CLEAR);
        }
    })
}

/// All move in every frame, over a full layer.
fn sprites(full: &Workload, are_turned: bool) -> Paint {
    let letters = full.shown().to_vec();
    Box::new(move |screen, frame| {
        paint_letters(screen, &letters);
        let Size { width, height } = screen.size();
        let sprite = |(letter, index): (&Letter, u32)| {
            let center = [(letter.fg + index + frame as u32) % width, (letter.bg + index) % height];
            let center = center.map(|pixels| pixels as f32);
            let cell = Pen::map(Color::hex(letter.fg)).cell(letter.character);
            Sprite {
                angle: if are_turned { center[0] / 9.0 } else { 0.0 },
                ..Sprite::new(cell, center)
            }
        };
        let sprites = letters.iter().cycle().zip(0..).take(SPRITES).map(sprite);
        screen.layers_mut()[0].sprites.extend(sprites);
    })
}

fn print(full: &Workload) -> Paint {
    let rows = full.shown().chunks(full.grid.width as usize);
    let lines: Vec<String> =
        rows.map(|row| row.iter().map(|letter| letter.character).collect()).collect();
    Box::new(move |screen, frame| {
        let pen = Pen::map(Color::hex(0x808080 + frame as u32)).on(Color::BLACK);
        (0..).zip(&lines).for_each(|(y, line)| _ = screen.grid().print((0, y), line, pen));
    })
}

/// Parses, wraps and writes a screenful of prose.
fn markup() -> Paint {
    const SENTENCE: &str =
        "The [light-green]kobold lord[/] swings a [#FFB060]rusty axe[/] at the rôle. ";
    let palette = Palette::default();
    Box::new(move |screen, frame| {
        let (grid, pen) = (screen.grid(), Pen::map(Color::WHITE).on(Color::hex(frame as u32)));
        let text = Text::markup(&SENTENCE.repeat(grid.size().area() / 45), &palette);
        grid.write(grid.bounds(), text, Align::Left, pen);
    })
}

fn blit(full: &Workload) -> Paint {
    let mut cells = full.map(cell_of);
    let grids = [0, 1].map(|frame| {
        let mut grid = Grid::new(full.grid);
        grid.cells_mut().copy_from_slice(cells.play(frame));
        grid
    });
    Box::new(move |screen, frame| screen.grid().blit((0, 0), &grids[frame % 2]))
}

/// A screenful of braille from an image.
fn pixels(grid: Size) -> Paint {
    let Size { width, height } = grid.times(Dots::Braille.per_cell());
    let images = [3, 5].map(|seed| {
        RgbaImage::from_fn(width, height, |x, y| {
            Rgba([(x * seed) as u8, (y * seed) as u8, (x * y / seed) as u8, 255])
        })
    });
    Box::new(move |screen, frame| {
        screen.grid().blit_pixels((0, 0), &images[frame % 2], PixelMode::from(Dots::Braille));
    })
}

/// A full frame that also brings letters with two accents that it has not had, 36,000 in all.
fn new_glyphs(mut full: Workload) -> Paint {
    let marks = || ('\u{300}'..='\u{314}').chain('\u{323}'..='\u{326}');
    let pairs = marks().flat_map(|first| marks().map(move |second| format!("{first}{second}")));
    let glyphs: Vec<_> = pairs
        .flat_map(|pair| ('A'..='z').map(move |letter| Glyph::new(&format!("{letter}{pair}"))))
        .collect();
    Box::new(move |screen, frame| {
        paint_letters(screen, full.play(frame));
        for (index, cell) in screen.grid().cells_mut()[..NEW_GLYPHS].iter_mut().enumerate() {
            cell.glyph = glyphs[(frame * NEW_GLYPHS + index) % glyphs.len()];
        }
    })
}

/// The frames of the `full` case, through ratatui's buffer, its comparison and the backend.
fn ratatui(mut full: Workload) -> Result<Paint> {
    let (mut host, backend, _) = Host::new(full.grid);
    let (mut terminal, view) = (Terminal::new(backend)?, View::default());
    Ok(Box::new(move |screen, frame| {
        let letters = full.play(frame);
        let drawn = terminal.draw(|frame| {
            let color =
                |hex: u32| <[u8; 3]>::into([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]);
            for (cell, letter) in frame.buffer_mut().content.iter_mut().zip(letters) {
                cell.set_char(letter.character).set_fg(color(letter.fg)).set_bg(color(letter.bg));
            }
        });
        drawn.expect("the host is still there");
        host.paint(screen, &view);
        assert_eq!(screen.grid().cells().last().copied(), letters.last().copied().map(cell_of));
    }))
}
