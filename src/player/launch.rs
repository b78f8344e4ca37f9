//! Running any scene as the command line says: in a window or a terminal, to a PNG or as text, and
//! recorded.

use std::fs::{self, File};
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use runegrid::app::{GameLayout, SettingsScope};
use runegrid::render::{DeviceMonitor, RenderError};
use runegrid::{
    App, Fit, Gpu, Headless, Look, Offscreen, Options, Screen, Setting, Tileset, WindowError,
};

use crate::cli::{Common, SceneCommand};
use crate::clips::{self, Span};
use crate::files::FileKind;
use crate::folders;
use crate::game::Snapshot;
use crate::games::board;
use crate::host::{Host, RunArgs};
use crate::menu::lists;
use crate::replay::Recorder;
use crate::scenes::{self, COMMANDS, Stack};
use crate::shared::naming::InFile;
use crate::shared::output::{color_depth, report, write_out};
use crate::shared::scene::Scene;
use crate::shared::user_file::{self, Kind, Recording, inputs};

/// Where Debian's package, and NetHack's own `make install`, put its tiles.
const INSTALLED_TILES: [&str; 2] =
    ["/usr/share/pixmaps/nethack/x11tiles", "/usr/games/lib/nethackdir/x11tiles"];

/// One run of the program.
struct Launch<'a> {
    common: &'a Common,
    game_name: String,
    /// Whether `--text` prints the last screen. A board prints its own text instead.
    prints_screen: bool,
}

/// The result of a run, and that of its recording if one was started.
type Outcomes = (Result<()>, Option<io::Result<()>>);

pub fn scene(command: SceneCommand, common: &Common) -> Result<()> {
    // clap would miss a conflict between an option before the subcommand and one after it.
    let has_other_output = !common.is_interactive() || common.window.is_some();
    ensure!(
        !(common.tty && has_other_output),
        "--tty cannot be used with --window, --png, --gif or --text"
    );
    let is_hosting = matches!(command, SceneCommand::Run(_));
    ensure!(
        !(common.tty && is_hosting),
        "--tty cannot be used with run: start the program itself in this terminal"
    );
    inputs::add(command.files());
    inputs::add(common.settings.0.iter().map(|(_, value)| value).chain(&common.config_file()));
    // A bad --png is refused before anything is played or recorded.
    common.png.iter().try_for_each(|path| user_file::check(path, Kind::Png).in_file(path))?;
    let launch = Launch { common, game_name: command.game_name(), prints_screen: common.text };
    if let Some(path) = &common.gif {
        return launch.write_gif(&command, path);
    }
    ensure!(common.from.or(common.to).is_none(), "--from and --to need --gif");
    match command {
        SceneCommand::Menu if common.record.is_some() => {
            bail!("--record needs a game, such as `runegrid dungeon --record FILE`")
        }
        SceneCommand::Run(args) => launch.host(&args),
        // A board prints its own text, because that has trailing spaces and colours that a grid's
        // export would lose.
        SceneCommand::Board(args) if common.text => {
            let mut board = args.board(false)?;
            Launch { prints_screen: false, ..launch }.play_and_record(
                &mut board,
                board::TILESET.into(),
                None,
            )?;
            write_out(&board.text(color_depth(common.color).is_some()))
        }
        command => {
            let opened = scenes::open(command, common.is_interactive())?;
            let snapshot = common.record.as_ref().and_then(|_| opened.snapshot());
            let Scene { mut app, tileset } = opened.into();
            launch.play_and_record(app.as_mut(), tileset, snapshot)
        }
    }
}

