//! The rest of runegrid's drawing, each timed as whole frames through the public API.

use anyhow::{Result, ensure};
use runegrid::image::{Rgba, RgbaImage};
use runegrid::tui::{Host, Terminal};
use runegrid::{
    Align, App, Canvas, Cell, Color, Dots, Glyph, Gpu, Look, Offscreen, Palette, Pen, PixelMode,
    Screen, Size, Sprite, Text, View, wgpu,
};

use crate::Contender;
use crate::ours::{cell_of, screen_of, sheet};
use crate::workload::{CELL, Workload, Write};

const SPRITES: usize = 10_000;
const NEW_GLYPHS: usize = 100;

/// Paints the frame with this number.
type Paint<'a> = Box<dyn FnMut(&mut Screen, usize) -> Result<()> + 'a>;

pub struct Feature<'a> {
    gpu: &'a Gpu,
    paint: Paint<'a>,
    look: Look,
    screen: Screen,
    canvas: Canvas,
}

/// Each feature's name and contender. `full` is a workload that changes every cell.
pub fn all<'a>(gpu: &'a Gpu, full: &'a Workload) -> Result<Vec<(&'static str, Feature<'a>)>> {
    let paints = [
        ("layers", layers(full)),
        ("sprites", sprites(full, false)),
        ("sprites-turned", sprites(full, true)),
        ("print", print(full)),
        ("markup", markup()),
        ("blit", blit(full)),
        ("pixels", pixels(full.grid)),
        ("new-glyphs", new_glyphs(full)),
        ("ratatui", ratatui(full)?),
    ];
    let feature = |(name, paint)| {
        let (look, screen) =
            (Look { map: sheet(CELL)?, ..Look::default() }, screen_of(full.grid, &full.first));
        let canvas = Canvas::new(gpu, wgpu::TextureFormat::Rgba8Unorm);
        Ok((name, Feature { gpu, paint, look, screen, canvas }))
    };
    paints.into_iter().map(feature).collect()
}

impl Contender for Feature<'_> {
    fn submit(&mut self, frame: usize) -> Result<()> {
        (self.paint)(&mut self.screen, frame)?;
        let encoder = self.canvas.update(&self.screen, &self.look);
        ensure!(encoder.is_some(), "a frame changed nothing");
        self.gpu.queue.submit(encoder.map(wgpu::CommandEncoder::finish));
        Ok(())
    }

    fn finish(&mut self) -> Result<()> {
        Ok(self.gpu.wait()?)
    }

    fn check(&mut self, _: usize) -> Result<()> {
        // Drawn in pieces, a turned sprite may round differently.
        let fresh = Offscreen::new(self.gpu).picture(&self.screen, &self.look)?;
        let picture = self.canvas.read()?;
        let levels = picture.iter().zip(fresh.iter()).map(|(a, b)| a.abs_diff(*b));
        let (most, off) =
            (levels.clone().max().unwrap_or(0), levels.filter(|&off| off > 1).count());
        ensure!(
            most <= 6 && off < fresh.len() / 1000,
            "{off} values differ from a fresh start, by up to {most}"
        );
        Ok(())
    }
}

fn cells_of(full: &Workload) -> Vec<Vec<Cell>> {
    full.frames.iter().map(|frame| frame.iter().map(cell_of).collect()).collect()
}

/// A full layer, a translucent one over a quarter of it, and one with a glyph in every tenth cell.
fn layers(full: &Workload) -> Paint<'_> {
    let frames = cells_of(full);
    Box::new(move |screen, frame| {
        let (cells, size) = (&frames[frame % frames.len()], screen.size());
        screen.reset(size, screen.cells());
        screen.grid().cells_mut().copy_from_slice(cells);
        let veil = screen.map_layer(size.holds(Size::new(2, 2)).into());
        veil.grid.cells_mut().iter_mut().zip(cells).for_each(|(to, from)| *to = *from);
        veil.fade(0.5);
        let top = screen.map_layer(size.into()).grid.cells_mut().iter_mut().zip(cells);
        top.step_by(10).for_each(|(to, from)| *to = Cell::new(from.glyph, from.bg, Color::CLEAR));
        Ok(())
    })
}

