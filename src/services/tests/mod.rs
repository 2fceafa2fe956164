//! Tests of finding pictures and saved games, using real files in temporary folders.

mod collection;
mod importing;
mod photos;
mod resuming;
mod withdrawing;

use std::fs;
use std::path::Path;
use std::time::Duration;

use super::*;
use crate::games::cards::jobs::{Search, Solved};
use crate::games::puzzle::jobs::{Decode, PuzzleNews, can_resume, puzzle_under_way};
use crate::games::puzzle::options::{PuzzleOptions, Resume};
use crate::games::puzzle::rules::Style;
use crate::games::puzzle::rules::testing::jigsaw;
use crate::games::puzzle::saves::{PuzzleSave, PuzzleSummary, SavedView};
use crate::games::spider::rules::{Deal, Suits};
use crate::library::{PictureFolders, Visibility};
use crate::picture::{self, Detail, Patience, Picture, PictureError, Source};
use crate::protocol::Lookup;
use crate::store::{SaveId, Store, Write};

/// Decodes in this process, because the test binary cannot act as the decoding helper process.
fn load_here(source: &Source, detail: Detail, _: &Patience) -> Result<Picture, PictureError> {
    picture::load_here(source, detail)
}

/// A temporary home folder with a kiosk's store. Its `srv` folder stands for the picture folder
/// named in the kiosk's config file.
pub struct Kiosk(tempfile::TempDir);

impl Library {
    pub fn decode(&self, job: Decode, patience: &Patience) -> PuzzleNews {
        job.answer(self, patience)
    }

    pub fn can_resume(&self, picture: &Source, options: PuzzleOptions) -> bool {
        can_resume(self, picture, options)
    }

    pub fn puzzle_under_way(&self, options: PuzzleOptions) -> Option<PuzzleSummary> {
        puzzle_under_way(self, options)
    }
}

impl Kiosk {
    pub fn new() -> Kiosk {
        Kiosk(tempfile::tempdir().unwrap())
    }

    pub fn open(&self) -> Library {
        let store = Store::open_in(self.0.path(), true, |problem| panic!("{problem}"));
        Library::new(Some(store), only_photos_in(self.0.path().join("srv")), load_here)
    }

    /// The name and contents of each file in `folder`, a subfolder of the store's data folder.
    pub fn files(&self, folder: &str) -> Vec<(String, Vec<u8>)> {
        let entries =
            fs::read_dir(self.0.path().join("data").join(folder)).into_iter().flatten().flatten();
        entries
            .map(|it| (it.file_name().into_string().unwrap(), fs::read(it.path()).unwrap()))
            .collect()
    }
}

pub fn png(shade: u8) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_pixel(30, 20, [shade].into())
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    bytes.into_inner()
}

fn library(home: &Path) -> Library {
    let store = Store::open_in(&home.join(".store"), false, |problem| panic!("{problem}"));
    Library::new(Some(store), only_photos_in(home.to_owned()), load_here)
}

fn photo(file: &Path) -> Source {
    image::RgbImage::new(30, 20).save(file).unwrap();
    Source::File(file.to_owned())
}

fn save_puzzle_of(picture: Source, library: &Library) {
    let (id, view) = (SaveId::new(), SavedView::default());
    let save = PuzzleSave { id, picture, puzzle: jigsaw(3, 2), clock: 5, view };
    library.write(Write::game(save));
    library.flush();
}

fn rescan(library: &Library) -> Vec<String> {
    let shown =
        collection::listed(library).into_iter().filter(|it| it.visibility == Visibility::Shown);
    shown.map(|photo| photo.picture.name()).collect()
}

fn only_photos_in(folder: std::path::PathBuf) -> PictureFolders {
    PictureFolders { built_in: false, paths: vec![folder], added: None }
}

#[test]
fn a_rescan_notices_photos_that_come_go_break_and_are_mended() {
    let home = tempfile::tempdir().unwrap();
    let (library, bad) = (library(home.path()), home.path().join("b.png"));
    photo(&home.path().join("a.png"));
    fs::write(&bad, "no picture").unwrap();
    assert_eq!(rescan(&library), ["a.png", "b.png"]);
    let result = library.thumbnail(&Source::File(bad.clone()), &Patience::FULL);
    assert_eq!(library.thumbnail_outcome(Source::File(bad.clone()), result).problems().len(), 1);
    assert_eq!(rescan(&library), ["a.png"]);
    photo(&bad);
    fs::remove_file(home.path().join("a.png")).unwrap();
    assert_eq!(rescan(&library), ["b.png"]);
}

