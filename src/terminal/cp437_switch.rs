//! Noticing that a game draws its map in code page 437, which it does not announce.

use super::phrase_matcher::PhraseMatcher;

/// The floor, the open door and a corner of a room. These bytes never occur in UTF-8.
const SIGNS: [u8; 3] = [0xFA, 0xFE, 0xC0];

#[derive(Clone, Default)]
pub(super) struct Cp437Switch {
    /// What the game prints as it starts and as it ends.
    phrases: Option<[String; 2]>,
    matcher: PhraseMatcher,
    is_on: bool,
}

impl Cp437Switch {
    pub fn new(banner: &str, end: &str) -> Self {
        let mut matcher = PhraseMatcher::default();
        matcher.watch(banner);
        matcher.watch(end);
        Self { phrases: Some([banner, end].map(String::from)), matcher, is_on: false }
    }

    /// Takes output before it is decoded.
    pub fn scan(&mut self, output: &[u8]) {
        let Some([banner, end]) = &self.phrases else { return };
        let is_running =
            |matcher: &PhraseMatcher| matcher.last_seen(banner) > matcher.last_seen(end);
        let (was_running, earlier_banner) =
            (is_running(&self.matcher), self.matcher.last_seen(banner));
        self.matcher.scan(output);
        let has_run = was_running || self.matcher.last_seen(banner) != earlier_banner;
        let has_sign = || memchr::memchr3(SIGNS[0], SIGNS[1], SIGNS[2], output).is_some();
        self.is_on = self.is_on && is_running(&self.matcher) || has_run && has_sign();
    }

    pub fn is_on(&self) -> bool {
        self.is_on
    }
}
