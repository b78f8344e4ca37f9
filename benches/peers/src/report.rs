//! The results, as JSON lines or as a table of ratios.

use runegrid::Size;

pub struct Timing {
    pub renderer: &'static str,
    pub grid: Size,
    pub case: &'static str,
    pub cpu_ms: f64,
    pub total_ms: f64,
}

pub fn print_json(timings: &[Timing]) {
    for Timing { renderer, grid, case, cpu_ms, total_ms } in timings {
        let line = serde_json::json!({
            "renderer": renderer,
            "grid": grid.to_string(),
            "case": case,
            "cpu_ms": cpu_ms,
            "total_ms": total_ms,
        });
        println!("{line}");
    }
}

/// Prints the timings of one grid.
pub fn print_table(timings: &[Timing]) {
    let find = |renderer: &str, case: &str| {
        timings.iter().find(|timing| timing.renderer == renderer && case.starts_with(timing.case))
    };
    let times = |timing: &Timing| format!("{:8.3} ({:6.3})", timing.total_ms, timing.cpu_ms);
    let Some(full) = find("runegrid", "full") else { return };
    println!(
        "\n{:14} {:>17} {:>17}",
        full.grid.to_string(),
        "runegrid ms (CPU)",
        "beamterm ms (CPU)"
    );
    for ours in timings.iter().filter(|timing| timing.renderer == "runegrid") {
        let (theirs, ratio) = match find("beamterm", ours.case) {
            Some(peer) => (times(peer), format!("{:.2}x as fast", peer.total_ms / ours.total_ms)),
            None => (String::new(), format!("{:.2} full frames", ours.total_ms / full.total_ms)),
        };
        println!("{:14} {} {theirs:17}  {ratio}", ours.case, times(ours));
    }
}
