// The cell stream and the atlas, as ordinary textures.

@group(0) @binding(0) var cells: texture_2d<u32>;
@group(0) @binding(1) var atlas: texture_2d<u32>;

fn cell_at(place: vec2i) -> vec2u {
    return textureLoad(cells, place, 0).xy;
}

fn atlas_at(pixel: vec2i) -> u32 {
    return textureLoad(atlas, pixel, 0).x;
}
