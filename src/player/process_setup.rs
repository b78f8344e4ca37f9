//! What the program arranges for its own process, before anything else runs.

/// Without `XDG_RUNTIME_DIR`, Mesa's layer for choosing a device prints errors about Wayland on
/// standard error. wgpu chooses the device anyway, so the layer is turned off. Call this before any
/// thread has started.
pub fn silence_device_selection() {
    if cfg!(target_os = "linux") && std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        // SAFETY: No other thread exists yet, so nothing reads the environment meanwhile.
        #[expect(unsafe_code, reason = "the layer can be turned off only through the environment")]
        unsafe {
            std::env::set_var("NODEVICE_SELECT", "1");
        }
    }
}

/// Makes a write past `ulimit -f` return an error, as on a full disk, instead of killing the
/// program.
pub fn survive_file_size_limit() {
    #[cfg(unix)]
    let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
}
