//! What the desktop is told of a window: its name, its icon and its place.

use std::path::PathBuf;
use std::time::Duration;

use winit::dpi::PhysicalSize;
use winit::monitor::MonitorHandle;
use winit::window::{Icon, Window, WindowAttributes};

use crate::app::Monitor;
use crate::grid::Size;

/// What a window needs to know besides its runner.
#[derive(Clone, Debug)]
pub struct WindowOptions {
    /// The window's class, which names its desktop entry and its screenshots.
    pub id: String,
    /// Its icon, as the bytes of a PNG or BMP file.
    pub icon: Option<&'static [u8]>,
    /// Its size in pixels, in place of the one that the app would like.
    pub size: Option<Size>,
    /// With the `hot-reload` feature, the app hears of the sheets that are saved in these folders.
    pub watched_folders: Vec<PathBuf>,
    /// Is told of each error that the run goes on after.
    pub report: fn(&str),
}

impl WindowOptions {
    /// The options of a window with this class and nothing else.
    pub fn new(id: &str) -> Self {
        Self {
            id: id.to_owned(),
            icon: None,
            size: None,
            watched_folders: Vec::new(),
            report: |_| {},
        }
    }
}

/// A hidden window. If there is an `old` one, it takes that one's place.
pub(super) fn attributes(options: &WindowOptions, old: Option<&Window>) -> WindowAttributes {
    let mut attributes = Window::default_attributes()
        .with_window_icon(options.icon.and_then(icon))
        .with_visible(false);
    // The same call names the window under Wayland.
    #[cfg(all(unix, not(target_vendor = "apple")))]
    {
        use winit::platform::x11::WindowAttributesExtX11;
        attributes = attributes.with_name(&options.id, &options.id);
    }
    #[cfg(windows)]
    {
        use winit::platform::windows::WindowAttributesExtWindows;
        let icon = attributes.window_icon.clone();
        attributes = attributes.with_taskbar_icon(icon);
    }
    let Some(old) = old else { return attributes };
    attributes.position = old.outer_position().ok().map(Into::into);
    attributes
        .with_inner_size(old.inner_size())
        .with_maximized(old.is_maximized())
        .with_fullscreen(old.fullscreen())
}

fn icon(bytes: &[u8]) -> Option<Icon> {
    let image = image::load_from_memory(bytes)
        .inspect_err(|error| log::warn!("the icon is not used: {error}"));
    let image = image.ok()?.into_rgba8();
    let (width, height) = image.dimensions();
    Icon::from_rgba(image.into_raw(), width, height).ok()
}

/// What is known of a monitor, with the usual values for the rest.
pub(super) fn monitor(handle: Option<MonitorHandle>, window: Option<&Window>) -> Monitor {
    let size = handle.as_ref().map(MonitorHandle::size).filter(|size| size.height > 1);
    let millihertz = handle.as_ref().and_then(MonitorHandle::refresh_rate_millihertz);
    let scale_factor = window.map(Window::scale_factor).or(handle.map(|it| it.scale_factor()));
    Monitor {
        size: size.map_or(Size::new(1920, 1080), |size| Size::new(size.width, size.height)),
        scale_factor: scale_factor.unwrap_or(1.0),
        refresh_interval: Duration::from_secs(1000)
            / millihertz.filter(|&it| it >= 20_000).unwrap_or(60_000),
    }
}

pub(super) fn physical(size: Size) -> PhysicalSize<u32> {
    PhysicalSize::new(size.width.max(1), size.height.max(1))
}
