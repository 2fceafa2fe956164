//! Finding pictures and saves, on real files.

use std::fs;
use std::path::Path;
use std::sync::mpsc;

use super::*;
use crate::picture::Source;
use crate::puzzle::Style;
use crate::puzzle::testing::jigsaw;
use crate::screens::{Resume, Wish};
use crate::spider::{Deal, Suits};
use crate::store::{PuzzleSave, SaveId, SavedView, Store};

fn library(home: &Path) -> Library {
    let store = Store::open_in(&home.join(".store"), |problem| panic!("{problem}"));
    Library::new(Some(store), Shelves::new(vec![home.to_owned()]))
}

fn photo(file: &Path) -> Source {
    image::RgbImage::new(30, 20).save(file).unwrap();
    Source::File(file.to_owned())
}

fn rescan(library: &Library) -> Vec<String> {
    let Some(Outcome::Rescanned(pictures)) = library.perform(Effect::Rescan) else {
        panic!("no list came back")
    };
    pictures.iter().map(Source::name).collect()
}

#[test]
fn a_rescan_notices_photos_that_come_go_break_and_are_mended() {
    let home = tempfile::tempdir().unwrap();
    let (library, bad) = (library(home.path()), home.path().join("b.png"));
    photo(&home.path().join("a.png"));
    fs::write(&bad, "no picture").unwrap();
    assert_eq!(rescan(&library), ["a.png", "b.png"]);
    assert_eq!(
        library.perform(Effect::LoadThumbnail(Source::File(bad.clone()))).unwrap().problems().len(),
        1
    );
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
    library.write(Effect::SavePuzzle(PuzzleSave {
        id: SaveId::new(),
        picture: picture.clone(),
        puzzle: jigsaw(3, 2),
        clock: 5,
        view: SavedView::default(),
    }));
    library.flush();
    std::os::unix::fs::symlink(&file, home.path().join("link")).unwrap();
    assert!(library.can_resume(
        &Source::File(home.path().join("link")),
        Wish { seed: Some(1), ..Wish::default() }
    ));
    assert!(!library.can_resume(&picture, Wish { seed: Some(2), ..Wish::default() }));
    assert!(!library.can_resume(&picture, Wish { style: Some(Style::Tiles), ..Wish::default() }));

    fs::remove_file(file).unwrap();
    let opened = library.perform(Effect::Open {
        ticket: 1,
        picture,
        resume: Resume::Fitting(Wish::default()),
    });
    assert!(
        matches!(opened, Some(Outcome::Opened { result: Ok(opened), .. }) if opened.picture.original == [30, 20] && opened.save.is_some())
    );
}

#[test]
fn a_caption_is_one_line_of_plain_text_however_its_file_was_saved() {
    let home = tempfile::tempdir().unwrap();
    let picture = photo(&home.path().join("a.png"));
    assert_eq!(picture.caption(), None);
    let utf_16: Vec<u8> =
        "\u{feff}Café {$x}\r\n1950".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for (name, bytes) in [
        ("a.TXT", "Café {$x}\n1950\n".as_bytes()),
        ("a.txt", "\u{feff}\r\nCafé {$x}\r\n\r\n1950".as_bytes()),
        ("a.png.txt", &utf_16),
    ] {
        fs::write(home.path().join(name), bytes).unwrap();
        assert_eq!(picture.caption().as_deref(), Some("Café {$x} 1950"), "{name}");
    }
}

#[test]
fn a_search_is_cancelled_by_the_next_and_sends_nothing() {
    let (sender, outcomes) = mpsc::channel();
    let services =
        Services::new(Library::new(None, Shelves::default()), &Post { sender, wake: || {} })
            .unwrap();
    // No solver has won this deal.
    let [hard, easy] = [(Suits::Four, 14_934), (Suits::One, 1)]
        .map(|(suits, number)| Deal { suits, number }.table());
    for table in [hard, easy.clone()] {
        services.request(Effect::Solve { table, relaxed: false, patience: 3_600_000 });
        std::thread::sleep(Duration::from_millis(20));
    }
    assert!(
        matches!(outcomes.recv_timeout(Duration::from_secs(120)), Ok(Outcome::Solved { table, .. }) if *table == easy)
    );
}
