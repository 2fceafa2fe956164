//! Tests that staff can import and edit a kiosk's photos, and that the changes survive a restart.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;

use super::*;
use crate::games::puzzle::jobs::{List, PuzzleNews};
use crate::library::LabelPart;
use crate::library::Novelty;
use crate::library::Visibility::{Hidden, Shown, Skipped, Waiting};
use crate::library::{Added, Edit, ImportNews, ListedPhoto, Refusal, Visibility, intake};
use crate::picture::Patience;

impl Kiosk {
    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) -> Source {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        Source::File(path)
    }

    pub fn copy_in(&self, photos: &[Source], album: &str) -> Vec<Result<Added, Refusal>> {
        let job = ImportJob::Copy(
            photos.iter().map(|it| ListedPhoto::plain(it.clone(), [album])).collect(),
        );
        let result =
            |news| if let ImportNews::Copied { result, .. } = news { result } else { panic!() };
        run(job, &self.open(), &|| true).into_iter().map(result).collect()
    }

    pub fn edit(&self, photo: &Source, edit: Edit) {
        assert!(self.open().run(Lookup::Edit { photos: vec![photo.clone()], edit }).is_none());
    }

    /// Each photo's album, visibility and caption, as read by a newly started kiosk.
    pub fn seen(&self) -> Vec<(String, Visibility, Option<String>)> {
        let library = self.open();
        let see = |photo: ListedPhoto| {
            let title = Some(library.label(&photo.picture).title).filter(|it| !it.is_empty());
            (photo.album_names().join("+"), photo.visibility, title)
        };
        listed(&library).into_iter().map(see).collect()
    }
}

pub fn run(job: ImportJob, library: &Library, is_wanted: &dyn Fn() -> bool) -> Vec<ImportNews> {
    let news = RefCell::new(Vec::new());
    import::run(job, library, is_wanted, |it| news.borrow_mut().push(it));
    news.take()
}

pub fn listed(library: &Library) -> Vec<ListedPhoto> {
    let Some(Outcome::Collected { photos, .. }) = library.run(Lookup::Rescan) else {
        panic!("it is no kiosk")
    };
    photos
}

pub fn row(
    album: &str,
    visibility: Visibility,
    caption: Option<&str>,
) -> (String, Visibility, Option<String>) {
    (album.to_owned(), visibility, caption.map(str::to_owned))
}

#[test]
fn a_sticks_photo_is_copied_once_with_its_caption_and_a_bad_one_is_not() {
    let kiosk = Kiosk::new();
    kiosk.write("stick/a.TXT", "At the sea\r\n");
    let photos = [
        kiosk.write("stick/a.JPG", png(1)),
        kiosk.write("stick/b", png(1)),
        kiosk.write("stick/c.png", &png(2)[..60]),
        Source::File(kiosk.0.path().join("gone.png")),
    ];
    let results = kiosk.copy_in(&photos, "../Trips");
    let results = results
        .into_iter()
        .map(|it| it.map(|added| added.novelty == Novelty::New).map_err(|it| it.message_id()));
    assert_eq!(
        Vec::from_iter(results),
        [Ok(true), Ok(false), Err("picture-cut-off"), Err("picture-missing")]
    );
    fs::remove_dir_all(kiosk.0.path().join("stick")).unwrap();
    assert_eq!(kiosk.seen(), [row("../Trips", Shown, Some("At the sea"))]);
    assert_eq!(listed(&kiosk.open())[0].name.as_deref(), Some("a"));
    assert!(
        matches!(&kiosk.files("photos")[..], [(name, bytes)] if name.ends_with(".png") && *bytes == png(1))
    );
}

#[test]
fn a_copy_that_is_stopped_or_has_no_room_leaves_what_was_there_and_nothing_else() {
    let kiosk = Kiosk::new();
    kiosk.copy_in(&[kiosk.write("stick/a.png", png(1))], "");
    let (before, library, looks) = (kiosk.files("photos"), kiosk.open(), Cell::new(0));
    let photo = kiosk.write("stick/b.png", [png(2), vec![0; 500_000]].concat());
    let is_wanted = || looks.replace(looks.get() + 1) < 3;
    assert!(
        run(ImportJob::Copy(vec![ListedPhoto::plain(photo, [])]), &library, &is_wanted).is_empty()
    );

    let folder = library.photos().unwrap().accepted();
    let length = crate::store::Space::at(folder).unwrap().free.saturating_sub(1_000_000);
    let offer = intake::Offer { length, ..intake::Offer::default() };
    let refusal =
        intake::take_in(&library, &png(3)[..], offer, folder, &Patience::FULL).unwrap_err();
    assert_eq!((refusal.message_id(), kiosk.files("photos")), ("photo-no-room", before.clone()));

    kiosk.write("data/photos/.incoming-left", "by a power cut");
    kiosk.open();
    assert_eq!(kiosk.files("photos"), before);
}

