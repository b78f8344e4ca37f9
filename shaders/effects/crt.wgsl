// A cathode-ray tube: scan lines, stripes of phosphor, a halo and darker corners. It is flat, so
// that every cell stays under the pointer.

fn effect(pixel: vec2f) -> vec4f {
    let sharp = source(pixel);
    // The beam is a little wider than a pixel.
    let beam = (2.0 * sharp.rgb + source(pixel + vec2f(0.75, 0.0)).rgb + source(pixel - vec2f(0.75, 0.0)).rgb) / 4.0;

    // A whole number of pixels for each line gives no moiré. Bright lines are thicker.
    let period = max(2.0, round(screen.cell.y / 12.0));
    let is_gap = floor(pixel.y) % period == period - 1.0;
    let line = select(1.12, 0.45 + 0.3 * max(beam.r, max(beam.g, beam.b)), is_gap);

    let stripe = floor(pixel.x) % 3.0;
    let phosphor = select(vec3f(0.94), vec3f(1.14), vec3f(stripe) == vec3f(0.0, 1.0, 2.0));

    let outwards = pixel / screen.size - 0.5;
    let corners = 1.0 - 0.45 * dot(outwards, outwards);
    return vec4f((beam * line * phosphor + 0.28 * blurred(pixel).rgb) * corners, sharp.a);
}
