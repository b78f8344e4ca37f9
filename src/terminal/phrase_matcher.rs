//! Watching output for phrases, such as a game's banner, that may be erased before any frame.

use memchr::memmem::{Finder, rfind};

#[derive(Clone, Default)]
pub(super) struct PhraseMatcher {
    /// Each phrase, and where in the output it last started.
    phrases: Vec<(Finder<'static>, Option<u64>)>,
    /// The end of the output so far, in which a phrase may have begun.
    recent: Vec<u8>,
    /// Where in the output `recent` starts.
    offset: u64,
}

impl PhraseMatcher {
    pub fn watch(&mut self, phrase: &str) {
        if !phrase.is_empty() && self.entry(phrase).is_none() {
            self.phrases.push((Finder::new(phrase).into_owned(), None));
        }
    }

    pub fn last_seen(&self, phrase: &str) -> Option<u64> {
        self.entry(phrase)?.1
    }

    fn entry(&self, phrase: &str) -> Option<&(Finder<'static>, Option<u64>)> {
        self.phrases.iter().find(|(finder, _)| finder.needle() == phrase.as_bytes())
    }

    pub fn scan(&mut self, bytes: &[u8]) {
        self.recent.extend(bytes);
        let mut longest = 0;
        for (finder, seen) in &mut self.phrases {
            // Only the forward search is vectorised, and most output has no phrase at all.
            let found =
                finder.find(&self.recent).and_then(|_| rfind(&self.recent, finder.needle()));
            *seen = found.map(|at| self.offset + at as u64).max(*seen);
            longest = longest.max(finder.needle().len());
        }
        let passed = self.recent.len().saturating_sub(longest);
        self.recent.drain(..passed);
        self.offset += passed as u64;
    }
}
