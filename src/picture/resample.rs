//! Resizes a picture that arrives a band of rows at a time, keeping only the rows still needed.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::RgbaImage;

use super::error::PictureError;
use super::limits;

/// How many rows are processed at once: enough to repay the cost of setting up a resize, and few
/// enough to stay in the processor's cache.
pub const BAND_ROWS: usize = 64;
pub const SMOOTH: ResizeAlg = ResizeAlg::Convolution(FilterType::CatmullRom);
/// How far [`SMOOTH`] samples to each side, in source or output pixels, whichever are larger.
const FILTER_RADIUS: f64 = 2.0;
const LAST_LEVEL_SIDE: u32 = 32;

/// A streaming resizer for pixels of four bytes each.
pub struct Resampler {
    from: [u32; 2],
    to: [u32; 2],
    options: ResizeOptions,
    resizer: Resizer,
    /// The source rows from `window_top` on, already resized to the output's width.
    window: Vec<u8>,
    window_top: u32,
    rows_done: u32,
    output: Vec<u8>,
}

impl Resampler {
    /// If `alpha` is set, colours are weighted by the fourth byte, so that the colours of
    /// transparent pixels do not bleed into their neighbours.
    pub fn new(from: [u32; 2], to: [u32; 2], filter: ResizeAlg, alpha: bool) -> Self {
        let options = ResizeOptions::new().resize_alg(filter).use_alpha(alpha);
        let resizer = Resizer::new();
        Self {
            from,
            to,
            options,
            resizer,
            window: Vec::new(),
            window_top: 0,
            rows_done: 0,
            output: Vec::new(),
        }
    }

    /// Takes the next source rows and gives the output rows that they complete, if any.
    pub fn push<'a>(&'a mut self, band: &'a [u8]) -> &'a [u8] {
        if self.from == self.to {
            return band;
        }
        let (width, stride) = (self.to[0], self.to[0] as usize * 4);
        let kept = self.window.len();
        self.window.resize(kept + band.len() / (self.from[0] as usize * 4) * stride, 0);
        resize(
            &mut self.resizer,
            (band, self.from[0]),
            (&mut self.window[kept..], width),
            &self.options,
        );

        let window_rows = (self.window.len() / stride) as u32;
        let rows_seen = self.window_top + window_rows;
        let scale = f64::from(self.from[1]) / f64::from(self.to[1]);
        let reach = FILTER_RADIUS * scale.max(1.0) + 1.0;
        let ready = match rows_seen == self.from[1] {
            true => self.to[1],
            false => ((f64::from(rows_seen) - reach) / scale) as u32,
        };
        if ready == self.rows_done {
            return &[];
        }
        // Crop the buffered rows to the part that gives the new output rows. The filter still reads
        // rows outside the crop, so successive bands join without a seam.
        let place = |row: u32| {
            (f64::from(row) * scale - f64::from(self.window_top)).min(f64::from(window_rows))
        };
        let (top, bottom) = (place(self.rows_done), place(ready));
        let options = self.options.crop(0.0, top, f64::from(width), bottom - top - 1e-9);
        self.output.resize((ready - self.rows_done) as usize * stride, 0);
        resize(&mut self.resizer, (&self.window, width), (&mut self.output, width), &options);

        let spent = (bottom - reach) as u32;
        self.window.drain(..spent as usize * stride);
        self.window_top += spent;
        self.rows_done = ready;
        &self.output
    }
}

/// `from` and `to` are each an image's bytes and its width in pixels.
fn resize(
    resizer: &mut Resizer,
    from: (&[u8], u32),
    to: (&mut [u8], u32),
    options: &ResizeOptions,
) {
    let height = |bytes: &[u8], width: u32| (bytes.len() / 4) as u32 / width;
    let source = TypedImageRef::<U8x4>::from_buffer(from.1, height(from.0, from.1), from.0)
        .expect("whole rows");
    let mut output =
        TypedImage::<U8x4>::from_buffer(to.1, height(to.0, to.1), to.0).expect("whole rows");
    resizer.resize_typed(&source, &mut output, options).expect("the crop is inside the window");
}

pub fn blank(size: [u32; 2]) -> Result<RgbaImage, PictureError> {
    limits::check_memory(limits::pixels(size) * 4)?;
    unchecked_blank(size)
}

/// Like `blank`, without checking for free memory. It is for pixels that arrive from the helper
/// process, which frees its own copy as it sends them.
pub fn unchecked_blank(size: [u32; 2]) -> Result<RgbaImage, PictureError> {
    let bytes = limits::allocate(limits::pixels(size) * 4)?;
    Ok(RgbaImage::from_raw(size[0], size[1], bytes).expect("four bytes to a pixel"))
}

/// Builds the mipmap levels: the picture, followed by its successive halves.
pub fn levels(first: RgbaImage) -> Result<Vec<RgbaImage>, PictureError> {
    let mut levels = vec![first];
    while let Some(last) =
        levels.last().filter(|last| last.width().max(last.height()) > LAST_LEVEL_SIDE)
    {
        let from = [last.width(), last.height()];
        let to = from.map(|side| side.div_ceil(2));
        let mut resampler = Resampler::new(from, to, SMOOTH, false);
        let (mut half, mut filled) = (blank(to)?, 0);
        for band in last.chunks(BAND_ROWS * from[0] as usize * 4) {
            let rows = resampler.push(band);
            (*half)[filled..][..rows.len()].copy_from_slice(rows);
            filled += rows.len();
        }
        levels.push(half);
    }
    Ok(levels)
}

#[cfg(test)]
mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn bands_give_what_the_whole_picture_gives() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        for _ in 0..200 {
            let [from, to] =
                [(); 2].map(|()| [random.random_range(1..12), random.random_range(1..400)]);
            let source: Vec<u8> = (0..from[0] * from[1] * 4).map(|_| random.random()).collect();
            let whole = Resampler::new(from, to, SMOOTH, false).push(&source).to_vec();
            let mut resampler = Resampler::new(from, to, SMOOTH, false);
            let bands = source.chunks(from[0] as usize * 4 * random.random_range(1..70));
            let banded: Vec<u8> = bands.flat_map(|band| resampler.push(band).to_vec()).collect();
            assert_eq!(banded.len() as u32, to[0] * to[1] * 4);
            assert!(
                whole.iter().zip(&banded).all(|(a, b)| a.abs_diff(*b) <= 1),
                "{from:?} to {to:?}"
            );
        }
    }

    #[test]
    fn levels_halve_rounding_up_and_average_fine_stripes() {
        let stripes =
            RgbaImage::from_fn(260, 131, |x, _| image::Rgba([(x % 2 * 200) as u8, 0, 0, 255]));
        let levels = levels(stripes).unwrap();
        let sizes: Vec<_> = levels.iter().map(RgbaImage::dimensions).collect();
        assert_eq!(sizes, [(260, 131), (130, 66), (65, 33), (33, 17), (17, 9)]);
        assert_eq!(levels[1].get_pixel(60, 30).0, [100, 0, 0, 255]);
        assert!(levels.iter().flat_map(RgbaImage::pixels).all(|pixel| pixel[3] == 255));
    }
}
