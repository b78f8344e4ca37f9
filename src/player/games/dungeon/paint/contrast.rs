//! Keeping glyphs readable under any palette, by the contrast ratio of WCAG 2.

use std::sync::LazyLock;

use runegrid::{Cell, Color, Grid};

/// The minimum contrast ratios for creatures, text and outlines.
pub const CREATURE: f32 = 7.0;
pub const PROSE: f32 = 4.5;
pub const OUTLINE: f32 = 3.0;

/// A colour is changed in this many steps at most.
const STEPS: u8 = 24;
/// Black and white contrast equally with a colour of this luminance.
const MIDDLE_LUMINANCE: f32 = 0.179;

/// The linear light of each sRGB byte. It is rounded, since the last bit of `powf` depends on the system.
static LINEAR: LazyLock<[f32; 256]> = LazyLock::new(|| {
    std::array::from_fn(|byte| {
        let stored = byte as f64 / 255.0;
        let light =
            if stored <= 0.04045 { stored / 12.92 } else { ((stored + 0.055) / 1.055).powf(2.4) };
        ((light * 1e7).round() / 1e7) as f32
    })
});

fn luminance(Color { r, g, b, .. }: Color) -> f32 {
    let linear = &*LINEAR;
    0.2126 * linear[r as usize] + 0.7152 * linear[g as usize] + 0.0722 * linear[b as usize]
}

fn ratio(one: Color, other: Color) -> f32 {
    let (one, other) = (luminance(one) + 0.05, luminance(other) + 0.05);
    one.max(other) / one.min(other)
}

fn is_dark(color: Color) -> bool {
    luminance(color) < MIDDLE_LUMINANCE
}

/// The first colour on the way to `goal` that has enough contrast with `other`.
fn first_with_contrast(color: Color, goal: Color, other: Color, least: f32) -> Option<Color> {
    let mut way = (0..=STEPS).map(|step| color.mix(goal, f32::from(step) / f32::from(STEPS)));
    way.find(|&it| ratio(it, other) >= least)
}

/// Changes a foreground as little as possible to reach a contrast ratio. Any ratio up to 4.5 can be
/// reached.
pub fn foreground(fg: Color, bg: Color, least: f32) -> Color {
    if ratio(fg, bg) >= least {
        return fg;
    }
    if !is_dark(bg) {
        return first_with_contrast(fg, Color::BLACK, bg, least).unwrap_or(Color::BLACK);
    }
    // The hue tells monsters apart, so a colour is first brightened, and only then made paler.
    let most = u32::from(fg.r.max(fg.g).max(fg.b).max(1));
    let [r, g, b] = [fg.r, fg.g, fg.b].map(|it| (u32::from(it) * 255 / most) as u8);
    let brightest = Color::rgb(r, g, b);
    first_with_contrast(fg, brightest, bg, least)
        .or_else(|| first_with_contrast(brightest, Color::WHITE, bg, least))
        .unwrap_or(Color::WHITE)
}

/// A background, moved away from a foreground until they have enough contrast, or as far as it goes.
pub fn background(bg: Color, fg: Color, least: f32) -> Color {
    let goal = if luminance(fg) > luminance(bg) { Color::BLACK } else { Color::WHITE };
    first_with_contrast(bg, goal, fg, least).unwrap_or(goal)
}

/// A cell with enough contrast. Its background changes only if no foreground would do.
pub fn readable(cell: Cell, least: f32) -> Cell {
    let fg = foreground(cell.fg, cell.bg, least);
    cell.with_colors(fg, background(cell.bg, fg, least))
}

/// Gives all text in a panel enough contrast. Frames and rules may stay faint.
pub fn make_prose_readable(grid: &mut Grid) {
    for cell in grid.cells_mut() {
        if !matches!(cell.glyph.as_char(), Some(' ' | '─'..='╬')) && cell.is_visible() {
            cell.fg = foreground(cell.fg, cell.bg, PROSE);
        }
    }
}
