// Fills atlas slots from the staging texture: turns magenta into background, premultiplies, and resamples
// each picture on its own, so that no cell ever shows a neighbour or a magenta fringe.

// The bits of `Style`, and one of our own.
const FLIP_X = 1u;
const FLIP_Y = 2u;
const TRANSPOSE = 4u;
const UNDERLINE = 8u;
const LEFT_HALF = 16u;
const RIGHT_HALF = 32u;
const STRIKETHROUGH = 1024u;
const FROM_SHEET = 65536u;

@group(0) @binding(0) var staging: texture_2d<f32>;

struct Upload {
    // x, y, width and height in the atlas, then in the staging texture.
    @location(0) slot: vec4i,
    @location(1) picture: vec4i,
    @location(2) atlas_size: vec2i,
    @location(3) style: u32,
}

struct Fragment {
    @builtin(position) position: vec4f,
    @location(0) @interpolate(flat, either) slot: vec4i,
    @location(1) @interpolate(flat, either) picture: vec4i,
    @location(2) @interpolate(flat, either) style: u32,
}

@vertex
fn place(@builtin(vertex_index) corner: u32, upload: Upload) -> Fragment {
    let pixel = upload.slot.xy + vec2i(vec2u(corner & 1u, corner >> 1u)) * upload.slot.zw;
    let clip = vec2f(pixel) / vec2f(upload.atlas_size) * 2.0 - 1.0;
    return Fragment(vec4f(clip.x, -clip.y, 0.0, 1.0), upload.slot, upload.picture, upload.style);
}

fn has(style: u32, bits: u32) -> bool {
    return (style & bits) != 0u;
}

// A texel, premultiplied. What glyphon draws already is.
fn ink(at: vec2i, style: u32) -> vec4f {
    let texel = textureLoad(staging, at, 0);
    if !has(style, FROM_SHEET) {
        return texel;
    }
    if all(round(texel * 255.0) == vec4f(255.0, 0.0, 255.0, 255.0)) {
        return vec4f(0.0);
    }
    return vec4f(texel.rgb * texel.a, texel.a);
}

// The mean of the texels under one pixel of a picture scaled to `size`, each weighted by the area
// that it covers. In whole numbers, this is exactly "nearest" at whole multiples.
fn resample(picture: vec4i, pixel: vec2i, size: vec2i, style: u32) -> vec4f {
    // Lengths are in units that make a pixel `picture.zw` long and a texel `size` long.
    let start = pixel * picture.zw;
    let end = start + picture.zw;
    var sum = vec4f(0.0);
    for (var y = start.y / size.y; y * size.y < end.y; y++) {
        for (var x = start.x / size.x; x * size.x < end.x; x++) {
            let texel = vec2i(x, y);
            let overlap = min(end, (texel + 1) * size) - max(start, texel * size);
            sum += ink(picture.xy + texel, style) * f32(overlap.x * overlap.y);
        }
    }
    return sum / f32(picture.z * picture.w);
}

// Encodes a texel so that tinting is `(foreground * (stored + 1)) >> 8`, with no special case.
//
// The pixel rule gives `foreground * texel / 256`, except that a texel of 255 gives the whole
// foreground. So a texel is stored less one, and 255 is stored as it is. With a foreground of 200:
//
//   texel 128 is stored as 127, and gives 200 * 128 >> 8 = 100
//   texel 255 is stored as 255, and gives 200 * 256 >> 8 = 200
//   texel   0 is stored as   0, and gives 200 *   1 >> 8 =   0
fn packed(color: vec4f) -> u32 {
    let bytes = vec4u(round(color * 255.0));
    // WebGL2 cannot `select` the parts of an integer vector one by one.
    let shares = max(bytes.rgb, vec3u(1u)) - 1u + vec3u(bytes.rgb == vec3u(255u));
    return shares.r | (shares.g << 8u) | (shares.b << 16u) | (bytes.a << 24u);
}

@fragment
fn upload(in: Fragment) -> @location(0) u32 {
    var pixel = vec2i(in.position.xy) - in.slot.xy;
    var size = in.slot.zw;
    let thickness = max(size.y / 16, 1);
    let strike = size.y * 9 / 16 - thickness / 2;
    let is_underline = has(in.style, UNDERLINE) && pixel.y >= size.y - thickness;
    let is_strike = has(in.style, STRIKETHROUGH) && pixel.y >= strike && pixel.y < strike + thickness;
    if is_underline || is_strike {
        return packed(vec4f(1.0));
    }
    pixel.x += select(0, size.x, has(in.style, RIGHT_HALF));
    size.x *= select(1, 2, has(in.style, LEFT_HALF | RIGHT_HALF));
    pixel.x = select(pixel.x, size.x - 1 - pixel.x, has(in.style, FLIP_X));
    pixel.y = select(pixel.y, size.y - 1 - pixel.y, has(in.style, FLIP_Y));
    if has(in.style, TRANSPOSE) {
        pixel = pixel.yx;
        size = size.yx;
    }
    return packed(resample(in.picture, pixel, size, in.style));
}
