//! The rules of Spider, one test to a rule.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::games::cards::rules::{Card, Move, Prefer, Suit};
use crate::games::spider::rules::table::COLUMNS;
use crate::games::spider::rules::testing::{cards, game, table, whole_pack};
use crate::games::spider::rules::*;

fn deal(suits: Suits, number: u32) -> Table {
    Deal { variant: suits, number }.table()
}

fn column(game: &Game, index: usize) -> &[Card] {
    &game.table().columns()[index].cards
}

#[test]
fn a_deal_has_104_cards_in_ten_columns_and_five_stock_rows() {
    for suits in Suits::ALL {
        let table = deal(suits, 7);
        let shape = table.columns().each_ref().map(|column| (column.cards.len(), column.face_down));
        assert_eq!(shape, [6, 5, 5, 6, 5, 5, 6, 5, 5, 6].map(|length| (length, length - 1)));
        assert_eq!(table.stock().len(), 5);
        let pack = whole_pack(&table);
        assert!(pack.chunk_by(|a, b| a == b).all(|copies| copies.len() == 8 / suits as usize));
        assert_eq!(pack.len(), 104);
    }
}

#[test]
fn numbered_deals_never_change() {
    let first = deal(Suits::Four, 1);
    assert_eq!(first.columns()[0].cards, cards("3D AS KD 7D 3S 8H"));
    assert_eq!(first.stock()[4][..], cards("3D 2C KH 5D 3H 2D 4C 5S 6S AC"));
    assert_eq!(deal(Suits::Four, 14934).columns()[3].cards, cards("QD QH 7C 7S QC 2D"));
    assert_eq!(deal(Suits::Two, 1).columns()[0].cards, cards("3H AS KH 7H 3S 8H"));
}

#[test]
fn a_click_takes_only_face_up_cards_of_one_suit_descending_by_one() {
    let mut game = game(&["9S | 8S 7H 6H 5H", "8C", "4S 2S"], "");
    assert_eq!(game.click(0, 0, Prefer::Leftmost), Err(Refusal::FaceDown));
    assert_eq!(game.click(0, 1, Prefer::Leftmost), Err(Refusal::NotARun));
    assert_eq!(game.click(2, 0, Prefer::Leftmost), Err(Refusal::NotARun));
    assert!(!game.can_undo());
    game.click(0, 2, Prefer::Leftmost).unwrap();
    assert_eq!(column(&game, 1), cards("8C 7H 6H 5H"));
    game.click(2, 1, Prefer::Leftmost).unwrap();
    assert_eq!(column(&game, 3), cards("2S"));
}

#[test]
fn a_click_prefers_its_suit_then_any_suit_then_an_empty_column_each_from_the_left() {
    let position = table(&["", "6C", "6H", "5H", "6D", "6H", "", "KS", "KS", "KS"], "");
    assert_eq!(position.targets(3, 1, Prefer::Leftmost), Ok(vec![2, 5, 1, 4, 0, 6]));
    let mut full = game(&["5H"; 10], "");
    assert_eq!(full.click(3, 0, Prefer::Leftmost), Err(Refusal::DoesNotFit(cards("5H")[0])));
}

#[test]
fn clicking_a_run_where_it_landed_walks_its_columns_as_one_move() {
    let mut game = game(&["KD | 5H", "6C", "6H", "", "KS", "KS", "KS", "KS", "KS", "KS"], "");
    let start = game.table().clone();
    let mut at = 0;
    for expected in [2, 1, 3, 2] {
        game.click(at, column(&game, at).len() - 1, Prefer::Leftmost).unwrap();
        assert_eq!(game.moves(), [Move::Shift { from: 0, to: expected, cards: 1 }]);
        at = expected;
    }
    game.undo();
    assert_eq!(game.table(), &start);
}

#[test]
fn one_undo_takes_back_a_move_with_the_card_turned_up_and_the_run_removed() {
    let mut game = game(&["3D | K-2S", "9C | AS"], "");
    let start = game.table().clone();
    game.click(1, 1, Prefer::Leftmost).unwrap();
    assert_eq!(game.table().removed(), [Suit::Spades]);
    assert!(game.table().columns().iter().all(|column| column.face_down == 0));
    game.undo();
    assert_eq!(game.table(), &start);
}

#[test]
fn a_run_with_a_face_down_king_or_mixed_suits_stays() {
    for columns in [["KS | Q-2S", "AS"], ["KH Q-2S", "AS"]] {
        let mut game = game(&columns, "");
        game.click(1, 0, Prefer::Leftmost).unwrap();
        assert_eq!(column(&game, 0).len(), 13);
    }
}

