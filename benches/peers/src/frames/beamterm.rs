//! beamterm-core at its best: an EGL device with no surface, and a static atlas of 8x16 cells.
//!
//! OpenGL and EGL have no safe interface. Every call here is on the one thread whose context is
//! current, with objects of that context.

use std::ffi::c_void;

use anyhow::{Context, Result};
use beamterm_core::glow::{self, HasContext};
use beamterm_core::{
    CellData, FontStyle, GlState, GlslVersion, GlyphEffect, StaticFontAtlas, TerminalGrid,
};
use beamterm_data::{CellSize, FontAtlasData, Glyph, LineDecoration};
use khronos_egl as egl;

use super::Contender;
use crate::workload::{CELL, Letter, Workload, is_ink};

type Egl = egl::DynamicInstance<egl::EGL1_5>;
type QueryDevices = unsafe extern "system" fn(i32, *mut *mut c_void, *mut i32) -> u32;
const PLATFORM_DEVICE: egl::Enum = 0x313F;

pub struct Gl {
    context: glow::Context,
    /// Keeps the library loaded.
    _egl: Egl,
}

impl Gl {
    /// Opens the device that wgpu calls `adapter`, so that both renderers run on the same one.
    pub fn open(adapter: &str) -> Result<Self> {
        let egl = unsafe { Egl::load_required() }.context("libEGL is needed: install libegl1")?;
        let query = egl.get_proc_address("eglQueryDevicesEXT").context("EGL lists no devices")?;
        let query: QueryDevices = unsafe { std::mem::transmute(query) };
        let (mut devices, mut count) = ([std::ptr::null_mut(); 16], 0);
        unsafe { query(devices.len() as i32, devices.as_mut_ptr(), &mut count) };
        let maker = adapter.split(' ').next().unwrap_or(adapter);
        let mut contexts =
            devices[..count as usize].iter().flat_map(|&device| context_on(&egl, device));
        let context = contexts.find(|context| renderer_of(context).contains(maker));
        Ok(Self {
            context: context.with_context(|| format!("EGL has no {maker} device"))?,
            _egl: egl,
        })
    }

    pub fn renderer(&self) -> String {
        renderer_of(&self.context)
    }
}

fn renderer_of(context: &glow::Context) -> String {
    unsafe { context.get_parameter_string(glow::RENDERER) }
}

fn context_on(egl: &Egl, device: *mut c_void) -> Result<glow::Context> {
    let display =
        unsafe { egl.get_platform_display(PLATFORM_DEVICE, device, &[egl::ATTRIB_NONE]) }?;
    egl.initialize(display)?;
    egl.bind_api(egl::OPENGL_API)?;
    let wanted =
        [egl::SURFACE_TYPE, egl::PBUFFER_BIT, egl::RENDERABLE_TYPE, egl::OPENGL_BIT, egl::NONE];
    let config = egl.choose_first_config(display, &wanted)?.context("no OpenGL configuration")?;
    let version = [egl::CONTEXT_MAJOR_VERSION, 3, egl::CONTEXT_MINOR_VERSION, 3, egl::NONE];
    egl.make_current(
        display,
        None,
        None,
        Some(egl.create_context(display, config, None, &version)?),
    )?;
    let address =
        |name: &str| egl.get_proc_address(name).map_or(std::ptr::null(), |found| found as _);
    Ok(unsafe { glow::Context::from_loader_function(address) })
}

pub struct Beamterm<'a> {
    gl: &'a glow::Context,
    workload: Workload,
    /// Its cells are made before the timing starts, and it is told which of them change.
    frames: Workload<CellData<'static>>,
    grid: TerminalGrid,
    state: GlState,
    framebuffer: glow::Framebuffer,
}

