// Draws runs of adjacent cells. Each fragment finds its cell, reads one atlas texel and tints it.

// For each cell, the alpha of its foreground and of its background.
@group(0) @binding(2) var alphas: texture_2d<u32>;

// These constants convert floats to integers by addition, which a software adapter does faster than
// a real conversion, because that also has to clamp.
//
// WHOLES is 1.5 * 2^23. Floats of that size are 1 apart, so adding it rounds to the nearest integer
// and leaves that in the low bits: 5.3 + WHOLES has the bits 0x4B400005, and masking gives 5.
//
// HALVES is 2^22. Floats of that size are 0.5 apart, so the low bits count halves. The middle of
// pixel 5 is 5.5, and 5.5 + HALVES has the bits 0x4A80000B. Shifted right by one, that is
// 0x25400005, which is HALVES_BITS + 5.
const WHOLES = 12582912.0;
const HALVES = 4194304.0;
const HALVES_BITS = 0x25400000;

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
    // One over the size of a cell, and where on the target the middle of the stream's first would lie.
    @location(0) @interpolate(flat, either) to_place: vec4f,
    // Where on the target the stream's corner would lie, plus HALVES_BITS, and the size of a cell.
    @location(1) @interpolate(flat, either) lattice: vec4i,
}

@vertex
fn place(@builtin(vertex_index) corner: u32, run: Run) -> Fragment {
    let cell = vec2i(run.offset_and_cell.zw);
    let first_cell = vec2i(run.area.xy) - vec2i(run.offset_and_cell.xy);
    let origin = first_cell - vec2i(run.place_and_target.xy) * cell;
    return Fragment(
        corner_of(run.area, corner, run.place_and_target.zw),
        vec4f(1.0 / vec2f(cell), vec2f(origin) + vec2f(cell) / 2.0),
        vec4i(origin + HALVES_BITS, cell),
    );
}

@fragment
fn tile(in: Fragment) -> @location(0) vec4f {
    let nearest = fma(in.position.xy - in.to_place.zw, in.to_place.xy, vec2f(WHOLES));
    let place = bitcast<vec2i>(nearest) & vec2i(0xFFFF);
    let pixel = (bitcast<vec2i>(in.position.xy + HALVES) >> vec2u(1u)) - in.lattice.xy;
    let cell = cell_at(place);
    let slot = vec2i(cell >> vec2u(24u));
    let texel = atlas_at((slot - place) * in.lattice.zw + pixel);
    var alpha = vec2f(1.0);
    if TRANSLUCENT {
        alpha = vec2f(textureLoad(alphas, place, 0).xy) * (1.0 / 255.0);
    }
    return for_target(ink(cell, alpha, texel));
}

@fragment
fn backdrop() -> @location(0) vec4f {
    return vec4f(0.0, 0.0, 0.0, select(1.0, 0.0, TRANSLUCENT));
}
