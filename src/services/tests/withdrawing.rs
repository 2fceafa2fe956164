//! A photo that is hidden stays hidden, and one that is removed leaves nothing behind.

use std::path::PathBuf;

use super::collection::listed;
use super::*;
use crate::games::puzzle::jobs::{Decode, List, PuzzleNews};
use crate::games::puzzle::saves::DeletePuzzle;
use crate::library::LabelPart;
use crate::library::Visibility::{Hidden, Shown, Waiting};
use crate::library::{Edit, PictureFolders, Visibility};
use crate::picture::Patience;
use crate::store::Entry;

impl Kiosk {
    /// Each photo's name and visibility, as read by a newly started kiosk.
    fn names(&self) -> Vec<(String, Visibility)> {
        let name =
            |it: crate::library::ListedPhoto| (it.name.unwrap_or(it.picture.name()), it.visibility);
        listed(&self.open()).into_iter().map(name).collect()
    }

    fn rename(&self, from: &str, to: &str) {
        fs::rename(self.0.path().join(from), self.0.path().join(to)).unwrap();
    }

    /// The path and bytes of every file in the kiosk's data and cache folders.
    fn written(&self) -> Vec<(PathBuf, Vec<u8>)> {
        ["data", "cache"]
            .iter()
            .flat_map(|folder| files_under(&self.0.path().join(folder)))
            .collect()
    }

    fn assert_no_file_holds(&self, words: &[&str]) {
        for (file, bytes) in self.written() {
            let text = format!("{} {}", file.display(), String::from_utf8_lossy(&bytes));
            assert!(words.iter().all(|word| !text.contains(word)), "{text}");
        }
    }

    fn thumbnails(&self) -> usize {
        files_under(&self.0.path().join("cache")).len()
    }
}

fn files_under(path: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => fs::read(path).into_iter().map(|bytes| (path.to_owned(), bytes)).collect(),
    }
}

fn rows<const N: usize>(rows: [(&str, Visibility); N]) -> Vec<(String, Visibility)> {
    rows.map(|(name, visibility)| (name.to_owned(), visibility)).into()
}

fn opens(library: &Library, picture: &Source) -> bool {
    let open = Decode::Open { ticket: 1, picture: picture.clone(), resume: Resume::No };
    matches!(library.decode(open, &Patience::FULL), PuzzleNews::Opened { result: Ok(_), .. })
}

fn offered_saves(library: &Library) -> usize {
    let Some(PuzzleNews::Saves(saves)) = List::Saves.answer(library) else { panic!("no list") };
    saves.len()
}

#[test]
fn a_withdrawn_photo_stays_so_wherever_it_is_moved_renamed_or_copied() {
    for (edit, wanted) in [(Edit::Hide(true), &[Hidden, Shown][..]), (Edit::Remove, &[Shown])] {
        let kiosk = Kiosk::new();
        let photo = kiosk.write("srv/Old/a.png", png(1));
        kiosk.write("srv/Old/z.png", png(2));
        kiosk.edit(&photo, edit);
        let seen = || Vec::from_iter(kiosk.names().into_iter().map(|(_, visibility)| visibility));
        for (from, to) in [("srv/Old", "srv/New"), ("srv/New/a.png", "srv/New/b.png")] {
            kiosk.rename(from, to);
            assert_eq!(seen(), wanted, "{to}");
        }
        fs::remove_file(kiosk.0.path().join("srv/New/b.png")).unwrap();
        assert_eq!(seen(), [Shown]);
        let back = kiosk.write("srv/New/c.png", png(1));
        assert!(seen() == wanted && !opens(&kiosk.open(), &back));
    }
}

#[test]
fn a_hidden_photo_that_is_edited_stays_hidden_and_one_that_is_shown_again_stays_shown() {
    let kiosk = Kiosk::new();
    let photo = kiosk.write("srv/a.png", png(1));
    kiosk.edit(&photo, Edit::Text(LabelPart::Title, "The pier".into()));
    kiosk.edit(&photo, Edit::Hide(true));
    kiosk.write("srv/a.png", [png(1), vec![0]].concat());
    assert_eq!(kiosk.names(), rows([("a.png", Hidden)]));
    kiosk.rename("srv/a.png", "srv/b.png");
    assert_eq!(kiosk.names(), rows([("b.png", Hidden)]));
    kiosk.edit(&Source::File(kiosk.0.path().join("srv/b.png")), Edit::Hide(false));
    kiosk.rename("srv/b.png", "srv/a.png");
    assert_eq!(kiosk.seen(), [(String::new(), Shown, Some("The pier".to_owned()))]);
}

