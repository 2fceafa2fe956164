//! Chooses the size a picture is decoded to, and resamples to it.

use fast_image_resize::images::{TypedImage, TypedImageRef};
use fast_image_resize::pixels::U8x4;
use fast_image_resize::{FilterType, ResizeAlg, ResizeOptions, Resizer};
use image::RgbaImage;

use super::Detail;

/// The size of the first level for a picture of this size.
pub fn target_size(size: [u32; 2], detail: Detail) -> [u32; 2] {
    let long = f64::from(size[0].max(size[1]));
    let factor = match detail {
        Detail::Thumbnail => (384.0 / long).min(1.0),
        Detail::Base => long.clamp(1000.0, 2040.0) / long,
        Detail::Full => {
            (12.9e6 / f64::from(size[0]) / f64::from(size[1])).sqrt().min(1.0).max(1000.0 / long)
        }
    };
    size.map(|side| ((f64::from(side) * factor).round() as u32).max(1))
}

pub fn resize(image: RgbaImage, size: [u32; 2]) -> RgbaImage {
    resample(&image, size)
}

fn resample(image: &RgbaImage, [width, height]: [u32; 2]) -> RgbaImage {
    let mut output = RgbaImage::new(width, height);
    let from = TypedImageRef::<U8x4>::from_buffer(image.width(), image.height(), image)
        .expect("the size fits");
    let mut to =
        TypedImage::<U8x4>::from_buffer(width, height, &mut output).expect("the size fits");
    let options = ResizeOptions::new()
        .resize_alg(ResizeAlg::Convolution(FilterType::CatmullRom))
        .use_alpha(false);
    Resizer::new().resize_typed(&from, &mut to, &options).expect("there is no crop");
    output
}

/// The picture and its successive halves.
pub fn levels(first: RgbaImage) -> Vec<RgbaImage> {
    let halve = |last: &RgbaImage| {
        let size = [last.width(), last.height()];
        (size[0].max(size[1]) > 32).then(|| resample(last, size.map(|side| side.div_ceil(2))))
    };
    std::iter::successors(Some(first), halve).collect()
}
