//! Repairing the trailing spaces that a text editor has added to a maze or stripped from it.
//!
//! In MyMan's format the cells are one stream, so a row of the wrong length shifts all later ones.

use std::ops::Range;

use anyhow::{Result, bail};

use super::header::Header;
use super::letters::Letters;
use super::{Content, MazeFile};

struct Line {
    number: usize,
    /// The bytes of each cell.
    cells: Vec<Range<usize>>,
    /// How many cells there are before the trailing spaces.
    visible: usize,
    /// The offset of the line end.
    end: usize,
}

impl MazeFile {
    /// Reads a file that may have been edited by hand, first padding or trimming every row to the
    /// maze's width.
    pub fn read_aligned(content: Content) -> Result<Self> {
        let mut letters = Letters::new(&content.0);
        let Ok(header) = Header::read(&mut letters) else { return Self::read(content) };
        let (width, count) =
            (header.size.width as usize, header.levels * header.size.height as usize);
        let lines = lines(letters, &content.0);
        let Some(rows) = rows(&lines, width, count)? else { return Self::read(content) };

        let last = rows[count - 1].number;
        let mut changes = Vec::new();
        let mut first_short = None;
        for line in lines.iter().take_while(|line| line.number <= last) {
            let is_row = rows.binary_search_by_key(&line.number, |row| row.number).is_ok();
            let wanted = if is_row { width } else { 0 };
            if line.cells.len() < wanted {
                changes.push((line.end..line.end, " ".repeat(wanted - line.cells.len())));
                first_short.get_or_insert(line.number);
            } else if line.number < last {
                let surplus = line.cells[wanted..].iter();
                changes.extend(surplus.map(|bytes| (bytes.clone(), String::new())));
            }
        }
        let mut file = Self::read(content.spliced(changes))?;
        let padded =
            first_short.map(|line| format!("line {line}: a short row is padded with floor"));
        file.oddities.extend(padded);
        Ok(file)
    }
}

/// The lines that follow the header.
fn lines(mut letters: Letters, bytes: &[u8]) -> Vec<Line> {
    // This is the header's own line end.
    letters.next();
    let empty = |number| Line { number, cells: Vec::new(), visible: 0, end: bytes.len() };
    let mut lines = Vec::new();
    let mut line = empty(letters.line);
    for letter in letters {
        if letter.code.ends_line() {
            let next = empty(line.number + 1);
            lines.push(Line { end: letter.bytes.start, ..line });
            line = next;
        } else {
            if bytes[letter.bytes.clone()] != *b" " {
                line.visible = line.cells.len() + 1;
            }
            line.cells.push(letter.bytes);
        }
    }
    lines.extend((!line.cells.is_empty()).then_some(line));
    lines
}

/// The `count` lines that are rows, or `None` if the file does not have a line for each row.
fn rows(lines: &[Line], width: usize, count: usize) -> Result<Option<Vec<&Line>>> {
    // Any other line is either a gap between rows, or a row of floor that has lost its spaces.
    let is_certain = |line: &&Line| line.visible > 0 || line.cells.len() >= width;
    let mut rows: Vec<_> = lines.iter().filter(is_certain).collect();
    let cells: usize = lines.iter().map(|line| line.cells.len()).sum();
    let is_wrapped = rows.len() > count && cells == width * count;
    if is_wrapped || lines.len() < count || rows.iter().take(count).any(|row| row.visible > width) {
        return Ok(None);
    }
    if rows.len() < count {
        let used = lines.iter().rposition(|line| is_certain(&line)).map_or(0, |last| last + 1);
        let gap = lines[..used].iter().find(|line| !is_certain(line));
        if let Some(gap) = gap.filter(|_| used != count && lines.len() != count) {
            bail!(
                "line {}: it is unclear which empty lines are rows of floor: \
                 fill those with spaces, or remove the others",
                gap.number
            );
        }
        rows = lines.iter().collect();
    }
    rows.truncate(count);
    Ok(Some(rows))
}
