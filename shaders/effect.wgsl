// What an effect can use, and the passes around it. The effect's own source comes before this.

struct Screen {
    // The size of the whole picture, and of a map cell, in pixels.
    size: vec2f,
    cell: vec2f,
    // A large picture is drawn in pieces. This is the pixel at which the textures start.
    origin: vec2f,
    padding: vec2f,
}

@group(0) @binding(0) var<uniform> screen: Screen;
@group(0) @binding(1) var runegrid_sampler: sampler;
@group(0) @binding(2) var runegrid_sharp: texture_2d<f32>;
@group(0) @binding(3) var runegrid_blurred: texture_2d<f32>;

// The pixel that is being worked out.
var<private> runegrid_here: vec2f;

// An effect sees no further than this, so that pieces join without seams.
fn runegrid_within_reach(pixel: vec2f) -> vec2f {
    return clamp(pixel, runegrid_here - 32.0, runegrid_here + 32.0) - screen.origin;
}

// The picture at a place. The centre of the top left pixel is (0.5, 0.5).
fn source(pixel: vec2f) -> vec4f {
    let size = vec2f(textureDimensions(runegrid_sharp));
    return textureSampleLevel(runegrid_sharp, runegrid_sampler, runegrid_within_reach(pixel) / size, 0.0);
}

// The same, blurred over about 16 pixels each way.
fn blurred(pixel: vec2f) -> vec4f {
    let size = 4.0 * vec2f(textureDimensions(runegrid_blurred));
    return textureSampleLevel(runegrid_blurred, runegrid_sampler, runegrid_within_reach(pixel) / size, 0.0);
}

// One triangle that covers the target.
@vertex
fn runegrid_cover(@builtin(vertex_index) index: u32) -> @builtin(position) vec4f {
    return vec4f(f32(index & 1u) * 4.0 - 1.0, f32(index & 2u) * 2.0 - 1.0, 0.0, 1.0);
}

// The average of 4x4 pixels. Each sample lies between four of them.
@fragment
fn runegrid_shrink(@builtin(position) position: vec4f) -> @location(0) vec4f {
    let size = vec2f(textureDimensions(runegrid_sharp));
    var sum = vec4f();
    for (var corner = 0; corner < 4; corner++) {
        let offset = vec2f(f32(corner & 1), f32(corner >> 1)) * 2.0 - 1.0;
        sum += textureSampleLevel(runegrid_sharp, runegrid_sampler, (4.0 * position.xy + offset) / size, 0.0);
    }
    return sum / 4.0;
}

// A Gaussian blur of nine texels. The outer samples each lie between two, in proportion to their weights.
fn runegrid_blur(position: vec2f, step: vec2f) -> vec4f {
    let size = vec2f(textureDimensions(runegrid_blurred));
    var offsets = array(-3.231, -1.385, 0.0, 1.385, 3.231);
    var weights = array(0.070, 0.316, 0.228, 0.316, 0.070);
    var sum = vec4f();
    for (var tap = 0; tap < 5; tap++) {
        let place = (position + offsets[tap] * step) / size;
        sum += weights[tap] * textureSampleLevel(runegrid_blurred, runegrid_sampler, place, 0.0);
    }
    return sum;
}

@fragment
fn runegrid_blur_across(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return runegrid_blur(position.xy, vec2f(1.0, 0.0));
}

@fragment
fn runegrid_blur_down(@builtin(position) position: vec4f) -> @location(0) vec4f {
    return runegrid_blur(position.xy, vec2f(0.0, 1.0));
}

@fragment
fn runegrid_apply(@builtin(position) position: vec4f) -> @location(0) vec4f {
    runegrid_here = position.xy + screen.origin;
    let color = saturate(effect(runegrid_here));
    // Colours are premultiplied, so light that spills onto a transparent pixel needs some alpha.
    return vec4f(color.rgb, max(color.a, max(color.r, max(color.g, color.b))));
}
