//! Endings from which the event loop never returns: a lost X server, and the end of a Windows
//! session.
//!
//! In both, the system calls a function on the event loop's thread and then ends the process. winit
//! reports neither, so this module installs those functions itself.

#![allow(unsafe_code, reason = "no safe interface exists for these two callbacks")]

use winit::window::Window;

scoped_tls_hkt::scoped_thread_local!(static ON_TERMINATION: for<'a> &'a (dyn Fn() + 'a));

/// Runs the event loop, and calls `on_termination` if the system ends the process meanwhile.
pub(super) fn guard<T>(on_termination: &dyn Fn(), event_loop: impl FnOnce() -> T) -> T {
    ON_TERMINATION.set(on_termination, event_loop)
}

#[cfg(not(target_vendor = "apple"))]
fn terminate() {
    if ON_TERMINATION.is_set() {
        ON_TERMINATION.with(|on_termination| on_termination());
    }
}

/// Asks the system to report the end of this window's session.
#[cfg(all(unix, not(target_vendor = "apple")))]
pub(super) fn watch(window: &Window) {
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
    use x11_dl::xlib::{Display, Xlib};

    /// Xlib exits with status 1 when this returns.
    extern "C" fn on_lost_display(_: *mut Display) -> std::ffi::c_int {
        terminate();
        0
    }

    let handle = window.window_handle().map(|handle| handle.as_raw());
    if let Ok(RawWindowHandle::Xlib(_)) = handle
        && let Ok(xlib) = Xlib::open()
    {
        // SAFETY: The handler has the signature that Xlib expects, and makes no Xlib call.
        unsafe { (xlib.XSetIOErrorHandler)(Some(on_lost_display)) };
    }
}

/// Asks the system to report the end of this window's session.
#[cfg(windows)]
pub(super) fn watch(window: &Window) {
    use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
    use windows_sys::Win32::UI::Shell::{DefSubclassProc, SetWindowSubclass};
    use windows_sys::Win32::UI::WindowsAndMessaging::WM_ENDSESSION;
    use winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};

    unsafe extern "system" fn on_message(
        window: HWND,
        message: u32,
        is_ending: WPARAM,
        reason: LPARAM,
        _id: usize,
        _data: usize,
    ) -> LRESULT {
        if message == WM_ENDSESSION && is_ending != 0 {
            terminate();
        }
        // SAFETY: These are the arguments that Windows passed to this subclass procedure.
        unsafe { DefSubclassProc(window, message, is_ending, reason) }
    }

    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|it| it.as_raw()) {
        // SAFETY: The window is alive and belongs to this thread, and the procedure uses no data.
        unsafe { SetWindowSubclass(handle.hwnd.get() as HWND, Some(on_message), 0, 0) };
    }
}

/// On macOS, winit itself reports the end of the session, as `exiting`.
#[cfg(target_vendor = "apple")]
pub(super) fn watch(_window: &Window) {}
