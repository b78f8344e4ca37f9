//! Sheets, screens and runs of the program, for tests to draw with.

use std::path::Path;
use std::process::{Command, Output};
use std::sync::LazyLock;

use proptest::test_runner::{Config, RngSeed};
use runegrid::image::{Rgba, RgbaImage, imageops};
use runegrid::*;

pub const MAGENTA: [u8; 4] = [255, 0, 255, 255];
pub const WHITE: [u8; 4] = [255; 4];
pub const BLACK: [u8; 4] = [0, 0, 0, 255];

pub static GPU: LazyLock<Gpu> = LazyLock::new(|| Gpu::open().unwrap());

/// A device with no storage textures. It runs the shaders that real GPUs do, which a software adapter
/// otherwise would not.
static SAMPLING_GPU: LazyLock<Gpu> = LazyLock::new(|| {
    let instance =
        wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle_from_env());
    let (_, adapter) = Gpu::open_for(&instance, None).unwrap();
    let required_limits =
        wgpu::Limits { max_storage_textures_per_shader_stage: 0, ..adapter.limits() };
    let request =
        adapter.request_device(&wgpu::DeviceDescriptor { required_limits, ..Default::default() });
    let (device, queue) = pollster::block_on(request).unwrap();
    Gpu { device, queue }
});

/// The same cases on every run.
pub fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn bytes(color: Color) -> [u8; 4] {
    [color.r, color.g, color.b, color.a]
}

/// A sheet's image, from the texel at each position of each tile.
pub fn sheet_image(tile: Size, texel: impl Fn(u32, u32, u32) -> [u8; 4]) -> RgbaImage {
    let Size { width, height } = tile;
    RgbaImage::from_fn(16 * width, 16 * height, |x, y| {
        Rgba(texel(y / height * 16 + x / width, x % width, y % height))
    })
}

pub fn look_of(tile: Size, texel: impl Fn(u32, u32, u32) -> [u8; 4]) -> Look {
    Look { map: Sheet::from_image(sheet_image(tile, texel)).unwrap(), ..Look::default() }
}

pub fn font_look() -> Look {
    Look { mode: Mode::Font, ..Look::default() }
}

/// A screen of one layer, with `columns` cells to a row.
pub fn screen_of(cells: &[Cell], columns: u32, cell: Size) -> Screen {
    let size = Size::new(columns, cells.len() as u32 / columns).times(cell);
    let mut screen = Screen::new(size, CellSizes { map: cell, text: cell });
    screen.map_layer(size.into()).grid.cells_mut().copy_from_slice(cells);
    screen
}

/// White on black, unless the text has colours.
pub fn screen_of_text(text: &str, cell: Size) -> Screen {
    let grid = Grid::from_ansi(&format!("\x1b[97m{text}"), &Palette::default()).unwrap();
    screen_of(grid.cells(), grid.size().width, cell)
}

/// Draws with both of the shaders' ways to read a texture, which must agree.
pub fn draw(screen: &Screen, look: &Look) -> RgbaImage {
    let [picture, sampled] =
        [&GPU, &SAMPLING_GPU].map(|gpu| Offscreen::new(gpu).picture(screen, look).unwrap());
    assert!(picture == sampled);
    picture
}

/// Brings a canvas up to date, and says whether that took any drawing.
pub fn update(canvas: &mut Canvas, screen: &Screen, look: &Look) -> bool {
    let encoder = canvas.update(screen, look);
    encoder.map(|encoder| GPU.queue.submit([encoder.finish()])).is_some()
}

pub fn cell_of(picture: &RgbaImage, (column, row): (u32, u32), cell: Size) -> RgbaImage {
    let Size { width, height } = cell;
    imageops::crop_imm(picture, column * width, row * height, width, height).to_image()
}

/// The smallest rectangle around the pixels that pass.
pub fn bounds_of(picture: &RgbaImage, passes: impl Fn([u8; 4]) -> bool) -> Rect {
    let pixels = picture.enumerate_pixels().filter(|(.., pixel)| passes(pixel.0));
    pixels.fold(Rect::default(), |all, (x, y, _)| all.union(Rect::new(x as i32, y as i32, 1, 1)))
}

pub fn ink_of(picture: &RgbaImage) -> Rect {
    bounds_of(picture, |pixel| pixel[..3].iter().any(|&channel| channel > 100))
}

/// A program in `folder`, which is also its home, with no display.
pub fn isolated(program: impl AsRef<Path>, folder: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.current_dir(folder).env("HOME", folder).env("XDG_RUNTIME_DIR", folder);
    command.env("XDG_CONFIG_HOME", folder.join("config")).env("XDG_DATA_HOME", folder.join("data"));
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env("COLORTERM", "truecolor");
    command
}

pub fn runegrid(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = isolated(env!("CARGO_BIN_EXE_runegrid"), folder);
    command.args(arguments);
    command
}

/// The standard output of a run that must succeed.
pub fn output_of(command: &mut Command) -> String {
    let Output { status, stdout, stderr } = command.output().unwrap();
    assert!(status.success(), "{command:?}: {}", String::from_utf8_lossy(&stderr));
    String::from_utf8(stdout).unwrap()
}

/// The message of a run that must fail, and not by a panic.
pub fn error_of(command: &mut Command) -> String {
    let Output { status, stderr, .. } = command.output().unwrap();
    let message = String::from_utf8(stderr).unwrap();
    assert!(matches!(status.code(), Some(1 | 2)), "{command:?}: {status}: {message}");
    message
}

/// The picture that the program draws with these arguments.
pub fn png_of(folder: &Path, arguments: &[&str]) -> RgbaImage {
    output_of(runegrid(folder, arguments).args(["--png", "out.png"]));
    image::open(folder.join("out.png")).unwrap().into_rgba8()
}
