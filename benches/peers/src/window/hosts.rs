//! The `runegrid` program: as a terminal beside others, and with a map that scrolls at each step.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Result, ensure};
use runegrid::{Rect, Size};

use super::desktop::{Desktop, Window, eventually};
use crate::report::{Report, Timing, median};

const RUNEGRID: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/release/runegrid");
const TERMINAL: Size = Size::new(80, 24);
const CELL: Size = Size::new(10, 20);
/// Each terminal's name, program and arguments. With DejaVu Sans Mono, all have cells of that size.
const TERMINALS: [(&str, &str, &str); 3] = [
    ("runegrid", RUNEGRID, "run --size 80x24 --zoom 1 --"),
    (
        "alacritty",
        "alacritty",
        "-o font.size=12.5 -o window.dimensions.columns=80 -o window.dimensions.lines=24 -e",
    ),
    ("xterm", "xterm", "-fa monospace -fs 12 -b 0 -geometry 80x24 -e"),
];
/// The keycodes of `h` and `l`, which step left and right.
const KEYS: [u8; 2] = [43, 46];
const PRESSES: usize = 40;
/// This is longer than a refresh of the display, by which a terminal may pace its frames.
const PAUSE: Duration = Duration::from_millis(60);
const SETTLING_TIME: Duration = Duration::from_secs(2);

fn command(program: &str, arguments: &str, hosted: &[&str]) -> Result<Command> {
    let mut command = Command::new(program);
    command.args(arguments.split(' '));
    if !hosted.is_empty() {
        let child = crate::child(hosted)?;
        command.arg(child.get_program()).args(child.get_args());
    }
    Ok(command)
}

/// The median time from a key to a change in the row of pixels that `row_of` picks by the height.
fn time_keys(window: &Window, row_of: fn(u32) -> u32) -> Result<Duration> {
    sleep(SETTLING_TIME);
    let Size { width, height } = window.size()?;
    let watched = Rect::new(0, row_of(height) as i32, width, 1);
    let times = KEYS.into_iter().cycle().take(PRESSES).map(|key| {
        sleep(PAUSE);
        window.time_key(key, watched)
    });
    Ok(median(times.collect::<Result<Vec<_>>>()?))
}

pub fn time_terminals(desktop: &Desktop, report: &Report) -> Result<Vec<Timing>> {
    let mut timings = Vec::new();
    let result = desktop.home.path().join("flood");
    for (renderer, program, arguments) in TERMINALS {
        let mut add =
            |case, total| timings.push(Timing { renderer, grid: TERMINAL, case, cpu: None, total });
        if report.wants("key") {
            let window = desktop.open(&mut command(program, arguments, &["key"])?)?;
            add("key", time_keys(&window, |height| height - 5)?);
            let size = window.size()?;
            ensure!(size == TERMINAL.times(CELL), "the window of {renderer} has {size} pixels");
        }
        if report.wants("flood") {
            fs::write(&result, "")?;
            let hosted = ["flood", &result.to_string_lossy()];
            let _window = desktop.open(&mut command(program, arguments, &hosted)?)?;
            let stored = || fs::read_to_string(&result).ok()?.parse().ok();
            add("flood", Duration::from_nanos(eventually("end of the flood", stored)?));
        }
    }
    Ok(timings)
}

/// From a key to its pixels in a 1080p window: for a full frame, and for steps that scroll a map.
pub fn time_steps(desktop: &Desktop, grid: Size, report: &Report) -> Result<Vec<Timing>> {
    let games = [
        ("full-step", crate::child(&["step", &grid.to_string()])?),
        ("dungeon-step", command(RUNEGRID, "dungeon --seed 3 --motion off", &[])?),
        ("nethack-step", command(RUNEGRID, "run --profile nethack --", &["walk"])?),
    ];
    let time = |(case, mut command)| {
        let window = desktop.open(&mut command)?;
        window.resize(Size::new(1920, 1080))?;
        let total = time_keys(&window, |height| height / 2)?;
        Ok(Timing { renderer: "runegrid", grid, case, cpu: None, total })
    };
    games.into_iter().filter(|(case, _)| report.wants(case)).map(time).collect()
}
