//! Tests of damaged pages (the files that a puzzle's save is split into), very long games, and bugs
//! in the store itself.

use super::*;
use crate::games::puzzle::rules::Style;
use crate::games::puzzle::rules::testing::{broken, scatter, whole};
use crate::games::puzzle::saves::PuzzleSave;
use crate::games::spider::saves::SpiderSave;
use crate::store::disk::names_in;

/// Places pieces by hints until the save spans several page files. Returns the puzzle's folder, and
/// the state of the save at the end of each page.
fn play_pages(home: &Home, style: Style) -> (PathBuf, Vec<PuzzleSave>) {
    let (store, mut save) = (home.open(), save_of(broken(whole(style, 30, 30, 1))));
    let (folder, mut states) = (home.path(format!("data/puzzles/{}", save.id)), Vec::new());
    for _ in 0..70 {
        store.save_puzzle(save.clone());
        store.flush();
        let pages = names_in(&folder).len();
        // When a page file fills up, a new page with no moves is started, so both end in this
        // state.
        states.truncate(pages.saturating_sub(2).max(states.len().saturating_sub(1)));
        states.resize(pages, save.clone());
        save = hinted(&save, 10);
    }
    assert!(states.len() >= 4, "{} pages", states.len());
    (folder, states)
}

/// Opens the only puzzle, then checks that the repair is permanent and that the bad page was kept.
fn reopened(home: &Home, bad: Option<&[u8]>) -> PuzzleSave {
    let open = |store: Store| match &store.puzzles()[..] {
        [only] => store.open_puzzle(only.id).unwrap(),
        all => panic!("there are {} puzzles", all.len()),
    };
    let save = open(home.open());
    assert_eq!(home.told(), ["store-recovered"]);
    assert_eq!((open(home.open()).puzzle, home.told()), (save.puzzle.clone(), vec![]));
    assert!(bad.is_none_or(|bad| home.files("data").values().any(|bytes| bytes == bad)));
    save
}

#[test]
fn a_puzzle_whose_last_page_is_bad_resumes_from_the_one_before() {
    for bad in [&b""[..], b"parlour puzzle 1\nrubbish"] {
        let home = Home::new();
        let (folder, states) = play_pages(&home, Style::Jigsaw);
        fs::write(folder.join(format!("{}.page", states.len() - 1)), bad).unwrap();
        assert_eq!(reopened(&home, Some(bad)).puzzle, states[states.len() - 2].puzzle);
    }
}

#[test]
fn a_bad_or_missing_page_in_the_middle_loses_only_its_own_moves() {
    for style in [Style::Jigsaw, Style::Tiles] {
        for (page, bad) in [(0, Some(&b"rubbish"[..])), (1, Some(b"")), (2, None)] {
            let home = Home::new();
            let (folder, states) = play_pages(&home, style);
            let file = folder.join(format!("{page}.page"));
            bad.map_or_else(|| fs::remove_file(&file), |bad| fs::write(&file, bad)).unwrap();
            let placed = |page: usize| states[page].puzzle.placed_count();
            let on_page = placed(page) - page.checked_sub(1).map_or(0, placed);
            let mut save = reopened(&home, bad);
            let found = save.puzzle.placed_count();
            assert!(found + on_page >= placed(states.len() - 1), "{style:?} {page}: {found}");
            assert!(save.puzzle.is_broken());
            save.puzzle.place_next(usize::MAX);
            assert!(save.puzzle.is_finished());
        }
    }
}

#[test]
fn a_damaged_puzzle_on_a_full_disk_opens_and_is_mended_later() {
    let home = Home::new();
    let (folder, states) = play_pages(&home, Style::Jigsaw);
    fs::write(folder.join(format!("{}.page", states.len() - 1)), "").unwrap();
    let (full, store) = (home.write(DISK_FULL, ""), home.open());
    let save = hinted(&store.open_puzzle(states[0].id).unwrap(), 1);
    store.save_puzzle(save.clone());
    store.flush();
    fs::remove_file(full).unwrap();
    drop(store);
    assert_eq!(home.told(), ["store-recovered", "store-full"]);
    let store = home.open();
    let found: Vec<_> =
        store.puzzles().iter().map(|it| store.open_puzzle(it.id).unwrap().puzzle).collect();
    assert_eq!((found, home.told()), (vec![save.puzzle], vec![]));
}