#[test]
fn each_edit_holds_for_its_own_photos_and_for_a_folders_which_is_left_alone() {
    for is_own in [true, false] {
        let kiosk = Kiosk::new();
        let folder = if is_own { "stick" } else { "srv" };
        kiosk.write(&format!("{folder}/Sea/deep/a.txt"), "Old");
        let original = kiosk.write(&format!("{folder}/Sea/deep/a.png"), png(1));
        let photo = if is_own {
            kiosk.copy_in(&[original], "Sea").remove(0).unwrap().picture
        } else {
            original
        };
        assert_eq!(kiosk.seen(), [row("Sea", Shown, Some("Old"))]);
        for (edit, wanted) in [
            (Edit::Text(LabelPart::Title, "New".into()), row("Sea", Shown, Some("New"))),
            (Edit::Hide(true), row("Sea", Hidden, Some("New"))),
            (Edit::Album("a/b".into()), row("a/b", Hidden, Some("New"))),
            (Edit::Hide(false), row("a/b", Shown, Some("New"))),
            (Edit::Text(LabelPart::Title, String::new()), row("a/b", Shown, None)),
            (Edit::Album(String::new()), row("", Shown, None)),
        ] {
            kiosk.edit(&photo, edit);
            assert_eq!(kiosk.seen(), [wanted]);
        }
        kiosk.edit(&photo, Edit::Remove);
        assert!(kiosk.seen().is_empty() && kiosk.files("photos").is_empty());
        assert!(kiosk.0.path().join(folder).join("Sea/deep/a.png").exists());
        kiosk.write("srv/Sea/deep/a.png", [png(2), vec![0]].concat());
        assert_eq!(
            kiosk.seen(),
            [if is_own { row("Sea", Shown, None) } else { row("Sea", Hidden, Some("Old")) }],
            "another file of that name may be the removed photo, edited"
        );
    }
}

#[test]
fn a_waiting_photo_is_shown_only_once_accepted_even_if_the_notes_are_lost() {
    let kiosk = Kiosk::new();
    let send = |shade| {
        let (library, bytes) = (kiosk.open(), png(shade));
        let offer = intake::Offer {
            length: bytes.len() as u64,
            label: Some(crate::picture::PhotoLabel::from_text("Hi")),
            ..intake::Offer::default()
        };
        intake::take_in(
            &library,
            &bytes[..],
            offer,
            &library.folder_for_phones().unwrap(),
            &Patience::FULL,
        )
        .unwrap()
    };
    let [first, _] = [1, 2].map(send);
    kiosk.edit(&first.picture, Edit::Accept("Family".into()));
    assert!(send(1).novelty == Novelty::Known);
    assert_eq!(kiosk.seen(), [row("Family", Shown, Some("Hi")), row("", Waiting, Some("Hi"))]);
    fs::remove_file(kiosk.0.path().join("data/notes.jsonl")).unwrap();
    assert_eq!(kiosk.seen(), [row("", Shown, None), row("", Waiting, None)]);
}

#[test]
fn the_puzzle_of_a_hidden_photo_is_not_offered_and_that_of_a_removed_one_is_deleted() {
    let kiosk = Kiosk::new();
    let picture = kiosk.write("srv/a.png", png(1));
    let view = SavedView::default();
    let save = PuzzleSave {
        id: SaveId::new(),
        picture: picture.clone(),
        puzzle: jigsaw(3, 2),
        clock: 0,
        view,
    };
    kiosk.open().write(Write::game(save));
    let offers = || {
        let library = kiosk.open();
        let is_listed = matches!(List::Saves.answer(&library), Some(PuzzleNews::Saves(saves)) if saves.len() == 1);
        [
            is_listed,
            library.puzzle_under_way(PuzzleOptions::default()).is_some(),
            library.can_resume(&picture, PuzzleOptions::default()),
        ]
    };
    for (edit, wanted) in [
        (Edit::Hide(true), [false, false, true]),
        (Edit::Hide(false), [true; 3]),
        (Edit::Remove, [false; 3]),
    ] {
        kiosk.edit(&picture, edit);
        assert_eq!(offers(), wanted);
    }
    assert!(kiosk.files("pictures").is_empty());
}

#[test]
fn the_report_names_each_skipped_file_and_why() {
    let kiosk = Kiosk::new();
    let [bad, stranger] = ["srv/bad.jpg", "stick/bad.jpg"].map(|name| kiosk.write(name, ""));
    let library = kiosk.open();
    for picture in [&bad, &stranger] {
        library.thumbnail_outcome(picture.clone(), library.thumbnail(picture, &Patience::FULL));
    }
    library.search();
    let Some(Outcome::Report(report)) = library.run(Lookup::Report) else { panic!("no report") };
    assert_eq!(
        (report.skipped, listed(&library)[0].visibility),
        (vec![(bad, PictureError::Empty)], Skipped)
    );
    assert!(report.space.is_some_and(|space| 0 < space.free && space.free < space.total));
}

#[test]
fn sticks_are_searched_again_only_when_one_comes_or_goes() {
    let (kiosk, known) = (Kiosk::new(), Cell::new(None));
    let (library, media): (_, PathBuf) = (kiosk.open(), kiosk.0.path().join("media"));
    let look = || {
        let job = ImportJob::List { folders: Some(vec![media.clone()]), known: known.get() };
        let ImportNews::Listed { fingerprint, survey } = run(job, &library, &|| true).pop()? else {
            panic!()
        };
        known.set(Some(fingerprint));
        Some(Vec::from_iter(survey.photos.iter().flat_map(ListedPhoto::album_names)))
    };
    assert_eq!([look(), look()], [Some(vec![]), None]);
    kiosk.write("media/user/STICK/Wedding/a.jpg", png(1));
    assert_eq!([look(), look()], [Some(vec!["Wedding".to_owned()]), None]);
    fs::remove_dir_all(media.join("user/STICK")).unwrap();
    assert_eq!(look(), Some(vec![]));
}
