//! Choosing the palette of a GIF's frame.

use rustc_hash::FxHashMap;

/// A palette has 256 entries, and a frame needs one for the pixels that it leaves as they are.
const MAX_COLORS: usize = 255;

/// One of the colours that occur.
struct Used {
    color: [u8; 3],
    count: u32,
    /// The nearest entry of the palette so far, and the square of the distance to it.
    nearest: u8,
    distance: u32,
}

/// A palette for some pixels, and each pixel's index in it. Up to 255 colours are kept exactly.
///
/// Beyond that, the colour that the palette serves worst is added each time. How often a colour
/// occurs counts for little, because one small red gem matters more than the shades of a wide floor.
pub fn quantize(pixels: &[[u8; 4]]) -> (Vec<[u8; 3]>, Vec<u8>) {
    let (mut used, mut places) = (Vec::new(), FxHashMap::default());
    let place_of = |&[r, g, b, _]: &[u8; 4]| {
        let place = *places.entry([r, g, b]).or_insert_with(|| {
            used.push(Used { color: [r, g, b], count: 0, nearest: 0, distance: u32::MAX });
            used.len() - 1
        });
        used[place].count += 1;
        place
    };
    let pixels = Vec::from_iter(pixels.iter().map(place_of));
    let mut palette = Vec::new();
    let error = |it: &&Used| u64::from(it.distance) * u64::from(it.count.ilog2() + 1);
    while palette.len() < MAX_COLORS
        && let Some(&Used { color, distance: 1.., .. }) = used.iter().max_by_key(error)
    {
        for other in &mut used {
            let squares =
                color.iter().zip(other.color).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2));
            let distance = squares.sum();
            if distance < other.distance {
                (other.nearest, other.distance) = (palette.len() as u8, distance);
            }
        }
        palette.push(color);
    }
    (palette, pixels.into_iter().map(|place| used[place].nearest).collect())
}

#[test]
fn a_rare_strong_colour_survives_among_many_shades() {
    let shades = (0..64_000_u32).map(|n| [n % 40, n / 40 % 40, n / 1600, 255].map(|it| it as u8));
    let pixels = Vec::from_iter(shades.chain([[255, 0, 0, 255]]));
    let (palette, indices) = quantize(&pixels);
    assert_eq!(palette.len(), MAX_COLORS);
    assert_eq!(palette[usize::from(indices[64_000])], [255, 0, 0]);
    for (pixel, index) in pixels.iter().zip(indices) {
        let shown = palette[usize::from(index)];
        assert!(shown.iter().zip(pixel).all(|(a, b)| a.abs_diff(*b) <= 8), "{shown:?} {pixel:?}");
    }
}
