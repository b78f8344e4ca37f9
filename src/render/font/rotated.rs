//! Characters that few fonts have, but that are a common one turned: `⸸`, `↊`, a chessman on its side.

use std::sync::LazyLock;

use glyphon::CustomGlyph;

use super::faces::{Faces, Variant};
use crate::grid::{Rect, Size};

static TWINS: LazyLock<Vec<(char, RotatedForm)>> = LazyLock::new(|| {
    let entry = |(id, row): (u16, &str)| {
        let [code, upright, degrees] = row.split(' ').collect::<Vec<_>>().try_into().ok()?;
        let twin =
            RotatedForm { id, upright: upright.parse().ok()?, degrees: degrees.parse().ok()? };
        Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, twin))
    };
    (0..).zip(include_str!("../../../data/turned-twins.txt").lines()).filter_map(entry).collect()
});
/// Each pixel is the mean of this many samples each way.
const SAMPLES: u32 = 4;

pub(super) struct RotatedForm {
    /// Its id for glyphon. This is its row in the table, which is lower than the id of any
    /// character that is drawn by code.
    id: u16,
    pub upright: char,
    degrees: f32,
}

pub(super) struct Turned {
    pub glyph: CustomGlyph,
    pub size: Size,
    pub coverage: Vec<u8>,
}

impl RotatedForm {
    pub fn of(text: &str) -> Option<&'static Self> {
        let character: char = text.parse().ok()?;
        TWINS.iter().find(|(turned, _)| *turned == character).map(|(_, twin)| twin)
    }

    /// Turns the upright glyph about the middle of its `ink`, and keeps it inside `room`.
    pub fn turned(&self, faces: &mut Faces, ink: Rect, room: Rect) -> Option<Turned> {
        let em = (SAMPLES * ink.width.max(ink.height)).clamp(32, 1024) as f32;
        let upright = faces.coverage(self.upright, em, Variant::default())?;
        let (texels, width) = (upright.as_raw(), upright.width() as usize);
        let (sin, cos) = self.degrees.to_radians().sin_cos();
        let (mut low, mut high) = ([f32::MAX; 2], [f32::MIN; 2]);
        for (index, _) in texels.iter().enumerate().filter(|&(_, &texel)| texel > 0) {
            let (x, y) = ((index % width) as f32 + 0.5, (index / width) as f32 + 0.5);
            for (axis, at) in [x * cos + y * sin, y * cos - x * sin].into_iter().enumerate() {
                (low[axis], high[axis]) = (low[axis].min(at - 0.5), high[axis].max(at + 0.5));
            }
        }
        let span = [high[0] - low[0], high[1] - low[1]];
        let scale = (ink.height as f32 / (texels.len() / width) as f32)
            .min(room.width as f32 / span[0])
            .min(room.height as f32 / span[1]);
        let [across, down] = span.map(|length| ((length * scale).round() as u32).max(1));
        let size = Size::new(across, down);

        let sample = |x: u32, y: u32| {
            let x = low[0] + span[0] * (x as f32 + 0.5) / (across * SAMPLES) as f32;
            let y = low[1] + span[1] * (y as f32 + 0.5) / (down * SAMPLES) as f32;
            let (x, y) = (x * cos - y * sin, x * sin + y * cos);
            let is_inside = (0.0..width as f32).contains(&x) && y >= 0.0;
            is_inside.then(|| texels.get(y as usize * width + x as usize).copied())?
        };
        let coverage = Rect::from(size).points().map(|pixel| {
            let (x, y) = (pixel.x as u32 * SAMPLES, pixel.y as u32 * SAMPLES);
            let samples =
                (0..SAMPLES * SAMPLES).filter_map(|n| sample(x + n % SAMPLES, y + n / SAMPLES));
            (samples.map(u32::from).sum::<u32>() / (SAMPLES * SAMPLES)) as u8
        });
        let place = ink.centered(size);
        let glyph = CustomGlyph {
            id: self.id,
            left: place.x.min(room.right() - across as i32).max(room.x) as f32,
            top: place.y.min(room.bottom() - down as i32).max(room.y) as f32,
            width: across as f32,
            height: down as f32,
            snap_to_physical_pixel: true,
            ..Default::default()
        };
        Some(Turned { glyph, size, coverage: coverage.collect() })
    }
}