impl Launch<'_> {
    /// Plays a terminal program, and passes on how it ended.
    fn host(&self, args: &RunArgs) -> Result<()> {
        let mut host = Host::new(args)?;
        let recorded = self.recording(Kind::Ttyrec, |file| {
            host.process.recording = file;
            let tileset = host.tileset().into();
            Ok((self.play(&mut host, tileset), host.process.recorded.take()))
        });
        host.process.outcome().and(recorded)
    }

    /// Writes a part of a recording as an animation.
    fn write_gif(&self, command: &SceneCommand, path: &Path) -> Result<()> {
        let Common { png, text, record, keys, from, to, .. } = self.common;
        ensure!(
            png.is_none() && !text && record.is_none() && keys.is_none(),
            "--gif cannot be used with --png, --text, --record or --keys"
        );
        user_file::check(path, Kind::Gif).in_file(path)?;
        let is_recording = |file| {
            matches!(FileKind::of(file), None | Some(FileKind::Ttyrec | FileKind::Asciicast))
        };
        let source = match command {
            SceneCommand::View(args) if is_recording(&args.file) => args.source(),
            SceneCommand::Replay(args) => args.source()?,
            _ => {
                bail!("--gif needs `view` with a ttyrec or an asciicast, or `replay` with a replay")
            }
        };
        let (recording, tileset) = source.open()?;
        let scope = SettingsScope { name: self.game_name.clone(), tileset: tileset.clone() };
        let mut scoped = clips::Scoped { recording, scope: Some(scope) };
        let mut run = Headless::start(&mut scoped, Options { tileset, ..self.options() })?;
        let (is_watched, mut shown) = (io::stderr().is_terminal(), 0);
        let saved = clips::save_gif(&mut run, Span { from: *from, to: *to }, path, |percent| {
            if is_watched && std::mem::replace(&mut shown, percent) != percent {
                eprint!("\r{percent}%");
            }
        });
        if shown > 0 {
            eprint!("\r    \r");
        }
        saved.in_file(path)
    }

    /// Plays a scene that starts from `snapshot`, and writes its replay if that is asked for.
    fn play_and_record(
        &self,
        app: &mut dyn App,
        tileset: Tileset,
        snapshot: Option<Snapshot>,
    ) -> Result<()> {
        self.recording(Kind::Replay, |file| {
            let Some(file) = file else { return Ok((self.play(app, tileset), None)) };
            let mut recorder = Recorder::new(file, app, tileset.origin.name(), snapshot)?;
            Ok((self.play(&mut recorder, tileset), recorder.finish()))
        })
    }

    /// Gives a run the file to record to, if there is one, and keeps that file afterwards.
    fn recording(
        &self,
        kind: Kind,
        run: impl FnOnce(Option<File>) -> io::Result<Outcomes>,
    ) -> Result<()> {
        let Some(wanted) = &self.common.record else { return run(None)?.0 };
        let (recording, file) = Recording::create(wanted, kind).in_file(wanted)?;
        let path = recording.path.clone();
        if path != *wanted {
            report(&format!(
                "{} is kept, and this recording is {}",
                wanted.display(),
                path.display()
            ));
        }
        let (played, written) = run(Some(file)).in_file(&path)?;
        let kept = written.map_or(Ok(()), |written| written.and(recording.keep())).in_file(&path);
        if self.common.is_interactive() {
            lists::note_recording(&path);
        }
        played.and(kept)
    }

    fn play(&self, app: &mut dyn App, tileset: Tileset) -> Result<()> {
        let mut options = Options { tileset: tileset.clone(), ..self.options() };
        let mut stack = Stack::new(app, self.game_name.clone(), tileset);
        if self.common.opens_window() {
            // An empty folder shows players where tilesets go. They can play without it.
            let _ = folders::config().map(|folder| fs::create_dir_all(folder.join("tilesets")));
            return runegrid::run_window(&mut stack, options).map_err(|error| match error {
                WindowError::NoDisplay(_) => {
                    anyhow!("{error}, or use --tty to play in this terminal, or --png or --text")
                }
                WindowError::Render(error) => with_remedy(error),
                error => error.into(),
            });
        }
        if self.common.png.is_none() {
            // Without a picture to lay out, a terminal game keeps its own grid, so that scripted
            // clicks refer to its cells.
            options.overrides.push((Setting::Layout, "terminal".into()));
        }
        if self.common.tty {
            options.settings.retain(|&setting| setting != Setting::Layout);
            return Ok(runegrid::run_tty(&mut stack, options)?);
        }
        let mut run = Headless::start(&mut stack, options)?;
        if let Some(path) = &self.common.png {
            let appearance = run.context().appearance();
            [&appearance.tileset, &appearance.text_sheet].into_iter().for_each(inputs::add_tileset);
            let (screen, look) = run.frame();
            user_file::save_png(path, |path| draw_png(screen, look, path).map_err(with_remedy))
                .in_file(path)?;
        }
        if self.prints_screen {
            // A terminal game is printed whole, however a picture of it is laid out.
            run.change_appearance(|it| it.layout = GameLayout::Terminal);
            if self.common.window.is_some() && run.app().fit() == Fit::Scale {
                // The margins around a centred picture are not part of its text.
                run.resize(run.app().size(run.context().cells()));
            }
            let palette = run.view().palette;
            let grid = run.frame().0.flatten();
            let depth = color_depth(self.common.color);
            write_out(
                &depth.map_or_else(|| grid.to_text(), |depth| grid.to_ansi(depth, &palette)),
            )?;
        }
        Ok(())
    }

    /// The tiles that came with a local NetHack.
    fn installed_tiles(&self) -> Option<PathBuf> {
        let mut files = INSTALLED_TILES.into_iter().map(PathBuf::from);
        files.find(|file| self.game_name.starts_with("nethack") && file.is_file())
    }

    fn options(&self) -> Options {
        Options {
            icon: Some(include_bytes!("../../assets/icon.png")),
            window_size: self.common.window,
            settings: Setting::ALL.to_vec(),
            tileset_folders: folders::tilesets()
                .into_iter()
                .chain(self.installed_tiles())
                .collect(),
            config: self.common.config_file(),
            overrides: self.common.settings.0.clone(),
            commands: Some(COMMANDS),
            report,
            keys: self.common.keys.clone().unwrap_or_default(),
            remembers_settings: false,
            ..Options::new("runegrid")
        }
    }
}

fn draw_png(screen: &Screen, look: &Look, path: &Path) -> Result<(), RenderError> {
    let gpu = Gpu::open()?;
    DeviceMonitor::new(&gpu).guard(|| Offscreen::new(&gpu).save_png(screen, look, path))
}

fn with_remedy(error: RenderError) -> anyhow::Error {
    match error {
        RenderError::NoAdapter => anyhow!("{error}, or use --text, which needs none"),
        error => error.into(),
    }
}
