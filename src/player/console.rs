//! The console that Windows opens for a program that no shell has started.
//!
//! runegrid is built as a console program, because Windows shells do not wait for a GUI program or
//! get its exit status. It therefore closes a console that no other process uses, and then shows
//! errors in a message box.

#[cfg(windows)]
pub use self::windows::{close_if_unshared, show_if_missing};

#[cfg(not(windows))]
pub fn close_if_unshared() {}

#[cfg(not(windows))]
pub fn show_if_missing(_error: &str) {}

#[cfg(windows)]
#[expect(unsafe_code, reason = "the standard library has none of these calls")]
mod windows {
    use std::io::{self, IsTerminal};
    use std::os::windows::io::AsRawHandle;

    use windows_sys::Win32::System::Console::{
        FreeConsole, GetConsoleProcessList, STD_ERROR_HANDLE, STD_INPUT_HANDLE, STD_OUTPUT_HANDLE,
        SetStdHandle,
    };
    use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};
    use windows_sys::w;

    /// Closes the console, unless a shell shares it or a stream has been redirected.
    pub fn close_if_unshared() {
        let mut processes = [0; 2];
        // SAFETY: The length is that of the buffer.
        let count = unsafe { GetConsoleProcessList(processes.as_mut_ptr(), 2) };
        let is_redirected = !(io::stdin().is_terminal()
            && io::stdout().is_terminal()
            && io::stderr().is_terminal());
        if count != 1 || is_redirected {
            return;
        }
        // SAFETY: Neither call takes a pointer. The standard library asks for these handles at each
        // use, and takes a null one for a closed stream.
        unsafe {
            FreeConsole();
            for stream in [STD_INPUT_HANDLE, STD_OUTPUT_HANDLE, STD_ERROR_HANDLE] {
                SetStdHandle(stream, 0);
            }
        }
    }

    /// Shows an error in a message box, if there is no standard error to read it on.
    pub fn show_if_missing(error: &str) {
        if io::stderr().as_raw_handle().is_null() {
            let text: Vec<u16> = error.encode_utf16().chain([0]).collect();
            // SAFETY: Both strings end with a zero, and outlive the call.
            unsafe { MessageBoxW(0, text.as_ptr(), w!("runegrid"), MB_ICONERROR) };
        }
    }
}
