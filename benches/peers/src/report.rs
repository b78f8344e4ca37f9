//! The results, as JSON lines or as a table of ratios.

use std::time::Duration;

use runegrid::Size;

pub struct Timing {
    pub renderer: &'static str,
    pub grid: Size,
    pub case: &'static str,
    /// The time until a frame was submitted, where that can be told apart.
    pub cpu: Option<Duration>,
    pub total: Duration,
}

pub struct Report<'a> {
    pub as_json: bool,
    /// The names of the cases to run. If it is empty, all run.
    pub only: Vec<&'a str>,
}

impl Report<'_> {
    pub fn wants(&self, case: &str) -> bool {
        self.only.is_empty() || self.only.contains(&case)
    }

    /// Prints the timings of one grid.
    pub fn print(&self, timings: &[Timing]) {
        if self.as_json { timings.iter().for_each(print_json) } else { print_table(timings) }
    }
}

pub fn median(times: impl IntoIterator<Item = Duration>) -> Duration {
    let mut times = Vec::from_iter(times);
    times.sort();
    times[times.len() / 2]
}

fn milliseconds(time: Duration) -> f64 {
    time.as_secs_f64() * 1000.0
}

fn print_json(timing: &Timing) {
    let line = serde_json::json!({
        "renderer": timing.renderer,
        "grid": timing.grid.to_string(),
        "case": timing.case,
        "cpu_ms": timing.cpu.map(milliseconds),
        "total_ms": milliseconds(timing.total),
    });
    println!("{line}");
}

fn print_table(timings: &[Timing]) {
    let (ours, peers): (Vec<_>, Vec<_>) =
        timings.iter().partition(|timing| timing.renderer == "runegrid");
    let Some(first) = ours.first() else { return };
    let times = |timing: &Timing| {
        let cpu = timing.cpu.map(|cpu| format!("({:7.3})", milliseconds(cpu)));
        format!("{:8.3} {:9}", milliseconds(timing.total), cpu.unwrap_or_default())
    };
    println!("\n{:16} {:>18} {:>18}", first.grid.to_string(), "runegrid ms (CPU)", "peer ms (CPU)");
    for ours in &ours {
        let row = format!("{:16} {}", ours.case, times(ours));
        let peers = Vec::from_iter(peers.iter().filter(|peer| peer.case == ours.case));
        for peer in &peers {
            let ratio = peer.total.div_duration_f64(ours.total);
            println!("{row} {}  {ratio:.2}x as fast as {}", times(peer), peer.renderer);
        }
        if peers.is_empty() {
            let unit = if ours.case.ends_with("-step") { "full-step" } else { "full" };
            let full = timings.iter().find(|it| (it.renderer, it.case) == (ours.renderer, unit));
            let ratio = full.map(|full| ours.total.div_duration_f64(full.total));
            let ratio = ratio.map(|ratio| format!("{ratio:.2} full frames"));
            println!("{row} {:18}  {}", "", ratio.unwrap_or_default());
        }
    }
}
