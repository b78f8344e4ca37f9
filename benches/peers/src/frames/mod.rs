//! Frames with no window: runegrid beside beamterm-core, and runegrid's other ways of drawing.

mod beamterm;
mod features;
mod ours;
pub mod start;
mod styles;

use std::time::{Duration, Instant};

use anyhow::Result;
use runegrid::{Gpu, Size};

use self::beamterm::{Beamterm, Gl};
use self::ours::Ours;
use self::start::Start;
use crate::report::{Report, Timing, median};
use crate::workload::{GRIDS, SHARED_CASES, Workload};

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

impl<'a> Case<'a> {
    fn new(renderer: &'static str, name: &'static str, contender: Box<dyn Contender + 'a>) -> Self {
        Self { renderer, name, contender, times: Vec::new(), frames: 0 }
    }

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

    fn timing(&mut self, grid: Size) -> Result<Timing> {
        let (renderer, case) = (self.renderer, self.name);
        let checked = self.contender.check(self.frames);
        checked.map_err(|error| error.context(format!("{renderer} {case}")))?;
        let [cpu, total] = [0, 1].map(|which| median(self.times.iter().map(|times| times[which])));
        Ok(Timing { renderer, grid, case, cpu: Some(cpu), total })
    }
}

fn cases<'a>(grid: Size, gpu: &Gpu, gl: &'a Gl) -> Result<Vec<Case<'a>>> {
    let mut cases = Vec::new();
    let mut add = |renderer, name, contender: Box<dyn Contender + 'a>| {
        cases.push(Case::new(renderer, name, contender));
    };
    for name in SHARED_CASES.into_iter().chain(["idle"]) {
        let workload = Workload::named(name, grid)?;
        add("runegrid", name, Box::new(Ours::playing(gpu, &workload)?));
        add("beamterm", name, Box::new(Beamterm::new(gl, workload)?));
    }
    for (name, ours) in styles::all(gpu, grid)? {
        add("runegrid", name, Box::new(ours));
    }
    for (name, paint) in features::all(grid)? {
        add("runegrid", name, Box::new(Ours::new(gpu, grid, paint)?));
    }
    Ok(cases)
}

pub fn run(report: &Report) -> Result<()> {
    let gpu = Gpu::open()?;
    let adapter = gpu.device.adapter_info();
    let gl = Gl::open(&adapter.name)?;
    eprintln!("runegrid on {} ({}), beamterm on {}", adapter.name, adapter.backend, gl.renderer());
    for grid in GRIDS {
        time(cases(grid, &gpu, &gl)?, grid, report)?;
    }
    // Starting processes slows the frames that follow, so these take their turns by themselves.
    let start = |renderer| Case::new(renderer, "start", Box::new(Start(renderer)));
    time(vec![start("runegrid"), start("wgpu")], GRIDS[0], report)
}

fn time(mut cases: Vec<Case>, grid: Size, report: &Report) -> Result<()> {
    cases.retain(|case| report.wants(case.name));
    for _ in 0..ROUNDS {
        cases.iter_mut().try_for_each(Case::take_turn)?;
    }
    report.print(&cases.iter_mut().map(|case| case.timing(grid)).collect::<Result<Vec<_>>>()?);
    Ok(())
}
