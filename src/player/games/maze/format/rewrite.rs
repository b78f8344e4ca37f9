//! Edits a maze file while changing as few of its bytes as possible.

use std::ops::Range;

use anyhow::Result;
use runegrid::{Point, Size};

use super::{Code, Content, Letter, MazeFile, Start};
use crate::games::maze::heading::Heading;

/// Bytes of the file, and the text to take their place.
type Change = (Range<usize>, String);

impl MazeFile {
    /// The same file with these cells, each named once, changed.
    pub fn with_cells(&self, layout: usize, cells: &[(Point, Code)]) -> Result<Self> {
        self.spliced(cells.iter().filter_map(|&(at, code)| {
            Some((self.letter(layout, at)?.bytes.clone(), code.to_char().to_string()))
        }))
    }

    /// The same file with one start moved. Starts whose default position depended on it stay where
    /// they were.
    pub fn with_start(&self, moved: Start, layout: usize, to: Point) -> Result<Self> {
        self.moving_starts(self.spliced([])?, |start, axis, places| {
            if start == moved {
                places[layout] = f64::from([to.x, to.y][axis]) + 0.5;
            }
        })
    }

    /// The same file, grown or shrunk in every layout. Right and down double the column or row of
    /// `at`, and left and up remove it. Starts move with their cells.
    pub fn resized(&self, way: Heading, at: Point) -> Result<Self> {
        let (Size { width, height }, step) = (self.size(), way.times(1));
        let size =
            Size::new(width.saturating_add_signed(step.x), height.saturating_add_signed(step.y));
        let mut changes = vec![(self.header.size_bytes.clone(), size.to_string())];
        let removal = |letter: &Letter| (letter.bytes.clone(), String::new());
        let places = (0..).flat_map(|layout| (0..height as i32).map(move |y| (layout, y)));
        for (row, (layout, y)) in self.cells.chunks(width as usize).zip(places) {
            let double = |x: i32, changes: &mut Vec<Change>| {
                let Letter { code, bytes, .. } = &row[x as usize];
                let [first, second] = code.doubled(way, self.joins(layout, Point::new(x, y)));
                changes.extend((first != *code).then(|| (bytes.clone(), first.to_char().into())));
                second.to_char()
            };
            let (cell, end) = (&row[at.x as usize], row[row.len() - 1].bytes.end);
            let is_there = |ending: &&str| self.content.0[end..].starts_with(ending.as_bytes());
            let line_end = ["\r\n", "\n"].into_iter().find(is_there);
            match way {
                Heading::Right => {
                    let copy = double(at.x, &mut changes);
                    changes.push((cell.bytes.end..cell.bytes.end, copy.into()));
                }
                Heading::Left => changes.push(removal(cell)),
                _ if y != at.y => {}
                Heading::Down => {
                    let copy: String = (0..width as i32).map(|x| double(x, &mut changes)).collect();
                    changes.push((end..end, format!("{}{copy}", line_end.unwrap_or("\n"))));
                }
                Heading::Up => {
                    changes.extend(row.iter().map(removal));
                    changes.push((end..end + line_end.map_or(0, str::len), String::new()));
                }
            }
        }
        self.moving_starts(self.spliced(changes)?, |_, axis, places| {
            let (line, step) = [(at.x, step.x), (at.y, step.y)][axis];
            let beyond = places.iter_mut().filter(|place| place.floor() > line.into());
            beyond.for_each(|place| *place += f64::from(step));
        })
    }

    /// Copies this maze's start positions to `file`, after passing each column and each row through `shift`.
    fn moving_starts(
        &self,
        mut file: Self,
        shift: impl Fn(Start, usize, &mut [f64]),
    ) -> Result<Self> {
        let all = |file: &Self, key| -> Vec<f64> {
            (0..file.header.levels).map(|layout| file.number(key, layout)).collect()
        };
        for start in Start::ALL {
            for (axis, key) in start.keys().into_iter().enumerate() {
                let mut wanted = all(self, key);
                shift(start, axis, &mut wanted);
                if wanted != all(&file, key) {
                    file = file.with_numbers(key, &wanted)?;
                }
            }
        }
        Ok(file)
    }

    fn with_numbers(&self, key: &str, numbers: &[f64]) -> Result<Self> {
        let length = if numbers.iter().all(|&it| it == numbers[0]) { 1 } else { numbers.len() };
        let list = numbers[..length].iter().map(f64::to_string).collect::<Vec<_>>().join(",");
        self.spliced([match self.header.numbers.get(key) {
            Some((_, bytes)) => (bytes.clone(), list),
            None => (self.header.end..self.header.end, format!(" {key}={list}")),
        }])
    }

    fn spliced(&self, changes: impl IntoIterator<Item = Change>) -> Result<Self> {
        Self::read(self.content.spliced(changes))
    }
}

impl Content {
    pub(super) fn spliced(&self, changes: impl IntoIterator<Item = Change>) -> Self {
        let (Self(old), mut changes) = (self, Vec::from_iter(changes));
        changes.sort_by_key(|(bytes, _)| bytes.start);
        let (mut new, mut done) = (Vec::with_capacity(old.len()), 0);
        for (bytes, text) in changes {
            new.extend(&old[done..bytes.start]);
            new.extend(text.as_bytes());
            done = bytes.end;
        }
        new.extend(&old[done..]);
        Self(new)
    }
}
