//! Times runegrid beside its peers, on the same work in one run. `docs/performance.md` has the method.
//!
//! `--window` times real windows in place of frames, and `--json` prints a line for each case. Other
//! arguments name the only cases to run.

mod frames;
mod game;
mod report;
mod window;
mod workload;

use std::process::Command;

use anyhow::{Result, bail};

use self::report::Report;

/// The first argument of the processes that the benchmark starts from its own program.
const CHILD: &str = "--child";

fn child(arguments: &[&str]) -> Result<Command> {
    let mut command = Command::new(std::env::current_exe()?);
    command.arg(CHILD).args(arguments);
    Ok(command)
}

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [CHILD, "start", renderer] => frames::start::first_frame(renderer),
        [CHILD, "loop", renderer, grid, case] => window::loops::play(renderer, grid.parse()?, case),
        [CHILD, "step", grid] => window::loops::play_on_keys(grid.parse()?),
        [CHILD, "key"] => window::programs::answer_keys(),
        [CHILD, "walk"] => window::programs::walk(),
        [CHILD, "flood", result] => window::programs::flood(result.as_ref()),
        ref arguments => {
            let (flags, names): (Vec<&str>, _) =
                arguments.iter().partition(|argument| argument.starts_with("--"));
            if let Some(flag) = flags.iter().find(|flag| !["--json", "--window"].contains(flag)) {
                bail!("{flag} is not an option");
            }
            let report = Report { as_json: flags.contains(&"--json"), only: names };
            if flags.contains(&"--window") { window::run(&report) } else { frames::run(&report) }
        }
    }
}
