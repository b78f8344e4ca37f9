//! Times runegrid beside beamterm-core, on the same frames in one run. `docs/performance.md` has
//! the method. Arguments other than `--json` name the only cases to run.

mod beamterm;
mod features;
mod ours;
mod report;
mod start;
mod workload;

use std::time::{Duration, Instant};

use anyhow::Result;
use runegrid::{Gpu, Size};

use self::beamterm::{Beamterm, Gl};
use self::ours::{Ours, Variant};
use self::report::Timing;
use self::start::Start;
use self::workload::{Letters, Workload};

const GRIDS: [Size; 3] = [Size::new(80, 25), Size::new(240, 67), Size::new(480, 135)];
/// The cases take turns, so that a busy moment on the machine slows them all alike.
const ROUNDS: usize = 6;
const TURN: Duration = Duration::from_millis(60);

/// A renderer that is set up to play one workload.
trait Contender {
    /// Writes a frame's cells, uploads them and submits the drawing.
    fn submit(&mut self, frame: usize) -> Result<()>;
    /// Waits for the GPU.
    fn finish(&mut self) -> Result<()>;
    /// Fails unless the target shows what `frames` frames should have left.
    fn check(&mut self, frames: usize) -> Result<()>;
}

struct Case<'a> {
    renderer: &'static str,
    name: &'static str,
    contender: Box<dyn Contender + 'a>,
    /// For each frame so far: the time until it was submitted, and until it was done.
    times: Vec<[Duration; 2]>,
    frames: usize,
}

impl Case<'_> {
    fn take_turn(&mut self) -> Result<()> {
        let turn = Instant::now();
        // The first frame of a turn refills the caches, and is not counted.
        for frame in 0.. {
            let start = Instant::now();
            self.contender.submit(self.frames)?;
            let cpu = start.elapsed();
            self.contender.finish()?;
            self.times.extend((frame > 0).then(|| [cpu, start.elapsed()]));
            self.frames += 1;
            if frame >= 3 && turn.elapsed() > TURN {
                break;
            }
        }
        Ok(())
    }

    fn median_ms(&self, which: usize) -> f64 {
        let mut times: Vec<_> = self.times.iter().map(|times| times[which]).collect();
        times.sort();
        times[times.len() / 2].as_secs_f64() * 1000.0
    }
}

fn time_grid(grid: Size, gpu: &Gpu, gl: &Gl, only: &[String]) -> Result<Vec<Timing>> {
    let full = Workload::full(grid, Letters::Ascii);
    let accents = Workload::full(grid, Letters::Accented);
    let (sparse, idle) = (Workload::sparse(grid), Workload::idle(grid));
    let (plain, copied) = (Variant::Tiles, Variant::CopiedToWindow);

    let mut cases = Vec::new();
    let mut add = |renderer, name, contender| {
        cases.push(Case { renderer, name, contender, times: Vec::new(), frames: 0 });
    };
    for (name, workload) in [("full", &full), ("sparse", &sparse), ("idle", &idle)] {
        add("beamterm", name, Box::new(Beamterm::new(gl, workload)?) as Box<dyn Contender>);
    }
    for (name, workload, variant) in [
        ("full", &full, copied),
        ("sparse", &sparse, copied),
        ("idle", &idle, copied),
        ("full-kept", &full, plain),
        ("sparse-kept", &sparse, plain),
        ("font", &full, Variant::Font),
        ("accents", &accents, plain),
        ("toggle", &idle, Variant::Toggling),
        ("zoom", &idle, Variant::Zooming),
        ("zoom-font", &idle, Variant::ZoomingFont),
        ("swap", &idle, Variant::Swapping),
        ("swap-4096", &idle, Variant::SwappingLarge),
    ] {
        add("runegrid", name, Box::new(Ours::new(gpu, workload, variant)?));
    }
    for (name, feature) in features::all(gpu, &full)? {
        add("runegrid", name, Box::new(feature));
    }
    if grid == GRIDS[0] {
        for renderer in ["wgpu", "runegrid"] {
            add(renderer, "start", Box::new(Start(renderer)));
        }
    }

    cases.retain(|case| only.is_empty() || only.iter().any(|name| name == case.name));
    for _ in 0..ROUNDS {
        cases.iter_mut().try_for_each(Case::take_turn)?;
    }
    let timing = |case: &mut Case| {
        let (renderer, name) = (case.renderer, case.name);
        case.contender
            .check(case.frames)
            .map_err(|error| error.context(format!("{renderer} {name}")))?;
        Ok(Timing {
            renderer,
            grid,
            case: name,
            cpu_ms: case.median_ms(0),
            total_ms: case.median_ms(1),
        })
    };
    cases.iter_mut().map(timing).collect()
}

fn main() -> Result<()> {
    let (flags, names): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|argument| argument.starts_with("--"));
    if flags == [start::FLAG] {
        return start::first_frame(&names.concat());
    }
    let as_json = flags == ["--json"];
    let gpu = Gpu::open()?;
    let adapter = gpu.device.adapter_info();
    let gl = Gl::open(&adapter.name)?;
    eprintln!("runegrid on {} ({}), beamterm on {}", adapter.name, adapter.backend, gl.renderer());
    for grid in GRIDS {
        let timings = time_grid(grid, &gpu, &gl, &names)?;
        if as_json { report::print_json(&timings) } else { report::print_table(&timings) }
    }
    Ok(())
}
