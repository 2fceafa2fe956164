//! Spider's lessons.

use crate::games::cards::CardGame;
use crate::games::cards::rules::{Move, Position, Suit};
use crate::games::spider::rules::Table;

#[test]
fn ten_lessons_go_from_one_suit_to_four_and_each_can_be_done_in_a_few_moves() {
    let facts = Table::LESSONS.iter().map(|lesson| {
        let board = lesson.board(&(lesson.start)());
        let has =
            |suit: &Suit| board.columns.iter().flat_map(|it| &it.cards).any(|it| it.suit == *suit);
        (
            Suit::ALL.iter().filter(|it| has(it)).count(),
            lesson.way_to_goal(&(lesson.start)()).unwrap().len(),
        )
    });
    let wanted = [(1, 1), (1, 1), (1, 2), (1, 2), (1, 2), (2, 2), (2, 1), (2, 2), (4, 3), (4, 3)];
    assert_eq!(Vec::from_iter(facts), wanted);
}

#[test]
fn the_wrong_card_spoils_a_lesson_that_is_about_choosing() {
    for (number, wrong) in [
        (7, Move::Shift { from: 0, to: 2, cards: 1 }),
        (8, Move::Shift { from: 0, to: 1, cards: 1 }),
    ] {
        let lesson = &Table::LESSONS[number - 1];
        assert_eq!(lesson.way_to_goal(&(lesson.start)().after(wrong)), None, "{number}");
    }
}