#[test]
fn the_last_run_wins_by_click_and_by_redo() {
    let mut game = game(&["K-2S", "AS"], "");
    game.click(1, 0, Prefer::Leftmost).unwrap();
    assert!(game.table().is_won());
    game.undo();
    assert!(!game.table().is_won());
    game.redo();
    assert!(game.table().is_won());
}

#[test]
fn a_deal_can_complete_a_run() {
    let mut game = game(&["K-2S", "9H", "9H", "9H", "9H", "9H", "9H", "9H", "9H", "9H"], "AS 9-AH");
    game.play(Move::Deal).unwrap();
    assert_eq!(game.table().removed(), [Suit::Spades]);
}

#[test]
fn the_stock_deals_from_the_left_but_not_over_a_gap_unless_relaxed_or_under_ten_cards() {
    let mut strict = game(&["K-4H"], "T-AS");
    assert_eq!(strict.play(Move::Deal), Err(Refusal::EmptyColumn));
    strict.relaxed = true;
    assert_eq!(strict.play(Move::Deal), Ok(()));
    assert_eq!(strict.play(Move::Deal), Err(Refusal::NoStock));

    let mut few = game(&["K-5H"], "T-AS");
    few.play(Move::Deal).unwrap();
    assert_eq!(
        few.table().columns().each_ref().map(|column| column.last().unwrap())[..],
        cards("T-AS")
    );
}

#[test]
fn the_score_is_500_less_one_a_move_plus_100_a_run() {
    let mut game = game(&["K-2S", "AS"], "");
    assert_eq!(game.score(), 500);
    game.click(1, 0, Prefer::Leftmost).unwrap();
    assert_eq!(game.score(), 599);
}

#[test]
fn random_play_conserves_the_pack_and_undo_goes_back_to_the_deal() {
    for seed in 1..=30 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game =
            Game::deal(Deal { variant: Suits::ALL[seed as usize % 3], number: seed as u32 });
        let mut seen = vec![game.table().clone()];
        for _ in 0..1000 {
            let from = random.random_range(0..COLUMNS);
            let index = column(&game, from).len().saturating_sub(random.random_range(1..4));
            let _ = if random.random_ratio(1, 100) {
                game.play(Move::Deal)
            } else {
                game.click(from, index, Prefer::Leftmost)
            };
            seen.truncate(game.moves().len());
            seen.push(game.table().clone());
            assert_eq!(whole_pack(game.table()), whole_pack(&seen[0]));
        }
        assert!(seen.len() > 20);
        for position in seen.iter().rev() {
            assert_eq!(game.table(), position);
            game.undo();
        }
    }
}

#[test]
fn a_record_round_trips_and_knows_which_runs_are_gone() {
    let name = Deal { variant: Suits::Two, number: 9 };
    let json = serde_json::to_string(&Record::of(&name.table(), Some(name))).unwrap();
    assert_eq!(serde_json::from_str::<Record>(&json).unwrap().game(), Ok(Game::deal(name)));

    let late = Record::of(&table(&["K-2H", "AH"], ""), None).game().unwrap();
    assert_eq!(whole_pack(late.table()), whole_pack(&name.table()));
}

#[test]
fn a_record_that_is_no_spider_position_says_why() {
    let good = Record::of(&deal(Suits::Four, 1), None);
    let fault = |damage: fn(&mut Record)| {
        let mut record = good.clone();
        damage(&mut record);
        record.game().unwrap_err().to_string()
    };
    assert_eq!(fault(|r| r.columns.truncate(9)), "`columns` has 9 entries, and needs 10");
    assert_eq!(fault(|r| r.face_down[2] = 9), "`face_down` hides more cards than column 2 holds");
    assert_eq!(fault(|r| r.stock[1].truncate(3)), "stock row 1 has 3 cards, and needs 10");
    assert_eq!(
        fault(|r| r.columns[0][0].rank = 4),
        "the cards do not make whole runs: 3 of 4D but 1 of 3D"
    );
    assert_eq!(
        fault(|r| r.moves = Some(vec![Move::Deal, Move::Shift { from: 0, to: 12, cards: 1 }])),
        "move 2, [0,12,1]: columns are numbered 0 to 9"
    );
}

#[test]
fn cards_and_moves_are_read_as_people_type_them() {
    assert_eq!(cards("th 10H"), cards("TH TH"));
    assert_eq!(serde_json::from_str::<Move>("\"Deal\"").unwrap(), Move::Deal);
    for wrong in ["", "T", "1S", "ASS", "éS"] {
        assert!(wrong.parse::<Card>().is_err(), "{wrong}");
    }
}
