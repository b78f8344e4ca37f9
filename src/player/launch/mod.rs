//! Running any scene as the command line says: in a window, to a PNG or as text, and recorded.

mod output;
mod settings_files;

use std::fs::{self, File};
use std::io;
use std::path::Path;

use anyhow::Result;
use runegrid::{App, Gpu, Headless, Offscreen, Options, Origin, Scene, Setting, Tileset};

use self::output::color_depth;
pub use self::output::{defused, reader_has_left, report, survive_file_size_limit, write_out};
use crate::cli::{Common, SceneCommand};
use crate::game::Snapshot;
use crate::host::{Host, RunArgs};
use crate::naming::InFile;
use crate::observed::Observed;
use crate::replay::Recorder;
use crate::scenes::{self, LAUNCHER};
use crate::user_file::{self, Kind, Recording, inputs};
use crate::{board, folders};

pub fn scene(command: SceneCommand, mut common: Common) -> Result<()> {
    common.game = Some(command.game_name());
    let common = &common;
    inputs::add(command.files());
    check_outputs(common)?;
    match command {
        SceneCommand::Run(args) => host(&args, common),
        // No grid holds a board's own text: it has trailing spaces and colours of its own.
        SceneCommand::Board(args) if common.text => {
            let mut board = args.board(true)?;
            play_and_record(&mut board, board::TILESET.into(), None, common, Print::Nothing)?;
            write_out(&board.text(color_depth(common.color).is_some()))
        }
        command => {
            let opened = scenes::open(command, common.is_headless())?;
            let snapshot = common.record.as_ref().and_then(|_| opened.snapshot());
            let Scene { mut app, tileset } = opened.into();
            play_and_record(app.as_mut(), tileset, snapshot, common, Print::Screen)
        }
    }
}

/// Refuses a bad `--png` before anything is played or recorded.
fn check_outputs(common: &Common) -> Result<()> {
    // Loading the tilesets a second time is worth it only if there is a file to lose.
    if common.png.iter().chain(&common.record).any(|path| path.is_file()) {
        settings_files::add_to_inputs(common);
    }
    common.png.iter().try_for_each(|path| user_file::check(path, Kind::Png).in_file(path))
}

/// What `--text` takes from the run itself.
#[derive(Clone, Copy, PartialEq)]
enum Print {
    Screen,
    Nothing,
}

/// Plays a terminal program, and passes on how it ended.
fn host(args: &RunArgs, common: &Common) -> Result<()> {
    let mut host = Host::new(args)?;
    let recorded = recording(common, Kind::Ttyrec, |file| {
        host.process.recording = file;
        let tileset = host.tileset().into();
        Ok((play(&mut host, tileset, common, Print::Screen), host.process.recorded.take()))
    });
    host.process.outcome().and(recorded)
}

/// Plays a scene that starts from `snapshot`, and writes its replay if that is asked for.
fn play_and_record(
    app: &mut dyn App,
    tileset: Tileset,
    snapshot: Option<Snapshot>,
    common: &Common,
    print: Print,
) -> Result<()> {
    recording(common, Kind::Replay, |file| {
        let Some(file) = file else { return Ok((play(app, tileset, common, print), None)) };
        let observer = Recorder::new(file, app, tileset.origin.name(), snapshot)?;
        let mut recorded = Observed { app, observer };
        Ok((play(&mut recorded, tileset, common, print), recorded.observer.finish()))
    })
}

/// How a run went, and how its recording did if that ever began.
type Outcomes = (Result<()>, Option<io::Result<()>>);

/// Gives a run the file to record to, if there is one, and sees to that file afterwards.
fn recording(
    common: &Common,
    kind: Kind,
    run: impl FnOnce(Option<File>) -> io::Result<Outcomes>,
) -> Result<()> {
    let Some(wanted) = &common.record else { return run(None)?.0 };
    let (recording, file) = Recording::create(wanted, kind).in_file(wanted)?;
    let path = recording.path.clone();
    if path != *wanted {
        report(&format!("{} is kept, and this recording is {}", wanted.display(), path.display()));
    }
    let (played, written) = run(Some(file)).in_file(&path)?;
    played.and(written.map_or(Ok(()), |written| written.and(recording.keep())).in_file(&path))
}

fn play(app: &mut dyn App, tileset: Tileset, common: &Common, print: Print) -> Result<()> {
    let options = options(common, tileset);
    if !common.is_headless() {
        // An empty folder shows players where tilesets go. They can play without it.
        let _ = folders::config().map(|folder| fs::create_dir_all(folder.join("tilesets")));
        return Ok(runegrid::run_window(app, options)?);
    }
    let mut run = Headless::start(app, options)?;
    if let Some(path) = &common.png {
        let (screen, look) = run.frame();
        let draw = |path: &Path| Ok(Offscreen::new(&Gpu::open()?).save_png(screen, look, path)?);
        user_file::save_png(path, draw).in_file(path)?;
    }
    if common.text && print == Print::Screen {
        let palette = run.view().palette;
        let grid = run.frame().0.flatten();
        let depth = color_depth(common.color);
        write_out(&depth.map_or_else(|| grid.to_text(), |depth| grid.to_ansi(depth, &palette)))?;
    }
    Ok(())
}

fn options(common: &Common, tileset: Tileset) -> Options {
    let mut overrides = common.settings.0.clone();
    // A scene that is about a tileset shows that one, whatever the settings say.
    if let Origin::File(_) = tileset.origin {
        overrides.push((Setting::Tileset, "auto".into()));
    }
    Options {
        tileset,
        tileset_folders: folders::tilesets(),
        config: common.config_file(),
        game: common.game.clone(),
        overrides,
        launcher: Some(LAUNCHER),
        report,
        keys: common.keys.clone().unwrap_or_default(),
        ..Options::default()
    }
}
