//! Bringing photos in from exports, and arranging them, on a kiosk and on a desktop.

use super::collection::{listed, row, run};
use super::*;
use crate::games::puzzle::rules::{Grid, Puzzle, Recipe};
use crate::library::Visibility::{Hidden, Shown};
use crate::library::{Added, Edit, ImportNews, LabelPart, ListedPhoto, Remark, intake, survey};
use crate::picture::PhotoLabel;
use crate::picture::testing::{write_folder, write_zip};

fn import_all(library: &Library, folder: &Path) -> Vec<Added> {
    let added = |news| {
        if let ImportNews::Copied { result: Ok(added), .. } = news {
            added
        } else {
            panic!("{news:?}")
        }
    };
    run(ImportJob::Copy(survey(&[folder.into()]).photos), library, &|| true)
        .into_iter()
        .map(added)
        .collect()
}

fn desktop(home: &Path) -> Library {
    let store = Store::open_in(&home.join(".store"), false, |problem| panic!("{problem}"));
    let folders =
        PictureFolders { added: Some(home.join("added")), ..only_photos_in(home.join("own")) };
    Library::new(Some(store), folders, load_here)
}

#[test]
fn a_takeout_on_a_stick_arrives_with_its_albums_and_labels_and_leaves_nothing_else() {
    let kiosk = Kiosk::new();
    let (stick, record) =
        (kiosk.0.path().join("stick"), br#"{"description": "Edith\nOn her day."}"#.to_vec());
    let files = [
        ("Google Photos/Photos from 2021/a.png", png(1)),
        ("Google Photos/Photos from 2021/b.png", png(2)),
        ("Google Photos/Wedding/a.png", png(1)),
        ("Google Photos/Best/a.png", png(1)),
        ("Google Photos/Best/a.png.json", record),
        ("Holiday/DCIM/100CANON/c.png", png(3)),
    ];
    write_zip(&stick.join("takeout.zip"), files);
    let library = kiosk.open();
    for photo in survey(std::slice::from_ref(&stick)).photos {
        library.thumbnail(&photo.picture, &Patience::FULL).unwrap();
    }
    assert!(kiosk.files("../cache/kiosk-thumbnails").is_empty(), "browsing leaves nothing");
    let added = import_all(&library, &stick);
    fs::remove_dir_all(stick).unwrap();
    let mut seen = kiosk.seen();
    seen.sort_by(|a, b| a.0.cmp(&b.0));
    assert_eq!(
        seen,
        [
            row("Best+Wedding", Shown, Some("Edith")),
            row("Holiday", Shown, None),
            row("Photos from 2021", Shown, None)
        ]
    );
    assert_eq!(kiosk.open().label(&added[0].picture).story, "On her day.");
}

#[test]
fn whoever_adds_a_tiny_photo_or_an_unreadable_caption_is_told() {
    let kiosk = Kiosk::new();
    let stick = kiosk.0.path().join("stick");
    write_folder(&stick, [("a.png", png(1)), ("a.txt", b"Ren\xe9e".to_vec())]);
    image::RgbImage::new(300, 200).save(stick.join("b.png")).unwrap();
    let remarks =
        Vec::from_iter(import_all(&kiosk.open(), &stick).into_iter().map(|it| it.remarks));
    assert_eq!(remarks, [vec![Remark::TooSmall, Remark::UnreadableText], vec![]]);
    assert!(kiosk.seen().iter().all(|(.., caption)| caption.is_none()));
    let dropped = desktop(kiosk.0.path()).run(Lookup::FindDropped(vec![stick]));
    assert!(matches!(dropped, Some(Outcome::Dropped { remarks: told, .. }) if told == remarks[0]));
}

#[test]
fn albums_keep_their_order_names_and_covers_until_their_last_photo_goes() {
    let kiosk = Kiosk::new();
    let [a, b, _] = [("Farm/a", 1), ("Farm/b", 2), ("Sea/c", 3)]
        .map(|(name, shade)| kiosk.write(&format!("srv/{name}.png"), png(shade)));
    let library = kiosk.open();
    library.search();
    let rename = Edit::Rename { from: "Farm".into(), to: "Edith’s farm".into() };
    for (photos, edit) in [
        (vec![b.clone()], Edit::Cover("Farm".into())),
        (vec![a.clone()], Edit::AlsoIn("Sea".into())),
        (vec![], Edit::Order(vec!["Sea".into(), "Farm".into()])),
        (vec![], rename),
    ] {
        library.edit(&photos, edit).unwrap();
    }
    let later = kiosk.write("srv/Farm/d.png", png(4));
    let describe = |photo: &ListedPhoto| {
        Vec::from_iter(
            photo.albums.iter().map(|it| (it.name.clone(), it.rank.unwrap(), it.is_cover)),
        )
    };
    let (farm, sea) =
        (|is_cover| ("Edith’s farm".to_owned(), 1, is_cover), ("Sea".to_owned(), 0, false));
    assert_eq!(
        Vec::from_iter(listed(&kiosk.open()).iter().map(describe)),
        [vec![sea.clone(), farm(false)], vec![farm(true)], vec![farm(false)], vec![sea]]
    );
    library.search();
    library.edit(&[a, b, later], Edit::Remove).unwrap();
    let records = fs::read_to_string(kiosk.0.path().join("data/albums.json")).unwrap();
    assert!(records.contains("Sea") && !records.contains("Edith"), "{records}");
}

#[test]
fn a_desktop_offers_what_was_added_beside_its_folder_and_never_changes_the_owners_files() {
    let home = tempfile::tempdir().unwrap();
    write_folder(
        home.path(),
        [
            ("own/a.png", png(1)),
            ("own/b.png", png(2)),
            ("stick/Sea/c.png", png(3)),
            ("stick/Sea/c.txt", b"Pier".to_vec()),
        ],
    );
    let (library, own) =
        (desktop(home.path()), |name: &str| [Source::File(home.path().join("own").join(name))]);
    import_all(&library, &home.path().join("stick"));
    for caption in ["Edth", "Edith"] {
        let (label, length) = (Some(PhotoLabel::from_text(caption)), png(4).len() as u64);
        let offer = intake::Offer {
            length,
            label,
            relabelling: intake::Relabelling::Replace,
            ..Default::default()
        };
        intake::take_in(
            &library,
            &png(4)[..],
            offer,
            &library.folder_for_phones().unwrap(),
            &Patience::FULL,
        )
        .unwrap();
    }
    library.edit(&own("a.png"), Edit::Hide(true)).unwrap();
    library.edit(&own("b.png"), Edit::Text(LabelPart::Title, "Dog".into())).unwrap();

    let library = desktop(home.path());
    let see = |it: ListedPhoto| {
        (library.label(&it.picture).title, it.album_names().concat(), it.visibility)
    };
    let mut seen = Vec::from_iter(listed(&library).into_iter().map(see));
    seen.sort_by(|a, b| a.0.cmp(&b.0));
    let wanted =
        [("", "", Hidden), ("Dog", "", Shown), ("Edith", "", Shown), ("Pier", "Sea", Shown)];
    assert_eq!(seen, wanted.map(|(title, album, it)| (title.to_owned(), album.to_owned(), it)));
    assert_eq!(fs::read_dir(home.path().join("own")).unwrap().count(), 2);
}

#[test]
fn a_turned_photo_opens_upright_but_a_puzzle_begun_before_still_fits_its_board() {
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("a.png");
    image::GrayImage::from_fn(300, 200, |x, _| [if x < 150 { 0 } else { 255 }].into())
        .save(&file)
        .unwrap();
    let (library, picture) = (library(home.path()), Source::File(file));
    let puzzle =
        Puzzle::new(Recipe::plain(Grid { across: 3, down: 2 }, Style::Jigsaw, 1), [300, 200]);
    let (id, view) = (SaveId::new(), SavedView::default());
    library.write(Write::game(PuzzleSave { id, picture: picture.clone(), puzzle, clock: 5, view }));
    library.edit(std::slice::from_ref(&picture), Edit::Turn).unwrap();
    let look = |pixels: &Picture| {
        let image = &pixels.levels[0];
        (pixels.original, image[(image.width() - 2, 1)][0] < 128)
    };
    let open = |resume| {
        let job = Decode::Open { ticket: 1, picture: picture.clone(), resume };
        let PuzzleNews::Opened { result: Ok(opened), .. } = library.decode(job, &Patience::FULL)
        else {
            panic!()
        };
        let detail = library.decode(Decode::Detail(opened.origin), &Patience::FULL);
        let PuzzleNews::Detail { result: Ok(detail), .. } = detail else { panic!() };
        [look(&opened.picture), look(&detail)]
    };
    // The dark half was at the left, so a clockwise turn brings it to the top right corner.
    assert_eq!(open(Resume::No), [([200, 300], true); 2]);
    assert_eq!(look(&library.thumbnail(&picture, &Patience::FULL).unwrap()), ([200, 300], true));
    assert_eq!(open(Resume::This(id)), [([300, 200], false); 2]);
}

#[test]
fn copying_a_stick_again_does_not_bring_back_a_caption_that_staff_erased() {
    let kiosk = Kiosk::new();
    let (stick, library) = (kiosk.0.path().join("stick"), kiosk.open());
    write_folder(&stick, [("a.png", png(1))]);
    let picture = import_all(&library, &stick).remove(0).picture;
    write_folder(&stick, [("a.txt", b"Private".to_vec())]);
    assert_eq!(import_all(&library, &stick)[0].remarks, [Remark::TooSmall]);
    assert_eq!(library.label(&picture).title, "Private");
    assert_eq!(import_all(&library, &stick)[0].remarks, [Remark::TooSmall]);
    kiosk.edit(&picture, Edit::Text(LabelPart::Title, String::new()));
    assert!(import_all(&kiosk.open(), &stick)[0].label_change.is_some());
    assert!(kiosk.open().label(&picture).is_empty());
}

#[test]
fn the_original_of_a_withdrawn_edit_is_hidden_until_staff_show_it() {
    let kiosk = Kiosk::new();
    let [original, edit] = [("a", 1), ("a-edited", 2)]
        .map(|(name, shade)| kiosk.write(&format!("srv/{name}.png"), png(shade)));
    assert_eq!(kiosk.seen(), [row("", Shown, None)]);
    kiosk.edit(&edit, Edit::Remove);
    assert_eq!(kiosk.seen(), [row("", Hidden, None)]);
    kiosk.edit(&original, Edit::Hide(false));
    assert_eq!(kiosk.seen(), [row("", Shown, None)]);
}

#[test]
fn a_hidden_photo_stays_hidden_when_its_folder_is_dropped_but_not_when_it_is_named() {
    let home = tempfile::tempdir().unwrap();
    write_folder(home.path(), [("own/a.png", png(1)), ("own/b.png", png(2))]);
    let (library, [a, b]) =
        (desktop(home.path()), ["a", "b"].map(|it| home.path().join(format!("own/{it}.png"))));
    let hide = || library.edit(&[Source::File(a.clone())], Edit::Hide(true)).unwrap();
    hide();
    assert_eq!(library.find_dropped(vec![home.path().join("own")]).files, [b]);
    assert_eq!(library.find_dropped(vec![a.clone()]).files.len(), 1);
    hide();
    assert_eq!(rescan(&library), ["b.png"]);
}
