//! Sprites as instances.

use bytemuck::NoUninit;

use super::atlases::AtlasWriter;
use crate::grid::{Layer, Rect};

/// One instance: as much of a sprite as lies in one area. `Sprite` in `shaders/sprites.wgsl`.
#[derive(Clone, Copy, PartialEq, NoUninit)]
#[repr(C)]
pub(super) struct SpritePart {
    area: [u16; 4],
    cell_and_target: [u16; 4],
    turn: [f32; 4],
    middle: [f32; 2],
    cell: [u32; 2],
    alpha: [u8; 4],
}

impl SpritePart {
    pub const ATTRIBUTES: [wgpu::VertexAttribute; 6] = wgpu::vertex_attr_array![
        0 => Uint16x4, 1 => Uint16x4, 2 => Float32x4, 3 => Float32x2, 4 => Uint32x2, 5 => Unorm8x4
    ];
}

/// Adds the parts of a layer's sprites that lie inside `areas`, for a target that shows `view`.
pub(super) fn add_parts(
    parts: &mut Vec<SpritePart>,
    layer: &Layer,
    areas: &[Rect],
    view: Rect,
    slots: &mut AtlasWriter,
) {
    let (lattice, clip) = (layer.lattice, layer.visible_area());
    let cell_and_target = [lattice.cell().width, lattice.cell().height, view.width, view.height];
    for sprite in &layer.sprites {
        let whole = sprite.area(lattice).intersection(clip);
        for part in
            areas.iter().map(|area| area.intersection(whole)).filter(|part| !part.is_empty())
        {
            let ([x, y], [wide, tall]) = (sprite.middle(lattice), sprite.scale);
            let (sin, cos) = if sprite.is_plain() { (0.0, 1.0) } else { sprite.angle.sin_cos() };
            let cell = slots.pack_one(&sprite.cell);
            parts.push(SpritePart {
                area: [part.x - view.x, part.y - view.y, part.width as i32, part.height as i32]
                    .map(|n| n as u16),
                cell_and_target: cell_and_target.map(|pixels| pixels as u16),
                turn: [cos / wide, sin / wide, -sin / tall, cos / tall],
                middle: [x - view.x as f32, y - view.y as f32],
                cell: [cell as u32, (cell >> 32) as u32],
                alpha: [sprite.cell.fg.a, sprite.cell.bg.a, 0, 0],
            });
        }
    }
}
