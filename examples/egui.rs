//! A map editor in egui, whose map runegrid draws in a paint callback.

use eframe::{egui, egui_wgpu};
use runegrid::{
    Cell, CellSizes, Color, Gpu, Grid, Look, Mode, Point, Renderer, Screen, Size, wgpu,
};

const BRUSHES: [(&str, char, Color); 5] = [
    ("Grass", '"', Color::hex(0x58A858)),
    ("Tree", '♣', Color::hex(0x3C9048)),
    ("Water", '≈', Color::hex(0x5FAFFF)),
    ("Wall", '▓', Color::hex(0xB0A898)),
    ("Wolf", 'ḑ', Color::hex(0xE0A060)),
];

struct Editor {
    map: Grid,
    brush: usize,
    cell: u32,
    look: Look,
}

impl Editor {
    fn new(creation: &eframe::CreationContext) -> Option<Self> {
        let state = creation.wgpu_render_state.as_ref()?;
        let gpu = Gpu { device: state.device.clone(), queue: state.queue.clone() };
        state.renderer.write().callback_resources.insert(Renderer::new(&gpu, state.target_format));
        let mut map = Grid::new(Size::new(80, 50));
        map.fill(map.bounds(), brush_cell(0));
        Some(Self { map, brush: 1, cell: 32, look: Look::default() })
    }
}

fn brush_cell(brush: usize) -> Cell {
    let (_, symbol, color) = BRUSHES[brush];
    Cell::new(symbol, color, Color::BLACK.mix(color, 0.15))
}

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        egui::Panel::left("tools").show(ui, |ui| {
            for (index, (name, ..)) in BRUSHES.into_iter().enumerate() {
                ui.radio_value(&mut self.brush, index, name);
            }
            ui.separator();
            ui.radio_value(&mut self.look.mode, Mode::Tiles, "Tiles");
            ui.radio_value(&mut self.look.mode, Mode::Font, "Font");
            ui.add(egui::Slider::new(&mut self.cell, 8..=64).text("pixels"));
        });
        egui::CentralPanel::default().show(ui, |ui| {
            let (area, response) =
                ui.allocate_exact_size(ui.available_size(), egui::Sense::click_and_drag());
            // egui counts in points, and runegrid in pixels.
            let scale = ui.pixels_per_point();
            let pixel = |at: egui::Vec2| Point::new((at.x * scale) as i32, (at.y * scale) as i32);
            let (size, cell) = (pixel(area.size()), Size::new(self.cell, self.cell));
            let size = Size::new(size.x.max(0) as u32, size.y.max(0) as u32);

            let mut screen = Screen::new(size, CellSizes { map: cell, text: cell });
            let layer = screen.scrolled_layer(size.into(), self.map.size(), Point::default());
            if let Some(pointer) = response.interact_pointer_pos() {
                self.map
                    .set(layer.lattice.cell_at(pixel(pointer - area.min)), brush_cell(self.brush));
            }
            layer.grid.blit((0, 0), &self.map);
            let callback =
                MapCallback { screen, look: self.look.clone(), corner: pixel(area.min.to_vec2()) };
            ui.painter().add(egui_wgpu::Callback::new_paint_callback(area, callback));
        });
    }
}

struct MapCallback {
    screen: Screen,
    look: Look,
    corner: Point,
}

impl egui_wgpu::CallbackTrait for MapCallback {
    fn prepare(
        &self,
        _: &wgpu::Device,
        _: &wgpu::Queue,
        target: &egui_wgpu::ScreenDescriptor,
        _: &mut wgpu::CommandEncoder,
        resources: &mut egui_wgpu::CallbackResources,
    ) -> Vec<wgpu::CommandBuffer> {
        if let Some(renderer) = resources.get_mut::<Renderer>() {
            let [width, height] = target.size_in_pixels;
            renderer.prepare_at(&self.screen, &self.look, self.corner, Size::new(width, height));
        }
        Vec::new()
    }

    fn paint(
        &self,
        _: egui::PaintCallbackInfo,
        pass: &mut wgpu::RenderPass<'static>,
        resources: &egui_wgpu::CallbackResources,
    ) {
        if let Some(renderer) = resources.get::<Renderer>() {
            renderer.draw(pass);
        }
    }
}

fn main() -> eframe::Result {
    eframe::run_native(
        "Map editor",
        eframe::NativeOptions::default(),
        Box::new(|creation| Ok(Box::new(Editor::new(creation).ok_or("egui is not using wgpu")?))),
    )
}