/// All move in every frame, over a full layer.
fn sprites(full: &Workload, are_turned: bool) -> Paint<'_> {
    Box::new(move |screen, frame| {
        let Size { width, height } = screen.size();
        let sprite = |write: &Write| {
            let center =
                [(write.fg + frame as u32) % width, write.bg % height].map(|pixels| pixels as f32);
            let cell = Pen::map(Color::hex(write.fg)).cell(write.character);
            Sprite {
                angle: if are_turned { center[0] / 9.0 } else { 0.0 },
                ..Sprite::new(cell, center)
            }
        };
        let sprites = &mut screen.layers_mut()[0].sprites;
        sprites.clear();
        sprites.extend(full.frames.iter().flatten().cycle().take(SPRITES).map(sprite));
        Ok(())
    })
}

fn print(full: &Workload) -> Paint<'_> {
    let rows = full.first.chunks(full.grid.width as usize);
    let lines: Vec<String> =
        rows.map(|row| row.iter().map(|write| write.character).collect()).collect();
    Box::new(move |screen, frame| {
        let pen = Pen::map(Color::hex(0x808080 + frame as u32)).on(Color::BLACK);
        (0..).zip(&lines).for_each(|(y, line)| _ = screen.grid().print((0, y), line, pen));
        Ok(())
    })
}

/// Parses, wraps and writes a screenful of prose.
fn markup() -> Paint<'static> {
    const SENTENCE: &str =
        "The [light-green]kobold lord[/] swings a [#FFB060]rusty axe[/] at the rôle. ";
    let palette = Palette::default();
    Box::new(move |screen, frame| {
        let (grid, pen) = (screen.grid(), Pen::map(Color::WHITE).on(Color::hex(frame as u32)));
        let text = Text::markup(&SENTENCE.repeat(grid.size().area() / 45), &palette);
        grid.write(grid.bounds(), text, Align::Left, pen);
        Ok(())
    })
}

fn blit(full: &Workload) -> Paint<'_> {
    let grids: Vec<_> =
        full.frames.iter().map(|frame| screen_of(full.grid, frame).grid().clone()).collect();
    Box::new(move |screen, frame| {
        screen.grid().blit((0, 0), &grids[frame % grids.len()]);
        Ok(())
    })
}

/// A screenful of braille from an image.
fn pixels(grid: Size) -> Paint<'static> {
    let Size { width, height } = grid.times(Dots::Braille.per_cell());
    let images = [3, 5].map(|seed| {
        RgbaImage::from_fn(width, height, |x, y| {
            Rgba([(x * seed) as u8, (y * seed) as u8, (x * y / seed) as u8, 255])
        })
    });
    Box::new(move |screen, frame| {
        screen.grid().blit_pixels((0, 0), &images[frame % 2], PixelMode::from(Dots::Braille));
        Ok(())
    })
}

/// A full frame that also brings letters with two accents that it has not had, 36,000 in all.
fn new_glyphs(full: &Workload) -> Paint<'_> {
    let marks = || ('\u{300}'..='\u{314}').chain('\u{323}'..='\u{326}');
    let pairs = marks().flat_map(|first| marks().map(move |second| format!("{first}{second}")));
    let glyphs: Vec<_> = pairs
        .flat_map(|pair| ('A'..='z').map(move |letter| Glyph::new(&format!("{letter}{pair}"))))
        .collect();
    let frames = cells_of(full);
    Box::new(move |screen, frame| {
        let cells = screen.grid().cells_mut();
        cells.copy_from_slice(&frames[frame % frames.len()]);
        for (index, cell) in cells[..NEW_GLYPHS].iter_mut().enumerate() {
            cell.glyph = glyphs[(frame * NEW_GLYPHS + index) % glyphs.len()];
        }
        Ok(())
    })
}

/// The frames of the `full` case, through ratatui's buffer, its comparison and the backend.
fn ratatui(full: &Workload) -> Result<Paint<'_>> {
    let (mut host, backend, _) = Host::new(full.grid);
    let (mut terminal, view) = (Terminal::new(backend)?, View::default());
    Ok(Box::new(move |screen, frame| {
        let writes = &full.frames[frame % full.frames.len()];
        terminal.draw(|frame| {
            let color =
                |hex: u32| <[u8; 3]>::into([(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]);
            for (cell, write) in frame.buffer_mut().content.iter_mut().zip(writes) {
                cell.set_char(write.character).set_fg(color(write.fg)).set_bg(color(write.bg));
            }
        })?;
        screen.reset(screen.size(), screen.cells());
        host.paint(screen, &view);
        ensure!(
            screen.grid().cells().last() == writes.last().map(cell_of).as_ref(),
            "a cell is wrong"
        );
        Ok(())
    }))
}
