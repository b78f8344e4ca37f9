//! A NetHack that is installed on this machine, and what it says of itself.

use std::fs::File;
use std::io::Read;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use super::evidence::{Known, release_in};
use super::options::NetHackOptions;

/// How much of the program is read. A launcher script is shorter than this.
const SCRIPT_BYTES: u64 = 1 << 16;

pub struct LocalNetHack {
    program: PathBuf,
    pub options: NetHackOptions,
    /// What it prints for `--version`, if it is NetHack itself and no variant.
    pub version: Option<String>,
}

impl LocalNetHack {
    pub fn inspect(program: PathBuf) -> Self {
        let mut start = Vec::new();
        let _ = File::open(&program).map(|file| file.take(SCRIPT_BYTES).read_to_end(&mut start));
        let script = start.starts_with(b"#!").then(|| String::from_utf8_lossy(&start));
        let options = NetHackOptions::read(script.as_deref());
        let mut game = Self { program, options, version: None };
        // Only the game's own launcher is run to ask for the version. Any other script could do
        // anything, such as connect to a server.
        if cfg!(unix) && script.is_none_or(|script| script.contains("HACKDIR=")) {
            game.version = game.ask("--version").filter(|it| it.contains(" NetHack Version "));
        }
        game
    }

    pub fn known(&self) -> Known {
        Known {
            release: self.version.as_deref().and_then(release_in),
            has_dark_gray: self.options.switch("use_darkgray") != Some(false),
            has_plain_piles: self.options.switch("hilite_pile") != Some(true),
            reverses_only_pets: self.options.switch("use_inverse").map_or(
                self.version.as_ref().is_some_and(|it| it.contains("Version 3.")),
                |is_on| !is_on,
            ),
        }
    }

    /// Runs the game with a flag, and returns its output. It gets no terminal or display, so it
    /// cannot start a game by mistake.
    pub fn ask(&self, flag: &str) -> Option<String> {
        let mut command = Command::new(&self.program);
        let output = command.arg(flag).env_remove("DISPLAY").stdin(Stdio::null()).output().ok()?;
        String::from_utf8(output.stdout).ok().filter(|_| output.status.success())
    }
}
