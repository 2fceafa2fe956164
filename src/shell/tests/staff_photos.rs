//! Selecting photos on the staff screen, and the requests that the screen then sends.

use std::fs;

use super::people::png;
use super::room::{CODE, PHOTOS, Room};
use super::staff::{locked_launch, on_stick, photo, staff};
use super::*;
use crate::library::LabelPart;
use crate::library::Novelty;
use crate::library::Visibility::{Hidden, Shown, Waiting};
use crate::library::{Added, Edit, ImportJob, ImportNews};
use crate::picture::PhotoLabel;
use crate::protocol::{Lookup, Outcome};
use crate::scene::Atlas;

fn with_photos() -> Launch {
    let collection = vec![
        photo("a", "", Shown),
        photo("b", "Sea", Hidden),
        photo("c", "Sea", Shown),
        photo("w", "", Waiting),
    ];
    Launch { collection: Some(collection), ..locked_launch() }
}

fn names(photos: &[Source]) -> String {
    photos.iter().map(|photo| photo.name().replace(".jpg", "")).collect()
}

impl Player {
    fn edits(&mut self) -> Vec<(String, Edit)> {
        let edit = |effect| {
            if let Effect::Lookup(Lookup::Edit { photos, edit }) = effect {
                Some((names(&photos), edit))
            } else {
                None
            }
        };
        self.effects.drain(..).filter_map(edit).collect()
    }

    fn import_jobs(&mut self) -> Vec<ImportJob> {
        self.effects
            .drain(..)
            .filter_map(|it| if let Effect::Import(job) = it { Some(job) } else { None })
            .collect()
    }
}

#[test]
fn each_tool_edits_the_photos_that_are_chosen_and_in_view() {
    let mut player = staff(with_photos());
    player.choose(&["photos", "photo-1", "remove", "cancel", "photo-1"]);
    assert!(player.edits().is_empty() && player.view() == "photos");
    for (controls, photos, edit) in [
        (&["photo-3", "photo-1", "hide"][..], "ac", Edit::Hide(true)),
        (&["photo-2", "show"], "b", Edit::Hide(false)),
        (
            &["photo-1", "caption", "key-h", "key-i", "ok"],
            "a",
            Edit::Text(LabelPart::Title, "Hi".into()),
        ),
        (&["photo-1", "caption", "key-.", "ok"], "a", Edit::Text(LabelPart::Title, "Hi.".into())),
        (
            &["photo-1", "caption", "key-x", "back"],
            "a",
            Edit::Text(LabelPart::Title, "Hi.x".into()),
        ),
        (&["select-all", "album", "album-1"], "abc", Edit::Album("Sea".into())),
        (
            &["photo-1", "album", "new-album", "capital", "key-s", "key-e", "key-a", "ok"],
            "a",
            Edit::Album("Sea".into()),
        ),
        (&["photo-1", "album", "no-album"], "a", Edit::Album(String::new())),
        (&["photo-1", "filter", "filter-3", "select-all", "remove", "yes"], "bc", Edit::Remove),
        (&["back", "phone", "select-all", "accept", "no-album"], "w", Edit::Accept(String::new())),
    ] {
        player.choose(controls);
        assert_eq!(player.edits(), [(photos.to_owned(), edit)], "{controls:?}");
        assert!(["photos", "phone"].contains(&player.view().as_str()));
    }
}

#[test]
fn a_chosen_photo_that_has_gone_is_chosen_no_more() {
    let mut player = staff(with_photos());
    player.choose(&["photos", "photo-1", "photo-3"]);
    player.receive(Outcome::Collected { photos: vec![photo("c", "", Shown)], edits: 0 });
    player.choose(&["caption", "key-x", "ok"]);
    assert_eq!(player.edits(), [("c".to_owned(), Edit::Text(LabelPart::Title, "X".into()))]);
}

