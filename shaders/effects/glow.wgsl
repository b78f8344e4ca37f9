// Bright things shed light on what is around them.

fn effect(pixel: vec2f) -> vec4f {
    let sharp = source(pixel);
    let around = blurred(pixel).rgb;
    // Dim walls and floors would only fog the picture, so the light grows faster than its source.
    let light = around * (0.35 + 1.5 * max(around.r, max(around.g, around.b)));
    // As with two projectors, light adds least to what is bright already.
    return vec4f(sharp.rgb + saturate(light) * (1.0 - sharp.rgb) * 0.75, sharp.a);
}
