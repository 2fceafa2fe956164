//! What the coach promises: it does not peek, and all that it proposes is legal.

use std::cell::Cell;

use super::manoeuvre::{Kind, Manoeuvre};
use super::network::{GENERAL, Network, Next};
use super::piles::Piles;
use super::search::Search;
use super::{Coach, Effort, Sight};
use crate::games::cards::rules::{Move, Plan, Shuffler};
use crate::games::spider::rules::testing::table;
use crate::games::spider::rules::{Deal, Game, Suits, Table};

/// A small budget that still exercises every part of the coach.
const SOME_EFFORT: Effort = Effort { search: 300, in_all: 2000 };
const BLOCKED: [&str; 7] = ["KS", "KH", "KH", "KC", "KC", "KD", "KD"];

fn plans(table: &Table) -> Vec<Plan> {
    Coach::new(false, SOME_EFFORT).plans(&Sight::of(table))
}

fn beside_kings(columns: [&str; 3], stock: &str) -> Table {
    table(&[&columns[..], &BLOCKED].concat(), stock)
}

fn shift(from: usize, to: usize, cards: usize) -> Move {
    Move::Shift { from, to, cards }
}

/// Lets the coach play from `start`, and returns the game after checking each move against the
/// rules.
fn coached(start: Table, relaxed: bool, effort: Effort) -> Game {
    let line = Coach::new(relaxed, effort).play(&mut start.clone(), &mut || false);
    let mut game = Game::from_position(start, None);
    game.relaxed = relaxed;
    line.into_iter().for_each(|step| game.play(step).unwrap());
    game
}

fn with_unseen_cards_shuffled(table: &Table, seed: u32) -> Table {
    let (mut columns, mut stock) = (table.columns().clone(), table.stock().to_vec());
    let hidden = columns.iter_mut().flat_map(|column| &mut column.cards[..column.face_down]);
    let places: Vec<_> = hidden.chain(stock.iter_mut().flatten()).collect();
    let mut cards: Vec<_> = places.iter().map(|card| **card).collect();
    Shuffler::new(seed).shuffle(&mut cards);
    places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
    Table::new(columns, stock)
}

#[test]
fn shuffling_the_unseen_cards_never_changes_the_coachs_plans() {
    let mut changed = 0;
    for suits in Suits::ALL {
        let game = coached(Deal { variant: suits, number: 7 }.table(), false, Effort::QUICK);
        // One coach plans all the shuffled positions, and a fresh coach plans each original. This
        // also checks that no state left from earlier plans affects the result.
        let mut veteran = Coach::new(false, SOME_EFFORT);
        for (seed, position) in (1..).zip(game.positions_from(0).step_by(4)) {
            let shuffled = with_unseen_cards_shuffled(&position, seed);
            changed += usize::from(shuffled.columns() != position.columns());
            assert_eq!(veteran.plans(&Sight::of(&shuffled)), plans(&position), "{position:?}");
        }
    }
    assert!(changed > 50, "{changed}");
}

#[test]
fn every_plan_is_legal_and_stops_at_the_first_new_card() {
    let mut alternatives = 0;
    for suits in Suits::ALL {
        let game = coached(Deal { variant: suits, number: 3 }.table(), false, Effort::QUICK);
        for position in game.positions_from(0).step_by(5).filter(|table| table.unseen() > 0) {
            let plans = plans(&position);
            for (rank, plan) in plans.iter().enumerate() {
                let mut table = position.clone();
                for &step in plan {
                    assert_eq!(table.unseen(), position.unseen());
                    table.play(step, false).unwrap();
                }
                assert!(table.unseen() < position.unseen() && !plans[..rank].contains(plan));
                alternatives += usize::from(rank > 0);
            }
        }
    }
    assert!(alternatives > 50, "{alternatives}");
}

#[test]
fn what_it_imagines_after_a_plan_is_what_the_game_shows_when_those_cards_come() {
    let finishing_row = table(&["3D | K-2S", "K-2H", "4C 5C | 9D"], "AS AH 2-AD 6-AC");
    let mut games = vec![Game::from_position(finishing_row, None)];
    games[0].relaxed = true;
    games[0].play(Move::Deal).unwrap();
    for (suits, number) in Suits::ALL.into_iter().cycle().zip(1..7) {
        games.push(coached(Deal { variant: suits, number }.table(), false, Effort::QUICK));
    }
    let mut checked = 0;
    for game in games {
        let (mut table, mut rest) = (game.start().clone(), game.moves());
        while !rest.is_empty() && table.unseen() > 0 {
            let (before, plan);
            before = table.clone();
            (plan, rest) = rest.split_at(table.play_until_new_card(rest));
            let deals = plan.last() == Some(&Move::Deal);
            let mut order = if deals { before.stock()[0].to_vec() } else { Vec::new() };
            for (was, is) in before.columns().iter().zip(table.columns()) {
                order.extend(&was.cards[is.face_down..was.face_down]);
            }
            let imagined = Sight::of(&before).after(plan).revealed(deals, &order);
            assert_eq!(imagined, Sight::of(&table), "{plan:?} in {before:?}");
            checked += 1;
        }
    }
    assert!(checked > 60, "{checked}");
}

