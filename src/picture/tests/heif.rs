//! Builds AVIF and HEIC files around coded pictures, and runs them through the system's libheif.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::samples::{self, P3_QUARTERS};
use super::{
    Detail, PictureError, QUARTERS, SIZE, assert_shows, load_as, quarters, refusals, thumbnail,
};

/// `samples::picture`, encoded by libaom.
const AV1: &[u8] = b"\
    \x12\x00\x0a\x09\x18\x15\x3f\xfb\x64\x08\x08\x1a\x10\x32\x34\x15\xc7\x87\x86\x65\x40\x01\xe4\
    \x00\x00\x00\xe3\xbc\xc3\xac\x1a\x8d\x22\x4b\xef\x55\xa8\xcc\x8a\x0f\xe8\x0a\xae\xcc\x0f\x6d\
    \x9d\x26\xe7\xf0\x0d\x2d\x91\x6b\xf9\x28\x39\x36\x90\x3f\x84\x6c\xe9\x2e\x2f\x9e\x40";
/// The left and right halves of a larger `samples::picture`, encoded by x265. `HEVC_SETUP` is their
/// decoder configuration (the body of the `hvcC` box).
const HEVC_LEFT: &[u8] = b"\
    \x00\x00\x00\x46\x28\x01\xaf\x09\xe0\x21\x39\x75\x5f\xff\xfb\x09\xff\xff\xfb\x50\xbc\x87\xe9\
    \x5b\x31\xd0\x73\x0f\x15\x5b\x0b\x3f\xff\xdc\xc3\xf7\xdf\xda\x3d\x5f\xff\x9a\x0a\x7b\xc4\x7a\
    \x4a\x76\xc2\x67\x45\x1f\x30\x80\x6a\xee\x7e\xc3\xac\x0c\xfd\xdc\xfb\x18\xd3\x9b\xa8\x4a\xa8\
    \xc6\x55\xe3\x43\xe7";
const HEVC_RIGHT: &[u8] = b"\
    \x00\x00\x00\x85\x28\x01\xaf\x09\xe0\x21\x39\x75\x5f\x5f\xf6\x72\xff\xff\xf6\x0f\xff\xff\xe6\
    \x60\x11\xd0\x73\x0f\x15\x5b\x0b\x3b\x8f\xef\xcb\x4b\xff\xe4\xc6\xcd\xff\x8d\x5c\x87\x6c\xe9\
    \x3d\x57\x1f\xf2\x5e\x01\x2c\x94\x13\x1e\xed\xf8\x88\x9d\xf3\xd2\x4a\x95\x79\xee\xe8\x74\x9a\
    \x52\xfe\xc0\xe0\x58\x67\x57\x37\xc9\x87\xc2\x9d\xd1\x61\x25\x8b\x4b\xe9\xb4\xe4\x19\xf5\x51\
    \xb7\xf7\x29\x03\xd8\x32\xaa\x38\x51\x02\x64\x72\x1e\x57\xd2\xdb\xc7\xb3\x86\x42\xb3\xd5\xcb\
    \x88\x1d\x48\x85\x52\x06\x24\x30\x82\x29\xaa\xa1\x96\x85\x2b\x4f\x8a\xf5\x35\xb0\x17\x80";
const HEVC_SETUP: &[u8] = b"\
    \x01\x03\x70\x00\x00\x00\x00\x00\x00\x00\x00\x00\x1e\xf0\x00\xfc\xfd\xf8\xf8\x00\x00\x0f\x03\
    \x20\x00\x01\x00\x18\x40\x01\x0c\x01\xff\xff\x03\x70\x00\x00\x03\x00\x90\x00\x00\x03\x00\x00\
    \x03\x00\x1e\xba\x02\x40\x21\x00\x01\x00\x2b\x42\x01\x01\x03\x70\x00\x00\x03\x00\x90\x00\x00\
    \x03\x00\x00\x03\x00\x1e\xa0\x20\x80\x81\x65\xba\x92\x4a\x6b\x9b\x81\x01\x03\x02\x00\x00\x03\
    \x00\x02\x00\x00\x03\x00\x02\x10\x22\x00\x01\x00\x07\x44\x01\xc1\x72\xb0\x22\x40";
