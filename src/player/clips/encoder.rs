//! Writing pictures as the frames of a GIF, each with only the pixels that have changed.

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use gif::{DisposalMethod, Frame, Repeat};
use runegrid::image::RgbaImage;
use runegrid::{Point, Rect, Size};

use super::quantize::quantize;

const BLACK: [u8; 4] = [0, 0, 0, 255];

pub struct Encoder<W: Write> {
    gif: gif::Encoder<W>,
    size: Size,
    /// The pixels that a viewer shows by now. They are transparent before the first frame.
    shown: Vec<[u8; 4]>,
    /// The last frame and its time. It is written once the time of the next one is known.
    pending: Option<(Frame<'static>, Duration)>,
}

impl<W: Write> Encoder<W> {
    pub fn new(file: W, size: Size) -> Result<Self> {
        let mut gif =
            gif::Encoder::new(file, size.width.try_into()?, size.height.try_into()?, &[])?;
        gif.set_repeat(Repeat::Infinite)?;
        Ok(Self { gif, size, shown: vec![[0; 4]; size.area()], pending: None })
    }

    /// Adds a picture that shows from `time` on. One of another size is cut, or filled up with black.
    pub fn add(&mut self, picture: &RgbaImage, time: Duration) -> Result<()> {
        let (pixels, _) = picture.as_raw().as_chunks::<4>();
        let mut rows = pixels.chunks(picture.width() as usize);
        let (mut places, mut colors) = (Vec::new(), Vec::new());
        for (y, shown) in (0..).zip(self.shown.chunks_mut(self.size.width as usize)) {
            let row = rows.next().unwrap_or_default();
            if row == shown {
                continue;
            }
            for (x, shown) in shown.iter_mut().enumerate() {
                let pixel = row.get(x).map_or(BLACK, |&[r, g, b, _]| [r, g, b, 255]);
                if std::mem::replace(shown, pixel) != pixel {
                    places.push(Point::new(x as i32, y));
                    colors.push(pixel);
                }
            }
        }
        let Some(frame) = frame_of(&places, &colors) else { return Ok(()) };
        self.write_pending(time)?;
        self.pending = Some((frame, time));
        Ok(())
    }

    /// Ends the animation, which starts again at `time`.
    pub fn finish(mut self, time: Duration) -> Result<()> {
        self.write_pending(time)?;
        Ok(self.gif.into_inner()?.flush()?)
    }

    fn write_pending(&mut self, until: Duration) -> Result<()> {
        let Some((frame, from)) = self.pending.take() else { return Ok(()) };
        // Each time is rounded, and not each delay, so that errors do not add up.
        let hundredths = until.as_millis() / 10 - from.as_millis() / 10;
        Ok(self
            .gif
            .write_frame(&Frame { delay: hundredths.try_into().unwrap_or(u16::MAX), ..frame })?)
    }
}

/// The smallest frame that covers the changed pixels, and is transparent between them.
fn frame_of(places: &[Point], colors: &[[u8; 4]]) -> Option<Frame<'static>> {
    let area = places.iter().map(|&at| Rect::at(at, Size::new(1, 1))).reduce(Rect::union)?;
    let (mut palette, indices) = quantize(colors);
    let transparent = palette.len() as u8;
    palette.push([0; 3]);
    let mut buffer = vec![transparent; area.size().area()];
    for (&at, index) in places.iter().zip(indices) {
        buffer[area.size().index_of(at - area.origin())?] = index;
    }
    Some(Frame {
        left: area.x as u16,
        top: area.y as u16,
        width: area.width as u16,
        height: area.height as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(transparent),
        palette: Some(palette.into_flattened()),
        buffer: buffer.into(),
        ..Frame::default()
    })
}
