//! Finding a command's file, and reading its exit status.

use std::path::{Path, PathBuf};
use std::process::ExitStatus;
use std::{env, fmt};

use anyhow::{Result, anyhow};

/// Not every account has these on its path.
const GAME_FOLDERS: [&str; 2] = ["/usr/local/games", "/usr/games"];

/// The command as it must be written for the system to find it.
pub fn find(command: &str) -> Result<String> {
    let path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
    let holds = |folder: &PathBuf| folder.join(command).is_file();
    // Windows has ways of its own to complete a name.
    if cfg!(windows) || path.iter().any(holds) && !command.contains('/') {
        return Ok(command.to_owned());
    }
    if command.contains('/') {
        let exists = Path::new(command).is_file();
        return exists.then(|| command.to_owned()).ok_or(anyhow!("{command}: no such program"));
    }
    let folder = GAME_FOLDERS.map(PathBuf::from).into_iter().find(holds);
    let remedy = || anyhow!("{command}: not found on the PATH or in /usr/games: is it installed?");
    Ok(folder.ok_or_else(remedy)?.join(command).display().to_string())
}

/// A hosted program that did not succeed.
#[derive(Clone, Debug)]
pub struct Failure {
    pub name: String,
    pub status: ExitStatus,
}

impl Failure {
    /// The status to pass on. As in a shell, a signal gives 128 and its number.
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
