//! runegrid and retroglyph-wgpu, each in its own public loop, drawing frames as fast as it can.

use std::process::Stdio;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use retroglyph_core::color::{Color, Style};
use retroglyph_wgpu::config::WgpuBackendBuilder;
use retroglyph_window::winit::{WindowConfig, run_windowed};
use runegrid::{Options, Screen, Size, Zoom};

use super::desktop::Desktop;
use crate::game::{Game, paint_letters, playing, tileset};
use crate::report::{Timing, median};
use crate::workload::{CELL, Letter, Workload};

const WARM_UP_FRAMES: usize = 10;
const FRAMES: usize = 30;

pub fn time(desktop: &Desktop, grid: Size, case: &'static str) -> Result<Vec<Timing>> {
    let expected = Workload::named(case, grid)?.after(FRAMES);
    let time = |renderer| {
        let mut command = crate::child(&["loop", renderer, &grid.to_string(), case])?;
        let mut window = desktop.open(command.stdout(Stdio::piped()))?;
        let total = Duration::from_nanos(window.program.line()?.parse()?);
        sleep(Duration::from_millis(500));
        ensure!(window.size()? == grid.times(CELL), "{renderer} has another size");
        // Their fonts differ, but any pixel of a cell has one of its two colours.
        let pixels = window.pixels(grid.times(CELL).into())?;
        let rows = pixels.chunks(grid.width as usize * CELL.area());
        let corners =
            rows.flat_map(|row| row.iter().step_by(CELL.width as usize).take(grid.width as usize));
        let is_right = corners.zip(&expected).all(|(pixel, it)| [it.fg, it.bg].contains(pixel));
        ensure!(is_right, "{renderer} {case} shows the wrong frame");
        Ok(Timing { renderer, grid, case, cpu: None, total })
    };
    ["runegrid", "retroglyph"].into_iter().map(time).collect()
}

/// Plays a number of frames, prints the median time between them, and then repeats the last.
struct Stopwatch {
    workload: Workload,
    frames: Vec<Instant>,
}

impl Stopwatch {
    fn next_frame(&mut self) -> &[Letter] {
        let frame = self.frames.len();
        self.frames.push(Instant::now());
        if frame < FRAMES {
            return self.workload.play(frame);
        }
        if frame == FRAMES {
            let gaps = self.frames[WARM_UP_FRAMES..].array_windows().map(|&[from, to]| to - from);
            println!("{}", median(gaps).as_nanos());
        }
        self.workload.shown()
    }
}

pub fn play(renderer: &str, grid: Size, case: &str) -> Result<()> {
    let stopwatch = Stopwatch { workload: Workload::named(case, grid)?, frames: Vec::new() };
    if renderer == "runegrid" { runegrid(stopwatch, grid) } else { retroglyph(stopwatch, grid) }
}

fn runegrid(mut stopwatch: Stopwatch, grid: Size) -> Result<()> {
    let paint = move |screen: &mut Screen, _| paint_letters(screen, stopwatch.next_frame());
    run_in_window(Game::new(grid, Box::new(paint)), grid)
}

/// Changes every cell at each key.
pub fn play_on_keys(grid: Size) -> Result<()> {
    let mut game = Game::new(grid, playing(Workload::named("full", grid)?));
    game.waits_for_input = true;
    run_in_window(game, grid)
}

fn run_in_window(mut game: Game, grid: Size) -> Result<()> {
    let options = Options {
        window_size: Some(grid.times(CELL)),
        zoom: Zoom::new(1.0),
        ..Options::default().with_tileset(tileset(CELL)?)
    };
    Ok(runegrid::run_window(&mut game, options)?)
}

fn retroglyph(mut stopwatch: Stopwatch, grid: Size) -> Result<()> {
    let (width, height) = (grid.width as u16, grid.height as u16);
    let renderer = WgpuBackendBuilder::new().grid_size(width, height).scale(1).build()?;
    let config = WindowConfig::fit(&renderer, "retroglyph", None, false);
    let color = |hex: u32| Color::rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8);
    run_windowed(config, renderer, move |terminal| {
        let rows = stopwatch.next_frame().chunks(width.into());
        let drawn = terminal.draw(|surface| {
            for (y, row) in (0_u16..).zip(rows) {
                for (x, letter) in (0_u16..).zip(row) {
                    let style = Style::new().fg(color(letter.fg)).bg(color(letter.bg));
                    surface.put((x, y), letter.character, style);
                }
            }
        });
        drawn.expect("the frame was presented");
    })
    .map_err(|error| anyhow!("{error}"))
}