#[test]
fn a_photo_that_is_removed_while_its_drive_is_away_is_not_shown_when_it_returns() {
    for was_seen in [true, false] {
        let kiosk = Kiosk::new();
        let (photo, library) = (kiosk.write("srv/a.png", png(1)), kiosk.open());
        if was_seen {
            library.thumbnail(&photo, &Patience::FULL).unwrap();
        }
        kiosk.rename("srv", "away");
        assert!(library.run(Lookup::Edit { photos: vec![photo], edit: Edit::Remove }).is_none());
        kiosk.assert_no_file_holds(&["a.png"]);
        kiosk.rename("away", "srv");
        assert_eq!(kiosk.names(), if was_seen { rows([]) } else { rows([("a.png", Hidden)]) });
    }
}

#[test]
fn rejecting_a_photo_that_waits_leaves_the_same_one_that_staff_copied_in() {
    let kiosk = Kiosk::new();
    let kept = kiosk.copy_in(&[kiosk.write("stick/a.png", png(1))], "").remove(0).unwrap().picture;
    let waiting = kiosk.write(&format!("data/waiting/{}", kept.name()), png(1));
    save_puzzle_of(kept, &kiosk.open());
    kiosk.edit(&waiting, Edit::Remove);
    assert_eq!((kiosk.names(), offered_saves(&kiosk.open())), (rows([("a", Shown)]), 1));
}

#[test]
fn no_picture_is_left_of_a_photo_that_the_owner_takes_out_of_a_folder_or_replaces() {
    let kiosk = Kiosk::new();
    let own = kiosk.copy_in(&[kiosk.write("stick/a.png", png(4))], "").remove(0).unwrap().picture;
    let photos = [1, 2, 3].map(|shade| kiosk.write(&format!("srv/{shade}.png"), png(shade)));
    for photo in photos.iter().chain([&own]) {
        kiosk.open().thumbnail(photo, &Patience::FULL).unwrap();
        save_puzzle_of(photo.clone(), &kiosk.open());
    }
    kiosk.rename("srv", "away");
    kiosk.names();
    assert_eq!(kiosk.thumbnails(), 4, "a drive that is away costs no thumbnail");
    kiosk.rename("away", "srv");

    fs::remove_file(photos[0].path()).unwrap();
    kiosk.write("srv/2.png", [png(5), vec![0]].concat());
    kiosk.names();
    assert_eq!((kiosk.thumbnails(), kiosk.files("pictures").len()), (2, 0));

    kiosk.rename("srv/3.png", "srv/moved.png");
    let moved = Source::File(kiosk.0.path().join("srv/moved.png"));
    assert!(kiosk.open().can_resume(&moved, PuzzleOptions::default()));
}

#[test]
fn a_puzzle_that_cannot_be_read_goes_only_with_its_own_photo() {
    let kiosk = Kiosk::new();
    let photos = [1, 2].map(|shade| {
        let file = kiosk.write(&format!("stick/{shade}.png"), png(shade));
        kiosk.copy_in(&[file], "").remove(0).unwrap().picture
    });
    save_puzzle_of(photos[0].clone(), &kiosk.open());
    let (page, bytes) = kiosk.written().into_iter().find(|(it, _)| it.ends_with("0.page")).unwrap();
    fs::write(&page, &bytes[1..]).unwrap();
    let set_aside = page.parent().unwrap().with_extension("damaged");
    fs::rename(page.parent().unwrap(), &set_aside).unwrap();
    for (photo, is_kept) in [(&photos[1], true), (&photos[0], false)] {
        kiosk.edit(photo, Edit::Remove);
        assert_eq!(set_aside.exists(), is_kept);
    }
}

#[test]
fn a_removed_photo_is_not_left_named_in_the_logbook_whatever_its_letters() {
    let kiosk = Kiosk::new();
    let photo = kiosk.write("srv/Süd 100%.png", png(1));
    kiosk.open().write(Write::Log(Entry::Failed(photo.complaint(&PictureError::CutOff))));
    kiosk.edit(&photo, Edit::Remove);
    kiosk.assert_no_file_holds(&["Süd"]);
}

#[test]
fn a_note_that_a_power_cut_ended_with_zeros_hides_nothing() {
    let kiosk = Kiosk::new();
    kiosk.write("srv/a.png", png(1));
    kiosk.write("data/notes.jsonl", "\n{\"version\":2,\"pho\0\0\0\0");
    assert_eq!(kiosk.names(), rows([("a.png", Shown)]));
}

