//! Drawing a part of a recording, frame by frame, into a GIF.

use std::io::BufWriter;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use runegrid::app::SettingsScope;
use runegrid::render::DeviceMonitor;
use runegrid::{App, Canvas, Event, Gpu, Headless, Screen, Size, View, Zoom};

use super::Recorded;
use super::encoder::Encoder;

/// Frames that follow each other more closely are merged, which leaves 25 a second.
const SHORTEST_FRAME: Duration = Duration::from_millis(40);
/// The last frame stays for this long before the animation starts again.
const LAST_FRAME: Duration = Duration::from_secs(1);
/// Unless a zoom is chosen, it is halved until the picture is no wider than this.
const USUAL_WIDTH: u32 = 1920;
const MAX_SIZE: Size = Size::new(4096, 4096);

/// A part of a recording, by the viewer's clock. An end that is not given is the recording's own.
#[derive(Clone, Copy, Default)]
pub struct Span {
    pub from: Option<Duration>,
    pub to: Option<Duration>,
}

/// A recording with the settings of the scene that shows it.
pub struct Scoped {
    pub recording: Box<dyn Recorded>,
    pub scope: Option<SettingsScope>,
}

impl App for Scoped {
    fn paint(&mut self, screen: &mut Screen, view: &View) {
        self.recording.paint(screen, view);
    }

    fn settings_scope(&self) -> Option<&SettingsScope> {
        self.scope.as_ref()
    }

    fn inner(&self) -> Option<&dyn App> {
        Some(&*self.recording)
    }

    fn inner_mut(&mut self) -> Option<&mut dyn App> {
        Some(&mut *self.recording)
    }
}

/// Gives the screen a size that it keeps, whatever layouts the recording goes through.
fn settle_size(run: &mut Headless<Scoped>) -> Size {
    let size = run.frame().0.size();
    let is_in_window = run.app().size(run.context().cells()) != size;
    if is_in_window {
        return size;
    }
    let reduction = size.width.div_ceil(USUAL_WIDTH).next_power_of_two();
    let zoom = run.context().appearance().zoom.or(Zoom::new(1.0 / f64::from(reduction)));
    run.change_appearance(|appearance| appearance.zoom = zoom);
    let size = run.frame().0.size();
    run.resize(size);
    size
}

/// Writes a GIF of the run's screen. `progress` is told the percentage done.
pub fn save_gif(
    run: &mut Headless<Scoped>,
    span: Span,
    path: &Path,
    mut progress: impl FnMut(u32),
) -> Result<()> {
    let length = run.app_mut().recording.transport().length();
    let (from, to) = (span.from.unwrap_or_default(), span.to.unwrap_or(length).min(length));
    ensure!(
        from <= length,
        "the clip would start after the end: the recording is only {:.1} s long",
        length.as_secs_f64()
    );
    ensure!(from <= to, "the clip would end before it starts");
    let size = settle_size(run);
    ensure!(
        size.fits_in(MAX_SIZE),
        "the picture is {size} pixels, and a GIF's limit is {MAX_SIZE}: use --zoom or --window"
    );

    let gpu = Gpu::open()?;
    let (monitor, mut canvas) = (DeviceMonitor::new(&gpu), Canvas::for_pictures(&gpu));
    runegrid::replace_file(path, |file| {
        let (mut encoder, mut time) = (Encoder::new(BufWriter::new(file), size)?, from);
        loop {
            run.app_mut().recording.transport().seek(time);
            run.send(&Event::Wake);
            let (screen, look) = run.frame();
            let picture = monitor.guard(|| {
                let Some(drawing) = canvas.update(screen, look) else { return Ok(None) };
                gpu.queue.submit([drawing.finish()]);
                canvas.read().map(Some)
            })?;
            picture.iter().try_for_each(|picture| encoder.add(picture, time))?;
            progress((100.0 * (time - from).div_duration_f64(to - from)) as u32);
            match run.app_mut().recording.transport().next_time().filter(|_| time < to) {
                Some(next) if next <= to => time = next.max(time + SHORTEST_FRAME).min(to),
                _ => return encoder.finish(to.max(time + LAST_FRAME)),
            }
        }
    })
}