impl<'a> Beamterm<'a> {
    pub fn new(gl: &'a Gl, workload: Workload) -> Result<Self> {
        let (gl, size) = (&gl.context, workload.grid.times(CELL));
        let (width, height) = (size.width as i32, size.height as i32);
        let framebuffer = unsafe {
            let framebuffer = gl.create_framebuffer().map_err(anyhow::Error::msg)?;
            let pixels = gl.create_renderbuffer().map_err(anyhow::Error::msg)?;
            gl.bind_renderbuffer(glow::RENDERBUFFER, Some(pixels));
            gl.renderbuffer_storage(glow::RENDERBUFFER, glow::RGBA8, width, height);
            gl.bind_framebuffer(glow::FRAMEBUFFER, Some(framebuffer));
            gl.framebuffer_renderbuffer(
                glow::FRAMEBUFFER,
                glow::COLOR_ATTACHMENT0,
                glow::RENDERBUFFER,
                Some(pixels),
            );
            gl.viewport(0, 0, width, height);
            framebuffer
        };
        let atlas = StaticFontAtlas::load(gl, atlas())?.into();
        let mut grid = TerminalGrid::new(gl, atlas, (width, height), 1.0, &GlslVersion::Gl330)?;
        let frames = workload.map(cell_data);
        grid.update_cells(frames.shown().iter().copied())?;
        Ok(Self { gl, workload, frames, grid, state: GlState::new(gl), framebuffer })
    }
}

impl Contender for Beamterm<'_> {
    fn submit(&mut self, frame: usize) -> Result<()> {
        match self.frames.scattered(frame) {
            Some(changes) => self.grid.update_cells_by_index(changes.iter().copied())?,
            None => self.grid.update_cells(self.frames.play(frame).iter().copied())?,
        }
        unsafe { self.gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer)) };
        self.grid.flush_cells(self.gl)?;
        Ok(self.grid.render(self.gl, &mut self.state)?)
    }

    fn finish(&mut self) -> Result<()> {
        unsafe { self.gl.finish() };
        Ok(())
    }

    fn check(&mut self, frames: usize) -> Result<()> {
        let size = self.workload.grid.times(CELL);
        let mut bytes = vec![0; size.area() * 4];
        unsafe {
            let (width, height) = (size.width as i32, size.height as i32);
            let into = glow::PixelPackData::Slice(Some(&mut bytes));
            self.gl.bind_framebuffer(glow::FRAMEBUFFER, Some(self.framebuffer));
            self.gl.read_pixels(0, 0, width, height, glow::RGBA, glow::UNSIGNED_BYTE, into);
        }
        // OpenGL's rows run from the bottom up.
        let pixels = bytes.as_chunks().0;
        self.workload
            .check(frames, |x, y| pixels[((size.height - 1 - y) * size.width + x) as usize])
    }
}

fn symbol(character: char) -> &'static str {
    static ASCII: std::sync::LazyLock<String> = std::sync::LazyLock::new(|| ('\0'..='~').collect());
    &ASCII[character as usize..][..1]
}

fn cell_data(Letter { character, fg, bg }: Letter) -> CellData<'static> {
    CellData::new(symbol(character), FontStyle::Normal, GlyphEffect::None, fg, bg)
}

/// Slices of 32 tiles, one above the other, each with a pixel of padding around it.
fn atlas() -> FontAtlasData {
    let (width, height) = (CELL.width + 2, CELL.height + 2);
    let texels = (0..128 * height).flat_map(|y| {
        (0..width).flat_map(move |x| {
            let is_ink = is_ink(y / height, x.wrapping_sub(1), (y % height).wrapping_sub(1));
            [255, 255, 255, if is_ink { 255 } else { 0 }]
        })
    });
    let glyphs =
        (' '..='~').map(|character| Glyph::new(symbol(character), FontStyle::Normal, (0, 0)));
    let (width, height, line) = (width as i32, height as i32, LineDecoration::new(0.9, 0.05));
    let (slices, cell) = ((width, 32 * height, 4), CellSize::new(width, height));
    FontAtlasData::new(
        "patterns".into(),
        16.0,
        127,
        slices,
        cell,
        line,
        line,
        glyphs.collect(),
        texels.collect(),
    )
}
