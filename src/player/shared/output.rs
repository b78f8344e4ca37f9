//! Writing to standard output and standard error, and handling writes that fail.

use std::io::{self, IsTerminal, Write};

use anyhow::{Context, Result};
use clap::ColorChoice;
use runegrid::ColorDepth;
use runegrid::render::RenderError;

/// Says what went wrong, on standard error.
pub fn report(trouble: &str) {
    let _ = writeln!(io::stderr(), "runegrid: {}", without_control_characters(trouble));
}

/// Replaces control characters, because a file's name could contain an escape sequence.
pub fn without_control_characters(line: &str) -> String {
    line.replace(char::is_control, "\u{FFFD}")
}

pub fn write_out(text: &str) -> Result<()> {
    // A Windows console interprets colour escapes only after this stream has enabled them.
    let mut out = anstream::AutoStream::always(io::stdout().lock());
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context("standard output")
}

/// The colours that standard output should get.
pub fn color_depth(color: ColorChoice) -> Option<ColorDepth> {
    let is_unwanted = std::env::var_os("NO_COLOR").is_some_and(|set| !set.is_empty());
    match color {
        ColorChoice::Always => ColorDepth::of_terminal().or(Some(ColorDepth::TrueColor)),
        ColorChoice::Auto if io::stdout().is_terminal() && !is_unwanted => {
            ColorDepth::of_terminal()
        }
        ColorChoice::Auto | ColorChoice::Never => None,
    }
}

/// Whether a write failed only because a reader such as `head` has seen all that it wants.
pub fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let cause = match error.downcast_ref() {
        Some(RenderError::Write(cause)) => Some(cause),
        _ => error.downcast_ref::<io::Error>(),
    };
    cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// Tells the player that a recording has stopped. With no player, the error at the end is enough.
pub fn report_recording_stopped(cause: &io::Error, context: &mut runegrid::Context) {
    if context.view().is_interactive {
        context.report_error(format!("Recording has stopped: {cause}"));
    }
}
