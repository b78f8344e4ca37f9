//! Undo and redo, as the bytes that each stroke replaced.

use serde::{Deserialize, Serialize};

use crate::games::maze::format::{Content, MazeFile};

/// The difference between two versions of a file: the lengths of their common head and tail, and
/// the new bytes between them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Patch {
    layout: usize,
    head: usize,
    middle: Content,
    tail: usize,
}

impl Patch {
    fn between(Content(from): &Content, Content(to): &Content, layout: usize) -> Self {
        let head = from.iter().zip(to).take_while(|(a, b)| a == b).count();
        let tails = from[head..].iter().rev().zip(to[head..].iter().rev());
        let tail = tails.take_while(|(a, b)| a == b).count();
        Self { layout, head, middle: Content(to[head..to.len() - tail].to_vec()), tail }
    }

    fn apply(&self, Content(bytes): &Content) -> Option<Content> {
        let (head, rest) = bytes.split_at_checked(self.head)?;
        let tail = &rest[rest.len().checked_sub(self.tail)?..];
        Some(Content([head, &self.middle.0, tail].concat()))
    }
}

#[derive(Clone, Copy)]
pub enum Travel {
    Undo,
    Redo,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct History {
    undo: Vec<Patch>,
    redo: Vec<Patch>,
    /// Whether the next change belongs with the last.
    is_in_stroke: bool,
}

impl History {
    pub fn record(&mut self, before: &Content, after: &Content, layout: usize) {
        let begun = self.undo.pop_if(|_| self.is_in_stroke).and_then(|patch| patch.apply(before));
        self.undo.push(Patch::between(after, begun.as_ref().unwrap_or(before), layout));
        self.redo.clear();
        self.is_in_stroke = true;
    }

    pub fn end_stroke(&mut self) {
        self.is_in_stroke = false;
    }

    /// Undoes or redoes a stroke. Returns the resulting file, and the layout that the stroke
    /// changed.
    pub fn travel(&mut self, travel: Travel, now: &MazeFile) -> Option<(MazeFile, usize)> {
        let (from, to) = match travel {
            Travel::Undo => (&mut self.undo, &mut self.redo),
            Travel::Redo => (&mut self.redo, &mut self.undo),
        };
        let patch = from.pop()?;
        let file = MazeFile::read(patch.apply(&now.content)?).ok()?;
        to.push(Patch::between(&file.content, &now.content, patch.layout));
        (patch.layout < file.header.levels).then_some((file, patch.layout))
    }
}
