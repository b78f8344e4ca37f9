//! An Xvfb server, and one program's window on it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use runegrid::{Rect, Size};
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::damage::{ConnectionExt as _, ReportLevel};
use x11rb::protocol::xproto::{
    ConfigureWindowAux, ConnectionExt as _, ImageFormat, InputFocus, KEY_PRESS_EVENT,
    KEY_RELEASE_EVENT, MapState,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::{CURRENT_TIME, NONE};

const PATIENCE: Duration = Duration::from_secs(60);

/// A process that is killed when this is dropped.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    x: RustConnection,
    display: String,
    /// The programs' home folder, so that no settings of the user's apply.
    pub home: TempDir,
    _server: Process,
}

pub struct Window<'a> {
    x: &'a RustConnection,
    id: u32,
    pub program: Process,
}

/// Tries until there is an answer.
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> Result<T> {
    let start = Instant::now();
    loop {
        if let Some(answer) = attempt() {
            return Ok(answer);
        }
        ensure!(start.elapsed() < PATIENCE, "there was no {what} in time");
        sleep(Duration::from_millis(50));
    }
}

impl Desktop {
    pub fn start(size: Size) -> Result<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"]);
        xvfb.arg(format!("{size}x24")).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().context("Xvfb is needed")?);
        let display = format!(":{}", server.line()?);
        let x = x11rb::connect(Some(&display))?.0;
        x.damage_query_version(1, 1)?.reply()?;
        Ok(Self { x, display, home: tempfile::tempdir()?, _server: server })
    }

    /// Starts a program, and gives its window the focus, as no window manager is there to.
    pub fn open(&self, command: &mut Command) -> Result<Window<'_>> {
        eventually("empty desktop", || self.visible_window().is_none().then_some(()))?;
        command.env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, self.home.path())));
        command.env("WINIT_X11_SCALE_FACTOR", "1");
        let program = command.spawn().with_context(|| format!("{command:?} did not start"))?;
        let program = Process(program);
        let id = eventually("window", || self.visible_window())?;
        self.x.configure_window(id, &ConfigureWindowAux::new().x(0).y(0))?;
        self.x.set_input_focus(InputFocus::PARENT, id, CURRENT_TIME)?.check()?;
        Ok(Window { x: &self.x, id, program })
    }

    fn visible_window(&self) -> Option<u32> {
        let tree = self.x.query_tree(self.x.setup().roots[0].root).ok()?.reply().ok()?;
        tree.children.into_iter().find(|&id| {
            let attributes = self.x.get_window_attributes(id).ok().and_then(|it| it.reply().ok());
            attributes.is_some_and(|it| it.map_state == MapState::VIEWABLE)
        })
    }
}

impl Process {
    /// The first line that it prints.
    pub fn line(&mut self) -> Result<String> {
        let output = self.0.stdout.take().context("its output is not piped")?;
        Ok(BufReader::new(output).lines().next().context("it printed nothing")??)
    }
}

impl Window<'_> {
    pub fn size(&self) -> Result<Size> {
        let geometry = self.x.get_geometry(self.id)?.reply()?;
        Ok(Size::new(geometry.width.into(), geometry.height.into()))
    }

    pub fn resize(&self, Size { width, height }: Size) -> Result<()> {
        let size = ConfigureWindowAux::new().width(width).height(height);
        Ok(self.x.configure_window(self.id, &size)?.check()?)
    }

    /// The pixels of an area as `0xRRGGBB`, row after row.
    pub fn pixels(&self, area: Rect) -> Result<Vec<u32>> {
        let (x, y) = (area.x as i16, area.y as i16);
        let (width, height) = (area.width as u16, area.height as u16);
        let image = self.x.get_image(ImageFormat::Z_PIXMAP, self.id, x, y, width, height, !0)?;
        let bytes = image.reply()?.data;
        Ok(bytes
            .as_chunks()
            .0
            .iter()
            .map(|&[b, g, r, _]| u32::from_be_bytes([0, r, g, b]))
            .collect())
    }

    /// The time from pressing a key until a pixel in `watched` changes. It sleeps until the server
    /// reports drawing, so that it takes no processor from the program.
    pub fn time_key(&self, keycode: u8, watched: Rect) -> Result<Duration> {
        let (before, damage) = (self.pixels(watched)?, self.x.generate_id()?);
        self.x.damage_create(damage, self.id, ReportLevel::RAW_RECTANGLES)?.check()?;
        while self.x.poll_for_event()?.is_some() {}
        let start = Instant::now();
        self.x.xtest_fake_input(KEY_PRESS_EVENT, keycode, CURRENT_TIME, NONE, 0, 0, 0)?;
        self.x.flush()?;
        while {
            self.x.wait_for_event()?;
            self.pixels(watched)? == before
        } {}
        let time = start.elapsed();
        self.x.xtest_fake_input(KEY_RELEASE_EVENT, keycode, CURRENT_TIME, NONE, 0, 0, 0)?;
        self.x.damage_destroy(damage)?.check()?;
        Ok(time)
    }
}
