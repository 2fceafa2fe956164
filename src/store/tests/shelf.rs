//! The shelf of finished puzzles.

use super::*;
use crate::games::puzzle::saves::Finished;

fn finished(time: u64) -> Finished {
    let picture = Source::File("/photos/Süd.jpg".into());
    Finished {
        id: SaveId::new(),
        started: 0,
        picture,
        pieces: 24,
        is_jigsaw: true,
        hints: 2,
        time,
        date: 9,
    }
}

#[test]
fn two_copies_add_to_one_shelf_and_a_game_finished_twice_counts_once() {
    let home = Home::new();
    let (one, other, games) = (home.open(), home.open(), [finished(1), finished(2)]);
    let again = Finished { time: 3, ..games[0].clone() };
    for (store, game) in [(&one, &games[0]), (&other, &games[1]), (&one, &again)] {
        store.write(Write::game(game.clone()));
        store.flush();
    }
    assert_eq!(home.open().shelf(), [games[1].clone(), games[0].clone()]);
}

#[test]
fn a_damaged_shelf_is_left_as_it_is() {
    let home = Home::new();
    let (path, store) = (home.write("data/shelf.json", "{\"version\": 1, "), home.open());
    store.write(Write::game(finished(1)));
    store.flush();
    assert_eq!((store.shelf().len(), home.told()), (1, vec!["store-damaged"]));
    assert_eq!(fs::read_to_string(path).unwrap(), "{\"version\": 1, ");
}
