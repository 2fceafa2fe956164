//! Builds AVIF files around one coded picture, and runs them through the system's libheif.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::samples::{self, P3_QUARTERS};
use super::{PictureError, QUARTERS, SIZE, assert_shows, quarters, refusals, thumbnail};

/// `samples::picture`, encoded by libaom.
const AV1: &[u8] = b"\
    \x12\x00\x0a\x09\x18\x15\x3f\xfb\x64\x08\x08\x1a\x10\x32\x34\x15\xc7\x87\x86\x65\x40\x01\xe4\
    \x00\x00\x00\xe3\xbc\xc3\xac\x1a\x8d\x22\x4b\xef\x55\xa8\xcc\x8a\x0f\xe8\x0a\xae\xcc\x0f\x6d\
    \x9d\x26\xe7\xf0\x0d\x2d\x91\x6b\xf9\x28\x39\x36\x90\x3f\x84\x6c\xe9\x2e\x2f\x9e\x40";
const PRIMARY: u8 = 2;
const VERSION: &[u8] = &[0; 4];

fn boxed(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 8).to_be_bytes(), name, body.as_slice()].concat()
}

/// A file of two pictures. The second is the primary one; each has one property of its own.
fn avif(size: [u32; 2], own: [&[u8]; 2], links: &[u8]) -> Vec<u8> {
    let ftyp = boxed(b"ftyp", &[b"avif\0\0\0\0avifmif1"]);
    let extent = [ftyp.len() as u32 + 8, AV1.len() as u32].map(u32::to_be_bytes).concat();
    let place = |item| [&[0, item, 0, 0, 0, 1], extent.as_slice()].concat();
    let entry = |item| boxed(b"infe", &[&[2, 0, 0, 0, 0, item, 0, 0], b"av01\0"]);
    let coding = boxed(b"av1C", &[&[0x81, 0, 0x0c, 0]]);
    let size = boxed(b"ispe", &[VERSION, &size.map(u32::to_be_bytes).concat()]);
    let properties = boxed(b"ipco", &[&coding, &size, own[0], own[1]]);
    let owners = boxed(
        b"ipma",
        &[VERSION, &[0, 0, 0, 2], &[0, 1, 3, 0x81, 2, 0x83], &[0, PRIMARY, 3, 0x81, 2, 0x84]],
    );
    let meta = [
        boxed(b"hdlr", &[&[0; 8], b"pict", &[0; 13]]),
        boxed(b"pitm", &[VERSION, &[0, PRIMARY]]),
        boxed(b"iloc", &[VERSION, &[0x44, 0, 0, 2], &place(1), &place(PRIMARY)]),
        boxed(b"iinf", &[VERSION, &[0, 2], &entry(1), &entry(PRIMARY)]),
        boxed(b"iref", &[VERSION, links]),
        boxed(b"iprp", &[&properties, &owners]),
    ];
    [ftyp, boxed(b"mdat", &[AV1]), boxed(b"meta", &[VERSION, &meta.concat()])].concat()
}

fn turns(anticlockwise: u8) -> Vec<u8> {
    boxed(b"irot", &[&[anticlockwise]])
}

fn plain() -> Vec<u8> {
    avif(SIZE, [&turns(2), &turns(0)], &[])
}

/// libheif is optional, so these tests are too.
fn lacks_libheif() -> bool {
    let lacks = thumbnail(&plain()).is_err_and(|error| error == PictureError::NeedsLibheif);
    if lacks {
        eprintln!("skipped: {}", PictureError::NeedsLibheif);
    }
    lacks
}

#[test]
fn the_primary_picture_is_shown_upright() {
    if lacks_libheif() {
        return;
    }
    assert_shows("plain", &plain(), SIZE, QUARTERS);
    let turned = avif(SIZE, [&turns(0), &turns(3)], &[]);
    assert_shows("turned", &turned, [32, 64], [2, 0, 3, 1].map(|quarter| QUARTERS[quarter]));
}

#[test]
fn display_p3_is_converted_whether_profiled_or_coded() {
    if lacks_libheif() {
        return;
    }
    let profiled = boxed(b"colr", &[b"prof", &samples::display_p3()]);
    let coded = boxed(b"colr", &[b"nclx", &[0, 12, 0, 13, 0, 6, 0x80]]);
    for (name, colour) in [("profiled", profiled), ("coded", coded)] {
        assert_shows(name, &avif(SIZE, [&turns(0), &colour], &[]), SIZE, P3_QUARTERS);
    }
}

#[test]
fn a_gain_map_that_serves_two_pictures_is_passed_over() {
    if lacks_libheif() {
        return;
    }
    let gain_map = boxed(b"auxC", &[VERSION, b"urn:com:apple:photo:2020:aux:hdrgainmap\0"]);
    let link = boxed(b"auxl", &[&[0, 1, 0, 2, 0, PRIMARY, 0, 3]]);
    assert_shows("HDR", &avif(SIZE, [&gain_map, &turns(0)], &link), SIZE, QUARTERS);
}

#[test]
fn a_mask_lets_the_backdrop_through() {
    if lacks_libheif() {
        return;
    }
    let mask = boxed(b"auxC", &[VERSION, b"urn:mpeg:mpegB:cicp:systems:auxiliary:alpha\0"]);
    let link = boxed(b"auxl", &[&[0, 1, 0, 1, 0, PRIMARY]]);
    let picture = thumbnail(&avif(SIZE, [&mask, &turns(0)], &link)).unwrap();
    assert!(quarters(&picture)[0][1] > QUARTERS[0][1] + 60);
}

#[test]
fn a_huge_or_cut_off_file_is_refused_without_the_converter() {
    let huge = thumbnail(&avif([15_000; 2], [&turns(0), &turns(0)], &[]));
    assert!(matches!(huge, Err(PictureError::TooLarge(_))));
    assert_eq!(thumbnail(&plain()[..200]).unwrap_err(), PictureError::CutOff);
}

#[test]
fn damage_causes_no_panic() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let file = avif(SIZE, [&turns(0), &turns(1)], &boxed(b"thmb", &[&[0, 1, 0, 1, 0, PRIMARY]]));
    refusals::survives_damage("AVIF", &file, &mut random);
}
