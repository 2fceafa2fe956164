//! A saved puzzle resumes from its decoded picture, which goes when the puzzle or the photo does.

use std::path::PathBuf;
use std::sync::Arc;

use super::*;
use crate::games::puzzle::jobs::{KeepDecoded, Opened};
use crate::games::puzzle::saves::DeletePuzzle;
use crate::library::Edit;
use crate::protocol::Job;

/// A desktop's or a kiosk's files, and a folder of photos.
struct Machine {
    home: tempfile::TempDir,
    is_kiosk: bool,
}

fn cannot_decode(_: &Source, _: Detail, _: &Patience) -> Result<Picture, PictureError> {
    Err(PictureError::Damaged)
}

impl Machine {
    fn both() -> [Machine; 2] {
        [false, true].map(|is_kiosk| Machine { home: tempfile::tempdir().unwrap(), is_kiosk })
    }

    fn start(
        &self,
        loader: fn(&Source, Detail, &Patience) -> Result<Picture, PictureError>,
    ) -> Library {
        let store = Store::open_in(self.home.path(), self.is_kiosk, |problem| panic!("{problem}"));
        Library::new(Some(store), only_photos_in(self.home.path().join("srv")), loader)
    }

    /// Writes a picture of a triangle on a transparent background, so that it has an outline.
    fn photo(&self, name: &str, shade: u8) -> Source {
        let file = self.home.path().join("srv").join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        let pixel = |x, y| image::Rgba([x as u8, y as u8, shade, if x > y { 255 } else { 0 }]);
        image::RgbaImage::from_fn(200, 120, pixel).save(&file).unwrap();
        Source::File(file)
    }

    fn kept(&self) -> Vec<PathBuf> {
        let folders = fs::read_dir(self.home.path().join("cache")).into_iter().flatten();
        let files = folders.flat_map(|it| fs::read_dir(it.unwrap().path()).into_iter().flatten());
        let files = files.map(|file| file.unwrap().path());
        files.filter(|file| file.to_string_lossy().contains("decoded-")).collect()
    }
}

fn open(library: &Library, picture: &Source) -> Option<Opened> {
    let resume = Resume::Fitting(PuzzleOptions::default());
    let job = Decode::Open { ticket: 1, picture: picture.clone(), resume };
    let PuzzleNews::Opened { result, .. } = library.decode(job, &Patience::FULL) else { panic!() };
    result.ok().map(|opened| *opened)
}

/// Does what the puzzle's screen does when a new puzzle is first saved, and returns its pixels.
fn begin_puzzle(library: &Library, picture: &Source) -> Arc<Picture> {
    let Opened { picture: pixels, origin, .. } = open(library, picture).unwrap();
    save_puzzle_of(picture.clone(), library);
    let pixels = Arc::new(pixels);
    Box::new(KeepDecoded { origin, pixels: Arc::clone(&pixels) }).run(library, &|| false);
    pixels
}

#[test]
fn a_puzzle_resumes_with_exactly_its_pixels_and_no_decoding_even_if_the_photo_was_turned() {
    for machine in Machine::both() {
        for (name, turns) in [("a.png", 0), ("b.png", 2)] {
            let (picture, library) = (machine.photo(name, turns), machine.start(load_here));
            for _ in 0..turns {
                library.edit(std::slice::from_ref(&picture), Edit::Turn).unwrap();
            }
            let first = begin_puzzle(&library, &picture);
            drop(library);
            let again = open(&machine.start(cannot_decode), &picture).unwrap();
            assert!(again.save.is_some() && again.picture.levels[0] == first.levels[0]);
            assert_eq!(again.picture.original, first.original);
            let outlines = again.picture.outline.iter().zip(&first.outline);
            assert!(outlines.filter(|(a, b)| (**a - **b).length() < 1e-5).count() >= 3);
        }
    }
}

#[test]
fn a_decoded_picture_that_is_damaged_or_of_another_file_is_not_used() {
    for machine in Machine::both() {
        let (picture, library) = (machine.photo("a.png", 0), machine.start(load_here));
        let (first, file) = (begin_puzzle(&library, &picture), machine.kept().remove(0));
        let sound = fs::read(&file).unwrap();
        begin_puzzle(&library, &machine.photo("b.png", 200));
        let other = fs::read(machine.kept().into_iter().find(|it| *it != file).unwrap()).unwrap();
        for bytes in [&sound[..sound.len() / 2], &other] {
            fs::write(&file, bytes).unwrap();
            assert!(open(&library, &picture).unwrap().picture.levels[0] == first.levels[0]);
        }
    }
}

#[test]
fn it_goes_with_a_desktops_puzzle_and_with_a_kiosks_photo() {
    let [desktop, kiosk] = Machine::both();
    let library = desktop.start(load_here);
    begin_puzzle(&library, &desktop.photo("a.png", 0));
    assert_eq!(desktop.kept().len(), 1);
    library.write(Write::game(DeletePuzzle(library.store().unwrap().puzzles()[0].id)));
    library.flush();
    assert_eq!(desktop.kept().len(), 0);

    let (removed, deleted) = (kiosk.photo("a.png", 0), kiosk.photo("b.png", 9));
    let library = kiosk.start(load_here);
    for picture in [&removed, &deleted] {
        begin_puzzle(&library, picture);
    }
    assert_eq!(kiosk.kept().len(), 2);
    library.edit(&[removed], Edit::Remove).unwrap();
    assert_eq!(kiosk.kept().len(), 1);
    fs::remove_file(kiosk.home.path().join("srv/b.png")).unwrap();
    library.search();
    assert_eq!(kiosk.kept().len(), 0);
}

#[test]
fn only_the_latest_eight_are_kept() {
    let [machine, _] = Machine::both();
    let library = machine.start(load_here);
    let pictures = Vec::from_iter((0..10).map(|it| machine.photo(&format!("{it}.png"), it)));
    pictures.iter().for_each(|picture| drop(begin_puzzle(&library, picture)));
    drop(library);
    let library = machine.start(cannot_decode);
    let is_kept = Vec::from_iter(pictures.iter().map(|it| open(&library, it).is_some()));
    assert_eq!(is_kept, [&[false; 2][..], &[true; 8]].concat());
}

#[test]
fn a_glimpse_is_a_thumbnail_that_is_already_cached_and_never_of_a_hidden_photo() {
    let [_, kiosk] = Machine::both();
    let (picture, library) = (kiosk.photo("a.png", 0), kiosk.start(load_here));
    assert!(library.glimpse(&picture, &Patience::FULL).is_none());
    library.thumbnail(&picture, &Patience::FULL).unwrap();
    assert_eq!(library.glimpse(&picture, &Patience::FULL).unwrap().original, [200, 120]);
    library.edit(std::slice::from_ref(&picture), Edit::Hide(true)).unwrap();
    assert!(library.glimpse(&picture, &Patience::FULL).is_none());
}
