use super::pages::{FIRST_PAGE, PAGE, TEXEL_BUDGET};
use super::*;

fn ask(atlas: &mut Atlas, key: u32) -> Option<Region> {
    atlas.picture(key, [400, 400], || RgbaImage::new(400, 400))
}

#[test]
fn a_border_repeats_the_nearest_texel() {
    let texel = |x: u32, y: u32| image::Rgba([x as u8, y as u8, 7, 9]);
    for (width, height) in [(1, 1), (1, 4), (5, 1), (2, 2), (9, 6)] {
        let nearest = |x: u32, y: u32| texel(x.clamp(1, width) - 1, y.clamp(1, height) - 1);
        let expected = RgbaImage::from_fn(width + 2, height + 2, nearest);
        assert_eq!(with_border(RgbaImage::from_fn(width, height, texel)), expected);
    }
}

#[test]
fn art_no_longer_in_use_makes_way_before_the_atlas_grows() {
    let mut atlas = Atlas::new(1024);
    for key in 0..50 {
        assert_eq!(atlas.frame(|atlas| ask(atlas, key)).map(|region| region.page), Some(0));
    }
    assert!(atlas.generation() > 0);
}

#[test]
fn small_pages_keep_their_art_until_they_have_taken_forty_mebibytes() {
    let mut atlas = Atlas::new(4096);
    let mut fill = |count: u32| {
        atlas.frame(|atlas| {
            assert!((0..count).all(|key| ask(atlas, key).is_some()) || atlas.overflowed)
        });
        (atlas.page_sizes().collect::<Vec<_>>(), atlas.generation())
    };
    assert_eq!(fill(1), (vec![FIRST_PAGE], 0));
    assert_eq!(fill(30), (vec![FIRST_PAGE; 3], 0));
    assert_eq!(fill(65), (vec![PAGE; 2], 1));
}

#[test]
fn a_large_picture_gets_a_page_that_is_only_just_large_enough() {
    let mut atlas = Atlas::new(4096);
    atlas.frame(|atlas| {
        ask(atlas, 0).unwrap();
        atlas.picture(1, [2040, 1360], || RgbaImage::new(2040, 1360)).unwrap();
    });
    assert_eq!(Vec::from_iter(atlas.page_sizes()), [FIRST_PAGE, [2048, 1408]]);
}

#[test]
fn art_is_opaque_only_if_every_texel_is_however_many_frames_it_takes() {
    for clear in [None, Some((0, 0)), Some((499, 899))] {
        let mut atlas = Atlas::new(1024);
        let paint = |rows: Range<u32>| {
            let alpha = |x, y| if clear == Some((x, rows.start + y)) { 254 } else { 255 };
            RgbaImage::from_fn(500, rows.len() as u32, |x, y| image::Rgba([0, 0, 0, alpha(x, y)]))
        };
        let pace = Pace::Gradual { work: 8 };
        let region =
            (0..).find_map(|_| atlas.frame(|it| it.picture_by_rows(7, [500, 900], pace, paint)));
        assert_eq!(region.unwrap().is_opaque, clear.is_none(), "{clear:?}");
    }
}

#[test]
fn gradual_art_takes_several_frames_and_ends_as_if_painted_at_once() {
    let texel = |x: u32, y: u32| image::Rgba([x as u8, y as u8, (y >> 8) as u8, 255]);
    let page_after = |pace: Pace| {
        let (mut atlas, mut page, mut frames) = (Atlas::new(1024), RgbaImage::new(1024, 1024), 1);
        let paint = |rows: Range<u32>| {
            RgbaImage::from_fn(500, rows.len() as u32, |x, y| texel(x, rows.start + y))
        };
        while atlas.frame(|atlas| atlas.picture_by_rows(7, [500, 900], pace, paint)).is_none() {
            assert_eq!((atlas.delays(), atlas.find(7, [500, 900])), (1, None));
            frames += 1;
        }
        assert_eq!((atlas.delays(), atlas.find(7, [500, 900]).is_some()), (0, true));
        for Upload { at: [x, y], pixels, .. } in atlas.take_uploads() {
            image::imageops::replace(&mut page, &pixels, x.into(), y.into());
        }
        (frames, page)
    };
    let (gradual, at_once) = (page_after(Pace::Gradual { work: 8 }), page_after(Pace::Now));
    assert!(gradual.0 > 2 && at_once.0 == 1, "{} and {} frames", gradual.0, at_once.0);
    assert!(gradual.1 == at_once.1);
}

#[test]
fn one_frame_spills_to_further_pages_up_to_the_budget() {
    let mut atlas = Atlas::new(512);
    let placed = atlas.frame(|atlas| (0..200).filter_map(|key| ask(atlas, key)).count());
    assert_eq!(placed as u32, TEXEL_BUDGET / (512 * 512));
}

#[test]
fn pictures_that_fill_the_atlas_leave_room_for_text() {
    for limit in [256, 2048, 4096] {
        let mut atlas = Atlas::new(limit);
        let blank = |side| move || RgbaImage::new(side, side);
        let glyphs = atlas.frame(|atlas| {
            (0..).find(|key| atlas.picture(key, [254; 2], blank(254)).is_none());
            (0..300).filter_map(|key| atlas.art(key, [62; 2], blank(62))).count()
        });
        assert_eq!(glyphs, 300, "with pages of {limit}");
    }
}
