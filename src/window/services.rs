//! What the stage asks of the desktop: full screen, another size, a screenshot, the clipboard.

use std::path::PathBuf;

use arboard::Clipboard;
use winit::dpi::PhysicalSize;
use winit::window::Fullscreen;

use super::presenter::Presenter;
use crate::app::Request;
use crate::grid::Size;
use crate::render::Offscreen;
use crate::stage::Stage;

#[derive(Default)]
pub(super) struct Services {
    /// Opened on first use, and then kept: under X11, copied text lasts only as long as its owner.
    clipboard: Option<Clipboard>,
}

impl Services {
    pub fn execute(&mut self, request: Request, stage: &mut Stage, presenter: &Presenter) {
        let window = presenter.window();
        match request {
            Request::FullScreen => {
                let is_full = window.fullscreen().is_some();
                window.set_fullscreen((!is_full).then_some(Fullscreen::Borderless(None)));
                stage.set_full_screen(!is_full);
                stage.notice(if is_full { "Window" } else { "Full screen: F11 to leave" });
            }
            Request::Resize(_) if window.fullscreen().is_some() || window.is_maximized() => {}
            // Where the answer comes at once, no event follows.
            Request::Resize(size) if window.request_inner_size(physical(size)).is_some() => {
                stage.resize(presenter.size());
            }
            Request::Resize(_) => {}
            Request::Copy(text) => {
                if let Err(error) = self.clipboard().and_then(|clipboard| clipboard.set_text(text))
                {
                    stage.report_error(format!("Nothing was copied: {error}"));
                }
            }
            Request::Paste => match self.clipboard().and_then(Clipboard::get_text) {
                Ok(text) => stage.paste(text),
                Err(_) => stage.notice("The clipboard has no text"),
            },
            Request::Screenshot => {
                let names = (1..).map(|number| PathBuf::from(format!("runegrid-{number:03}.png")));
                let path = names.into_iter().find(|path| !path.exists()).unwrap_or_default();
                let path = std::path::absolute(&path).unwrap_or(path);
                let (screen, look) = stage.frame();
                match Offscreen::new(presenter.gpu()).save_png(screen, look, &path) {
                    Ok(()) => stage.notice(format!("Saved {}", path.display())),
                    Err(error) => stage.report_error(format!("{}: {error}", path.display())),
                }
            }
        }
    }

    fn clipboard(&mut self) -> Result<&mut Clipboard, arboard::Error> {
        let clipboard = self.clipboard.take().map_or_else(Clipboard::new, Ok)?;
        Ok(self.clipboard.insert(clipboard))
    }
}

pub(super) fn physical(size: Size) -> PhysicalSize<u32> {
    PhysicalSize::new(size.width.max(1), size.height.max(1))
}