#[test]
fn each_manoeuvre_is_made_of_legal_moves_that_end_where_the_search_thinks() {
    let (mut piles, mut longest) = (Piles::default(), 0);
    for (suits, number) in Suits::ALL.into_iter().cycle().zip(1..10) {
        let game = coached(Deal { variant: suits, number }.table(), false, Effort::QUICK);
        for position in game.positions_from(0).step_by(2) {
            let layout = piles.start(Sight::of(&position).columns());
            let (columns, mut all) = (layout.map(|id| piles[id]), Vec::new());
            for kind in [Kind::Plain, Kind::Roundabout, Kind::BreaksRun] {
                Manoeuvre::each(&columns, kind, |manoeuvre| all.push(manoeuvre));
            }
            for manoeuvre in all {
                let (mut moves, mut table) = (Vec::new(), position.clone());
                manoeuvre.add_moves(&columns, &mut moves);
                moves.iter().for_each(|&step| table.play(step, false).unwrap());
                let mut expected = layout;
                (expected[manoeuvre.from], expected[manoeuvre.to]) =
                    manoeuvre.outcome(&layout, &mut piles);
                for (id, column) in expected.into_iter().zip(table.columns()) {
                    let pile = piles[id];
                    assert_eq!(
                        usize::from(pile.cards),
                        column.cards.len(),
                        "{moves:?} in {position:?}"
                    );
                    assert!(
                        pile.is_turning()
                            || usize::from(pile.run.len()) == column.run_length().max(1)
                    );
                }
                longest = longest.max(moves.len());
            }
        }
    }
    assert!(longest >= 9, "{longest}");
}

#[test]
fn even_in_a_hurry_it_wins_most_games_of_one_and_two_suits_and_some_of_four() {
    for (suits, least) in [(Suits::One, 34), (Suits::Two, 26), (Suits::Four, 10)] {
        let won = |&number: &u32| {
            coached(Deal { variant: suits, number }.table(), number % 5 == 0, Effort::QUICK)
                .table()
                .is_won()
        };
        let wins = (1..=40).filter(won).count();
        assert!(wins >= least, "{wins} with {suits:?}");
    }
}

#[test]
fn only_a_game_that_began_with_two_suits_has_its_own_network() {
    let is_general = |other_runs: &[&str]| {
        let sight = Sight::of(&table(&[&["6-AS | K-7S"], other_runs].concat(), ""));
        let odds = |networks| Search::new(networks, false).glance(&sight.after(&[]), Next::Play);
        odds(Network::trained()) == odds([&GENERAL; 3])
    };
    // A king-to-ace run is removed as the table is set up. Its suit is then out of play, but still
    // counts as one that the game began with.
    assert!(is_general(&[]) && is_general(&["Q-AH KH", "K-AC", "K-AD"]));
    assert!(!is_general(&["Q-AH KH"]) && !is_general(&["K-AH"]));
}

#[test]
fn it_splits_a_run_to_fill_the_gaps_and_deals_onto_fewer_than_ten_cards() {
    let start = table(&["K-2S"], "AS 9-AH");
    let plan = &plans(&start)[0];
    assert_eq!((plan.len(), plan[9]), (10, Move::Deal));
    assert!(coached(table(&["K-JS"], "T-AS"), false, SOME_EFFORT).table().is_won());
}

#[test]
fn it_has_no_plan_when_the_moves_only_go_round() {
    for first in ["6S 5H", "2D | 6S 5H"] {
        assert_eq!(plans(&beside_kings([first, "6C", "KS"], "")), [] as [Plan; 0]);
    }
}

#[test]
fn a_plan_of_several_moves_is_one_plan() {
    let start = beside_kings(["2D | 9S 5H", "6H", "TD"], "");
    assert_eq!(plans(&start)[0], [shift(0, 1, 1), shift(0, 2, 1)]);
}

#[test]
fn a_review_finds_the_deal_that_passed_over_cards_to_turn_and_spares_good_play() {
    let mut coach = Coach::new(false, Effort::QUICK);
    let good = coached(Deal { variant: Suits::Two, number: 1 }.table(), false, Effort::QUICK);
    assert_eq!(coach.review(&good, &|| false), []);

    let mut hasty = Game::deal(Deal { variant: Suits::Two, number: 1 });
    (0..5).for_each(|_| hasty.play(Move::Deal).unwrap());
    let remarks = coach.review(&hasty, &|| false);
    assert!(
        (1..=3).contains(&remarks.len()) && remarks.is_sorted_by_key(|remark| remark.turning.moves)
    );
    for remark in remarks {
        assert_eq!(
            remark.turning.better,
            coach.plans(&Sight::of(&hasty.position(remark.turning.moves)))[0]
        );
    }
}

#[test]
fn a_review_of_a_long_game_gives_full_thought_to_only_eight_plans() {
    let game = coached(Deal { variant: Suits::Two, number: 1 }.table(), false, Effort::QUICK);
    let (mut table, mut rest, mut ways) = (game.start().clone(), game.moves(), 0);
    while !rest.is_empty() {
        (rest, ways) = (&rest[table.play_until_new_card(rest)..], ways + 1);
    }
    // The review calls `should_stop` before each quick estimate and before each full analysis.
    let asked = Cell::new(0);
    Coach::new(false, Effort::QUICK).review(&game, &|| asked.replace(asked.get() + 1) > 1000);
    assert!(ways > 30, "{ways}");
    assert_eq!(asked.get(), ways + 8);
}
