//! An X server of our own, with one program's window on it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use runegrid::Size;
use runegrid::image::RgbaImage;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, ImageFormat,
};
use x11rb::rust_connection::RustConnection;

use crate::fixtures::{isolated, output_of};

/// A process that ends with the test.
pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

pub struct Desktop {
    pub connection: RustConnection,
    display: String,
    server: Process,
}

pub struct Window<'a> {
    pub desktop: &'a Desktop,
    pub id: u32,
    pub program: Process,
}

/// Tries until there is an answer, and fails after half a minute.
#[track_caller]
pub fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(answer) = attempt() {
            return answer;
        }
        assert!(start.elapsed() < Duration::from_secs(30), "waited in vain for {what}");
        sleep(Duration::from_millis(30));
    }
}

impl Desktop {
    pub fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"];
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(arguments).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = Process(xvfb.spawn().unwrap());
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        Self { connection: x11rb::connect(Some(&display)).unwrap().0, display, server }
    }

    /// Ends the X server under its clients.
    pub fn end(&self) {
        self.run(&format!("kill -KILL {}", self.server.0.id()));
    }

    /// Runs a tool such as xdotool, from words with spaces between them.
    pub fn run(&self, line: &str) -> String {
        let mut words = line.split(' ');
        output_of(Command::new(words.next().unwrap()).args(words).env("DISPLAY", &self.display))
    }

    /// Starts a program, and gives its window the focus, as no window manager is there to.
    pub fn open(&self, command: &mut Command) -> Window<'_> {
        let program = Process(command.env("DISPLAY", &self.display).spawn().unwrap());
        let found = self.run("timeout 30 xdotool search --sync --onlyvisible --class ^[a-z]");
        let id = found.trim().parse().unwrap();
        self.run(&format!("xdotool windowfocus --sync {id}"));
        Window { desktop: self, id, program }
    }
}

/// One of the programs in `examples/`, which `scripts/test` builds.
pub fn example(name: &str, folder: &Path) -> Command {
    isolated(
        Path::new(env!("CARGO_BIN_EXE_runegrid")).with_file_name("examples").join(name),
        folder,
    )
}

impl Window<'_> {
    pub fn keys(&self, keys: &str) {
        self.desktop.run(&format!("xdotool key {keys}"));
    }

    /// Does what a window manager does at a click on the close button.
    pub fn request_close(&self) {
        let x = &self.desktop.connection;
        let atom =
            |name: &str| x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        let data = [atom("WM_DELETE_WINDOW"), 0, 0, 0, 0];
        let message = ClientMessageEvent::new(32, self.id, atom("WM_PROTOCOLS"), data);
        x.send_event(false, self.id, EventMask::NO_EVENT, message).unwrap().check().unwrap();
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        eventually("the exit", || self.program.0.try_wait().unwrap())
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desktop.run(&format!("xdotool windowsize --sync {} {width} {height}", self.id));
    }

    pub fn point_at(&self, x: i32, y: i32) {
        self.desktop.run(&format!("xdotool mousemove --window {} {x} {y}", self.id));
    }

    pub fn size(&self) -> Size {
        let geometry = self.desktop.connection.get_geometry(self.id).unwrap().reply().unwrap();
        Size::new(geometry.width.into(), geometry.height.into())
    }

    /// `None` while the window is changing its size.
    fn picture(&self) -> Option<RgbaImage> {
        let Size { width, height } = self.size();
        let connection = &self.desktop.connection;
        let request = connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.id,
            0,
            0,
            width as u16,
            height as u16,
            !0,
        );
        let bytes = request.unwrap().reply().ok()?.data;
        let pixels = bytes.as_chunks().0.iter().flat_map(|&[b, g, r, _]| [r, g, b, 255]);
        RgbaImage::from_raw(width, height, pixels.collect())
    }

    /// Waits for a picture that passes.
    #[track_caller]
    pub fn shows(&self, what: &str, passes: impl Fn(&RgbaImage) -> bool) -> RgbaImage {
        eventually(what, || self.picture().filter(&passes))
    }

    pub fn property(&self, name: &str) -> Vec<u8> {
        let x = &self.desktop.connection;
        let name = x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom;
        x.get_property(false, self.id, name, AtomEnum::ANY, 0, !0).unwrap().reply().unwrap().value
    }

    pub fn title(&self) -> String {
        self.desktop.run(&format!("xdotool getwindowname {}", self.id)).trim_end().to_owned()
    }

    #[track_caller]
    pub fn is_titled(&self, ending: &str) {
        eventually(ending, || self.title().ends_with(ending).then_some(()));
    }
}
