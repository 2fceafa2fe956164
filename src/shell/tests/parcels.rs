//! Backups, set-ups, people, albums and gifts, written to a stick and opened from it by touch.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use super::people::{among_residents, files_under, png};
use super::room::{CODE, Room};
use super::*;
use crate::games::puzzle::jobs::MakeGift;
use crate::library::{Edit, LabelPart, Visibility};
use crate::parcel::{Parcel, gift};
use crate::picture::PhotoLabel;
use crate::store::{Journal, Origin, Visits, restore};

/// A kiosk in a home folder of its own, with this stick plugged in.
fn kiosk(stick: &TempDir) -> Room {
    Room::new(|settings| {
        among_residents(settings);
        settings.kiosk.sticks = vec![stick.path().into()];
    })
}

fn only_file(stick: &TempDir) -> Vec<u8> {
    let [file] = &files_under(stick.path())[..] else { panic!("{:?}", files_under(stick.path())) };
    fs::read(file).unwrap()
}

fn holds(file: &[u8], text: &str) -> bool {
    memchr::memmem::find(file, text.as_bytes()).is_some()
}

/// A kiosk with Ann and Bob. Ann has begun a puzzle of her own photo.
fn lived_in(stick: &TempDir) -> Room {
    let mut room = kiosk(stick);
    ["Ann", "Bob"].into_iter().for_each(|name| _ = room.add_person(name));
    room.player.choose(&["people", "person-1"]);
    room.begin("picture-1", 3);
    room.player.choose(&["home", "goodbye"]);
    room.player.enter_code(CODE);
    room
}

fn assert_ann_carries_on(room: &mut Room) {
    room.restart();
    room.player.choose(&["people", "person-1"]);
    assert!(room.player.texts(&mut Atlas::new(4096)).contains("Ann's photo"));
    room.player.choose(&["resume-1"]);
    assert_eq!(room.player.placed(), 3);
    assert!(
        Path::new(room.player.state()["picture"].as_str().unwrap()).starts_with(room.home.path())
    );
}

#[test]
fn a_backup_says_what_it_replaces_and_restores_on_a_machine_with_other_paths() {
    let stick = TempDir::new().unwrap();
    let mut old = lived_in(&stick);
    old.player.choose(&["copies", "backup", "write"]);
    assert!(old.player.labels().join(" ").contains("pull the stick out"));
    drop(old);

    let mut new = kiosk(&stick);
    new.add_person("Cyril");
    new.player.enter_code(CODE);
    new.player.choose(&["copies", "open-parcel", "file-1"]);
    assert!(
        new.player.labels().join(" ").contains("People 2 1 Photos 4 2 Games 1 0"),
        "{:?}",
        new.player.labels()
    );
    new.player.choose(&["cancel", "file-1"]);
    assert!(!new.seen.borrow().has_restarted);
    new.player.choose(&["yes"]);
    assert!(new.seen.borrow().has_restarted && restore::finish(new.store().places()).unwrap());
    assert_ann_carries_on(&mut new);
    assert!(new.traces_of("Cyril").is_empty() && !new.traces_of("Bob's photo").is_empty());
}

#[test]
fn a_person_moves_to_another_kiosk_with_nothing_of_anybody_elses() {
    let stick = TempDir::new().unwrap();
    let mut old = lived_in(&stick);
    old.player.choose(&[
        "people",
        "person-1",
        "remove-person",
        "copy-person",
        "write",
        "ok",
        "yes",
    ]);
    assert!(!holds(&only_file(&stick), "Bob") && old.traces_of("Ann").is_empty());

    let mut new = kiosk(&stick);
    new.player.enter_code(CODE);
    new.player.choose(&["copies", "open-parcel", "file-1", "yes", "ok", "file-1"]);
    assert!(new.player.labels().join(" ").contains("here already"));
    new.player.choose(&["yes"]);
    assert_eq!(new.library.household().people.len(), 1);
    assert_ann_carries_on(&mut new);
}

