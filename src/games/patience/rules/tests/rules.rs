//! The rules, the numbered deals and the JSON.

use serde_json::{Value, json};

use crate::games::cards::rules::shorthand::cards;
use crate::games::cards::rules::{Card, Deal, Move, Position, Prefer, Shuffler, Suit, WASTE};
use crate::games::patience::rules::table::foundation_of;
use crate::games::patience::rules::testing::{game, table};
use crate::games::patience::rules::{Draw, Game, Record, Refusal, Table};

fn shift(from: usize, to: usize, cards: usize) -> Move {
    Move::Shift { from, to, cards }
}

fn pack(table: &Table) -> Vec<Card> {
    let board = table.board();
    let columns = board.columns.into_iter().map(|column| column.cards);
    let mut pack: Vec<Card> = columns
        .chain(board.foundations)
        .chain(board.waste)
        .chain([board.stock])
        .flatten()
        .collect();
    pack.sort();
    pack
}

fn whole_pack() -> Vec<Card> {
    Suit::ALL.into_iter().flat_map(|suit| suit.up_to(Card::KING)).collect()
}

#[test]
fn a_deal_has_seven_columns_of_one_to_seven_with_the_last_face_up_and_a_stock_of_24() {
    for number in [1, 2, 77, i32::MAX as u32] {
        let table = Table::dealt(Deal { variant: Draw::Three, number });
        let shape = table.columns.each_ref().map(|column| (column.cards.len(), column.face_down));
        assert_eq!(shape, [1, 2, 3, 4, 5, 6, 7].map(|cards| (cards, cards - 1)));
        assert_eq!((table.stock.len(), pack(&table)), (24, whole_pack()));
    }
}

#[test]
fn numbered_deals_and_the_deals_of_the_day_never_change() {
    let face_up = |variant, number| {
        Vec::from_iter(
            Table::dealt(Deal { variant, number }).columns.iter().filter_map(|it| it.last()),
        )
    };
    assert_eq!(face_up(Draw::One, 1), cards("3D 6S 6D 8H 3C 4S 8D"));
    assert_eq!(face_up(Draw::Three, 1), face_up(Draw::One, 1));
    assert_eq!([Draw::One, Draw::Three].map(|it| Deal::of_the_day(it, 20_820).number), [54, 3832]);
}

#[test]
fn cards_go_on_the_next_higher_of_the_other_colour_and_what_they_uncover_turns_up() {
    let mut game = game(&["2C | 8H 7S", "9C", "9D", "TS", "8D"], "", "");
    let seven = cards("7S")[0];
    assert_eq!(game.play(shift(0, 2, 2)), Err(Refusal::DoesNotFit(cards("8H")[0])));
    assert_eq!(game.play(shift(0, 2, 1)), Err(Refusal::DoesNotFit(seven)));
    assert_eq!(game.play(shift(0, 1, 3)), Err(Refusal::FaceDown));
    game.play(shift(0, 4, 1)).unwrap();
    game.undo();
    game.play(shift(0, 1, 2)).unwrap();
    assert_eq!(
        (game.table().columns[1].cards.clone(), game.table().unseen()),
        (cards("9C 8H 7S"), 0)
    );
}

#[test]
fn only_a_king_goes_to_an_empty_column() {
    let mut game = game(&["2C | KH QS", "QD"], "KS", "");
    assert_eq!(game.play(shift(1, 2, 1)), Err(Refusal::NotAKing));
    game.play(shift(0, 2, 2)).unwrap();
    game.play(shift(WASTE, 6, 1)).unwrap();
    assert_eq!(game.table().columns.each_ref().map(|it| it.cards.len()), [1, 1, 2, 0, 0, 0, 1]);
}

#[test]
fn foundations_build_by_suit_from_the_ace_and_give_their_top_card_back() {
    let (hearts, spades) = (foundation_of(Suit::Hearts), foundation_of(Suit::Spades));
    let mut game = game(&["2H AS", "3C", "4H"], "3H AH", "");
    assert_eq!(game.play(shift(0, hearts, 1)), Err(Refusal::NotNext(cards("AS")[0])));
    game.play(shift(WASTE, hearts, 1)).unwrap();
    assert_eq!(game.play(shift(0, hearts, 2)), Err(Refusal::Covered));
    assert_eq!(game.play(shift(WASTE, hearts, 1)), Err(Refusal::NotNext(cards("3H")[0])));
    for step in [shift(0, spades, 1), shift(0, hearts, 1), shift(hearts, 1, 1)] {
        game.play(step).unwrap();
    }
    assert_eq!(
        (game.table().foundations, game.table().columns[1].cards.clone()),
        ([0, 0, 1, 1], cards("3C 2H"))
    );
}

#[test]
fn four_full_foundations_win() {
    let mut game = game(&["KS"], "", "KC KD KH QS");
    assert!(!game.table().is_won());
    game.click(0, 0, Prefer::Leftmost).unwrap();
    assert!(game.table().is_won() && game.play(Move::Deal) == Err(Refusal::NoStock));
}

