//! Tests that a saved puzzle still shows its picture after the original photo, or the stored copy
//! of it, has been changed, damaged or deleted.

use std::path::PathBuf;

use super::*;
use crate::games::puzzle::jobs::{Decode, Opened, PuzzleNews};
use crate::games::puzzle::saves::PuzzlePhoto;
use crate::library::PictureFolders;
use crate::picture::Patience;
use crate::protocol::Answer;

const RED: [u8; 3] = [200, 0, 0];
const BLUE: [u8; 3] = [0, 0, 200];

struct Home(tempfile::TempDir);

impl Home {
    /// Creates a home folder that holds a red photo.
    fn new() -> Home {
        let home = Home(tempfile::tempdir().unwrap());
        home.paint(RED, 300);
        home
    }

    fn photo(&self) -> PathBuf {
        self.0.path().join("a.png")
    }

    fn paint(&self, colour: [u8; 3], width: u32) {
        image::RgbImage::from_pixel(width, 200, colour.into()).save(self.photo()).unwrap();
    }

    fn library(&self) -> Library {
        let store = Store::open_in(&self.0.path().join(".store"), false, |_| {});
        Library::new(Some(store), PictureFolders::default(), load_here)
    }

    fn copy(&self) -> PathBuf {
        let copies = fs::read_dir(self.0.path().join(".store/data/pictures")).unwrap();
        copies.map(|entry| entry.unwrap().path()).next().expect("a copy")
    }

    fn open(&self, library: &Library, resume: Resume) -> Box<Opened> {
        let job = Decode::Open { ticket: 1, picture: Source::File(self.photo()), resume };
        match library.decode(job, &Patience::FULL) {
            PuzzleNews::Opened { result: Ok(opened), .. } => opened,
            other => panic!("{:?}", other.problem()),
        }
    }

    /// Saves the puzzle and a copy of its photo, as the puzzle screen does when the player presses
    /// Break to scatter the pieces.
    fn save(&self, library: &Library, opened: Opened) {
        let (picture, view) = (Source::File(self.photo()), SavedView::default());
        let new = PuzzleSave { id: SaveId::new(), picture, puzzle: jigsaw(3, 2), clock: 5, view };
        let save = opened.save.unwrap_or(new);
        library.write(Write::game(PuzzlePhoto {
            id: save.id,
            origin: opened.origin,
            pixels: opened.picture.into(),
        }));
        library.write(Write::game(save));
        library.flush();
    }

    fn play(&self, resume: Resume) {
        let library = self.library();
        self.save(&library, *self.open(&library, resume));
    }

    fn resumes_in(&self, colour: [u8; 3]) -> bool {
        let opened = self.open(&self.library(), latest());
        opened.save.is_some() && is(colour, &opened.picture)
    }
}

fn latest() -> Resume {
    Resume::Fitting(PuzzleOptions::default())
}

fn is(colour: [u8; 3], picture: &Picture) -> bool {
    colour.iter().zip(picture.levels[0][(9, 9)].0).all(|(wanted, found)| wanted.abs_diff(found) < 4)
}

#[test]
fn the_photo_serves_for_a_bad_copy_which_is_then_made_again() {
    for resume in [latest(), Resume::No] {
        let home = Home::new();
        home.play(Resume::No);
        let sound = fs::read(home.copy()).unwrap();
        fs::write(home.copy(), &sound[..sound.len() / 2]).unwrap();
        assert!(home.resumes_in(RED));
        home.play(resume);
        assert_eq!(fs::read(home.copy()).unwrap(), sound);
    }
}

#[test]
fn with_no_good_copy_even_an_edited_photo_serves() {
    let home = Home::new();
    home.play(Resume::No);
    fs::write(home.copy(), "").unwrap();
    home.paint(BLUE, 310);
    home.play(latest());
    fs::remove_file(home.photo()).unwrap();
    assert!(home.resumes_in(BLUE));
}

#[test]
fn finer_detail_never_comes_from_a_photo_that_was_overwritten() {
    let home = Home::new();
    let library = home.library();
    let opened = home.open(&library, Resume::No);
    let origin = opened.origin.clone();
    home.save(&library, *opened);
    home.paint(BLUE, 310);
    let detail = library.decode(Decode::Detail(origin), &Patience::FULL);
    assert!(matches!(detail, PuzzleNews::Detail { result: Ok(picture), .. } if is(RED, &picture)));
}

#[test]
fn a_photo_that_goes_or_changes_before_break_is_kept_from_its_pixels() {
    for damage in
        [|home: &Home| fs::remove_file(home.photo()).unwrap(), |home: &Home| home.paint(BLUE, 310)]
    {
        let home = Home::new();
        let library = home.library();
        let opened = home.open(&library, Resume::No);
        damage(&home);
        home.save(&library, *opened);
        assert!(home.resumes_in(RED));
    }
}

#[test]
fn a_copy_that_failed_is_tried_again() {
    let home = Home::new();
    let (library, blocker) = (home.library(), home.0.path().join(".store/data/pictures"));
    fs::create_dir_all(blocker.parent().unwrap()).unwrap();
    fs::write(&blocker, "a file where the folder should be").unwrap();
    home.save(&library, *home.open(&library, Resume::No));
    fs::remove_file(blocker).unwrap();
    drop(library);
    assert_eq!(fs::read(home.copy()).unwrap(), fs::read(home.photo()).unwrap());
}
