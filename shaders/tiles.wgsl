// Draws runs of adjacent cells. Each fragment finds its cell, reads one atlas texel and tints it.
//
// One of the lookup files comes first. Its `cell_at` gives the foreground and atlas column in x, and
// the background and atlas row in y. Its `atlas_at` gives a premultiplied texel. All are four bytes.

// Whether any cell of the layer has a colour that is not opaque.
override TRANSLUCENT: bool = false;
// Whether the target encodes what we write as sRGB.
override SRGB_TARGET: bool = false;

// For each cell, the alpha of its foreground and of its background.
@group(0) @binding(2) var alphas: texture_2d<u32>;

struct Run {
    // x, y, width and height on the target.
    @location(0) area: vec4u,
    // Where the area starts within its first cell, and the size of a cell.
    @location(1) offset_and_cell: vec4u,
    // The place of its first cell in the stream, and the size of the target.
    @location(2) place_and_target: vec4u,
}

struct Fragment {
    @builtin(position) position: vec4f,
    // Position times xy plus zw is the place of the pixel's cell in the stream, with no division.
    @location(0) @interpolate(flat, either) to_place: vec4f,
    // Where on the target the stream's corner would lie, and the size of a cell.
    @location(1) @interpolate(flat, either) lattice: vec4i,
}

@vertex
fn place(@builtin(vertex_index) corner: u32, run: Run) -> Fragment {
    let pixel = run.area.xy + vec2u(corner & 1u, corner >> 1u) * run.area.zw;
    let clip = vec2f(pixel) / vec2f(run.place_and_target.zw) * 2.0 - 1.0;
    let cell = vec2i(run.offset_and_cell.zw);
    let first_cell = vec2i(run.area.xy) - vec2i(run.offset_and_cell.xy);
    let origin = first_cell - vec2i(run.place_and_target.xy) * cell;
    return Fragment(
        vec4f(clip.x, -clip.y, 0.0, 1.0),
        vec4f(1.0 / vec2f(cell), vec2f(run.place_and_target.xy) - vec2f(first_cell) / vec2f(cell)),
        vec4i(origin, cell),
    );
}

fn rgb(bytes: u32) -> vec3i {
    return vec3i((vec3u(bytes) >> vec3u(0u, 8u, 16u)) & vec3u(255u));
}

// The pixel rule: fg * mask / 256, rounded down, except that a mask of 255 gives fg itself.
fn tint(fg: vec3i, mask: vec3i) -> vec3i {
    return (fg * select(mask, vec3i(256), mask == vec3i(255))) >> vec3u(8u);
}

// The value that an sRGB target stores as `color`, which is premultiplied.
fn for_srgb_target(color: vec4f) -> vec4f {
    let stored = color.rgb / max(color.a, 1e-6);
    let curve = pow((stored + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curve, stored / 12.92, stored <= vec3f(0.04045)) * color.a, color.a);
}

@fragment
fn tile(in: Fragment) -> @location(0) vec4f {
    let place = vec2i(fma(in.position.xy, in.to_place.xy, in.to_place.zw));
    let cell = cell_at(place);
    let slot = vec2i(cell >> vec2u(24u));
    let texel = atlas_at((slot - place) * in.lattice.zw + (vec2i(in.position.xy) - in.lattice.xy));

    let ink = vec3f(tint(rgb(cell.x), rgb(texel))) * (1.0 / 255.0);
    let bg = vec3f(rgb(cell.y));
    let clear = f32(i32(~texel >> 24u));
    var color = vec4f(ink + bg * (clear * (1.0 / 65025.0)), 1.0);
    if TRANSLUCENT {
        let alpha = vec2f(textureLoad(alphas, place, 0).xy) / 255.0;
        let cover = (1.0 - clear / 255.0) * alpha.x;
        let behind = alpha.y * (1.0 - cover);
        color = vec4f(ink * alpha.x + bg * (behind / 255.0), cover + behind);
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
