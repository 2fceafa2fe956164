//! Tests of two running instances of the program that share one home folder.

use super::*;
use crate::games::puzzle::saves::{PuzzleSave, PuzzleSummary};
use crate::games::spider::saves::Event;
use crate::settings::Settings;

fn placed(store: &Store) -> Vec<usize> {
    let open = |summary: &PuzzleSummary| store.open_puzzle(summary.id).unwrap();
    let mut counts: Vec<_> =
        store.puzzles().iter().map(|it| open(it).puzzle.placed_count()).collect();
    counts.sort();
    counts
}

#[test]
fn a_puzzle_resumed_in_both_forks_once_and_keeps_its_picture() {
    let home = Home::new();
    let photo = home.write("photo.jpg", "pixels");
    let save = PuzzleSave { picture: Source::File(photo.clone()), ..save_of(jigsaw(4, 3)) };
    home.open().save_puzzle(save.clone());
    fs::write(photo, "edited since").unwrap();
    let stores = [home.open(), home.open()];
    stores.iter().for_each(|store| assert!(store.open_puzzle(save.id).is_some()));
    for (store, pieces) in stores.iter().cycle().zip(1..=6) {
        store.save_puzzle(hinted(&save, pieces));
        store.flush();
    }
    assert_eq!(stores[0].open_puzzle(save.id), Some(hinted(&save, 5)));
    assert_eq!(stores[1].open_puzzle(save.id), Some(hinted(&save, 6)));
    assert_eq!([&stores[0], &stores[1], &home.open()].map(placed), [[5, 6]; 3]);
    assert_eq!(home.files("data/pictures").into_values().collect::<Vec<_>>(), [b"pixels"]);
    assert!(home.told().is_empty());
}

#[test]
fn deleting_a_puzzle_spares_what_the_other_copy_has_made_of_it() {
    for deletion_first in [false, true] {
        let (home, save) = (Home::new(), save_of(jigsaw(4, 3)));
        home.open().save_puzzle(save.clone());
        let mut stores = [home.open(), home.open()];
        stores.iter().for_each(|store| assert!(store.open_puzzle(save.id).is_some()));
        stores.rotate_left(usize::from(deletion_first));
        for (store, deletes) in stores.into_iter().zip([deletion_first, !deletion_first]) {
            if deletes { store.delete_puzzle(save.id) } else { store.save_puzzle(hinted(&save, 2)) }
        }
        assert_eq!(placed(&home.open()), [2]);
    }
}

#[test]
fn a_spider_game_resumed_in_both_forks_even_if_they_list_the_games_meanwhile() {
    for listing in [false, true] {
        let (home, save) = (Home::new(), spider_save(Suits::One, 1));
        home.open().save_spider(save.clone());
        let stores = [home.open(), home.open()];
        stores.iter().for_each(|store| assert_eq!(store.spider_games().len(), 1));
        for (store, rows) in stores.iter().cycle().zip(1..=4) {
            assert!(!listing || !store.spider_games().is_empty());
            store.save_spider(dealt(&save, rows));
            store.flush();
        }
        let moves: Vec<_> =
            home.open().spider_games().iter().map(|it| it.game.moves().len()).collect();
        assert_eq!(moves, [4, 3]);
    }
}

#[test]
fn settings_and_statistics_are_merged() {
    let home = Home::new();
    let play = |changed: fn(&mut Settings, usize)| {
        let (store, mut before) = (home.open(), Settings::default());
        for round in 1..=100 {
            let mut after = before.clone();
            changed(&mut after, round);
            store.change_settings(&before, &after);
            store.record(Event::Started(Suits::One));
            store.flush();
            before = after;
        }
    };
    std::thread::scope(|scope| {
        scope.spawn(|| play(|settings, round| settings.puzzle_mut().pieces = 100 + round));
        play(|settings, round| settings.kiosk.idle = round as u64);
    });
    let (settings, statistics) = (home.open().settings(), home.open().statistics());
    assert_eq!((settings.puzzle().pieces, settings.kiosk.idle), (200, 100));
    assert_eq!((statistics.of(Suits::One).played, home.told()), (200, vec![]));
}
