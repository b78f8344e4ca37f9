//! What the desktop is told of a window: its name, its icon and its place.

use winit::window::{Icon, Window, WindowAttributes};

/// What the title starts with, and the name of the desktop entry that the window belongs to.
const NAME: &str = "runegrid";

/// A hidden window. If there is an `old` one, it takes that one's place.
pub(super) fn attributes(old: Option<&Window>) -> WindowAttributes {
    let mut attributes = Window::default_attributes().with_window_icon(icon()).with_visible(false);
    // The same call names the window under Wayland.
    #[cfg(all(unix, not(target_vendor = "apple")))]
    {
        use winit::platform::x11::WindowAttributesExtX11;
        attributes = attributes.with_name(NAME, NAME);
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

pub(super) fn title(of_app: &str) -> String {
    match of_app.replace(char::is_control, " ") {
        title if title.is_empty() => NAME.to_owned(),
        title => format!("{NAME}: {title}"),
    }
}

fn icon() -> Option<Icon> {
    let image = image::load_from_memory(include_bytes!("../../assets/icon.png")).ok()?.into_rgba8();
    let (width, height) = image.dimensions();
    Icon::from_rgba(image.into_raw(), width, height).ok()
}
