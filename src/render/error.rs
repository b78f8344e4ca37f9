//! What can go wrong in drawing.

use crate::grid::Size;

/// Why nothing could be drawn.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RenderError {
    /// The system offers no graphics adapter.
    #[error(
        "no graphics adapter was found: install a Vulkan driver (on Debian or Ubuntu: \
         sudo apt install mesa-vulkan-drivers)"
    )]
    NoAdapter,
    /// The adapter would not start, or stopped answering.
    #[error("the graphics device failed ({0}): try updating its driver")]
    Device(String),
    /// wgpu refused a call on a working device, which is a bug in the program.
    #[error("drawing failed because of a bug in this program: {0}")]
    InvalidCall(String),
    /// The picture has no pixels, or more than the limit.
    #[error(
        "a picture of {0} pixels is outside the limits (1 to 2^31 pixels, 262,144 across): change the zoom"
    )]
    PictureSize(Size),
    /// The picture could not be saved.
    #[error("cannot be written: {0}")]
    Write(std::io::Error),
}

impl RenderError {
    /// A failure of the device, with its cause on one line.
    pub fn device(cause: impl ToString) -> Self {
        Self::Device(cause.to_string().split_whitespace().collect::<Vec<_>>().join(" "))
    }
}

// Not `#[from]`: as the error's source too, the cause would be printed twice.
impl From<std::io::Error> for RenderError {
    fn from(cause: std::io::Error) -> Self {
        Self::Write(cause)
    }
}