#[test]
fn a_draw_turns_one_card_or_three_one_by_one_and_the_waste_turns_over_without_limit() {
    for (draw, wastes) in [
        (Draw::Three, &["QS KS KH", "QS KS KH KD", ""][..]),
        (Draw::One, &["QS", "QS KS", "QS KS KH", "QS KS KH KD", ""]),
    ] {
        let mut table = table(draw, &["KC"], "", "QC QD QH JS");
        for waste in wastes.iter().cycle().take(5 * wastes.len()) {
            table.play(Move::Deal, false).unwrap();
            assert_eq!(table.waste, cards(waste));
        }
    }
}

#[test]
fn a_click_goes_to_the_foundation_or_else_the_first_column_and_clicking_again_walks_on() {
    let mut game = game(&["9C | 2H", "3S", "5D", "3C"], "4S", "AH");
    for (pile, index, lengths) in
        [(0, 1, [1, 1, 1, 1]), (foundation_of(Suit::Hearts), 1, [1, 2, 1, 1]), (1, 1, [1, 1, 1, 2])]
    {
        game.click(pile, index, Prefer::Leftmost).unwrap();
        assert_eq!([0, 1, 2, 3].map(|it| game.table().height(it)), lengths);
        assert_eq!(game.moves().len(), 1);
    }
    game.click(WASTE, 0, Prefer::Leftmost).unwrap();
    assert_eq!(game.table().columns[2].cards, cards("5D 4S"));
    assert_eq!(game.click(0, 0, Prefer::Leftmost), Err(Refusal::DoesNotFit(cards("9C")[0])));
}

#[test]
fn random_play_conserves_the_pack_undoes_exactly_and_survives_json() {
    for number in 1..=20 {
        let variant = [Draw::One, Draw::Three][number as usize % 2];
        let (mut game, mut shuffler) =
            (Game::deal(Deal { variant, number }), Shuffler::new(number));
        let mut positions = vec![game.table().clone()];
        for _ in 0..300 {
            let moves = [game.table().board().shifts, vec![Move::Deal]].concat();
            if game.play(moves[shuffler.below(moves.len())]).is_ok() {
                positions.push(game.table().clone());
                assert_eq!(pack(game.table()), whole_pack());
            }
        }
        let read = |record: Record| Record::from_json(json!(record)).unwrap().game().unwrap();
        assert_eq!(read(Record::of(game.start(), game.name(), Some(game.moves()))), game);
        assert_eq!(read(Record::of(game.table(), None, None)).table(), game.table());
        while let Some(position) = positions.pop() {
            assert_eq!(game.table(), &position);
            game.undo();
        }
    }
}

fn written(change: impl FnOnce(&mut Value)) -> Result<Game, String> {
    let mut json = json!({
        "game": "patience", "draw": 1,
        "columns": [["KC", "QH"], ["KS"], [], [], [], [], []], "face_down": [1, 0, 0, 0, 0, 0, 0],
        "stock": ["KD", "KH"], "foundations": ["QC", "QD", "JH", "QS"],
        "moves": [["QH", 1], "draw", ["KD", "foundation"]],
    });
    change(&mut json);
    Record::from_json(json)?.game()
}

#[test]
fn json_as_people_write_it_gives_the_same_game() {
    let loose = written(|json| {
        json["draw"] = json!("1");
        json["waste"] = Value::Null;
        json["moves"] = json!([["qh", "1"], " Draw", ["KD", "Foundation"]]);
        json["face_down"][0] = json!(1.0);
    });
    assert_eq!(loose.unwrap(), written(|_| {}).unwrap());
}

#[test]
fn a_wrong_game_is_refused_with_its_cause() {
    for (key, value, cause) in [
        ("draw", json!(2), "1 or 3"),
        ("stock", json!(["KD"]), "KH is missing"),
        ("waste", json!(["KD"]), "KD is there 2 times"),
        ("foundations", json!(["QC", "JC"]), "only the top card"),
        ("face_down", json!([3, 0, 0, 0, 0, 0, 0]), "column 0"),
        ("columns", json!([["KC"]]), "needs 7"),
        ("deal", json!(0), "from 1"),
        ("moves", json!([["KC", 2]]), "move 1, [\"KC\",2]: it takes a face-down card"),
        ("moves", json!([["KH", 2]]), "face-down"),
        ("moves", json!([["QH", 17]]), "0 to 6"),
        ("moves", json!([["QH", 2]]), "only a king"),
        ("moves", json!(["draw", "draw", ["KD", 2]]), "move 3, [\"KD\",2]: another card"),
        ("moves", json!([["QC", "foundation"]]), "back where"),
        ("moves", json!(["draw", [0, 1, 1]]), "move 2, [0,1,1]: a move is"),
    ] {
        let fault = written(|json| json[key] = value).unwrap_err();
        assert!(fault.contains(cause), "{key}: {fault}");
    }
}
