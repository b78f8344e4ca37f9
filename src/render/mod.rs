//! Screens to pixels, with wgpu and glyphon.
//!
//! [`Renderer`] draws into a pass of yours. [`Canvas`] adds a texture that keeps its pixels, and
//! [`Offscreen`] makes pictures and PNG files with no window.

mod atlas;
mod atlases;
mod canvas;
mod damage;
mod drawn;
mod effect_pass;
mod error;
mod font;
mod frame;
mod gpu;
mod letter;
mod lookup;
mod monitor;
mod offscreen;
mod packed;
mod patch;
mod picture;
mod pipelines;
mod quads;
mod read_back;
mod renderer;
mod runs;
mod sprites;
mod surface_writer;
mod tile_pass;
mod upload;

pub use canvas::Canvas;
pub use error::RenderError;
pub use gpu::Gpu;
pub use monitor::DeviceMonitor;
pub use offscreen::Offscreen;
pub use renderer::{PassFormat, Renderer, Target};
pub use surface_writer::{PresentPath, SurfaceWriter};
