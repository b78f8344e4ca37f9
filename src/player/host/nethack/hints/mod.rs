//! Making a local NetHack reveal what the cells of its map are.
//!
//! For one run, the game gets a copy of the player's options, with extra lines that give monsters
//! and other things private symbols. A filter turns each back into the usual symbol with a hint,
//! which is a tile escape that says what it is.

mod filter;
mod symbols;

use std::path::PathBuf;
use std::{env, fs};

use runegrid::terminal::Session;
use tempfile::TempDir;

use self::filter::Filter;
use self::symbols::Symbols;
use super::features::SymbolSet;
use super::local::LocalNetHack;
use crate::shared::output::report;

/// Arguments that choose a character or a mode. Any other may change the options or the interface.
const HARMLESS_FLAGS: [&str; 6] = ["-u", "-p", "-r", "-D", "-X", "-@"];
/// NetHack ignores an rc file whose path is longer than this.
const LONGEST_PATH: usize = 127;

/// The copy of the options, which is removed when this is dropped.
pub struct Hints {
    folder: TempDir,
    options: Vec<u8>,
}

impl Hints {
    /// Sets up a session for hints. Returns `None` unless this NetHack and its options are known to
    /// support them.
    pub fn prepare(
        game: &LocalNetHack,
        arguments: &[String],
        session: &mut Session,
    ) -> Option<Self> {
        let is_harmless = |it: &String| {
            !it.starts_with('-') || HARMLESS_FLAGS.iter().any(|flag| it.starts_with(flag))
        };
        let symbols = arguments.iter().all(is_harmless).then(|| symbols_for(game))??;
        let Symbols { replaced_options, lines, replacements } = symbols;
        let own = game.options.as_file_without(replaced_options)?;
        let folder = tempfile::Builder::new().prefix("runegrid-").tempdir().ok()?;
        let hints = Self { folder, options: [&own, lines.as_bytes()].concat() };
        fs::write(hints.file(), &hints.options).ok()?;
        let file = hints.file().to_str().filter(|it| it.len() <= LONGEST_PATH)?.to_owned();
        session.environment.push(("NETHACKOPTIONS".into(), format!("@{file}")));
        let mut filter = Filter::new(replacements);
        session.filter = Some(Box::new(move |output| filter.apply(output)));
        Some(hints)
    }

    fn file(&self) -> PathBuf {
        self.folder.path().join("nethackrc")
    }
}

impl Drop for Hints {
    /// The `#saveoptions` command of 5.0 writes to the copy, so a copy that has changed is kept.
    fn drop(&mut self) {
        if fs::read(self.file()).is_ok_and(|now| now != self.options) {
            self.folder.disable_cleanup(true);
            report(&format!(
                "NetHack saved its options to {}. Your own file is unchanged.",
                self.file().display()
            ));
        }
    }
}

fn symbols_for(game: &LocalNetHack) -> Option<Symbols> {
    let (version, (set, boulder)) = (game.version.as_ref()?, game.options.symbols()?);
    let is_3_6 = version.contains("Version 3.6.");
    // Earlier patches of 3.6 cannot list their paths.
    let is_early = ["3.6.0", "3.6.1", "3.6.2"].iter().any(|it| version.contains(it));
    if is_early || !is_3_6 && !version.contains("Version 5.0.") {
        return None;
    }
    let paths = game.ask("--showpaths")?;
    // A game in a sandbox has a home folder of its own, and could not read the copy.
    if !paths.contains(env::home_dir()?.join(".nethackrc").to_str()?) {
        return None;
    }
    match game.options.interface().as_deref() {
        // A dump log of the map would contain the private bytes, and IBMgraphics uses some of the
        // same ones.
        None | Some("tty") if is_3_6 => (paths.contains("No end-of-game disclosure file")
            && set != SymbolSet::Ibm)
            .then(Symbols::for_3_6),
        None | Some("tty" | "curses") if !is_3_6 => {
            // The flag was renamed after 5.0.0.
            let flags = ["--dumpglyphids", "--dumpglyphnames"].into_iter();
            let glyphs = flags.filter_map(|it| game.ask(it)).find(|it| it.contains(" G_"))?;
            Some(Symbols::for_5_0(&glyphs, set, boulder))
        }
        _ => None,
    }
}
