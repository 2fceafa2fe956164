//! What each verdict promises.

use rustc_hash::FxHashSet;

use super::{exhaustive, shorten, solve};
use crate::games::cards::rules::{Move, Position, StopCheck, Verdict};
use crate::games::spider::rules::testing::table;
use crate::games::spider::rules::{Deal, Suits, Table};

fn verdict(table: &Table, relaxed: bool) -> Verdict {
    solve(table, relaxed, &mut || false)
}

/// Stops the solver after this many calls of `should_stop`. Unlike a time limit, that is the same
/// on every machine.
fn verdict_within(table: &Table, mut questions: usize) -> Verdict {
    solve(table, false, &mut || {
        questions = questions.saturating_sub(1);
        questions == 0
    })
}

fn exhaust(table: &Table, limit: usize) -> Verdict {
    let verdict = exhaustive::search(table, false, limit, &mut StopCheck::new(&mut || false));
    verdict.ok().unwrap()
}

/// Returns the verdict's moves, after checking that they are legal, win and repeat no position.
fn winning_line(start: &Table, relaxed: bool, verdict: Verdict) -> Vec<Move> {
    let Verdict::Won(line) = verdict else { panic!("{verdict:?} for {start:?}") };
    let mut table = start.clone();
    let mut seen = FxHashSet::from_iter([table.clone()]);
    for &step in &line {
        table.play(step, relaxed).unwrap();
        assert!(seen.insert(table.clone()));
    }
    assert!(table.is_won());
    line
}

fn assert_won(start: &Table, relaxed: bool) -> Vec<Move> {
    winning_line(start, relaxed, verdict(start, relaxed))
}

fn shift(from: usize, to: usize, cards: usize) -> Move {
    Move::Shift { from, to, cards }
}

#[test]
fn a_sample_of_each_table_of_winnable_deals_is_won_again() {
    for suits in Suits::ALL {
        for pick in [0, 1, 999, 7919, 104_729, u64::MAX] {
            assert_won(&Deal::winnable(suits, pick).table(), false);
        }
    }
}

#[test]
fn deals_that_need_foresight_are_won() {
    // In deal 10804 no card of the last row fits on another, so the solver must prepare a place for
    // each before dealing.
    for number in [7732, 10_804, 24_614] {
        let start = Deal { variant: Suits::Four, number }.table();
        winning_line(&start, false, verdict_within(&start, 30_000));
    }
}

#[test]
fn relaxed_deals_are_won_under_the_relaxed_rule() {
    for suits in Suits::ALL {
        assert_won(&Deal { variant: suits, number: 5 }.table(), true);
    }
}

#[test]
fn a_position_gets_the_same_line_each_time() {
    let start = Deal { variant: Suits::Four, number: 3 }.table();
    assert_eq!(verdict(&start, false), verdict(&start, false));
}

#[test]
fn a_won_game_needs_no_moves() {
    assert_eq!(verdict(&table(&[], ""), false), Verdict::Won(Vec::new()));
}

#[test]
fn under_ten_cards_with_stock_left_is_no_dead_end() {
    assert!(assert_won(&table(&["K-JS"], "T-AS"), false).contains(&Move::Deal));
    assert_won(&table(&[], "K-AS K-AH K-AC K-AD K-AS K-AH K-AC K-AD K-AS K-AH"), false);
}

#[test]
fn a_run_is_split_over_the_gaps_to_allow_a_deal() {
    let line = assert_won(&table(&["K-2S", "K-TH"], "AS 9-AH"), false);
    assert!(line.iter().position(|&step| step == Move::Deal) >= Some(8));
}

#[test]
fn a_buried_whole_run_leaves_when_it_is_uncovered() {
    assert_eq!(assert_won(&table(&["K-AS AH", "K-2H"], ""), false), [shift(0, 1, 1)]);
}

#[test]
fn a_run_under_a_face_down_king_is_lifted_off_and_put_back() {
    assert_eq!(assert_won(&table(&["KS | Q-AS"], ""), false).len(), 2);
}

#[test]
fn a_position_whose_moves_only_go_round_is_lost() {
    let stuck = table(&["6S 5H", "6C", "KS", "KS", "KH", "KH", "KC", "KC", "KD", "KD"], "");
    assert_eq!(verdict(&stuck, false), Verdict::Lost);
}

