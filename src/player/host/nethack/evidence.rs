//! What a NetHack's output and options reveal about its release and its use of colour.

use runegrid::terminal::Terminal;

use crate::shared::monsters::Release;

const BANNERS: [(&str, Release); 4] = [
    ("Version 3.4.", Release::V3_4),
    ("Version 3.6.", Release::V3_6),
    ("Version 3.7.", Release::V5_0),
    ("Version 5.", Release::V5_0),
];
/// Variants have monsters of their own, and may still print NetHack's version.
const VARIANTS: [&str; 12] = [
    "Slash'EM",
    "SLASH'EM",
    "Hack'EM",
    "UnNetHack",
    // An escape that moves the cursor also ends in `d`, so plain NetHack's banner could match
    // without the year.
    "dNetHack, Copyright 1985-2003",
    "xNetHack",
    "EvilHack",
    "SpliceHack",
    "GruntHack",
    "SporkHack",
    "GnollHack",
    "NerfHack",
];
/// A variant's name within this many bytes before a version is part of the same banner.
const BANNER_LENGTH: u64 = 400;
/// The endings of the escape sequences that select black. With `!use_darkgray`, NetHack sends blue
/// instead.
const BLACKS: [&str; 3] = ["[30m", ";30m", "[90m"];

pub fn watch(terminal: &mut Terminal) {
    let banners = BANNERS.into_iter().map(|(banner, _)| banner);
    banners.chain(VARIANTS).chain(BLACKS).for_each(|phrase| terminal.watch(phrase));
}

/// The release that a version line names.
pub fn release_in(version: &str) -> Option<Release> {
    BANNERS.into_iter().find(|(banner, _)| version.contains(banner)).map(|(_, release)| release)
}

/// What is known about a local game from its version and options. For a game on a server, nothing
/// is known in advance.
#[derive(Clone, Copy, Default)]
pub struct Known {
    pub release: Option<Release>,
    /// Whether black monsters are shown in dark grey rather than blue.
    pub has_dark_gray: bool,
    /// Whether piles of objects are shown without reverse video. If so, a reversed letter cannot be
    /// a statue.
    pub has_plain_piles: bool,
    /// Whether detected monsters are shown without reverse video, so that a reversed monster is a
    /// pet.
    pub reverses_only_pets: bool,
}

/// What is known about the game, including what its output has shown so far.
#[derive(Clone, Copy)]
pub struct Evidence {
    pub known: Known,
    pub is_variant: bool,
}

impl Evidence {
    pub fn of(terminal: &Terminal, mut known: Known) -> Self {
        let last_of =
            |phrases: &[&str]| phrases.iter().filter_map(|it| terminal.last_seen(it)).max();
        let banners =
            BANNERS.iter().filter_map(|&(text, it)| Some((terminal.last_seen(text)?, it)));
        let (version_at, release) = banners.max_by_key(|&(offset, _)| offset).unzip();
        known.release = release.or(known.release);
        known.has_dark_gray |= last_of(&BLACKS).is_some();
        let is_variant = last_of(&VARIANTS).is_some_and(|at| Some(at + BANNER_LENGTH) > version_at);
        Self { known, is_variant }
    }
}
