//! Changing a maze file, and no more of its bytes than need be.

use std::ops::Range;

use anyhow::Result;
use runegrid::Point;

use super::{Code, MazeFile, Start};

impl MazeFile {
    /// The same file with these cells, each named once, changed.
    pub fn with_cells(&self, layout: usize, cells: &[(Point, Code)]) -> Result<Self> {
        let changed = cells.iter().filter(|&&(at, code)| self.code(layout, at) != code);
        self.spliced(changed.filter_map(|&(at, code)| {
            Some((self.letter(layout, at)?.bytes.clone(), code.to_char().to_string()))
        }))
    }

    /// The same file with one start moved. Those that took their default from it stay put.
    pub fn with_start(&self, moved: Start, layout: usize, to: Point) -> Result<Self> {
        let all = |file: &Self, key| -> Vec<f64> {
            (0..file.header.levels).map(|layout| file.number(key, layout)).collect()
        };
        let mut file = self.spliced([])?;
        for start in Start::ALL {
            for (key, place) in start.keys().into_iter().zip([to.x, to.y]) {
                let mut wanted = all(self, key);
                if start == moved {
                    wanted[layout] = f64::from(place) + 0.5;
                }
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

    fn spliced(&self, changes: impl IntoIterator<Item = (Range<usize>, String)>) -> Result<Self> {
        let (mut content, mut changes) = (self.content.clone(), Vec::from_iter(changes));
        changes.sort_by_key(|(bytes, _)| bytes.start);
        for (bytes, text) in changes.into_iter().rev() {
            content.0.splice(bytes, text.into_bytes());
        }
        Self::read(content)
    }
}
