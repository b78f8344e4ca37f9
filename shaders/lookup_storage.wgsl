// The cell stream and the atlas, as storage textures.

@group(0) @binding(0) var cells: texture_storage_2d<rg32uint, read>;
@group(0) @binding(1) var atlas: texture_storage_2d<r32uint, read>;

fn cell_at(place: vec2i) -> vec2u {
    return textureLoad(cells, place).xy;
}

fn atlas_at(pixel: vec2i) -> u32 {
    return textureLoad(atlas, pixel).x;
}
