//! Real windows on an X server of our own: frames beside retroglyph-wgpu, and hosted programs beside
//! alacritty and xterm.

mod desktop;
mod hosts;
pub mod loops;
pub mod programs;

use anyhow::Result;

use self::desktop::Desktop;
use crate::report::{Report, Timing, median};
use crate::workload::{CELL, GRIDS, SHARED_CASES};

/// The peers take turns, so that a busy moment on the machine slows them all alike.
const ROUNDS: usize = 3;

pub fn run(report: &Report) -> Result<()> {
    let desktop = Desktop::start(GRIDS[2].times(CELL))?;
    for grid in GRIDS {
        report.print(&in_rounds(|| {
            let mut timings = Vec::new();
            for case in SHARED_CASES.into_iter().filter(|case| report.wants(case)) {
                timings.extend(loops::time(&desktop, grid, case)?);
            }
            if grid == GRIDS[1] {
                timings.extend(hosts::time_steps(&desktop, grid, report)?);
            }
            Ok(timings)
        })?);
    }
    report.print(&in_rounds(|| hosts::time_terminals(&desktop, report))?);
    Ok(())
}

/// The median of each timing over all rounds.
fn in_rounds(round: impl Fn() -> Result<Vec<Timing>>) -> Result<Vec<Timing>> {
    let rounds = (0..ROUNDS).map(|_| round()).collect::<Result<Vec<_>>>()?;
    let middle = |index: usize| Timing {
        total: median(rounds.iter().map(|timings| timings[index].total)),
        ..rounds[0][index]
    };
    Ok((0..rounds[0].len()).map(middle).collect())
}
