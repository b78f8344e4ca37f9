//! Which cells of a grid were written since a renderer last looked, so that it can pass over the rest.

use std::fmt;
use std::num::NonZeroU64;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};

use super::{Point, Rect};

/// Names one look at one grid. No two are equal, so a grid that was swapped for another, or that a
/// second renderer has looked at since, is not taken for known.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Bookmark(NonZeroU64);

/// No part of a grid's value: a copy starts with none, and all are equal. The lock is for looking
/// through a shared reference, and a writer never takes it.
#[derive(Default)]
pub(super) struct Journal(Mutex<Entries>);

#[derive(Default)]
struct Entries {
    /// `None` while anything may have changed. Nothing is noted then.
    since: Option<Bookmark>,
    room: usize,
    written: Vec<Point>,
}

impl Journal {
    #[inline]
    pub fn note(&mut self, at: Point) {
        let entries = self.entries();
        if entries.since.is_some() {
            entries.add(at);
        }
    }

    pub fn note_area(&mut self, area: Rect) {
        let entries = self.entries();
        for at in area.points().take(entries.since.map_or(0, |_| entries.room + 1)) {
            entries.add(at);
        }
    }

    #[inline]
    pub fn note_all(&mut self) {
        self.entries().since = None;
    }

    /// Moves `bookmark` to now, with `room` for that many entries. Puts what was written since it in
    /// `written`, and says whether that is known.
    pub fn read(
        &self,
        bookmark: &mut Option<Bookmark>,
        room: usize,
        written: &mut Vec<Point>,
    ) -> bool {
        static LOOKS: AtomicU64 = AtomicU64::new(1);
        let mut entries = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let is_known = bookmark.is_some() && *bookmark == entries.since;
        *bookmark = NonZeroU64::new(LOOKS.fetch_add(1, Ordering::Relaxed)).map(Bookmark);
        written.clear();
        std::mem::swap(written, &mut entries.written);
        (entries.since, entries.room) = (*bookmark, room);
        is_known
    }

    #[inline]
    fn entries(&mut self) -> &mut Entries {
        self.0.get_mut().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Entries {
    #[inline]
    fn add(&mut self, at: Point) {
        if self.written.len() < self.room { self.written.push(at) } else { self.since = None }
    }
}

impl Clone for Journal {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl PartialEq for Journal {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Journal {}

impl fmt::Debug for Journal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("..")
    }
}
