//! Saving and reopening puzzles, and keeping their pictures.

use std::ffi::OsStr;
use std::os::unix::ffi::OsStrExt;

use super::*;
use crate::games::puzzle::saves::{PuzzleSave, PuzzleSummary};

fn with_photo(photo: &Path) -> PuzzleSave {
    PuzzleSave { picture: Source::File(photo.to_owned()), ..save_of(jigsaw(3, 2)) }
}

fn pixels(summary: &PuzzleSummary) -> Vec<u8> {
    let Source::File(copy) = &summary.copy else { panic!("no copy") };
    fs::read(copy).unwrap()
}

#[test]
fn nothing_is_created_until_there_is_something_to_write() {
    let home = Home::new();
    let store = home.open();
    assert_eq!((store.settings(), store.statistics()), Default::default());
    assert!(store.puzzles().is_empty() && store.spider_games().is_empty());
    assert_eq!(store.open_puzzle(SaveId::new()), None);
    store.delete_puzzle(SaveId::new());
    store.delete_spider(SaveId::new());
    change_settings(&store, |_| {});
    drop(store);
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn a_puzzle_reopens_exactly_as_it_was_left() {
    let mut pages = 0;
    for seed in 0..12 {
        let (home, mut rng) = (Home::new(), SeededRng::new(seed, [0; 3]));
        let (mut store, mut save) = (home.open(), save_of(any_puzzle(&mut rng)));
        for _ in 0..60 {
            for _ in 0..rng.below(30) {
                do_anything(&mut save.puzzle, &mut rng);
                save.clock += 700;
                store.save_puzzle(save.clone());
            }
            store.save_puzzle(save.clone());
            store.flush();
            let next = home.open();
            let reopened = next.open_puzzle(save.id).unwrap();
            assert_eq!(reopened, save, "seed {seed}");
            if rng.below(4) == 0 {
                (store, save) = (next, reopened);
            }
        }
        pages += home.files("data").len();
        assert_eq!((store.puzzles().len(), home.told()), (1, vec![]));
    }
    assert!(pages > 24, "the games should fill some pages");
}

#[test]
fn the_list_is_newest_first_and_reflects_what_is_queued() {
    let home = Home::new();
    let store = home.open();
    let [a, b, c] = [(); 3].map(|()| save_of(jigsaw(3, 2)));
    [&a, &b, &c].into_iter().for_each(|save| store.save_puzzle(save.clone()));
    store.flush();
    store.save_puzzle(hinted(&a, 3));
    store.delete_puzzle(b.id);
    let list =
        |store: &Store| store.puzzles().iter().map(|it| (it.id, it.progress)).collect::<Vec<_>>();
    assert_eq!(list(&store), [(a.id, 0.5), (c.id, 0.0)]);
    assert_eq!([a.id, b.id].map(|id| store.open_puzzle(id)), [Some(hinted(&a, 3)), None]);
    drop(store);
    assert_eq!(list(&home.open()), [(a.id, 0.5), (c.id, 0.0)]);
}

#[test]
fn a_move_among_ten_thousand_pieces_is_a_small_write() {
    let home = Home::new();
    let (store, mut save) = (home.open(), save_of(jigsaw(100, 100)));
    save.puzzle.tidy(crate::games::puzzle::rules::Order::AsTheyLie);
    let mut write = |change: &dyn Fn(&mut Puzzle)| {
        let before = home.files("data");
        change(&mut save.puzzle);
        store.save_puzzle(save.clone());
        store.flush();
        let changed =
            home.files("data").into_iter().filter(|(path, now)| before.get(path) != Some(now));
        changed.map(|(_, bytes)| bytes.len()).sum::<usize>()
    };
    assert!(write(&|_| {}) > 100_000);
    assert!(write(&Puzzle::undo) < 200 && write(&Puzzle::redo) < 200);
    for piece in 0..150 {
        let near_home = Spot::default().moved(xy(5, 5));
        assert!(write(&|puzzle| puzzle.drop_groups(&[(piece, near_home)], 100, &[])) < 4500);
    }
    assert_eq!(write(&|_| {}), 0);
    assert_eq!(home.open().open_puzzle(save.id), Some(save));
}

#[test]
fn another_cut_under_the_same_id_leaves_the_first_among_the_saves() {
    let home = Home::new();
    let (store, first) = (home.open(), save_of(jigsaw(3, 2)));
    let second = PuzzleSave { puzzle: jigsaw(4, 4), ..first.clone() };
    for save in [&first, &second] {
        store.save_puzzle(save.clone());
        store.flush();
    }
    assert_eq!((store.puzzles().len(), store.open_puzzle(first.id)), (2, Some(second)));
}

#[test]
fn only_the_latest_finished_puzzles_are_kept_but_every_unfinished_one_is() {
    let home = Home::new();
    let store = home.open();
    let saves: Vec<_> = (0..60).map(|n| hinted(&save_of(jigsaw(2, 2)), n % 2 * 4)).collect();
    saves.iter().for_each(|save| store.save_puzzle(save.clone()));
    drop(store);
    let kept = saves.iter().enumerate().rev().filter(|(n, _)| n % 2 == 0 || *n > 20);
    assert!(home.open().puzzles().iter().map(|it| it.id).eq(kept.map(|(_, save)| save.id)));
}

#[test]
fn a_puzzle_keeps_its_picture_when_the_photo_is_edited_or_deleted() {
    let home = Home::new();
    let photo = home.write(OsStr::from_bytes(b"caf\xe9\n.jpg"), "as it was");
    let (store, save) = (home.open(), with_photo(&photo));
    store.save_puzzle(save.clone());
    drop(store);
    for damage in [|photo| fs::write(photo, "edited"), fs::remove_file] {
        damage(&photo).unwrap();
        let store = home.open();
        store.save_puzzle(hinted(&store.open_puzzle(save.id).unwrap(), 1));
        store.flush();
        let summary = store.puzzles().remove(0);
        assert_eq!((pixels(&summary), &summary.picture), (b"as it was".to_vec(), &save.picture));
    }

    // A new puzzle of the deleted photo reuses the old puzzle's copy of that photo.
    let store = home.open();
    store.save_puzzle(with_photo(&photo));
    store.delete_puzzle(save.id);
    store.flush();
    assert_eq!(store.puzzles().iter().map(pixels).collect::<Vec<_>>(), [b"as it was"]);
}

#[test]
fn puzzles_share_one_copy_which_goes_with_the_last_of_them() {
    let home = Home::new();
    let (store, photo) = (home.open(), home.write("photo.jpg", "pixels"));
    let saves = [with_photo(&photo), with_photo(&photo)];
    saves.iter().for_each(|save| store.save_puzzle(save.clone()));
    store.flush();
    for save in saves {
        assert_eq!(home.files("data/pictures").len(), 1);
        store.delete_puzzle(save.id);
        store.flush();
    }
    assert!(home.files("data").is_empty());
}

#[test]
fn a_relative_path_is_saved_absolute() {
    let home = Home::new();
    let store = home.open();
    store.save_puzzle(with_photo(Path::new("nowhere.jpg")));
    let absolute = std::env::current_dir().unwrap().join("nowhere.jpg");
    assert_eq!(store.puzzles()[0].picture, Source::File(absolute));
}
