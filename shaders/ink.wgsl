// The pixel rule, for tiles and sprites alike.
//
// One of the lookup files comes first. A cell is its foreground and atlas column in x, and its
// background and atlas row in y. An atlas texel is as `packed` in upload.wgsl
// leaves it. All are four bytes.

// Whether any colour that is drawn is not opaque.
override TRANSLUCENT: bool = false;
// Whether the target takes linear light, as sRGB and floating-point formats do.
override LINEAR_LIGHT: bool = false;

fn rgb(bytes: u32) -> vec3i {
    return vec3i((vec3u(bytes) >> vec3u(0u, 8u, 16u)) & vec3u(255u));
}

// The atlas keeps one less than each channel's share of 256.
fn tint(fg: vec3i, shares: vec3i) -> vec3i {
    return (fg * (shares + 1)) >> vec3u(8u);
}

// A texel in a cell's colours, premultiplied. `alpha` is that of the foreground and the background.
fn ink(cell: vec2u, alpha: vec2f, texel: u32) -> vec4f {
    let fg = vec3f(tint(rgb(cell.x), rgb(texel))) * (1.0 / 255.0);
    let bg = vec3f(rgb(cell.y));
    let clear = f32(i32(~texel >> 24u));
    if !TRANSLUCENT {
        return vec4f(fg + bg * (clear * (1.0 / 65025.0)), 1.0);
    }
    let cover = (1.0 - clear * (1.0 / 255.0)) * alpha.x;
    let behind = alpha.y * (1.0 - cover);
    return vec4f(fg * alpha.x + bg * (behind * (1.0 / 255.0)), cover + behind);
}

// What to write so that the target shows `color`.
fn for_target(color: vec4f) -> vec4f {
    if !LINEAR_LIGHT {
        return color;
    }
    let stored = color.rgb / max(color.a, 1e-6);
    let curve = pow((stored + 0.055) / 1.055, vec3f(2.4));
    return vec4f(select(curve, stored / 12.92, stored <= vec3f(0.04045)) * color.a, color.a);
}

// A corner of an area of the target, given as x, y, width and height.
fn corner_of(area: vec4u, corner: u32, target_size: vec2u) -> vec4f {
    let pixel = area.xy + vec2u(corner & 1u, corner >> 1u) * area.zw;
    let clip = vec2f(pixel) / vec2f(target_size) * 2.0 - 1.0;
    return vec4f(clip.x, -clip.y, 0.0, 1.0);
}
