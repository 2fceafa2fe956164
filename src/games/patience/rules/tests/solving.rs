//! The solver, the coach and the review.

use rustc_hash::FxHashSet;

use crate::games::cards::rules::{
    Card, Deal, Grade, Move, Position, Shuffler, Suit, Variant, Verdict,
};
use crate::games::patience::rules::testing::{careless_game, stuck_game, table};
use crate::games::patience::rules::{Draw, Table, coach, review, solve};

/// Limits the search by polls and not by time, so that a slow machine gives the same answer.
fn verdict(table: &Table) -> Verdict {
    let mut polls = 0..500;
    solve(table, &mut || polls.next().is_none())
}

fn wins(table: &Table, line: &[Move]) -> bool {
    let mut table = table.clone();
    line.iter().all(|&step| table.play(step, false).is_ok()) && table.is_won()
}

#[test]
fn it_wins_most_deals_and_every_line_replays() {
    for (variant, least) in [(Draw::One, 84), (Draw::Three, 74)] {
        let is_won = |&number: &u32| {
            let table = Table::dealt(Deal { variant, number });
            let Verdict::Won(line) = verdict(&table) else { return false };
            assert!(wins(&table, &line) && line.len() < 400, "{number}: {line:?}");
            true
        };
        let won = (50_001..=50_100).filter(is_won).count();
        assert!(won >= least, "{won} with {variant:?}");
    }
}

/// Tries every legal move from every position, by the rules alone.
fn can_be_won(start: &Table) -> bool {
    let (mut seen, mut waiting) = (FxHashSet::default(), vec![start.clone()]);
    while let Some(table) = waiting.pop() {
        if table.is_won() {
            return true;
        }
        // To keep this quick, no foundation is taken down more than one card below its start.
        let is_allowed = |next: &Table| {
            next.foundations.iter().zip(start.foundations).all(|(&now, was)| now + 1 >= was)
        };
        for step in table.board().shifts.into_iter().chain([Move::Deal]) {
            let mut next = table.clone();
            if next.play(step, false).is_ok() && is_allowed(&next) {
                next.columns.sort_by_key(|column| column.cards.first().copied());
                waiting.extend(seen.insert(next.clone()).then_some(next));
            }
        }
    }
    false
}

/// An endgame with about twenty cards left, most of them in a few deep columns.
fn endgame(seed: u32) -> Table {
    let mut shuffler = Shuffler::new(seed);
    let mut table = table([Draw::One, Draw::Three][seed as usize % 2], &[], "", "");
    table.foundations = [(); 4].map(|()| 7 + shuffler.below(3) as u8);
    let left = |suit: Suit| suit.up_to(Card::KING).skip(table.foundations[suit as usize].into());
    table.stock = Suit::ALL.into_iter().flat_map(left).collect();
    shuffler.shuffle(&mut table.stock);
    for (index, card) in table.stock.split_off(4).into_iter().enumerate() {
        let column = &mut table.columns[index % 3];
        column.face_down = column.cards.len();
        column.cards.push(card);
    }
    table
}

#[test]
fn its_verdicts_agree_with_trying_every_move() {
    let mut counts = [0, 0];
    for table in (1..=300).map(endgame) {
        match verdict(&table) {
            Verdict::Won(line) => assert!(wins(&table, &line)),
            Verdict::Lost => assert!(!can_be_won(&table), "{table:?}"),
            Verdict::Unknown => panic!("{table:?}"),
        }
        counts[usize::from(verdict(&table) == Verdict::Lost)] += 1;
    }
    assert!(counts.iter().all(|&count| count >= 40), "{counts:?}");
}

#[test]
fn it_takes_a_card_back_from_a_foundation_when_nothing_else_wins() {
    // The 10 of hearts can leave the 9 only for a black jack, and both are on their foundations.
    let table = table(Draw::One, &["9H | TH", "JH KH | QH"], "", "KC KD 8H JS");
    let Verdict::Won(line) = verdict(&table) else { panic!("no win") };
    assert!(wins(&table, &line));
    assert!(line.iter().any(|step| matches!(step, Move::Shift { from: 18.., .. })), "{line:?}");
}

#[test]
fn a_position_written_by_hand_with_cards_out_of_sequence_is_never_called_lost() {
    let table = table(Draw::One, &["JS QS KS"], "", "KC KD KH TS");
    assert_ne!(verdict(&table), Verdict::Lost);
}

#[test]
fn the_listed_deals_can_be_won_and_the_coach_wins_the_easy_ones() {
    for &variant in Draw::ALL {
        let deals =
            |grade| (0..30).map(move |pick| Table::dealt(Deal::graded(variant, grade, pick)));
        let won = |grade| {
            deals(grade).filter(|table| wins(table, &coach::play(&mut table.clone(), || 0))).count()
        };
        assert!(won(Grade::Easy) >= 25 && won(Grade::Master) <= 8, "{variant:?}");
        assert!(deals(Grade::Master).all(|table| verdict(&table) != Verdict::Lost));
    }
}

#[test]
fn shuffling_the_face_down_cards_never_changes_the_coachs_best_plan() {
    let mut compared = 0;
    for number in 1..=10 {
        let mut table = Table::dealt(Deal { variant: Draw::One, number });
        while let Some(plan) = coach::plans(&table).into_iter().next() {
            let shuffled = table.rearranged(false, |cards| Shuffler::new(number).shuffle(cards));
            assert_eq!(coach::plans(&shuffled)[0], plan);
            compared += usize::from(shuffled != table);
            plan.into_iter().for_each(|step| table.play(step, false).unwrap());
        }
    }
    assert!(compared > 300, "{compared}");
}

#[test]
fn a_review_spares_the_coachs_own_play_and_finds_a_wasted_move() {
    assert_eq!(review(&stuck_game(), &|| false), []);
    for remark in review(&careless_game(), &|| false) {
        assert!(remark.chances[0] < remark.chances[1]);
        assert!(!remark.turning.better.contains(&remark.turning.played[0]));
    }
}
