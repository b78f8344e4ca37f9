//! Replays: a scene's input, with the screens that followed. Showing one needs none of the rules.

mod entry;
mod reader;
mod recorder;
mod stored_event;
mod verify;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context as _, Result, anyhow, ensure};
use runegrid::{
    App, Bundled, CellSizes, Context, Event, Layer, Point, Rect, Screen, Sheet, Size, Sprite, View,
};

use self::entry::{Entry, Pixels};
use self::reader::ReplayReader;
pub use self::recorder::Recorder;
use crate::clips::{Opened, Recorded, Source};
use crate::files::FileKind;
use crate::shared::naming::{InFile, file_name};
use crate::shared::scene::Scene;
use crate::transport::{self, Transport};

/// A key frame is kept once the changes since the last one take as much memory as this many
/// screens.
const SCREENS_PER_KEY_FRAME: usize = 16;
/// The limit on a replay's memory, in bytes. A genuine recording reaches the limit on a file's size
/// first.
const MAX_MEMORY: u64 = 2 << 30;

#[derive(clap::Args)]
pub struct Args {
    /// A file that --record wrote
    pub file: PathBuf,
    /// Play its input again, and check that every screen comes out the same
    #[arg(long)]
    pub verify: bool,
}

impl Args {
    pub fn open(&self) -> Result<Scene> {
        let source = self.source()?;
        source.open().map(|opened| source.into_scene(opened))
    }

    pub fn source(&self) -> Result<Source> {
        self.refuse_other_kinds()?;
        Ok(Source::Replay(self.file.clone()))
    }

    fn refuse_other_kinds(&self) -> Result<()> {
        match FileKind::of(&self.file) {
            None | Some(FileKind::Replay | FileKind::Other(None)) => Ok(()),
            Some(kind) => {
                Err(anyhow!("not a runegrid replay; {}", kind.advice())).in_file(&self.file)
            }
        }
    }

    pub fn verify(&self) -> Result<()> {
        self.refuse_other_kinds()?;
        let outcome = verify::verify(&self.file).in_file(&self.file)?;
        crate::shared::output::write_out(&format!("{outcome}\n"))
    }
}

pub struct Replay {
    name: String,
    sheets: Vec<Sheet>,
    entries: Vec<Entry>,
    /// Whole screens to seek from, each with the number of entries that led to it.
    key_frames: Vec<(usize, Screen)>,
    /// The current screen, with the number of entries that led to it.
    shown: (usize, Screen),
    transport: Transport,
}

impl Replay {
    pub fn open(path: &Path) -> Result<Opened> {
        let (start, mut reader) = ReplayReader::open(path)?;
        let (mut entries, mut key_frames) = (Vec::new(), Vec::new());
        let (mut memory_size, mut next_key_frame) = (0, 0);
        while let Some(entry) = reader.advance()? {
            if entry.shows_something() {
                memory_size += entry.memory_size() as u64;
                ensure!(memory_size <= MAX_MEMORY, "its screens take more than the limit of 2 GiB");
                entries.push(entry);
                if memory_size >= next_key_frame {
                    key_frames.push((entries.len(), reader.screen.clone()));
                    next_key_frame = memory_size
                        + (SCREENS_PER_KEY_FRAME * memory_size_of(&reader.screen)) as u64;
                }
            }
        }
        let replay = Self {
            name: file_name(path),
            sheets: start.sheets.into_iter().map(Pixels::into_sheet).collect::<Result<_>>()?,
            transport: Transport::new(entries.iter().map(Entry::time)),
            shown: key_frames.first().cloned().context("it is cut off before its first screen")?,
            entries,
            key_frames,
        };
        let tileset = Bundled::ALL.into_iter().find(|bundled| bundled.name() == start.tileset);
        Ok((Box::new(replay), tileset.unwrap_or(Bundled::Square).into()))
    }

    fn catch_up(&mut self) {
        let wanted = self.transport.frames_shown().max(1);
        let key_frame =
            &self.key_frames[self.key_frames.partition_point(|(count, _)| *count <= wanted) - 1];
        if !(key_frame.0..=wanted).contains(&self.shown.0) {
            self.shown = key_frame.clone();
        }
        for entry in &self.entries[self.shown.0..wanted] {
            // Opening has applied each of them once, so none can fail.
            let _ = entry.apply(&mut self.shown.1);
        }
        self.shown.0 = wanted;
    }

    /// The horizontal and vertical scale from the recording's pixels to those of a screen with
    /// these cells.
    fn scale(&self, cells: CellSizes) -> [f64; 2] {
        let (now, then) = (cells.map, self.shown.1.cells().map);
        [(now.width, then.width), (now.height, then.height)]
            .map(|(now, then)| f64::from(now) / f64::from(then))
    }
}

fn memory_size_of(screen: &Screen) -> usize {
    let memory_size = |layer: &Layer| {
        size_of::<Layer>() + size_of_val(layer.grid.cells()) + size_of_val(&layer.sprites[..])
    };
    size_of::<Screen>() + screen.layers().iter().map(memory_size).sum::<usize>()
}

fn scaled(Size { width, height }: Size, [x, y]: [f64; 2]) -> Size {
    let scale = |length: u32, by: f64| ((f64::from(length) * by + 1e-6) as u32).max(1);
    Size::new(scale(width, x), scale(height, y))
}

impl Recorded for Replay {
    fn transport(&mut self) -> &mut Transport {
        &mut self.transport
    }

    fn text(&mut self) -> String {
        self.catch_up();
        self.shown.1.layers().iter().map(|layer| layer.grid.to_text()).collect()
    }
}

impl App for Replay {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        let scale @ [x, y] = self.scale(screen.cells());
        for recorded in self.shown.1.layers() {
            let (corner, cell) = (recorded.area().origin(), scaled(recorded.lattice.cell(), scale));
            let corner = Point::new(
                (f64::from(corner.x) * x).round() as i32,
                (f64::from(corner.y) * y).round() as i32,
            );
            let layer = screen.layer(Rect::at(corner, recorded.grid.size().times(cell)), cell);
            layer.grid.clone_from(&recorded.grid);
            layer.sprites.extend(recorded.sprites.iter().map(|sprite| Sprite {
                center: [sprite.center[0] * x as f32, sprite.center[1] * y as f32],
                ..*sprite
            }));
        }
        self.transport.paint(screen, &view.palette);
    }

    fn event(&mut self, event: &Event, context: &mut Context) {
        self.transport.event(event, context);
        self.catch_up();
    }

    fn size(&self, cells: CellSizes) -> Size {
        self.transport.size(scaled(self.shown.1.size(), self.scale(cells)), cells)
    }

    fn tick_interval(&self) -> Option<Duration> {
        self.transport.tick_interval(false)
    }

    fn sheets(&self) -> &[Sheet] {
        &self.sheets
    }

    fn title(&self) -> String {
        self.name.clone()
    }

    fn help(&self) -> Vec<(&str, &str)> {
        transport::HELP.to_vec()
    }
}
