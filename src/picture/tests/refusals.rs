//! A bad file is refused with the right reason, and causes no panic.

use std::path::Path;
use std::{fs, panic};

use image::ImageFormat;
use mozjpeg::ColorSpace;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{
    Detail, PictureError, QUARTERS, SIZE, Source, assert_shows, load_here, samples, thumbnail,
};
use crate::picture::decode;

const DAMAGED_COPIES: usize = 40;

fn refusal(file: &[u8]) -> PictureError {
    thumbnail(file).map(|picture| picture.original).unwrap_err()
}

/// Overwrites part of a JPEG's frame header: its precision, height and width.
fn with_frame(mut jpeg: Vec<u8>, precision: u8, side: u16) -> Vec<u8> {
    let start = jpeg.windows(2).position(|pair| matches!(pair, [0xff, 0xc0 | 0xc2])).unwrap() + 4;
    let [high, low] = side.to_be_bytes();
    jpeg[start..][..5].copy_from_slice(&[precision, high, low, high, low]);
    jpeg
}

#[test]
fn what_is_not_a_picture_is_named() {
    assert_eq!(refusal(b""), PictureError::Empty);
    assert_eq!(refusal(b"BMX bikes for sale, as new"), PictureError::NotAPicture);
    assert_eq!(refusal(b"\0\0\0\x14ftypmp42\0\0\0\0isom"), PictureError::NotAPicture);
    assert_eq!(refusal(b"%PDF-1.7"), PictureError::unsupported("PDF"));
    let jpeg = samples::encode(samples::picture(), ImageFormat::Jpeg);
    assert_eq!(refusal(&with_frame(jpeg, 12, 8)), PictureError::unsupported("12-bit JPEG"));

    let folder = tempfile::tempdir().unwrap();
    let at = |path: &Path| load_here(&Source::File(path.into()), Detail::Base).unwrap_err();
    assert_eq!(at(folder.path()), PictureError::NotAFile);
    assert_eq!(at(&folder.path().join("absent.jpg")), PictureError::Missing);
}

#[test]
fn half_a_file_is_cut_off() {
    for (name, file) in samples::every_kind() {
        assert_eq!(refusal(&file[..file.len() / 2]), PictureError::CutOff, "{name}");
    }
}

#[test]
fn a_jpeg_with_no_end_marker_plays_only_if_every_row_is_there() {
    let picture = samples::picture();
    let progressive =
        samples::progressive_jpeg(&picture, ColorSpace::JCS_RGB, ColorSpace::JCS_YCbCr);
    for file in [samples::encode(picture, ImageFormat::Jpeg), progressive] {
        let whole = &file[..file.len() - 2];
        assert_shows("no marker", whole, SIZE, QUARTERS);
        assert_shows("a trailer", &[whole, b"the maker's own notes"].concat(), SIZE, QUARTERS);
        let short = &whole[..whole.len() - 2];
        assert_eq!(refusal(short), PictureError::CutOff);
        assert_eq!(refusal(&[short, &[0; 4096]].concat()), PictureError::CutOff);
    }
}

#[test]
fn an_error_inside_libjpeg_is_damage() {
    let jpeg = samples::encode(samples::picture(), ImageFormat::Jpeg);
    assert_eq!(refusal(&with_frame(jpeg, 7, 8)), PictureError::Damaged);
}

#[test]
fn each_limit_is_named() {
    let baseline = samples::encode(samples::picture(), ImageFormat::Jpeg);
    let bmp = |size: [u32; 2]| {
        let mut file = samples::encode(samples::picture(), ImageFormat::Bmp);
        file[18..26].copy_from_slice(&size.map(u32::to_le_bytes).concat());
        file
    };
    for (file, limit) in
        [(with_frame(baseline, 8, 20_000), "256 megapixels"), (bmp([65_501, 1]), "65500 pixels")]
    {
        let reason = refusal(&file).to_string();
        assert!(reason.contains(limit), "{reason}");
    }

    let sparse = tempfile::NamedTempFile::new().unwrap();
    fs::write(&sparse, [0xff, 0xd8]).unwrap();
    sparse.as_file().set_len(3 << 30).unwrap();
    let reason = load_here(&Source::File(sparse.path().into()), Detail::Base).unwrap_err();
    assert!(reason.to_string().contains("2048 MiB"), "{reason}");
}

#[test]
fn damage_causes_no_panic() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for (name, file) in
        samples::every_kind().into_iter().chain(samples::tagged(6, &samples::display_p3()))
    {
        survives_damage(name, &file, &mut random);
    }
}

/// Decodes randomly damaged copies of a file. It calls the decoder directly, because `load` would
/// hide a panic by reporting it as damage.
pub fn survives_damage(name: &str, file: &[u8], random: &mut Xoshiro256PlusPlus) {
    let copy = tempfile::NamedTempFile::new().unwrap();
    for round in 0..DAMAGED_COPIES {
        fs::write(&copy, damaged(file, random)).unwrap();
        let decode = || decode::file(copy.path(), Detail::Thumbnail);
        if let Err(payload) = panic::catch_unwind(decode) {
            let from_libjpeg =
                payload.downcast_ref::<String>().is_some_and(|text| text.starts_with("libjpeg"))
                    || payload.is::<PictureError>();
            assert!(from_libjpeg, "{name} panicked in round {round}");
        }
    }
}

/// Returns a copy of `file` with a few bytes corrupted, and sometimes truncated. Most of the damage
/// is near the two ends, because that is where image formats keep their headers and indexes.
fn damaged(file: &[u8], random: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut file = file.to_vec();
    for _ in 0..random.random_range(1..4) {
        let reach = [40, 200, file.len()][random.random_range(0..3)].min(file.len());
        let distance = random.random_range(0..reach);
        let place = if random.random_bool(0.7) { distance } else { file.len() - 1 - distance };
        file[place] = [0, 255, file[place] ^ 1, random.random()][random.random_range(0..4)];
    }
    if random.random_bool(0.1) {
        file.truncate(random.random_range(0..file.len()));
    }
    file
}
