//! The window's surface, and presenting frames on it.

use std::sync::Arc;

use wgpu::{CurrentSurfaceTexture, SurfaceConfiguration, TextureFormat, TextureUsages};
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

use crate::grid::{Screen, Size};
use crate::render::{DeviceMonitor, Gpu, PresentPath, RenderError, SurfaceWriter};
use crate::tileset::Look;

pub(super) struct Presenter {
    writer: SurfaceWriter,
    config: SurfaceConfiguration,
    /// Whether the surface was set up with `config`, and still suits the window.
    is_configured: bool,
    /// The window's size when it was last [measured](Self::measure).
    size: Size,
    /// Whether the next redraw is one that we asked for, rather than the system.
    asked: bool,
    is_transparent: bool,
    monitor: Arc<DeviceMonitor>,
    surface: wgpu::Surface<'static>,
    gpu: Gpu,
    window: Arc<Window>,
}

impl Presenter {
    pub async fn new(
        window: Arc<Window>,
        display: OwnedDisplayHandle,
        is_transparent: bool,
    ) -> Result<Self, RenderError> {
        let descriptor =
            wgpu::InstanceDescriptor::new_with_display_handle_from_env(Box::new(display));
        let instance = wgpu::util::new_instance_with_webgpu_detection(descriptor).await;
        let surface =
            instance.create_surface(window.clone()).map_err(|_| RenderError::NoAdapter)?;
        let (gpu, adapter) = Gpu::request(&instance, Some(&surface)).await?;

        let monitor = Arc::new(DeviceMonitor::new(&gpu));

        let offered = surface.get_capabilities(&adapter);
        let mut config =
            surface.get_default_config(&adapter, 1, 1).ok_or(RenderError::NoAdapter)?;
        // The pixel rule works on stored values, so a plain format spares the shader a conversion.
        let plain = [TextureFormat::Bgra8Unorm, TextureFormat::Rgba8Unorm];
        let mut formats = offered.formats.iter().copied();
        config.format = formats.find(|format| plain.contains(format)).unwrap_or(config.format);
        config.usage |= offered.usages & TextureUsages::COPY_DST;
        config.present_mode = wgpu::PresentMode::AutoVsync;
        config.desired_maximum_frame_latency = 1;
        use wgpu::CompositeAlphaMode::{Inherit, PostMultiplied, PreMultiplied};
        let mut blending =
            [PreMultiplied, Inherit, PostMultiplied].into_iter().filter(|_| is_transparent);
        config.alpha_mode =
            blending.find(|mode| offered.alpha_modes.contains(mode)).unwrap_or_default();
        Ok(Self {
            writer: SurfaceWriter::new(&gpu, config.format, PresentPath::best_for(&gpu)),
            config,
            is_configured: false,
            size: Size::default(),
            asked: false,
            is_transparent,
            monitor,
            surface,
            gpu,
            window,
        })
    }

    /// Starts again on the same window, with a new device.
    pub async fn renewed(self, display: OwnedDisplayHandle) -> Result<Self, RenderError> {
        let (window, is_transparent) = (self.window.clone(), self.is_transparent);
        // A window takes one surface at a time.
        drop(self);
        Self::new(window, display, is_transparent).await.inspect(|it| it.window.request_redraw())
    }

    pub fn window(&self) -> &Window {
        &self.window
    }

    /// Mesa 22's software Vulkan driver shows nothing at all in a transparent X11 window, and a page
    /// keeps its one canvas.
    pub fn could_become_transparent(&self) -> bool {
        !self.is_transparent && !self.gpu.is_software_vulkan() && !cfg!(target_family = "wasm")
    }

    /// Does other work with the device.
    #[cfg(not(target_family = "wasm"))]
    pub fn with_gpu(
        &self,
        work: impl FnOnce(&Gpu) -> Result<(), RenderError>,
    ) -> Result<(), RenderError> {
        self.monitor.guard(|| work(&self.gpu))
    }

    /// Presents a frame even if it has not changed.
    #[cfg(target_family = "wasm")]
    pub fn present_again(&mut self, screen: &Screen, look: &Look) -> Result<(), RenderError> {
        self.asked = false;
        self.present(screen, look)
    }

    /// The window's size, or as much of it as the device can fill. Call this after each resize.
    /// Frames rely on the result, since under X11 asking takes a round trip to the server.
    pub fn measure(&mut self) -> Size {
        let size = self.window.inner_size();
        self.size = Size::new(size.width, size.height).min(self.gpu.largest_texture());
        self.size
    }

    /// Has winit call for a frame when the display is ready for one.
    pub fn request_frame(&mut self) {
        if !self.asked {
            self.asked = true;
            self.window.request_redraw();
        }
    }

    /// After an error, this presenter is of no more use.
    pub fn present(&mut self, screen: &Screen, look: &Look) -> Result<(), RenderError> {
        self.monitor.clone().guard(|| self.show(screen, look))
    }

    fn show(&mut self, screen: &Screen, look: &Look) -> Result<(), RenderError> {
        let asked = std::mem::take(&mut self.asked);
        let size = if asked && self.is_configured { self.size } else { self.measure() };
        if size.area() == 0 {
            return Ok(());
        }
        self.is_configured &= size == Size::new(self.config.width, self.config.height);
        if !self.writer.prepare(screen, look, size) && asked && self.is_configured {
            return Ok(());
        }
        let frame = self.next_frame(size);
        self.writer.submit(frame.as_ref().ok().and_then(Option::as_ref).map(|it| &it.texture));
        if let Some(frame) = frame? {
            if let Err(RenderError::Device(_)) = self.monitor.check() {
                // wgpu takes a lost device's frame back only while unwinding, and panics at dropping
                // a surface whose frame is still out. This is silent, and the monitor's guard stops it.
                std::panic::resume_unwind(Box::new(()));
            }
            self.window.pre_present_notify();
            self.gpu.queue.present(frame);
        }
        Ok(())
    }

    fn next_frame(&mut self, size: Size) -> Result<Option<wgpu::SurfaceTexture>, RenderError> {
        if !self.is_configured {
            (self.config.width, self.config.height) = (size.width, size.height);
            self.monitor.check()?;
            self.surface.configure(&self.gpu.device, &self.config);
            // wgpu reports a lost surface as an invalid call, and would panic if asked for its frame.
            self.monitor
                .check()
                .map_err(|_| RenderError::device("the window's surface was lost"))?;
        }
        let outcome = self.surface.get_current_texture();
        self.is_configured = matches!(outcome, CurrentSurfaceTexture::Success(_));
        match outcome {
            CurrentSurfaceTexture::Success(frame) | CurrentSurfaceTexture::Suboptimal(frame) => {
                return Ok(Some(frame));
            }
            // The system asks for a redraw when the window shows again.
            CurrentSurfaceTexture::Occluded => return Ok(None),
            CurrentSurfaceTexture::Timeout | CurrentSurfaceTexture::Outdated => {}
            CurrentSurfaceTexture::Lost | CurrentSurfaceTexture::Validation => {
                return Err(RenderError::device("the window's surface was lost"));
            }
        }
        self.window.request_redraw();
        Ok(None)
    }
}
