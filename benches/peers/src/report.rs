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
    let (ours, peers): (Vec<_>, Vec<_>) =
        timings.iter().partition(|timing| timing.renderer == "runegrid");
    let Some(first) = ours.first() else { return };
    let full = ours.iter().find(|timing| timing.case == "full-kept");
    let times = |timing: &Timing| format!("{:8.3} ({:7.3})", timing.total_ms, timing.cpu_ms);
    println!("\n{:16} {:>18} {:>18}", first.grid.to_string(), "runegrid ms (CPU)", "peer ms (CPU)");
    for ours in &ours {
        let peer = peers.iter().find(|peer| ours.case.starts_with(peer.case));
        let ratio = match (peer, full) {
            (Some(peer), _) => {
                format!("{:.2}x as fast as {}", peer.total_ms / ours.total_ms, peer.renderer)
            }
            (None, Some(full)) => format!("{:.2} full frames", ours.total_ms / full.total_ms),
            (None, None) => String::new(),
        };
        let theirs = peer.map(|peer| times(peer)).unwrap_or_default();
        println!("{:16} {} {theirs:18}  {ratio}", ours.case, times(ours));
    }
}
