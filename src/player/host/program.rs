//! Finding a command's file, and reading its exit status.

use std::path::{Path, PathBuf, is_separator};
use std::process::ExitStatus;
use std::{env, fmt};

use anyhow::{Result, bail};

/// The folders to search after the `PATH`. Not every Unix account has the games folders on its
/// `PATH`, and a Windows prompt also searches the current folder.
const FURTHER_FOLDERS: &[&str] =
    if cfg!(windows) { &["."] } else { &["/usr/local/games", "/usr/games"] };

/// The command as it must be written for the system to find it.
pub fn find(command: &str) -> Result<String> {
    if which::which(command).is_ok() {
        return Ok(command.to_owned());
    }
    let here = env::current_dir().unwrap_or_default();
    match which::which_in(command, Some(env::join_paths(FURTHER_FOLDERS)?), here) {
        Ok(program) => Ok(program.display().to_string()),
        Err(_) if !command.contains(is_separator) => {
            bail!("{command}: not found on the PATH: is it installed?")
        }
        Err(_) if Path::new(command).is_file() => bail!("{command}: not marked as executable"),
        Err(_) => bail!("{command}: no such program"),
    }
}

/// The file that a command runs.
pub fn file(command: &str) -> Option<PathBuf> {
    which::which(find(command).ok()?).ok()
}

/// A hosted program that did not succeed.
#[derive(Clone, Debug)]
pub struct Failure {
    pub name: String,
    pub status: ExitStatus,
}

impl Failure {
    /// The exit status to pass on. As in a shell, a signal gives 128 plus its number.
    pub fn code(&self) -> u8 {
        let code = self.status.code().or(self.signal().map(|signal| 128 + signal));
        code.and_then(|code| code.try_into().ok()).unwrap_or(1)
    }

    #[cfg(unix)]
    fn signal(&self) -> Option<i32> {
        std::os::unix::process::ExitStatusExt::signal(&self.status)
    }

    #[cfg(not(unix))]
    fn signal(&self) -> Option<i32> {
        None
    }
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ended with {}", self.name, self.status)
    }
}

impl std::error::Error for Failure {}
