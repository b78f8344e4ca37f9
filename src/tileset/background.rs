//! Which of a sheet's texels are background.

use std::cmp::Reverse;
use std::collections::HashMap;

use image::RgbaImage;
use serde::{Deserialize, Serialize};

/// Straight RGBA.
pub(super) type Texel = [u8; 4];

/// The renderer shows the cell's background here.
pub(super) const MAGENTA: Texel = [255, 0, 255, 255];
const NEAR_MAGENTA: Texel = [254, 0, 254, 255];
/// A colour with no brighter channel counts as black.
const DARK: u8 = 16;
/// About this many texels are sampled to find the commonest, which bounds the time for a large
/// image.
const SAMPLES: usize = 1 << 18;

/// How a sheet marks its background.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Background {
    /// Exact magenta.
    Magenta,
    /// Alpha alone. Magenta is drawn like any other colour.
    Alpha,
    /// Alpha, and exact magenta too.
    Both,
    /// Black, with brightness as coverage.
    Black,
    /// The commonest colour.
    Color,
    /// Alpha, with the sheet's colours ignored: every visible texel is drawn as if it were white.
    Mask,
    /// There is none: every texel is ink.
    None,
}

impl Background {
    /// Every kind.
    pub const ALL: [Self; 7] =
        [Self::Magenta, Self::Alpha, Self::Both, Self::Black, Self::Color, Self::Mask, Self::None];

    /// Its name in a side file.
    pub fn name(self) -> &'static str {
        ["magenta", "alpha", "both", "black", "color", "mask", "none"][self as usize]
    }

    /// Detects how an image marks its background.
    pub(super) fn of(image: &RgbaImage) -> Self {
        let texels = image.as_chunks().0;
        let has_alpha = any(texels, |texel| texel[3] < 255);
        let has_magenta = any(texels, |texel| texel == MAGENTA);
        // Tinting leaves black unchanged, so a sheet that is drawn only in black must be a mask.
        let has_only_black_ink = !has_bright_ink(texels);
        match (has_alpha, has_magenta) {
            (true, true) => Self::Both,
            (true, false) if has_only_black_ink => Self::Mask,
            (true, false) => Self::Alpha,
            (false, true) if has_only_black_ink && commonest(texels) != MAGENTA => Self::Black,
            (false, true) => Self::Magenta,
            _ if !any(texels, |texel| texel != texels[0]) => Self::None,
            _ if brightness(commonest(texels)) <= DARK => Self::Black,
            _ => Self::Color,
        }
    }

    /// Rewrites an image of this kind so that alpha and exact magenta alone are background.
    pub(super) fn apply(self, image: &mut RgbaImage) {
        let texels = image.as_chunks_mut().0;
        match self {
            Self::Magenta | Self::Both => {}
            Self::Alpha => replace(texels, MAGENTA, NEAR_MAGENTA),
            Self::None => {
                texels.iter_mut().for_each(|texel| texel[3] = 255);
                replace(texels, MAGENTA, NEAR_MAGENTA);
            }
            Self::Mask => whiten(texels),
            Self::Black => cover_by_brightness(texels),
            Self::Color => {
                replace(texels, commonest(texels), [0; 4]);
                if !has_bright_ink(texels) {
                    whiten(texels);
                }
            }
        }
    }
}

/// How much of the foreground a texel shows.
pub(super) fn ink(texel: Texel) -> u8 {
    match texel {
        [255, 0, 255, 255] => 0,
        _ => (u16::from(brightness(texel)) * u16::from(texel[3]) / 255) as u8,
    }
}

pub(super) fn is_clear(texel: Texel) -> bool {
    texel[3] == 0 || texel == MAGENTA
}

fn brightness([r, g, b, _]: Texel) -> u8 {
    r.max(g).max(b)
}

/// Whether any texel passes. Each block is tested without branching, so that the compiler can
/// vectorise it.
fn any(texels: &[Texel], passes: impl Fn(Texel) -> bool) -> bool {
    texels.chunks(256).any(|block| block.iter().fold(false, |any, &texel| any | passes(texel)))
}

fn has_bright_ink(texels: &[Texel]) -> bool {
    any(texels, |texel| ink(texel) > DARK)
}

fn commonest(texels: &[Texel]) -> Texel {
    let mut counts = HashMap::<Texel, usize>::default();
    // An odd step avoids sampling the same columns of every tile.
    let samples: Vec<_> = texels.iter().step_by((texels.len() / SAMPLES) | 1).collect();
    for run in samples.chunk_by(|a, b| a == b) {
        *counts.entry(*run[0]).or_default() += run.len();
    }
    let most = counts.into_iter().max_by_key(|&(texel, count)| (count, Reverse(texel)));
    most.unwrap_or_default().0
}

fn replace(texels: &mut [Texel], from: Texel, to: Texel) {
    texels.iter_mut().for_each(|texel| *texel = if *texel == from { to } else { *texel });
}

fn whiten(texels: &mut [Texel]) {
    for texel in texels.iter_mut().filter(|texel| **texel != MAGENTA) {
        *texel = [255, 255, 255, texel[3]];
    }
}

/// Turns brightness into alpha. It is scaled from the background's level to that of the brightest
/// texel, so that grey letters get the full foreground colour.
fn cover_by_brightness(texels: &mut [Texel]) {
    replace(texels, MAGENTA, [255; 4]);
    let floor = Some(brightness(commonest(texels))).filter(|&floor| floor <= DARK).unwrap_or(0);
    let peak = texels.iter().map(|&texel| brightness(texel)).max().unwrap_or(0);
    let scale = |value: u8, full: u8| (u16::from(value) * 255 / u16::from(full.max(1))) as u8;
    for run in texels.chunk_by_mut(|a, b| a == b) {
        let (level, [r, g, b, a]) = (brightness(run[0]), run[0]);
        let coverage = scale(level.saturating_sub(floor), peak - floor).min(a);
        let texel = [scale(r, level), scale(g, level), scale(b, level), coverage];
        run.fill(if texel == MAGENTA { NEAR_MAGENTA } else { texel });
    }
}