#[test]
fn a_search_that_meets_its_limit_is_unknown_and_not_lost() {
    let hopeless = table(&["9-6S", "9-7H"], "");
    assert_eq!(exhaust(&hopeless, 10), Verdict::Unknown);
    assert_eq!(exhaust(&hopeless, 100_000), Verdict::Lost);
}

#[test]
fn a_pruned_search_never_says_lost() {
    // With an ace gone no line wins, but there are far too many to try them all.
    let start = Deal { variant: Suits::One, number: 1 }.table();
    let mut columns = start.columns().clone();
    assert_eq!(columns[0].cards.remove(1).rank, 1);
    columns[0].face_down -= 1;
    let hopeless = Table::new(columns, start.stock().to_vec());
    assert_eq!(verdict_within(&hopeless, 1000), Verdict::Unknown);
}

#[test]
fn a_stopped_search_is_unknown_even_where_the_game_is_lost() {
    let start = Deal { variant: Suits::Four, number: 1 }.table();
    for position in [start, table(&["KS"; 10], "")] {
        assert_eq!(solve(&position, false, &mut || true), Verdict::Unknown);
    }
}

#[test]
fn a_search_stopped_at_any_time_gives_unknown_or_a_true_win() {
    let start = table(&["3S 9H | K-TS", "8-4S 2H", "K-TH AS", "2S | 9S", "8-3H", "AH"], "");
    let verdicts: Vec<_> = (1..100).map(|questions| verdict_within(&start, questions)).collect();
    let first_win = verdicts.iter().position(|verdict| *verdict != Verdict::Unknown).unwrap();
    assert!(first_win > 0);
    for verdict in verdicts.into_iter().skip(first_win) {
        winning_line(&start, false, verdict);
    }
}

#[test]
fn after_the_whole_stock_is_dealt_at_once_the_verdict_is_that_of_trying_everything() {
    let mut lost = 0;
    for number in 1..=20 {
        let start = Deal { variant: Suits::Four, number }.table();
        let late = (0..5).fold(start, |table, _| table.after(Move::Deal));
        if exhaust(&late, 2000) == Verdict::Lost {
            assert_eq!(verdict(&late, false), Verdict::Lost);
            lost += 1;
        }
    }
    assert!(lost >= 5);
}

#[test]
fn the_exhaustive_search_finds_a_win_where_there_is_one() {
    let start = table(&["K-8S", "AS | 7-2S"], "");
    assert_eq!(winning_line(&start, false, exhaust(&start, 100_000)).len(), 2);
}

fn shortened(start: &Table, line: &[Move]) -> Option<Vec<Move>> {
    shorten::shortened_win(start, false, line.to_vec(), &mut StopCheck::new(&mut || false))
}

#[test]
fn a_line_that_is_illegal_or_does_not_win_is_never_reported() {
    let start = table(&["K-2S", "AS"], "");
    assert_eq!(shortened(&start, &[shift(0, 1, 12)]), None);
    assert_eq!(shortened(&start, &[shift(1, 2, 1)]), None);
}

#[test]
fn a_line_loses_its_loops_and_detours() {
    let start = table(&["K-3S", "2S", "AS"], "");
    let there_and_back = [shift(2, 5, 1), shift(5, 2, 1), shift(1, 0, 1), shift(2, 0, 1)];
    let roundabout = [shift(2, 5, 1), shift(1, 0, 1), shift(5, 6, 1), shift(6, 0, 1)];
    for line in [there_and_back, roundabout] {
        assert_eq!(shortened(&start, &line).unwrap(), [shift(1, 0, 1), shift(2, 0, 1)]);
    }
}

#[test]
fn a_winning_line_never_moves_cards_twice_running_where_once_would_do() {
    for suits in Suits::ALL {
        let mut table = Deal { variant: suits, number: 2 }.table();
        for pair in assert_won(&table, false).windows(2) {
            let next = table.after(pair[0]);
            let mut one_move_on =
                table.legal_moves(false).into_iter().map(|step| table.after(step));
            if let [Move::Shift { to, cards, .. }, Move::Shift { from, cards: again, .. }] = *pair
                && (to, cards) == (from, again)
            {
                let after_both = next.after(pair[1]);
                assert!(!one_move_on.any(|position| position == after_both));
            }
            table = next;
        }
    }
}
