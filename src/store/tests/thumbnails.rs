//! The thumbnail cache.

use std::time::{Duration, SystemTime};

use image::{Rgb, RgbImage};

use super::*;
use crate::store::thumbnails::trim;

#[test]
fn a_thumbnail_comes_from_the_cache_until_the_photo_or_the_entry_changes() {
    let home = Home::new();
    let (store, photo) = (home.open(), home.path("photo.jpg"));
    let paint = |width| RgbImage::from_pixel(width, 400, Rgb([200, 40, 90])).save(&photo).unwrap();
    let shape = || {
        let picture = thumbnail(&store, &Source::File(photo.clone()));
        let [red, .., alpha] = picture.levels.last().unwrap().get_pixel(5, 5).0;
        assert!(red.abs_diff(200) < 5 && alpha == 255);
        (picture.original, picture.levels.iter().map(|it| it.dimensions()).collect::<Vec<_>>())
    };
    paint(600);
    let fresh = shape();

    // The file is overwritten but keeps its size and time, so the right picture can only come from
    // the cache.
    let found = fs::metadata(&photo).unwrap();
    let sound = fs::read(&photo).unwrap();
    let rewrite = |bytes: &[u8]| {
        let mut file = File::create(&photo).unwrap();
        file.write_all(bytes).and_then(|()| file.set_modified(found.modified()?)).unwrap();
    };
    rewrite(&vec![0; sound.len()]);
    assert_eq!(shape(), fresh);

    rewrite(&sound);
    let (entry, bytes) = home.files("cache").pop_first().unwrap();
    fs::write(entry, &bytes[..bytes.len() / 2]).unwrap();
    assert_eq!(shape(), fresh);

    paint(800);
    assert_eq!((shape().0, home.told()), ([800, 400], vec![]));
}

#[test]
fn the_oldest_thumbnails_go_when_the_cache_is_over_its_bound() {
    let home = Home::new();
    for age in 0..5 {
        let file = File::open(home.write(format!("cache/{age}"), [0; 4096])).unwrap();
        file.set_modified(SystemTime::now() - Duration::from_secs(100 * age)).unwrap();
    }
    trim(&home.path("cache"), 2 * 4096);
    assert!(home.files("cache").into_keys().eq(["cache/0", "cache/1"].map(|it| home.path(it))));
}
