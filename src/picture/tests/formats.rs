//! Whole files come out at the right size, upright, in sRGB and opaque.

use std::path::PathBuf;

use image::{ImageFormat, Rgba, RgbaImage};
use mozjpeg::ColorSpace;

use super::samples::{self, P3_QUARTERS};
use super::{
    Detail, QUARTERS, SIZE, Source, assert_shows, load_as, load_here, quarters, thumbnail,
};

#[test]
fn every_kind_is_known_by_its_content() {
    for (name, file) in samples::every_kind() {
        assert_shows(name, &file, SIZE, QUARTERS);
    }
}

#[test]
fn a_grey_jpeg_stays_grey() {
    let grey = ColorSpace::JCS_GRAYSCALE;
    let file = samples::progressive_jpeg(&[90; 64 * 32], grey, grey);
    assert_shows("grey", &file, SIZE, [[90; 3]; 4]);
}

#[test]
fn a_motion_photos_video_is_passed_over() {
    let mut file = samples::encode(samples::picture(), ImageFormat::Jpeg);
    file.extend(b"\0\0\0\x18ftypmp42\xff\xc3\xff\xff");
    assert_shows("motion photo", &file, SIZE, QUARTERS);
}

#[test]
fn all_eight_orientations_come_upright() {
    let orders = [
        [0, 1, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [2, 0, 3, 1],
        [3, 1, 2, 0],
        [1, 3, 0, 2],
    ];
    for (orientation, order) in (1..).zip(orders) {
        let size = if orientation < 5 { SIZE } else { [SIZE[1], SIZE[0]] };
        for (name, file) in samples::tagged(orientation, b"a damaged profile counts as none") {
            assert_shows(&format!("{name} {orientation}"), &file, size, order.map(|q| QUARTERS[q]));
        }
    }
}

#[test]
fn display_p3_becomes_srgb() {
    let icc = samples::display_p3();
    for (name, file) in samples::tagged(1, &icc) {
        assert_shows(name, &file, SIZE, P3_QUARTERS);
    }
    assert_shows("BMP", &samples::bmp_with_profile(&icc), SIZE, P3_QUARTERS);
}

#[test]
fn transparency_gets_a_backdrop_that_contrasts() {
    for (ink, pale_backdrop) in [(0, true), (255, false)] {
        let left_half = |x, _| Rgba([ink, ink, ink, if x < 100 { 255 } else { 0 }]);
        let file = samples::encode(RgbaImage::from_fn(200, 200, left_half), ImageFormat::Png);
        let picture = thumbnail(&file).unwrap();
        assert!(picture.levels[0].pixels().all(|pixel| pixel[3] == 255));
        let [inked, backdrop, ..] = quarters(&picture);
        assert_eq!(inked, [ink; 3]);
        assert!(backdrop.iter().all(|&value| (value > 160) == pale_backdrop), "{backdrop:?}");
    }
}

#[test]
fn extreme_shapes_play() {
    for (size, base) in [([1, 1], (1000, 1000)), ([20_000, 20], (2040, 2)), ([1, 9000], (1, 2040))]
    {
        for format in [ImageFormat::Jpeg, ImageFormat::Png] {
            let file = samples::encode(samples::sized(size), format);
            let picture = load_as(&file, Detail::Base).unwrap();
            assert_eq!((picture.original, picture.levels[0].dimensions()), (size, base));
        }
    }
}

#[test]
fn a_jpeg_that_halves_to_nearly_the_size_wanted_is_not_resized_again() {
    let file = samples::encode(samples::sized([4032, 64]), ImageFormat::Jpeg);
    let size = |detail| load_as(&file, detail).unwrap().levels[0].dimensions();
    let sizes = [Detail::Thumbnail, Detail::Base, Detail::Full].map(size);
    assert_eq!(sizes, [(384, 6), (2016, 32), (4032, 64)]);
}

#[test]
fn the_built_in_pictures_load() {
    for source in Source::built_in() {
        assert!(load_here(&source, Detail::Thumbnail).is_ok(), "{source:?}");
    }
}

#[test]
fn a_name_cannot_steer_a_terminal() {
    let source = Source::File(PathBuf::from("photos/a\x1b[2J\n\u{202e}é.jpg"));
    assert_eq!(source.name(), "a\u{fffd}[2J\u{fffd}\u{fffd}é.jpg");
}
