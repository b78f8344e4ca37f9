//! The bundled profiles and the player's own, and picking one of them.

use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, ensure};
use runegrid::terminal::Terminal;
use runegrid::tileset::decode_text;
use runegrid::{Size, read_file};

use super::nethack::evidence::Known;
use super::nethack::local::LocalNetHack;
use super::profile::Profile;
use super::program;
use crate::folders;
use crate::shared::naming::{InFile, line_of};

const BUNDLED: [(&str, &str); 9] = [
    ("plain", include_str!("../../../data/profiles/plain.toml")),
    ("nethack", include_str!("../../../data/profiles/nethack.toml")),
    ("nethack-numpad", include_str!("../../../data/profiles/nethack-numpad.toml")),
    ("nethack-phone", include_str!("../../../data/profiles/nethack-phone.toml")),
    ("nethack-qwertz", include_str!("../../../data/profiles/nethack-qwertz.toml")),
    ("angband", include_str!("../../../data/profiles/angband.toml")),
    ("crawl", include_str!("../../../data/profiles/crawl.toml")),
    ("moria", include_str!("../../../data/profiles/moria.toml")),
    ("moria-numpad", include_str!("../../../data/profiles/moria-numpad.toml")),
];
const MAX_FILE_MIB: u64 = 1;
/// Leaving the alternate screen, as a game does when it ends.
const LEAVE_ALTERNATE_SCREEN: &str = "\x1b[?1049l";
const NETHACK_BANNER: &str = "NetHack, Copyright";
/// NetHack's curses interface has room for its frames and its inventory in a terminal of this size.
const NETHACK_CURSES_SIZE: Size = Size::new(124, 31);

pub struct Profiles {
    /// The first is `plain`. Later profiles take precedence over earlier ones.
    all: Vec<Profile>,
    /// The index of the profile that applies regardless of what the program prints.
    fixed: Option<usize>,
    /// The game, if the command is a local NetHack. `known` is what its version and options reveal.
    pub local_nethack: Option<LocalNetHack>,
    pub known: Known,
}

impl Profiles {
    /// Reads all profiles. The fixed one is `asked` if that is given, or else the one for
    /// `command`.
    pub fn load(asked: Option<&str>, command: Option<&str>) -> Result<Self> {
        let mut profiles = Self::bundled()?;
        for path in own_files() {
            profiles.add_file(&path)?;
        }
        let local = command.and_then(|command| profiles.for_command(command));
        profiles.fixed = asked.map(|asked| profiles.find(asked)).transpose()?.or(local);
        let is_nethack = local.is_some_and(|index| profiles.all[index].name.starts_with("nethack"));
        if let Some(program) = command.filter(|_| is_nethack).and_then(program::file) {
            profiles.use_nethack(LocalNetHack::inspect(program), asked.is_none());
        }
        Ok(profiles)
    }

    fn use_nethack(&mut self, game: LocalNetHack, may_choose: bool) {
        let options = &game.options;
        // With the number pad on, the letters that move by default kick, jump and loot instead.
        if may_choose && self.fixed == self.named("nethack") {
            self.fixed = self.named(options.profile());
        }
        if let Some(index) = self.fixed.filter(|_| options.interface().as_deref() == Some("curses"))
        {
            self.all[index].max_size.get_or_insert(NETHACK_CURSES_SIZE);
        }
        (self.known, self.local_nethack) = (game.known(), Some(game));
    }

    /// Reads a profile's file, and makes that the fixed profile.
    pub fn switch_to(&mut self, path: &Path) -> Result<()> {
        self.add_file(path)?;
        self.fixed = Some(self.all.len() - 1);
        Ok(())
    }

    pub(super) fn bundled() -> Result<Self> {
        let mut profiles =
            Self { all: Vec::new(), fixed: None, local_nethack: None, known: Known::default() };
        for (name, text) in BUNDLED {
            profiles.add(name, text)?;
        }
        Ok(profiles)
    }

    fn add_file(&mut self, path: &Path) -> Result<()> {
        let mut read = || {
            let text = decode_text(&read_file(path, MAX_FILE_MIB)?);
            self.add(&path.file_stem().unwrap_or_default().to_string_lossy(), &text)
        };
        read().in_file(path)
    }

