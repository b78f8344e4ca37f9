//! Turning a lost device or a lack of memory into errors, where wgpu would panic.

use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};
use std::sync::{Arc, OnceLock};

use super::{Gpu, RenderError};

/// Watches a device for failures. It takes over the device's error callbacks, so use it only on a
/// device of your own.
pub struct DeviceMonitor {
    failure: Arc<OnceLock<String>>,
    invalid_call: Arc<OnceLock<String>>,
}

impl DeviceMonitor {
    /// Starts to watch a device.
    pub fn new(gpu: &Gpu) -> Self {
        let monitor = Self { failure: Arc::default(), invalid_call: Arc::default() };
        let failure = monitor.failure.clone();
        gpu.device.set_device_lost_callback(move |_, cause| _ = failure.set(cause));
        let (failure, invalid_call) = (monitor.failure.clone(), monitor.invalid_call.clone());
        gpu.device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            log::error!("{error}");
            let is_invalid = matches!(error, wgpu::Error::Validation { .. });
            let _ = if is_invalid { &invalid_call } else { &failure }.set(error.to_string());
        }));
        monitor
    }

    /// The first thing that has gone wrong. Once a device has failed, every call is invalid, so an
    /// invalid call counts only on a working device.
    pub fn check(&self) -> Result<(), RenderError> {
        match (self.failure.get(), self.invalid_call.get()) {
            (Some(cause), _) => Err(RenderError::device(cause)),
            (None, Some(cause)) => Err(RenderError::InvalidCall(cause.clone())),
            (None, None) => Ok(()),
        }
    }

    /// Does some work with the device, and returns its failure as an error. A few calls of wgpu and
    /// glyphon panic on a lost device. Any other panic is passed on.
    pub fn guard<T>(
        &self,
        work: impl FnOnce() -> Result<T, RenderError>,
    ) -> Result<T, RenderError> {
        self.check()?;
        match (catch_unwind(AssertUnwindSafe(work)), self.failure.get()) {
            (_, Some(cause)) => Err(RenderError::device(cause)),
            (Ok(result), None) => result.and_then(|value| self.check().map(|()| value)),
            (Err(panic), None) => resume_unwind(panic),
        }
    }
}