#[test]
fn a_picture_resumes_by_any_of_its_names_only_what_fits_even_once_it_is_gone() {
    let home = tempfile::tempdir().unwrap();
    let (library, file) = (library(home.path()), home.path().join("a.png"));
    let picture = photo(&file);
    save_puzzle_of(picture.clone(), &library);
    std::os::unix::fs::symlink(&file, home.path().join("link")).unwrap();
    assert!(library.can_resume(
        &Source::File(home.path().join("link")),
        PuzzleOptions { seed: Some(1), ..PuzzleOptions::default() }
    ));
    assert!(
        !library.can_resume(&picture, PuzzleOptions { seed: Some(2), ..PuzzleOptions::default() })
    );
    assert!(!library.can_resume(
        &picture,
        PuzzleOptions { style: Some(Style::Tiles), ..PuzzleOptions::default() }
    ));

    fs::remove_file(file).unwrap();
    let opened = library.decode(
        Decode::Open { ticket: 1, picture, resume: Resume::Fitting(PuzzleOptions::default()) },
        &Patience::FULL,
    );
    let PuzzleNews::Opened { result: Ok(opened), .. } = opened else { panic!("{opened:?}") };
    assert!(opened.picture.original == [30, 20] && opened.save.is_some());
}

#[test]
fn a_renamed_photo_finds_its_puzzle_but_a_copy_or_a_lookalike_does_not() {
    let home = tempfile::tempdir().unwrap();
    let (library, path) = (library(home.path()), |name: &str| home.path().join(name));
    let resumes =
        |name: &str| library.can_resume(&Source::File(path(name)), PuzzleOptions::default());
    save_puzzle_of(photo(&path("a.bmp")), &library);
    fs::copy(path("a.bmp"), path("b.bmp")).unwrap();
    assert!(!resumes("b.bmp"));
    fs::remove_file(path("a.bmp")).unwrap();
    image::RgbImage::from_pixel(30, 20, image::Rgb([0, 0, 1])).save(path("c.bmp")).unwrap();
    assert!(resumes("b.bmp") && !resumes("c.bmp"));
}

#[test]
fn a_search_is_cancelled_by_the_next_and_sends_nothing() {
    let (sender, outcomes) = OutcomeSender::channel(|| {});
    let services =
        Services::new(Library::new(None, PictureFolders::default(), load_here), &sender).unwrap();
    // No solver has won this deal.
    let [hard, easy] = [(Suits::Four, 14_934), (Suits::One, 1)]
        .map(|(suits, number)| Box::new(Deal { variant: suits, number }.table()));
    for table in [hard, easy.clone()] {
        services.request(Effect::Job(Box::new(Search {
            table,
            relaxed: false,
            time_limit: 3_600_000,
        })));
        std::thread::sleep(Duration::from_millis(20));
    }
    let first = outcomes.recv_timeout(Duration::from_secs(120));
    assert!(matches!(first.unwrap().answer(), Some(Solved { table, .. }) if *table == easy));
}

#[test]
fn a_worker_that_panics_says_so_and_takes_its_next_job() {
    let (sender, outcomes) = OutcomeSender::channel(|| {});
    let library = Library::new(None, PictureFolders::default(), |source, detail, patience| {
        assert!(matches!(source, Source::BuiltIn(_)), "a fault, on purpose");
        load_here(source, detail, patience)
    });
    let services = Services::new(library, &sender).unwrap();
    let open = |picture| {
        services.request(Effect::Job(Box::new(Decode::Open {
            ticket: 1,
            picture,
            resume: Resume::No,
        })));
        outcomes.recv_timeout(Duration::from_secs(60)).unwrap()
    };
    assert!(matches!(open(Source::File("a.png".into())), Outcome::Fault));
    assert!(matches!(
        open(Source::built_in().remove(0)).answer(),
        Some(PuzzleNews::Opened { result: Ok(_), .. })
    ));
}