#[test]
fn a_set_up_has_the_public_photos_and_the_looks_but_no_people_and_no_code() {
    let stick = TempDir::new().unwrap();
    let mut old = lived_in(&stick);
    let photo = |number| [Source::File(old.path(&format!("srv/album/{number}.png")))];
    old.library.edit(&photo(0), Edit::Text(LabelPart::Title, "Secret".into())).unwrap();
    old.library.edit(&photo(0), Edit::Hide(true)).unwrap();
    old.library.edit(&photo(1), Edit::Text(LabelPart::Story, "Built in 1914".into())).unwrap();
    old.library.edit(&photo(1), Edit::Turn).unwrap();
    old.library.edit(&photo(2), Edit::Cover("album".into())).unwrap();
    old.player.choose(&[
        "settings",
        "bar-blue",
        "large-text",
        "choose-logo",
        "photo-2",
        "back",
        "copies",
        "set-up",
        "write",
    ]);
    assert!(
        ["Ann", "Secret", "exit_code", "sticks"]
            .iter()
            .all(|text| !holds(&only_file(&stick), text))
    );

    let mut new = kiosk(&stick);
    fs::remove_dir_all(new.path("srv/album")).unwrap();
    new.settings.kiosk.exit_code = Some("7777".into());
    new.restart();
    new.player.enter_code("7777");
    new.player.choose(&["copies", "open-parcel", "file-1", "yes"]);
    let saved = new.store().kiosk_settings(None, false).settings;
    assert!(saved.large_text && saved.bar_colour.is_some() && saved.kiosk.exit_code.is_none());
    assert!(new.player.app.settings().large_text && new.library.household().logo.is_some());
    let mut photos = new.library.collection();
    photos.retain(|it| it.picture.collection().is_none() && it.visibility == Visibility::Shown);
    let seen = |it: &crate::library::ListedPhoto| {
        (
            new.library.label(&it.picture).story,
            new.library.turns(&it.picture),
            it.albums[0].is_cover,
        )
    };
    let mut photos = Vec::from_iter(photos.iter().map(seen));
    photos.sort();
    assert_eq!(photos, [(String::new(), 0, true), ("Built in 1914".into(), 1, false)]);
}

#[test]
fn a_second_copy_of_a_set_up_corrects_labels_and_turns_and_says_what_it_did() {
    let (stick, title) =
        (TempDir::new().unwrap(), |text: &str| Edit::Text(LabelPart::Title, text.into()));
    let (mut old, mut new) = (lived_in(&stick), kiosk(&stick));
    fs::remove_dir_all(new.path("srv/album")).unwrap();
    new.restart();
    new.player.enter_code(CODE);
    let photo = [Source::File(old.path("srv/album/1.png"))];
    for (text, turns, report) in [
        ("Peer", 1, "Photos added: 3"),
        (
            "Pier",
            2,
            "Photos added: 0 Captions brought up to date: 1 Already here, so not copied again: 2",
        ),
    ] {
        old.library.edit(&photo, title(text)).and(old.library.edit(&photo, Edit::Turn)).unwrap();
        files_under(stick.path()).iter().for_each(|file| fs::remove_file(file).unwrap());
        old.player.choose(&["copies", "set-up", "write", "ok", "back"]);
        new.player.choose(&["copies", "open-parcel", "file-1", "yes"]);
        assert!(new.player.labels().join(" ").contains(report), "{:?}", new.player.labels());
        let photos = new.library.collection();
        let copy = photos.iter().find(|it| new.library.label(&it.picture).title == text).unwrap();
        assert_eq!(new.library.turns(&copy.picture), turns);
        new.restart();
        new.player.enter_code(CODE);
    }
}

#[test]
fn a_second_copy_of_a_set_up_renames_its_album_but_no_other_of_that_name() {
    for (is_first_copied, expected) in [(true, &["Whitby"][..]), (false, &["Whitby", "album"])] {
        let stick = TempDir::new().unwrap();
        let (mut old, mut new) = (lived_in(&stick), kiosk(&stick));
        fs::remove_dir_all(new.path("srv/album")).unwrap();
        if !is_first_copied {
            fs::create_dir(new.path("srv/album")).unwrap();
            fs::write(new.path("srv/album/own.png"), png(9)).unwrap();
        }
        let mut copy = |old: &mut Room| {
            files_under(stick.path()).iter().for_each(|file| fs::remove_file(file).unwrap());
            old.player.choose(&["copies", "set-up", "write", "ok", "back"]);
            new.restart();
            new.player.enter_code(CODE);
            new.player.choose(&["copies", "open-parcel", "file-1", "yes"]);
        };
        if is_first_copied {
            copy(&mut old);
        }
        old.library.edit(&[], Edit::Rename { from: "album".into(), to: "Whitby".into() }).unwrap();
        copy(&mut old);
        let albums = new.library.collection().into_iter().flat_map(|it| it.album_names());
        assert_eq!(Vec::from_iter(std::collections::BTreeSet::from_iter(albums)), expected);
    }
}

#[test]
fn an_album_that_is_opened_for_a_person_is_theirs_alone() {
    let stick = TempDir::new().unwrap();
    let mut room = lived_in(&stick);
    room.player.choose(&[
        "people",
        "person-1",
        "copies",
        "copy-album",
        "album-1",
        "write",
        "ok",
        "back",
        "back",
        "back",
    ]);
    room.player.choose(&["person-2", "copies", "open-parcel", "file-1", "yes"]);
    let count = |id| {
        room.library
            .for_player(id, false)
            .collection()
            .iter()
            .filter(|it| it.picture.path().contains("photo-"))
            .count()
    };
    let people = room.library.household().people;
    assert_eq!([None, Some(people[0].id), Some(people[1].id)].map(count), [0, 2, 4]);
}