#[test]
fn a_listing_from_before_an_edit_does_not_undo_it_and_one_from_after_it_counts() {
    let mut player = staff(with_photos());
    player.choose(&["photos", "photo-1", "hide", "back", "back-to-games"]);
    let photos = || vec![photo("a", "", Shown), photo("c", "", Shown)];
    for (edits, shows_both) in [(0, false), (1, true)] {
        player.receive(Outcome::Collected { photos: photos(), edits });
        assert_eq!(player.has("picture-2"), shows_both);
    }
}

#[test]
fn a_photo_that_a_second_kiosk_hides_leaves_the_game_and_the_attract_screen() {
    let shown = |name| Outcome::Collected { photos: vec![photo(name, "", Shown)], edits: 0 };
    for is_gentle in [false, true] {
        let mut launch = locked_launch();
        launch.settings.gentle = is_gentle;
        let mut player = start(launch);
        player.receive(shown("a"));
        player.choose(&["picture-1"]);
        player.receive(shown("b"));
        assert_eq!(player.state()["screen"], "home");
        player.wait(125_000);
        player.opened.clear();
        player.receive(shown("c"));
        player.wait(0);
        assert_eq!(names(&player.opened), "c");
    }
}

#[test]
fn the_game_of_a_photo_that_is_hidden_goes_with_it() {
    for (hidden, is_kept) in [("photo-1", false), ("photo-3", true)] {
        let mut player = start(with_photos());
        player.choose(&["picture-1", "break", "home"]);
        player.enter_code("2580");
        player.choose(&[
            "photos",
            hidden,
            "hide",
            "back",
            "back-to-games",
            "spider",
            "more",
            "puzzle",
        ]);
        assert_eq!(player.state()["broken"], is_kept);
    }
}

#[test]
fn a_stick_is_looked_for_only_on_its_page_and_copying_shows_progress_and_can_be_stopped() {
    let mut launch =
        Launch { can_speak: true, ..with_aids(with_photos(), |aids| aids.speak = true) };
    launch.settings.kiosk.sticks = vec!["/usb".into()];
    let mut player = staff(launch);
    assert!(player.import_jobs().is_empty());
    player.choose(&["stick"]);
    let look = |known| ImportJob::List { folders: Some(vec!["/usb".into()]), known };
    assert_eq!(player.import_jobs().pop(), Some(look(None)));
    let photos = ["x", "y", "z"].map(|name| photo(name, "Trip", Shown));
    player.receive(on_stick(7, photos.to_vec()));
    player.choose(&["filter", "filter-2", "select-all"]);
    assert_eq!(player.import_jobs().pop(), Some(look(Some(7))));
    player.choose(&["copy-in", "album-2"]);
    let [x, y, _] = photos.clone().map(|photo| photo.picture);
    assert_eq!(player.import_jobs().pop(), Some(ImportJob::Copy(photos.into())));

    player.receive(Outcome::Import(ImportNews::Copied {
        picture: x.clone(),
        result: Ok(Added {
            picture: x,
            novelty: Novelty::New,
            remarks: Vec::new(),
            label_change: None,
        }),
    }));
    player.receive(Outcome::Import(ImportNews::Copied {
        picture: y,
        result: Err(crate::picture::PictureError::Missing.into()),
    }));
    let text = player.read_aloud();
    assert!(
        ["3 of 3", "added: 1", "y.jpg cannot be found"].iter().all(|part| text.contains(part)),
        "{text}"
    );
    player.choose(&["back"]);
    assert!(player.import_jobs().is_empty(), "another job would stop it");
    player.choose(&["stop"]);
    assert_eq!((player.import_jobs(), player.view()), (vec![ImportJob::Stop], "photos".into()));
}

