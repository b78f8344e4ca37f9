//! A tmux server of a test's own, with one terminal.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::{TempDir, tempdir};

use super::x11::eventually;
use crate::fixtures::{isolated, output_of};

/// Runs the program, and then records how it ended and how it left the terminal.
const SCRIPT: &str = r#"
    echo before; stty -g >modes-before
    sh -c 'echo $$ >pid; exec "$@"' sh "$@"
    status=$?; stty -g >modes-after; echo "status $status"; exec cat
"#;

pub struct Tmux {
    folder: TempDir,
}

impl Tmux {
    /// Starts a program in a terminal of 80x24.
    pub fn start(command: &[&str]) -> Self {
        let tmux = Self { folder: tempdir().unwrap() };
        let session = ["new-session", "-d", "-x", "80", "-y", "24", "sh", "-c", SCRIPT, "sh"];
        tmux.run(&[&session, command].concat());
        tmux
    }

    /// The program's home and working directory.
    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    fn command(&self) -> Command {
        let mut command = isolated("tmux", self.folder());
        command.env_remove("TMUX").env_remove("NO_COLOR").env("LC_ALL", "C.UTF-8");
        command.args(["-u", "-f", "/dev/null", "-S", "socket"]);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> String {
        output_of(self.command().args(arguments))
    }

    /// Presses keys, by tmux's names for them.
    pub fn keys(&self, keys: &str) {
        output_of(self.command().arg("send-keys").args(keys.split(' ')));
    }

    /// Sends bytes as the terminal would.
    pub fn send(&self, text: &str) {
        let bytes = text.bytes().map(|byte| format!("{byte:02x}"));
        output_of(self.command().args(["send-keys", "-H"]).args(bytes));
    }

    /// Drags from one character to another with the left button.
    pub fn drag(&self, from: (usize, usize), to: (usize, usize)) {
        for (button, (x, y), end) in [(0, from, 'M'), (32, to, 'M'), (0, to, 'm')] {
            self.send(&format!("\x1b[<{button};{};{}{end}", x + 1, y + 1));
        }
    }

    /// Waits for a screen that passes, and returns it.
    #[track_caller]
    pub fn screen(&self, what: &str, passes: impl Fn(&str) -> bool) -> String {
        let start = Instant::now();
        loop {
            let screen = self.run(&["capture-pane", "-p"]);
            if passes(&screen) {
                return screen;
            }
            assert!(start.elapsed() < Duration::from_secs(60), "no {what} in:\n{screen}");
            sleep(Duration::from_millis(30));
        }
    }

    #[track_caller]
    pub fn shows(&self, text: &str) -> String {
        self.screen(text, |screen| screen.contains(text))
    }

    /// Waits for some text, and returns its column and row.
    #[track_caller]
    pub fn find(&self, text: &str) -> (usize, usize) {
        let screen = self.shows(text);
        let mut rows = screen.lines().enumerate();
        rows.find_map(|(y, row)| Some((row[..row.find(text)?].chars().count(), y))).unwrap()
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.folder().join(name)).unwrap().trim().to_owned()
    }

    pub fn signal(&self, name: &str) {
        output_of(Command::new("kill").args([&format!("-{name}"), &self.read("pid")]));
    }

    /// Takes the terminal away, and waits for the program's end.
    pub fn hang_up(&self) {
        self.run(&["kill-server"]);
        let status = format!("/proc/{}/status", self.read("pid"));
        eventually("the program's end", || {
            fs::read_to_string(&status).map_or(true, |it| it.contains("zombie")).then_some(())
        });
    }

    /// Waits for the program to end with a status, and checks that the terminal is as it was.
    #[track_caller]
    pub fn ends_restored(&self, status: u8) -> String {
        let screen = self.shows(&format!("status {status}"));
        assert_eq!(self.read("modes-after"), self.read("modes-before"));
        let modes = "#{alternate_on} #{mouse_any_flag} #{cursor_flag} #{wrap_flag}";
        assert_eq!(self.run(&["display-message", "-p", modes]).trim(), "0 0 1 1");
        screen
    }
}

impl Drop for Tmux {
    fn drop(&mut self) {
        let _ = self.command().arg("kill-server").output();
    }
}