    pub(super) fn add(&mut self, name: &str, text: &str) -> Result<()> {
        let fault = |place: Option<Range<usize>>, message: &str| {
            anyhow!("line {}: {message}", line_of(text, place))
        };
        let mut profile: Profile =
            toml::from_str(text).map_err(|error| fault(error.span(), error.message()))?;
        if let Some(like) = profile.like.take() {
            let base = self.named(like.get_ref());
            let base =
                base.ok_or_else(|| fault(Some(like.span()), &self.unknown(like.get_ref())))?;
            profile = profile.inheriting(&self.all[base]);
        }
        // A profile that replaces another of the same name is for the same game, so it takes over
        // its commands, banners, arguments and way of closing.
        if let Some(old) = self.named(name) {
            profile.commands.append(&mut self.all[old].commands);
            profile.banners.append(&mut self.all[old].banners);
            profile.arguments = self.all[old].with_arguments(&profile.arguments);
            profile.close = profile.close.or(self.all[old].close);
        }
        profile.name = name.to_owned();
        self.all.push(profile);
        Ok(())
    }

    fn named(&self, name: &str) -> Option<usize> {
        self.all.iter().rposition(|profile| profile.name.eq_ignore_ascii_case(name))
    }

    fn unknown(&self, name: &str) -> String {
        let names: Vec<_> = self.all.iter().map(|profile| &*profile.name).collect();
        format!("there is no profile {name:?}: choose from {}", names.join(", "))
    }

    fn find(&mut self, asked: &str) -> Result<usize> {
        if let Some(index) = self.named(asked) {
            return Ok(index);
        }
        ensure!(Path::new(asked).exists(), self.unknown(asked));
        self.add_file(Path::new(asked))?;
        Ok(self.all.len() - 1)
    }

    fn for_command(&self, command: &str) -> Option<usize> {
        let command = Path::new(command).file_stem()?;
        let is_named = |name: &String| command.eq_ignore_ascii_case(name);
        self.all.iter().rposition(|profile| profile.commands.iter().any(is_named))
    }

    /// The arguments to start a command with. A profile's arguments are added only for its own
    /// commands, and not for a wrapper such as ssh.
    pub fn arguments(&self, command: &str, given: &[String]) -> Vec<String> {
        self.for_command(command)
            .map_or(given.to_vec(), |index| self.all[index].with_arguments(given))
    }

    pub fn fixed(&self) -> Option<&Profile> {
        self.fixed.map(|index| &self.all[index])
    }

    /// Makes a terminal watch for the banners that [`Self::current`] depends on.
    pub fn watch(&self, terminal: &mut Terminal) {
        terminal.allow_cp437_between(NETHACK_BANNER, LEAVE_ALTERNATE_SCREEN);
        if self.fixed.is_none() {
            let banners = self.all.iter().flat_map(|profile| &profile.banners);
            banners
                .map(String::as_str)
                .chain([LEAVE_ALTERNATE_SCREEN])
                .for_each(|it| terminal.watch(it));
        }
    }

    /// The fixed profile, if there is one. Otherwise the profile of the last banner seen, until
    /// that game ends, and then the plain one.
    pub fn current(&self, terminal: &Terminal) -> &Profile {
        let seen = |profile: &&Profile| {
            profile.banners.iter().filter_map(|banner| terminal.last_seen(banner)).max()
        };
        let last = self.all.iter().max_by_key(seen);
        let running =
            last.filter(|profile| seen(profile) > terminal.last_seen(LEAVE_ALTERNATE_SCREEN));
        self.fixed().or(running).unwrap_or(&self.all[0])
    }
}

pub fn bundled_profiles() -> impl Iterator<Item = &'static str> {
    BUNDLED.into_iter().map(|(name, _)| name)
}

pub fn own_folder() -> Option<PathBuf> {
    Some(folders::config()?.join("profiles"))
}

fn own_files() -> Vec<PathBuf> {
    let entries = own_folder().and_then(|folder| fs::read_dir(folder).ok()).into_iter().flatten();
    let is_profile = |path: &PathBuf| path.extension() == Some("toml".as_ref()) && path.is_file();
    let mut files: Vec<_> = entries.flatten().map(|it| it.path()).filter(is_profile).collect();
    files.sort();
    files
}