#[test]
fn a_long_copy_goes_on_but_whoever_comes_next_needs_the_code() {
    let mut player = staff(with_photos());
    player.choose(&["stick"]);
    player.receive(on_stick(7, vec![photo("x", "", Shown)]));
    player.choose(&["select-all", "copy-in", "no-album"]);
    player.wait(3_600_000);
    assert_eq!(player.view(), "copying");
    player.choose(&["stop"]);
    assert!(player.state()["screen"] == "home" && player.state()["menu"] == "keypad");
}

#[test]
fn a_stick_that_is_copied_again_changes_only_the_captions_that_staff_choose_and_no_album() {
    let stick = tempfile::tempdir().unwrap();
    let write = |name: &str, bytes: &[u8]| fs::write(stick.path().join("Trip").join(name), bytes);
    fs::create_dir(stick.path().join("Trip")).unwrap();
    write("bee.png", &png(6)).and(write("bee.txt", b"Bee")).unwrap();
    image::GrayImage::new(120, 80).save(stick.path().join("Trip/pier.png")).unwrap();
    write("pier.txt", b"Peir").unwrap();
    let mut room = Room::new(|it| it.kiosk.sticks = vec![stick.path().into()]);
    fs::remove_dir_all(room.path("srv/album")).unwrap();
    room.restart();
    room.player.enter_code(CODE);
    let copy = ["stick", "select-all", "copy-in", "keep-folders"];
    room.player.choose(&copy);
    assert!(!room.player.has("caption-1"));
    room.player.choose(&["ok", "back"]);
    let photos = |room: &Room| {
        let mut photos = room.library.collection();
        photos.retain(|photo| photo.picture.collection().is_none());
        photos.sort_by_key(|photo| photo.name.clone());
        photos
    };
    let labels =
        |room: &Room| Vec::from_iter(photos(room).iter().map(|it| room.library.label(&it.picture)));
    for (index, edit) in [
        (0, Edit::Text(LabelPart::Title, "Bee on an aster".into())),
        (1, Edit::Text(LabelPart::Story, "Built in 1914".into())),
        (0, Edit::Rename { from: "Trip".into(), to: "Whitby".into() }),
    ] {
        room.library.edit(&[photos(&room).remove(index).picture], edit).unwrap();
    }
    let before = labels(&room);
    write("pier.txt", b"Pier").unwrap();
    room.player.choose(&copy);
    assert_eq!(labels(&room), before);
    let [page, _] = room.player.app.pages();
    let row = page.named("caption-1").unwrap();
    assert!(row.label == "Bee" && row.explanation.contains("Bee on an aster"), "{row:?}");
    let remarks = |room: &mut Room| {
        let [page, _] = room.player.app.pages();
        let labels = page.labels.iter().chain(&page.scrolling_labels);
        labels.filter(|label| label.text.contains("too small")).count()
    };
    assert_eq!(remarks(&mut room), 1);
    room.player.choose(&["caption-2"]);
    assert_eq!(remarks(&mut room), 1);
    assert_eq!(labels(&room), [before[0].clone(), PhotoLabel::new("Pier", "Built in 1914", "")]);
    assert!(room.player.has("caption-1") && !room.player.has("caption-2") && room.player.has("ok"));
    assert!(photos(&room).iter().all(|photo| photo.album_names() == ["Whitby"]));
}

#[test]
fn parlours_own_pictures_are_listed_only_while_visitors_are_offered_them() {
    let mut room = Room::new(|_| {});
    room.player.enter_code(CODE);
    let fourth = format!("photo-{}", PHOTOS + 1);
    room.player.choose(&["photos"]);
    assert!(room.player.has(&fourth));
    room.player.choose(&["back", "settings", "built-in-pictures", "back"]);
    assert!(!room.player.texts(&mut Atlas::new(4096)).contains('+'), "the menu counts them");
    room.player.choose(&["photos"]);
    assert!(room.player.has("photo-1") && !room.player.has(&fourth));
    room.player.choose(&["select-all", "hide"]);
    assert!(room.player.has(&fourth), "with no photo to show, they are offered again");
}
