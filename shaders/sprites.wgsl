// Draws sprites. Each is an upright area, whose pixels are turned back into those of its picture.

struct Sprite {
    @location(0) area: vec4u,
    @location(1) cell_and_target: vec4u,
    // The two rows of the matrix from the target's pixels to the picture's.
    @location(2) turn: vec4f,
    @location(3) middle: vec2f,
    @location(4) cell: vec2u,
    @location(5) alpha: vec4f,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) turn: vec4f,
    // Where the target's corner lies in the picture, and the two alphas.
    @location(1) @interpolate(flat, either) corner_and_alpha: vec4f,
    // The picture's area of the atlas.
    @location(2) @interpolate(flat, either) slot: vec4i,
    @location(3) @interpolate(flat, either) cell: vec2u,
    // How many pixels a texel takes, across and down.
    @location(4) @interpolate(flat, either) scale: vec2f,
}

fn turned(turn: vec4f, pixel: vec2f) -> vec2f {
    return vec2f(dot(turn.xy, pixel), dot(turn.zw, pixel));
}

@vertex
fn place(@builtin(vertex_index) corner: u32, sprite: Sprite) -> Fragment {
    let size = sprite.cell_and_target.xy;
    return Fragment(
        corner_of(sprite.area, corner, sprite.cell_and_target.zw),
        sprite.turn,
        vec4f(vec2f(size) / 2.0 - turned(sprite.turn, sprite.middle), sprite.alpha.xy),
        vec4i(vec4u((sprite.cell >> vec2u(24u)) * size, size)),
        sprite.cell,
        1.0 / vec2f(length(sprite.turn.xy), length(sprite.turn.zw)),
    );
}

// The texel is clamped, so that the neighbouring slot is never read.
fn inked(in: Fragment, texel: vec2i) -> vec4f {
    let inside = clamp(texel, vec2i(0), in.slot.zw - 1);
    return ink(in.cell, in.corner_and_alpha.zw, atlas_at(in.slot.xy + inside));
}

// For layers whose sprites are all upright and unscaled.
@fragment
fn plain_sprite(in: Fragment) -> @location(0) vec4f {
    return for_target(inked(in, vec2i(in.position.xy + in.corner_and_alpha.xy)));
}

// Texels stay flat when enlarged, and blend over the one pixel where they meet.
@fragment
fn smooth_sprite(in: Fragment) -> @location(0) vec4f {
    let at = turned(in.turn, in.position.xy) + in.corner_and_alpha.xy;
    let first = floor(at - 0.5);
    let share = saturate((at - first - 1.0) * max(in.scale, vec2f(1.0)) + 0.5);
    let texel = vec2i(first);
    let top = mix(inked(in, texel), inked(in, texel + vec2i(1, 0)), share.x);
    let bottom = mix(inked(in, texel + vec2i(0, 1)), inked(in, texel + 1), share.x);
    let cover = saturate(min(at, vec2f(in.slot.zw) - at) * in.scale + 0.5);
    return for_target(mix(top, bottom, share.y) * cover.x * cover.y);
}
