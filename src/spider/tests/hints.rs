//! Hints from what is visible, and "No moves left".

use crate::spider::testing::table;
use crate::spider::{Deal, Game, Move, Suits, Table};

fn hint(table: &Table) -> Option<Move> {
    table.best_visible_move(false, &[])
}

/// Plays hints until there is none, checking that no position comes twice.
fn follow_hints(start: Table, relaxed: bool) -> Game {
    let mut game = Game::from_position(start, None);
    game.relaxed = relaxed;
    loop {
        let positions: Vec<Table> = game.positions_from(0).collect();
        let (now, earlier) = positions.split_last().unwrap();
        assert!(!earlier.contains(now) && earlier.len() < 1000);
        let Some(step) = now.best_visible_move(relaxed, earlier) else { return game };
        game.play(step).unwrap();
    }
}

#[test]
fn a_move_is_left_while_splitting_a_run_would_fill_the_gaps_and_allow_a_deal() {
    let start = table(&["K-2S"], "AS 9-AH");
    assert!(start.check(Move::Deal, false).is_err());
    assert!(start.has_move(false));
    assert!(follow_hints(start, false).moves().contains(&Move::Deal));
}

#[test]
fn under_ten_cards_with_stock_left_the_hint_is_to_deal_and_hints_go_on_to_win() {
    let start = table(&["K-JS"], "T-AS");
    assert!(start.has_move(false));
    assert_eq!(hint(&start), Some(Move::Deal));
    assert!(follow_hints(start, false).table().is_won());
}

#[test]
fn the_hint_points_to_the_stock_when_no_move_helps() {
    let sideways = ["6S 5H", "6C", "KS", "KS", "KH", "KH", "KC", "KC", "KD", "KD"];
    assert_eq!(hint(&table(&sideways, "T-AS")), Some(Move::Deal));
}

#[test]
fn no_move_is_left_when_the_moves_only_go_round() {
    let stuck = table(&["6S 5H", "6C", "KS", "KS", "KH", "KH", "KC", "KC", "KD", "KD"], "");
    assert!(!stuck.has_move(false));
    assert_eq!(hint(&stuck), None);
}

#[test]
fn a_move_is_left_when_it_takes_two_to_turn_a_card() {
    let start = table(&["2D | 9S 5H", "6C", "TD", "KS", "KH", "KH", "KC", "KC", "KD", "KD"], "");
    assert!(start.has_move(false));
    assert_eq!(hint(&start), Some(Move::Shift { from: 0, to: 1, cards: 1 }));
}

#[test]
fn a_hint_prefers_the_same_suit() {
    let start = table(&["2D | 5H", "6C", "6H", "KS", "KH", "KH", "KC", "KC", "KD", "KD"], "");
    assert_eq!(hint(&start), Some(Move::Shift { from: 0, to: 2, cards: 1 }));
}

#[test]
fn following_visible_hints_never_loops_and_uses_the_whole_stock() {
    for suits in Suits::ALL {
        for number in 1..=6 {
            let game = follow_hints(Deal { suits, number }.table(), number % 3 == 0);
            assert!(game.table().stock().is_empty());
        }
    }
}

#[test]
fn a_visible_hint_is_the_same_whatever_the_hidden_cards_are() {
    for suits in Suits::ALL {
        for position in follow_hints(Deal { suits, number: 7 }.table(), false).positions_from(0) {
            let mut columns = position.columns().clone();
            let hidden =
                columns.iter_mut().flat_map(|column| &mut column.cards[..column.face_down]);
            let mut stock = position.stock().to_vec();
            hidden
                .chain(stock.iter_mut().flatten())
                .for_each(|card| card.rank = card.rank % 13 + 1);
            assert_eq!(hint(&Table::new(columns, stock)), hint(&position), "{position:?}");
        }
    }
}