#[test]
fn removing_a_folders_photo_takes_all_that_was_made_from_it_under_any_of_its_names() {
    let kiosk = Kiosk::new();
    let play = |photo: &Source| {
        let library = kiosk.open();
        library.thumbnail(photo, &Patience::FULL).unwrap();
        save_puzzle_of(photo.clone(), &library);
    };
    let photo = kiosk.write("srv/first-name.png", png(1));
    kiosk.edit(&photo, Edit::Text(LabelPart::Title, "The pier".into()));
    play(&photo);
    let (damaged, _) = kiosk.written().into_iter().find(|(it, _)| it.ends_with("0.page")).unwrap();
    let folder = damaged.parent().unwrap();
    fs::rename(folder, folder.with_extension("damaged")).unwrap();
    play(&photo);
    kiosk.rename("srv/first-name.png", "srv/second-name.png");
    let photo = listed(&kiosk.open()).remove(0).picture;
    play(&photo);
    play(&kiosk.write("srv/other.png", png(2)));
    assert_eq!(kiosk.thumbnails(), 2, "the search has dropped the one with the old name");

    kiosk.edit(&photo, Edit::Remove);
    kiosk.assert_no_file_holds(&["first-name", "second-name", "pier"]);
    assert!(kiosk.written().iter().all(|(_, bytes)| *bytes != png(1)));
    assert_eq!((kiosk.thumbnails(), offered_saves(&kiosk.open())), (1, 1));

    // Save the puzzle again, as a second kiosk would if it were still playing the photo.
    play(&photo);
    kiosk.assert_no_file_holds(&["second-name"]);
    assert_eq!(kiosk.thumbnails(), 1);
}

#[test]
fn a_removal_that_the_disk_refuses_holds_at_once_and_is_finished_at_the_next_start() {
    let kiosk = Kiosk::new();
    let photo = kiosk.copy_in(&[kiosk.write("stick/the-pier.png", png(1))], "").remove(0).unwrap();
    let (library, file) = (kiosk.open(), PathBuf::from(photo.picture.path()));
    // Make the removal fail by putting a folder where it expects a file. Unlike a lack of
    // permissions, this stops root too.
    let obstacle = kiosk.0.path().join("data/waiting").join(file.file_name().unwrap());
    let kept_copy = kiosk.write("stick/the-pier.png", png(1));
    fs::create_dir_all(&obstacle).unwrap();
    let edit = Lookup::Edit { photos: vec![photo.picture.clone()], edit: Edit::Remove };
    assert!(matches!(library.run(edit), Some(Outcome::StoreProblem(_))));
    fs::copy(kept_copy.path(), &file).unwrap();
    assert!(listed(&library).is_empty() && !opens(&library, &photo.picture));

    fs::remove_dir(obstacle).unwrap();
    assert!(kiosk.names().is_empty() && !file.exists());
    kiosk.assert_no_file_holds(&["the-pier", "photo-"]);
}

#[test]
fn a_photo_that_is_only_browsed_leaves_no_thumbnail_nor_does_a_deleted_puzzles_copy() {
    let kiosk = Kiosk::new();
    let browsed = kiosk.write("stick/a.png", png(1));
    let store = Store::open_in(kiosk.0.path(), false, |problem| panic!("{problem}"));
    let desktop = Library::new(Some(store), PictureFolders::default(), load_here);
    for library in [&kiosk.open(), &desktop] {
        library.thumbnail(&browsed, &Patience::FULL).unwrap();
    }
    assert_eq!(kiosk.thumbnails(), 0);

    save_puzzle_of(browsed.clone(), &desktop);
    fs::remove_file(browsed.path()).unwrap();
    let Some(PuzzleNews::Saves(saves)) = List::Saves.answer(&desktop) else { panic!("no list") };
    desktop.thumbnail(&saves[0].summary.copy, &Patience::FULL).unwrap();
    assert_eq!(kiosk.thumbnails(), 1);
    desktop.write(Write::game(DeletePuzzle(saves[0].summary.id)));
    desktop.flush();
    assert_eq!(kiosk.thumbnails(), 0);
}

#[test]
fn a_puzzle_is_offered_only_while_its_photo_is_among_those_that_the_kiosk_is_given() {
    let kiosk = Kiosk::new();
    let [given, other] = ["srv/a.png", "private/a.png"].map(|name| kiosk.write(name, png(1)));
    let library = kiosk.open();
    [&given, &other].into_iter().for_each(|photo| save_puzzle_of(photo.clone(), &library));
    assert!(offered_saves(&library) == 1 && !opens(&library, &other));
    assert!(!opens(&library, &Source::File(kiosk.0.path().join("srv/../private/a.png"))));
    assert_eq!(library.puzzle_under_way(PuzzleOptions::default()), None);
    kiosk.rename("srv/a.png", "private/b.png");
    assert!(offered_saves(&library) == 0 && !opens(&library, &given));
    kiosk.rename("private/b.png", "srv/a.png");
    assert_eq!(offered_saves(&library), 1);
}