#[test]
fn a_puzzle_with_no_good_page_is_put_aside_and_reported_once() {
    let (home, save) = (Home::new(), save_of(jigsaw(3, 2)));
    home.open().save_puzzle(save.clone());
    home.write(format!("data/puzzles/{}/0.page", save.id), "rubbish");
    for told in [vec!["store-set-aside"], vec![]] {
        assert_eq!((home.open().puzzles(), home.told()), (vec![], told));
    }
    assert_eq!(
        fs::read(home.path(format!("data/puzzles/{}.damaged/0.page", save.id))).unwrap(),
        b"rubbish"
    );
}

#[test]
fn endless_breaks_of_the_largest_puzzle_stay_within_bounds_and_outlast_a_full_disk() {
    let (home, mut save) = (Home::new(), save_of(jigsaw(200, 100)));
    let (store, first) = (home.open(), save.puzzle.clone());
    let bytes = || home.files("data").values().map(Vec::len).sum::<usize>();
    for round in 0..200 {
        match round {
            40 => drop(home.write(DISK_FULL, "")),
            195 => fs::remove_file(home.path(DISK_FULL)).unwrap(),
            _ => {}
        }
        scatter(&mut save.puzzle);
        save.puzzle.place_next(50);
        if !(42..195).contains(&round) {
            store.save_puzzle(save.clone());
            store.flush();
            assert!(bytes() < 30 << 20, "{} bytes after {round} rounds", bytes());
        }
    }
    assert_eq!(home.told(), ["store-full"]);
    let next = home.open();
    let [only] = &next.puzzles()[..] else { panic!("there should be one puzzle") };
    let mut found = next.open_puzzle(only.id).unwrap().puzzle;
    assert!(found == save.puzzle && found.history_size() <= 250_000);

    // The oldest undo steps have been merged into one, which still leads back to the first scatter.
    let steps = std::iter::from_fn(|| found.can_undo().then(|| found.undo())).count();
    assert!((10..30).contains(&steps) && found.arrangement() == first.arrangement(), "{steps}");
    (0..steps).for_each(|_| found.redo());
    assert!(found == save.puzzle);
}

#[test]
fn a_spider_game_of_any_length_is_saved_and_keeps_its_latest_moves() {
    let game = crate::games::spider::rules::testing::game(&["AS", "", "K-2S"], "");
    let game = crate::games::spider::rules::Record::of(game.table(), None).game().unwrap();
    let (home, mut save) = (Home::new(), SpiderSave { game, ..spider_save(Suits::One, 1) });
    let store = home.open();
    let mut play = |moves: usize| {
        for turn in 0..moves {
            save.game.play(Move::Shift { from: turn % 2, to: 1 - turn % 2, cards: 1 }).unwrap();
        }
        store.save_spider(save.clone());
        store.flush();
        assert!(home.open().spider_games() == [save.clone()]);
        save.game.moves().len()
    };
    assert_eq!(play(200_000), 200_000);
    assert!((100_000..200_000).contains(&play(50_000)));
}

#[test]
fn deleting_all_games_spares_those_saved_just_after() {
    let home = Home::new();
    let store = home.open();
    let [on_disk, waiting, next] = [(); 3].map(|()| save_of(jigsaw(3, 2)));
    store.save_puzzle(on_disk);
    store.save_spider(spider_save(Suits::One, 1));
    store.flush();
    store.save_puzzle(waiting);
    store.delete_games();
    let cards = spider_save(Suits::Two, 2);
    store.save_puzzle(next.clone());
    store.save_spider(cards.clone());
    drop(store);
    let store = home.open();
    assert_eq!(store.puzzles().iter().map(|it| it.id).collect::<Vec<_>>(), [next.id]);
    assert_eq!(store.spider_games(), [cards]);
}

#[test]
fn a_panic_on_the_stores_thread_is_reported_and_saving_goes_on() {
    let (home, save) = (Home::new(), save_of(jigsaw(3, 2)));
    let store = home.open();
    store.ask::<()>(|_| panic!("a fault, on purpose"));
    store.save_puzzle(save.clone());
    drop(store);
    assert_eq!((home.open().open_puzzle(save.id), home.told()), (Some(save), vec!["store-failed"]));
}
