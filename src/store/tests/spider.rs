//! Saved Spider games.

use super::*;
use crate::games::spider::rules::{Record, testing};
use crate::games::spider::saves::SpiderSave;

#[test]
fn a_game_reopens_exactly_with_its_redo() {
    for (seed, suits) in (0..9).zip(Suits::ALL.into_iter().cycle()) {
        let (home, mut rng) = (Home::new(), SeededRng::new(seed, [0; 3]));
        let (store, mut save) = (home.open(), spider_save(suits, 1 + seed as u32));
        for _ in 0..200 {
            let (game, column) = (&mut save.game, rng.below(10));
            let last = game.table().columns()[column].cards.len().saturating_sub(1 + rng.below(2));
            match rng.below(24) {
                0 | 1 => game.undo(),
                2 => game.redo(),
                3 => game.relaxed ^= true,
                4 => game.play(Move::Deal).unwrap_or(()),
                _ => game
                    .click(column, last, crate::games::cards::rules::Prefer::Leftmost)
                    .unwrap_or(()),
            }
            store.save_spider(save.clone());
            if rng.below(10) == 0 {
                store.flush();
                assert_eq!(home.open().spider_games(), [save.clone()]);
            }
        }
    }
}

#[test]
fn a_relaxed_deal_survives_the_setting_being_turned_off() {
    let home = Home::new();
    let start = testing::table(&["K-JH", "Q-AS KS"], "AH 2H 3H 4H 5H 6H 7H 8H 9H TH");
    let start = Record::of(&start, None);
    let mut save = SpiderSave { game: start.game().unwrap(), ..spider_save(Suits::One, 1) };
    assert!(save.game.play(Move::Deal).is_err());
    save.game.relaxed = true;
    save.game.play(Move::Deal).unwrap();
    save.game.relaxed = false;
    home.open().save_spider(save.clone());
    assert_eq!(home.open().spider_games(), [save]);
}

#[test]
fn the_latest_eight_games_are_kept_and_the_latest_unfinished_of_each_suit_count() {
    let home = Home::new();
    let store = home.open();
    let suits = [Suits::Four, Suits::Four, Suits::Two].into_iter().chain([Suits::One; 12]);
    let saves: Vec<_> = suits.map(|suits| spider_save(suits, 5)).collect();
    saves.iter().for_each(|save| store.save_spider(save.clone()));
    let kept: Vec<_> = saves[1..3].iter().chain(&saves[7..]).rev().cloned().collect();
    assert_eq!(store.spider_games(), kept);
    store.flush();
    assert_eq!((home.files("data").len(), home.open().spider_games()), (10, kept.clone()));

    store.delete_spider(kept[0].id);
    store.save_spider(kept[9].clone());
    drop(store);
    assert_eq!(home.open().spider_games(), [&kept[9..], &kept[1..9]].concat());
}

#[test]
fn short_games_push_out_only_each_other() {
    let home = Home::new();
    let store = home.open();
    let long = [(); 2].map(|()| spider_save(Suits::One, 5));
    let saves: Vec<_> =
        long.into_iter().chain((1..=9).map(|it| SpiderSave::new(Game::short(it)))).collect();
    saves.iter().for_each(|save| store.save_spider(save.clone()));
    drop(store);
    assert_eq!(home.open().spider_games(), [10, 1, 0].map(|index| saves[index].clone()));
}