#[test]
fn a_folder_that_holds_the_whole_home_shows_no_photo_that_waits() {
    let kiosk = Kiosk::new();
    let waiting = kiosk.write("data/waiting/photo-1.png", png(1));
    let store = Store::open_in(kiosk.0.path(), true, |problem| panic!("{problem}"));
    let folders = super::only_photos_in(kiosk.0.path().to_owned());
    let library = Library::new(Some(store), folders, load_here);
    assert_eq!(Vec::from_iter(listed(&library).iter().map(|it| it.visibility)), [Waiting]);
    assert!(!opens(&library, &waiting));
}

/// The sample folder is a kiosk's home as written by release 0.1.0, after staff had removed three
/// photos. Its notes refer to the picture folder `srv` as `/srv/parlour`.
#[test]
fn version_1_of_a_kiosks_home_shows_the_same_photos_and_loses_what_its_removals_left() {
    let (kiosk, kept) = (Kiosk::new(), Path::new("tests/formats/1-kiosk-home"));
    for (file, mut bytes) in files_under(kept) {
        if file.ends_with("notes.jsonl") {
            let folder = kiosk.0.path().join("srv").display().to_string();
            bytes = String::from_utf8(bytes).unwrap().replace("/srv/parlour", &folder).into();
        }
        kiosk.write(file.strip_prefix(kept).unwrap().to_str().unwrap(), bytes);
    }
    let wanted = rows([
        ("1-shown.png", Shown),
        ("2-hidden.png", Hidden),
        ("3-twin-of-hidden.png", Shown),
        ("accepted", Shown),
        ("accepted-hidden", Hidden),
        ("waiting", Waiting),
    ]);
    let sorted = || {
        let mut names = kiosk.names();
        names.sort_by(|a, b| a.0.cmp(&b.0));
        names
    };
    assert_eq!([sorted(), sorted()], [wanted.clone(), wanted.clone()]);
    assert_eq!(kiosk.thumbnails(), 0);
    kiosk.assert_no_file_holds(&[
        "erased-harbour",
        "refused-garden",
        "4-removed",
        "Qqq",
        "f57356e4",
    ]);
    assert_eq!(kiosk.seen().last().unwrap().2.as_deref(), Some("Caption of waiting"));
    kiosk.rename("srv/4-removed.png", "srv/5.png");
    assert_eq!(sorted(), wanted);
    kiosk.write("srv/4-removed.png", [png(9), vec![0]].concat());
    assert_eq!(sorted()[3], ("4-removed.png".to_owned(), Hidden), "it may only have been edited");
}

#[test]
fn at_version_1_a_file_that_took_a_removed_ones_name_keeps_its_note_and_its_puzzle() {
    let kiosk = Kiosk::new();
    let photo = kiosk.write("srv/a.png", png(1));
    save_puzzle_of(photo.clone(), &kiosk.open());
    let note =
        serde_json::json!({"version": 1, "photo": photo.path(), "hidden": true, "removed": 5});
    kiosk.write("data/notes.jsonl", note.to_string());
    assert_eq!(kiosk.names(), rows([("a.png", Hidden)]));
    kiosk.edit(&photo, Edit::Hide(false));
    assert_eq!(offered_saves(&kiosk.open()), 1);
    kiosk.write("srv/a.png", "12345");
    assert!(kiosk.names().is_empty());
}

#[test]
fn a_kiosk_lists_its_latest_puzzles_and_those_that_are_furthest_along() {
    let (kiosk, mut communal) = (Kiosk::new(), jigsaw(20, 10));
    let (library, picture) = (kiosk.open(), Source::built_in().remove(0));
    communal.place_next(150);
    let (id, view) = (SaveId::new(), SavedView::default());
    let save = PuzzleSave { id, picture: picture.clone(), puzzle: communal, clock: 0, view };
    library.write(Write::game(save));
    (0..30).for_each(|_| save_puzzle_of(picture.clone(), &library));
    let Some(PuzzleNews::Saves(saves)) = List::Saves.answer(&library) else { panic!("no list") };
    assert_eq!((saves.len(), saves[16].summary.id), (20, id));
}
