//! Real windows on an X server of our own: frames beside retroglyph-wgpu, and hosted programs beside
//! alacritty and xterm.

mod desktop;
mod hosts;
pub mod loops;
pub mod programs;

use anyhow::Result;

use self::desktop::Desktop;
use crate::report::Report;
use crate::workload::{GRIDS, SHARED_CASES};

pub fn run(report: &Report) -> Result<()> {
    let desktop = Desktop::start(GRIDS[2].times(crate::workload::CELL))?;
    for grid in GRIDS {
        let mut timings = Vec::new();
        for case in SHARED_CASES.into_iter().filter(|case| report.wants(case)) {
            timings.extend(loops::time(&desktop, grid, case)?);
        }
        if grid == GRIDS[1] {
            timings.extend(hosts::time_steps(&desktop, grid, report)?);
        }
        report.print(&timings);
    }
    report.print(&hosts::time_terminals(&desktop, report)?);
    Ok(())
}
