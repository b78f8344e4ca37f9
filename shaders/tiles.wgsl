// Draws runs of adjacent cells. Each fragment finds its cell, reads one atlas texel and tints it.

// Whether any cell of the layer has a colour that is not opaque.
override TRANSLUCENT: bool = false;
// Whether the target encodes what we write as sRGB.
override SRGB_TARGET: bool = false;

// `STREAM_WIDTH` in runs.rs is 1 << this.
const STREAM_SHIFT = 11u;

// Per cell: foreground and atlas column in x, background and atlas row in y.
@group(0) @binding(0) var cells: texture_2d<u32>;
// Per cell: the alpha of its foreground and of its background.
@group(0) @binding(1) var alphas: texture_2d<f32>;
// Premultiplied pictures, at the size that cells have on screen.
@group(0) @binding(2) var atlas: texture_2d<f32>;

struct Run {
    // x, y, width and height on the target.
    @location(0) area: vec4u,
    // Where the area starts within its first cell, and the size of a cell.
    @location(1) offset_and_cell: vec4u,
    @location(2) target_size: vec2u,
    // The place of its first cell in `cells`.
    @location(3) first: u32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // Pixels from the top left corner of the run's first cell.
    @location(0) pixel: vec2f,
    // The width and height of a cell, and one over its width.
    @location(1) @interpolate(flat, either) cell: vec3f,
    @location(2) @interpolate(flat, either) first: u32,
}

@vertex
fn place(@builtin(vertex_index) corner: u32, run: Run) -> Fragment {
    let within = vec2u(corner & 1u, corner >> 1u) * run.area.zw;
    let clip = vec2f(run.area.xy + within) / vec2f(run.target_size) * 2.0 - 1.0;
    let cell = vec2f(run.offset_and_cell.zw);
    return Fragment(
        vec4f(clip.x, -clip.y, 0.0, 1.0),
        vec2f(run.offset_and_cell.xy + within),
        vec3f(cell, 1.0 / cell.x),
        run.first,
    );
}

// The pixel rule: fg * mask / 256, rounded down, except that a mask of 255 gives fg itself.
fn tint(fg: vec3f, mask: vec3f) -> vec3f {
    let share = select(mask * (255.0 / 256.0), vec3f(1.0), mask > vec3f(0.999));
    // Exact products are multiples of 1/256, so half of that absorbs float error.
    return floor(fg * share + 1.0 / 512.0);
}

fn channels(packed: u32) -> vec3f {
    return vec3f(vec3i((vec3u(packed) >> vec3u(0u, 8u, 16u)) & vec3u(255u)));
}

// The value that an sRGB target stores as `color`, which is premultiplied.
fn for_srgb_target(color: vec4f) -> vec4f {
    let stored = color.rgb / max(color.a, 1e-6);
    let curve = pow((stored + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curve, stored / 12.92, stored <= vec3f(0.04045)) * color.a, color.a);
}

@fragment
fn tile(in: Fragment) -> @location(0) vec4f {
    let column = floor(in.pixel.x * in.cell.z);
    let index = i32(in.first) + i32(column);
    let place = vec2i(index & ((1i << STREAM_SHIFT) - 1), index >> STREAM_SHIFT);
    let cell = textureLoad(cells, place, 0).xy;
    let slot = vec2f(vec2i(cell >> vec2u(24u)));
    let texel = textureLoad(atlas, vec2i((slot - vec2f(column, 0.0)) * in.cell.xy + in.pixel), 0);

    let ink = tint(channels(cell.x), texel.rgb);
    var color = vec4f((ink + channels(cell.y) * (1.0 - texel.a)) * (1.0 / 255.0), 1.0);
    if TRANSLUCENT {
        let alpha = textureLoad(alphas, place, 0).xy;
        let cover = texel.a * alpha.x;
        let behind = alpha.y * (1.0 - cover);
        color = vec4f((ink * alpha.x + channels(cell.y) * behind) * (1.0 / 255.0), cover + behind);
    }
    if SRGB_TARGET {
        color = for_srgb_target(color);
    }
    return color;
}

@fragment
fn backdrop() -> @location(0) vec4f {
    return vec4f(0.0, 0.0, 0.0, select(1.0, 0.0, TRANSLUCENT));
}