#[test]
fn a_stick_that_is_missing_or_holds_a_damaged_file_is_explained() {
    let stick = TempDir::new().unwrap();
    let mut room = lived_in(&stick);
    room.player.choose(&["copies", "backup", "write", "ok"]);
    let (file, whole) = (files_under(stick.path()).remove(0), only_file(&stick));
    fs::write(&file, &whole[..whole.len() / 2]).unwrap();
    room.player.choose(&["open-parcel", "file-1"]);
    assert!(
        room.player.labels().join(" ").contains("incomplete or damaged") && !room.player.has("yes")
    );
    room.player.choose(&["ok", "back", "backup"]);
    let write = room.player.control("write");
    drop(stick);
    room.player.quick_click(write.centre());
    assert!(room.player.labels().join(" ").contains("could not be finished"));
    room.player.wait(2000);
    room.player.choose(&["ok", "backup"]);
    assert!(room.player.labels().join(" ").contains("Plug in") && !room.player.has("write"));
}

#[test]
fn the_table_of_visits_keeps_names_as_text() {
    let stick = TempDir::new().unwrap();
    let mut room = kiosk(&stick);
    room.settings.log_visits = true;
    let names = ["007", "=1+1", "May 5", "Zoë, \"Jo\""];
    names.into_iter().for_each(|name| _ = room.add_person(name));
    for number in 1..=names.len() {
        room.player.choose(&["people", &format!("person-{number}")]);
        room.player.wait(90_000);
        room.player.choose(&["goodbye"]);
    }
    room.player.enter_code(CODE);
    room.player.choose(&["people", "copy-visits", "write"]);
    let table = only_file(&stick);
    let rows = csv::Reader::from_reader(&table[..]).into_records().map(Result::unwrap);
    let rows = Vec::from_iter(rows.map(|row| format!("{} {}", &row[0], &row[2])));
    assert_eq!(rows, ["'007 2", "'=1+1 2", "'May 5 2", "Zoë, \"Jo\" 2"]);
}

#[test]
fn a_gift_is_made_from_the_puzzles_screen_and_its_message_waits_for_the_finish() {
    let mut player = broken(Style::Jigsaw, 3, 2);
    player.choose(&["more", "make-gift"]);
    player.write("hi");
    let job = player.effects.iter().find_map(Effect::job::<MakeGift>).unwrap();
    assert_eq!(job.label.message, "Hi");

    for (gentle, size, steps) in
        [(false, 6, &["break"][..]), (true, 6, &[]), (true, 0, &["size-1"])]
    {
        let mut room = Room::new(|it| {
            (it.gentle, it.puzzle_mut().gentle_pieces, it.puzzle_mut().pieces) = (gentle, size, 6)
        });
        let origin = Origin::new(&Source::File(room.path("srv/album/0.png")), None);
        let label = PhotoLabel::from_text("Pier").with_message("Happy birthday");
        let gift = MakeGift { origin, puzzle: job.puzzle.clone(), label, name: "a/b".into() };
        let file = gift.write(&room.library, room.path("out")).unwrap();
        fs::remove_dir_all(room.path("srv/album")).unwrap();
        let (_, recipe) = gift::unwrap(&Parcel::open(&file).unwrap(), &room.path("srv")).unwrap();
        assert_eq!((recipe.grid, recipe.seed), (Some([3, 2]), Some(1)));
        room.restart();
        room.player.choose(&["picture-1"]);
        assert!(room.player.message().starts_with("A gift for you"));
        room.player.choose(steps);
        room.hints(5);
        assert!(!room.player.texts(&mut Atlas::new(4096)).contains("birthday"));
        room.hints(1);
        room.player.wait_for_results();
        assert!(room.player.labels().contains(&"Happy birthday".to_owned()));
        room.player.choose(&["close"]);
        assert!(room.player.state()["menu"].is_null() && room.player.has("story"));
    }
}

/// A kiosk whose stick has one of the kept samples, which staff have chosen to open.
fn opening_sample(name: &str, stick: &TempDir) -> Room {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats/1-parcels");
    fs::copy(samples.join(name).with_extension("parlour"), stick.path().join("a.parlour")).unwrap();
    let mut room = kiosk(stick);
    room.player.enter_code(CODE);
    room.player.choose(&["copies", "open-parcel", "file-1", "yes"]);
    restore::finish(room.store().places()).unwrap();
    room
}

#[test]
fn version_1_of_each_kind_of_parcel_opens() {
    let stick = TempDir::new().unwrap();
    for name in ["backup", "person"] {
        let mut room = opening_sample(name, &stick);
        let ann = room.library.household().people.remove(0);
        let visits = Journal::<Visits>::read_in(&room.store().people().folder_of(ann.id)).0;
        assert_eq!((&*ann.name, ann.face.is_some(), visits.len()), ("Ann", true, 1));
        assert_ann_carries_on(&mut room);
    }
    let label = PhotoLabel::new("Pier", "Built in 1914", "");
    let with_message = label.clone().with_message("Happy birthday");
    for (name, label) in [("set-up", &label), ("album", &label), ("gift", &with_message)] {
        let room = opening_sample(name, &stick);
        let photos = room.library.collection();
        assert!(photos.iter().any(|it| room.library.label(&it.picture) == *label), "{name}");
        assert_eq!(room.player.app.settings().bar_colour.is_some(), name == "set-up");
    }
}
