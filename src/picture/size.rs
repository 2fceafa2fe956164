//! Chooses the size that a picture is decoded to.

use super::decoded::Detail;
use super::limits::pixels;

const THUMBNAIL_SIDE: u32 = 384;
/// The smallest long side of an embedded preview that is used. An iPhone's previews have this size.
const LEAST_PREVIEW_SIDE: u32 = 320;
const BASE_SIDE: u32 = 2040;
/// A picture with a shorter long side than this is scaled up to it, except in a thumbnail.
const SMALLEST_SIDE: u32 = 1000;
const FULL_PIXELS: u64 = 13_000_000;
const ICON_SIDE: u32 = 96;
const LEAST_GOOD_SIDE: u32 = 200;

/// Whether a picture of this size is likely to be only a preview, and would make a blurred puzzle.
pub fn is_too_small([width, height]: [u32; 2]) -> bool {
    width.max(height) < LEAST_GOOD_SIDE
}

/// Whether the picture is so small that it should be enlarged as sharp squares, not smoothed.
pub fn is_icon([width, height]: [u32; 2]) -> bool {
    width.max(height) <= ICON_SIDE
}

/// The size of the largest mipmap level for a source of this size.
pub fn target(size: [u32; 2], detail: Detail) -> [u32; 2] {
    let long = size[0].max(size[1]);
    let with_long_side = |new: u32| size.map(|side| ((side * new + long / 2) / long).max(1));
    match detail {
        // Scale an icon by a whole number, so that all its pixels become squares of the same size.
        Detail::Preview | Detail::Thumbnail | Detail::Trial if is_icon(size) => {
            with_long_side(THUMBNAIL_SIDE / long * long)
        }
        _ if is_icon(size) => with_long_side(SMALLEST_SIDE.next_multiple_of(long)),
        Detail::Preview | Detail::Thumbnail | Detail::Trial => with_long_side(THUMBNAIL_SIDE),
        Detail::Base => with_long_side(long.clamp(SMALLEST_SIDE, BASE_SIDE)),
        Detail::Full if long < SMALLEST_SIDE => with_long_side(SMALLEST_SIDE),
        Detail::Full => {
            let factor = (FULL_PIXELS as f64 / pixels(size) as f64).sqrt().min(1.0);
            size.map(|side| (f64::from(side) * factor) as u32)
        }
    }
}

/// Whether an image of this size is large enough (92% or more) to be used in place of `target`.
pub fn nearly_reaches(size: [u32; 2], target: [u32; 2]) -> bool {
    size[0].max(size[1]) * 100 >= target[0].max(target[1]) * 92
}

/// Whether a file's embedded preview can serve as its thumbnail. A preview whose aspect ratio
/// differs from the original's is taken to be out of date.
pub fn is_fit_preview(preview: [u32; 2], original: [u32; 2]) -> bool {
    let [across, down] = [0, 1].map(|axis| f64::from(preview[axis]) / f64::from(original[axis]));
    preview[0].max(preview[1]) >= LEAST_PREVIEW_SIDE
        && across < 1.0
        && (across / down - 1.0).abs() < 0.02
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_detail_has_its_size() {
        for (source, expected) in [
            ([1, 1], [[384, 384], [1000, 1000], [1000, 1000]]),
            ([32, 8], [[384, 96], [1024, 256], [1024, 256]]),
            ([300, 400], [[288, 384], [750, 1000], [750, 1000]]),
            ([1800, 1200], [[384, 256], [1800, 1200], [1800, 1200]]),
            ([20_000, 400], [[384, 8], [2040, 41], [20_000, 400]]),
            ([1, 65_500], [[1, 384], [1, 2040], [1, 65_500]]),
            ([16_320, 12_240], [[384, 288], [2040, 1530], [4163, 3122]]),
        ] {
            assert_eq!(
                [Detail::Thumbnail, Detail::Base, Detail::Full]
                    .map(|detail| target(source, detail)),
                expected
            );
        }
    }
}