const PRIMARY: u8 = 2;
const VERSION: &[u8] = &[0; 4];

fn boxed(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let body = parts.concat();
    [&(body.len() as u32 + 8).to_be_bytes(), name, body.as_slice()].concat()
}

/// Builds an AVIF file of two pictures, of which the second is the primary one. `own` gives each
/// picture one extra property.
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

/// A picture's HEVC-encoded tiles, and the number of tiles in each row.
type Grid<'a> = (&'a [&'a [u8]], u8);

/// Builds a HEIC file laid out as an iPhone does it: grids of hidden tiles, each with its colour
/// profile before its `hvcC`. The first grid is the primary picture, and any other is a preview.
fn heic(grids: &[Grid], anticlockwise: u8) -> Vec<u8> {
    let ftyp = boxed(b"ftyp", &[b"heic\0\0\0\0mif1heic"]);
    let size = |sides: [u32; 2]| boxed(b"ispe", &[VERSION, &sides.map(u32::to_be_bytes).concat()]);
    let mut properties = vec![
        boxed(b"colr", &[b"prof", &samples::display_p3()]),
        boxed(b"hvcC", &[HEVC_SETUP]),
        size([64, 128]),
        turns(anticlockwise),
    ];
    let [mut data, mut places, mut entries, mut owners, mut links] = <[Vec<u8>; 5]>::default();
    let mut count = 0;
    let mut add = |kind: &[u8], bytes: &[u8], own: [u8; 3]| {
        count += 1;
        let extent = [ftyp.len() + 8 + data.len(), bytes.len()].map(|it| (it as u32).to_be_bytes());
        places.extend([&[0, count, 0, 0, 0, 1], extent.as_flattened()].concat());
        let hidden = u8::from(kind == b"hvc1");
        entries.extend(boxed(b"infe", &[&[2, 0, 0, hidden, 0, count, 0, 0], kind, &[0]]));
        owners.extend([[0, count, 3], own].concat());
        data.extend(bytes);
        [0, count]
    };
    let mut primary = None;
    for &(tiles, across) in grids {
        let down = tiles.len() as u8 / across;
        let sides = [64 * u16::from(across), 128 * u16::from(down)];
        properties.push(size(sides.map(u32::from)));
        let layout = [&[0, 0, down - 1, across - 1], &sides.map(u16::to_be_bytes).concat()[..]];
        let tiles: Vec<_> = tiles.iter().map(|tile| add(b"hvc1", tile, [0x81, 0x82, 3])).collect();
        let grid = add(b"grid", &layout.concat(), [0x81, properties.len() as u8, 0x84]);
        links.extend(boxed(b"dimg", &[&grid, &[0, across * down], tiles.as_flattened()]));
        match primary {
            None => primary = Some(grid),
            Some(primary) => links.extend(boxed(b"thmb", &[&grid, &[0, 1], &primary])),
        }
    }
    let owners = boxed(b"ipma", &[VERSION, &[0, 0, 0, count], &owners]);
    let meta = [
        boxed(b"hdlr", &[&[0; 8], b"pict", &[0; 13]]),
        boxed(b"pitm", &[VERSION, &primary.unwrap()]),
        boxed(b"iinf", &[VERSION, &[0, count], &entries]),
        boxed(b"iref", &[VERSION, &links]),
        boxed(b"iprp", &[&boxed(b"ipco", &[&properties.concat()]), &owners]),
        boxed(b"iloc", &[VERSION, &[0x44, 0, 0, count], &places]),
    ];
    [ftyp, boxed(b"mdat", &[&data]), boxed(b"meta", &[VERSION, &meta.concat()])].concat()
}

fn tiled_heic(anticlockwise: u8) -> Vec<u8> {
    heic(&[(&[HEVC_LEFT, HEVC_RIGHT], 2)], anticlockwise)
}

fn turns(anticlockwise: u8) -> Vec<u8> {
    boxed(b"irot", &[&[anticlockwise]])
}

fn plain() -> Vec<u8> {
    avif(SIZE, [&turns(2), &turns(0)], &[])
}

#[test]
fn the_primary_picture_is_shown_upright() {
    assert_shows("plain", &plain(), SIZE, QUARTERS);
    let turned = avif(SIZE, [&turns(0), &turns(3)], &[]);
    assert_shows("turned", &turned, [32, 64], [2, 0, 3, 1].map(|quarter| QUARTERS[quarter]));
}

#[test]
fn a_tiled_heic_with_its_profile_first_is_upright_and_in_the_right_colours() {
    assert_shows("tiled", &tiled_heic(0), [128; 2], P3_QUARTERS);
    assert_shows(
        "turned",
        &tiled_heic(3),
        [128; 2],
        [2, 0, 3, 1].map(|quarter| P3_QUARTERS[quarter]),
    );
}

#[test]
fn display_p3_is_converted_whether_profiled_or_coded() {
    let profiled = boxed(b"colr", &[b"prof", &samples::display_p3()]);
    let coded = boxed(b"colr", &[b"nclx", &[0, 12, 0, 13, 0, 6, 0x80]]);
    for (name, colour) in [("profiled", profiled), ("coded", coded)] {
        assert_shows(name, &avif(SIZE, [&turns(0), &colour], &[]), SIZE, P3_QUARTERS);
    }
}

#[test]
fn a_gain_map_that_serves_two_pictures_is_passed_over() {
    let gain_map = boxed(b"auxC", &[VERSION, b"urn:com:apple:photo:2020:aux:hdrgainmap\0"]);
    let link = boxed(b"auxl", &[&[0, 1, 0, 2, 0, PRIMARY, 0, 3]]);
    assert_shows("HDR", &avif(SIZE, [&gain_map, &turns(0)], &link), SIZE, QUARTERS);
}

#[test]
fn a_mask_lets_the_backdrop_through() {
    let mask = boxed(b"auxC", &[VERSION, b"urn:mpeg:mpegB:cicp:systems:auxiliary:alpha\0"]);
    let link = boxed(b"auxl", &[&[0, 1, 0, 1, 0, PRIMARY]]);
    let picture = thumbnail(&avif(SIZE, [&mask, &turns(0)], &link)).unwrap();
    assert!(quarters(&picture)[0][1] > QUARTERS[0][1] + 60);
}

#[test]
fn a_huge_or_cut_off_file_is_refused_before_it_is_decoded() {
    let huge = thumbnail(&avif([17_000; 2], [&turns(0), &turns(0)], &[]));
    assert!(matches!(huge, Err(PictureError::TooLarge(_))));
    assert_eq!(thumbnail(&plain()[..200]).unwrap_err(), PictureError::CutOff);
}

#[test]
fn damage_causes_no_panic() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let file = avif(SIZE, [&turns(0), &turns(1)], &boxed(b"thmb", &[&[0, 1, 0, 1, 0, PRIMARY]]));
    thumbnail(&file).unwrap();
    refusals::survives_damage("AVIF", &file, &mut random);
}

#[test]
fn a_thumbnail_comes_from_the_files_preview_if_that_is_large_enough_and_of_its_shape() {
    // The picture's top left corner is red, and the preview's green.
    let file = |across: u8, preview: Grid| {
        heic(&[(&vec![HEVC_LEFT; 2 * usize::from(across)], across), preview], 0)
    };
    let shows_preview = |file: &[u8], detail| {
        let [red, green, ..] = load_as(file, detail).unwrap().levels[0][(4, 4)].0;
        green > red
    };
    let usual = file(10, (&[HEVC_RIGHT; 5], 5));
    assert_eq!(
        Detail::ALL.map(|detail| shows_preview(&usual, detail)),
        [true, true, false, false, false]
    );
    assert_eq!(thumbnail(&usual).unwrap().original, [640, 256]);
    for (name, file) in [
        ("small", file(8, (&[HEVC_RIGHT; 4], 4))),
        ("of another shape", file(12, (&[HEVC_RIGHT; 5], 5))),
        ("damaged", file(10, (&[&b"\0\0\0\x01\0"[..]; 5], 5))),
    ] {
        assert!(!shows_preview(&file, Detail::Thumbnail), "{name}");
        assert!(load_as(&file, Detail::Preview).is_err(), "{name}");
    }
}
