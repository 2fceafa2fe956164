//! Replays the coaches' and the solvers' hints on the real cards, and checks each stated reason
//! against the rules.

use std::collections::BTreeMap;
use std::fmt::Debug;

use crate::games::cards::CardGame;
use crate::games::cards::jobs::Thought;
use crate::games::cards::rules::explain::{
    Aim, Alternative, Drawback, Explanation, Reason, explain,
};
use crate::games::cards::rules::{
    Board, Card, Deal, Move, Pile, Position, Suit, Variant, Verdict, WASTE, is_column,
};
use crate::games::{patience, spider};

/// A move of a plan as it really went.
struct Played {
    step: Move,
    before: Board,
    after: Board,
}

impl Played {
    fn new<T: Position>(table: &mut T, step: Move) -> Played {
        let before = table.board();
        table.play(step, false).expect("a hint is legal");
        Played { step, before, after: table.board() }
    }

    fn piles(&self) -> (Pile, Pile) {
        let Move::Shift { from, to, .. } = self.step else { panic!("a deal has no piles") };
        (from, to)
    }

    fn cards(&self) -> &[Card] {
        let Move::Shift { from, cards, .. } = self.step else { return &[] };
        let pile = self.before.cards(from);
        &pile[pile.len() - cards..]
    }

    fn moves(&self, card: Card) -> bool {
        self.cards().first() == Some(&card)
    }

    fn onto(&self) -> Option<Card> {
        self.before.last(self.piles().1)
    }

    fn turns(&self) -> bool {
        self.after.hidden() < self.before.hidden()
    }

    fn run_made(&self) -> usize {
        let run = self.after.columns[self.piles().1].run_length();
        if self.after.finished() > self.before.finished() { 13 } else { run }
    }

    fn finishes(&self, suit: Suit) -> bool {
        let runs =
            |board: &Board| board.foundations.iter().flatten().filter(|it| it.suit == suit).count();
        runs(&self.after) == runs(&self.before) + 13
    }
}

/// Every legal shift from `table`, played.
fn options<T: Position>(table: &T) -> Vec<Played> {
    table.board().shifts.into_iter().map(|step| Played::new(&mut table.clone(), step)).collect()
}

fn is_true<T: Position>(reason: Reason, table: &T, plan: &[Played]) -> bool {
    let (first, later) = (&plan[0], &plan[1..]);
    if reason == Reason::NothingTurns {
        return first.step == Move::Deal && !options(table).iter().any(Played::turns);
    }
    let ((from, to), head, next) =
        (first.piles(), first.cards()[0], options(&table.after(first.step)));
    let shifts = || later.iter().filter(|it| it.step != Move::Deal).chain(&next);
    let lands = |card, pile, onto| {
        shifts().any(|it| it.moves(card) && it.piles().1 == pile && it.onto() == onto)
    };
    match reason {
        Reason::Joins(length) => {
            first.onto().is_some_and(|it| head.continues(it)) && first.run_made() == length
        }
        Reason::FinishesRun(suit) => first.finishes(suit),
        Reason::TurnsCard(hidden) => {
            (first.before.face_down(from), first.after.face_down(from) + 1) == (hidden, hidden)
        }
        Reason::EmptiesColumn(card) => {
            let is_in_play = |card: &Card| {
                !first.after.has_waste() || !first.after.foundations.concat().contains(card)
            };
            first.after.is_gap(from)
                && card.is_none_or(|it| is_in_play(&it) && lands(it, from, None))
        }
        Reason::Frees(card) => {
            let is_freed = |it: &&Played| {
                let was_possible = |old: &Played| {
                    old.moves(card)
                        && old.step
                            == Move::Shift {
                                from,
                                to: it.piles().1,
                                cards: it.cards().len() + first.cards().len(),
                            }
                };
                let is_planned = later.iter().any(|own| own.step == it.step);
                it.moves(card)
                    && it.piles().0 == from
                    && (is_planned || !options(table).iter().any(was_possible))
            };
            shifts().any(|it| is_freed(&it) && it.before.cards(from) == first.after.cards(from))
        }
        Reason::FreesPlace(card, other) => {
            first.after.last(from) == Some(card) && lands(other, from, Some(card))
        }
        Reason::MakesPlace(card) => lands(card, to, first.cards().last().copied()),
        Reason::Parks => later.iter().any(|it| it.cards().contains(&head) && it.piles().0 == to),
        Reason::FillsGap => first.before.is_gap(to) && plan[plan.len() - 1].step == Move::Deal,
        Reason::SpareCard => {
            let in_play = first.after.columns.iter().map(|it| &it.cards).chain(&first.after.waste);
            let mut in_play = in_play.chain([&first.after.stock]).flatten();
            !is_column(to) && !in_play.any(|card| card.rank > 1 && card.alternates_with(head))
        }
        Reason::BuildsFoundation => first.after.finished() == first.before.finished() + 1,
        Reason::LeavesWaste => from == WASTE && is_column(to),
        Reason::PutsInOrder => {
            first.onto().is_some_and(|it| head.fits_on(it))
                && first.after.last(from).is_none_or(|it| !head.fits_on(it))
        }
        Reason::NothingTurns => unreachable!(),
    }
}

fn is_aim_true(aim: Aim, plan: &[Played]) -> bool {
    let (start, last) = (&plan[0].before, &plan[plan.len() - 1]);
    match aim {
        Aim::Reach(card) => start
            .columns
            .iter()
            .zip(&last.after.columns)
            .any(|(was, is)| is.face_down < was.face_down && was.face_up()[0] == card),
        Aim::FinishRun(suit) => last.finishes(suit),
        Aim::TakeUp(card) => last.moves(card) && !is_column(last.piles().1),
        Aim::PrepareDeal => last.step == Move::Deal && plan.len() > 1,
    }
}

fn is_drawback_true<T: Position>(
    Alternative { step, drawback }: Alternative,
    table: &T,
    plan: &[Played],
) -> bool {
    let (other, first) = (Played::new(&mut table.clone(), step), &plan[0]);
    let turning = plan.iter().find(|it| it.step != Move::Deal && it.turns());
    let hidden = |it: &Played| {
        let mut columns = it.before.columns.iter().zip(&it.after.columns);
        columns.find(|(was, is)| is.face_down < was.face_down).map(|(was, _)| was.face_down)
    };
    let waiting = || {
        let covering = other.before.columns.iter().filter(|it| it.face_down > 0);
        covering.map(|it| it.face_up()[0]).chain(other.before.last(WASTE))
    };
    step != first.step
        && match drawback {
            Drawback::Covers(card) => {
                let (_, pile) = other.piles();
                let needs = |it: &Played| {
                    it.step != Move::Deal
                        && [it.piles().0, it.piles().1].contains(&pile)
                        && it.before.last(pile) == Some(card)
                };
                other.onto() == Some(card) && plan.iter().any(needs)
            }
            Drawback::UsesGap => other.after.gaps() < other.before.gaps(),
            Drawback::MixesSuits => other.onto().is_some_and(|it| it.suit != other.cards()[0].suit),
            Drawback::ShorterRun(length) => other.run_made() == length && length < first.run_made(),
            Drawback::NoKing => {
                other.after.gaps() > other.before.gaps()
                    && waiting().all(|it| it.rank != Card::KING)
            }
            Drawback::StillNeeded(card) => {
                !is_column(other.piles().1)
                    && card.alternates_with(other.cards()[0])
                    && waiting().any(|it| it == card)
            }
            Drawback::MoreHidden(count) => {
                hidden(&other) == Some(count)
                    && turning.and_then(hidden).is_some_and(|it| it < count)
            }
            Drawback::FewerHidden(count) => {
                hidden(&other) == Some(count)
                    && turning.and_then(hidden).is_some_and(|it| it > count)
            }
            Drawback::CanWait => {
                let mut end = plan.iter().fold(table.clone(), |table, it| table.after(it.step));
                Played::new(&mut end, step).cards() == other.cards()
            }
            Drawback::TurnsNothing => !other.turns() && turning.is_some(),
            Drawback::Buries => {
                step == Move::Deal
                    && other.after.cards(first.piles().0).len()
                        > first.before.cards(first.piles().0).len()
            }
        }
}

/// How often each kind of statement was made, and how many hints there were of each sort.
type Counts = BTreeMap<String, usize>;

fn count(counts: &mut Counts, statement: impl Debug) {
    let name = format!("{statement:?}");
    *counts.entry(name.split('(').next().unwrap().to_owned()).or_default() += 1;
}

/// `disguised` is `table` with its hidden cards in another order.
fn check<T: Position>(table: &T, disguised: &T, plan: &[Move], counts: &mut Counts) {
    let explanation = explain(table, &table.board(), plan);
    assert_eq!(explain(disguised, &disguised.board(), plan), explanation, "a hidden card was used");
    let mut end = table.clone();
    let played: Vec<Played> = plan.iter().map(|&step| Played::new(&mut end, step)).collect();
    let Explanation { reasons, aim, alternative } = explanation.clone();
    let are_true = reasons.iter().all(|&it| is_true(it, table, &played))
        && aim.is_none_or(|it| is_aim_true(it, &played))
        && alternative.is_none_or(|it| is_drawback_true(it, table, &played));
    assert!(are_true, "{explanation:?} of {plan:?} in {:?}", table.board().columns);
    reasons.iter().for_each(|it| count(counts, it));
    aim.into_iter().for_each(|it| count(counts, it));
    alternative.into_iter().for_each(|it| count(counts, it.drawback));
    count(counts, format_args!("hints"));
    if !reasons.is_empty() || aim.is_some() {
        count(counts, format_args!("explained"));
    }
    if alternative.is_some() {
        count(counts, format_args!("compared"));
    }
}

/// Follows the coach through these deals of each variant, checking its other plans on the way, and
/// then the solver's hints for the first deal.
fn follow_hints<T: CardGame>(deals: u32, disguise: impl Fn(&T) -> T) -> Counts {
    let mut counts = Counts::new();
    for (&variant, number) in
        T::Variant::ALL.iter().flat_map(|it| (1..=deals).map(move |number| (it, number)))
    {
        let mut table = T::dealt(Deal { variant, number });
        while let [best, others @ ..] = &table.plans(false, Thought::Quick, &|| false)[..] {
            others
                .iter()
                .take(1)
                .for_each(|plan| check(&table, &disguise(&table), plan, &mut counts));
            for done in 0..best.len() {
                check(&table, &disguise(&table), &best[done..], &mut counts);
                table.replay(best[done]);
            }
        }
        let (mut table, mut polls) = (T::dealt(Deal { variant, number }), 0..2000);
        if let Some(Verdict::Won(line)) =
            (number == 1).then(|| table.solve(false, &mut || polls.next().is_none()))
        {
            for step in line {
                check(&table, &disguise(&table), &[step], &mut Counts::new());
                table.replay(step);
            }
        }
    }
    println!("{counts:?}");
    counts
}

/// Checks that there were enough hints, that nearly all had a reason, and that each of `kinds` of
/// statement was made, and so was checked.
fn assert_covers(counts: &Counts, kinds: &str) {
    assert!(
        counts["hints"] >= 1000 && 100 * counts["explained"] >= 95 * counts["hints"],
        "{counts:?}"
    );
    let missing = Vec::from_iter(kinds.split(' ').filter(|&kind| !counts.contains_key(kind)));
    assert!(missing.is_empty(), "{missing:?} in {counts:?}");
}

#[test]
fn every_reason_in_a_thousand_hints_of_spider_is_true_and_uses_no_hidden_card() {
    let counts = follow_hints(3, |table: &spider::rules::Table| {
        let (mut columns, mut stock) = (table.columns().clone(), table.stock().to_vec());
        let hidden = columns.iter_mut().flat_map(|column| &mut column.cards[..column.face_down]);
        reverse(hidden.chain(stock.iter_mut().flatten()).collect());
        spider::rules::Table::new(columns, stock)
    });
    assert_covers(
        &counts,
        "Joins FinishesRun TurnsCard EmptiesColumn Frees FreesPlace MakesPlace Parks FillsGap PutsInOrder \
         NothingTurns Reach FinishRun PrepareDeal Covers UsesGap MixesSuits ShorterRun MoreHidden CanWait \
         TurnsNothing Buries",
    );
}

#[test]
fn every_reason_in_a_thousand_hints_of_patience_is_true_and_uses_no_hidden_card() {
    let counts = follow_hints(25, patience::rules::testing::with_hidden_cards_reversed);
    assert_covers(
        &counts,
        "TurnsCard EmptiesColumn Frees MakesPlace SpareCard BuildsFoundation LeavesWaste NothingTurns TakeUp \
         Covers FewerHidden CanWait",
    );
}

fn reverse(places: Vec<&mut Card>) {
    let cards = Vec::from_iter(places.iter().rev().map(|card| **card));
    places.into_iter().zip(cards).for_each(|(place, card)| *place = card);
}

#[test]
fn a_hint_names_the_column_that_it_empties_and_the_card_that_it_is_after() {
    let columns = ["2D | QS 5H", "9H", "TH", "KS", "KC", "KC", "KD", "KD", "TS", "AS"];
    let table = spider::rules::testing::table(&columns, "");
    let plan = [(1, 2), (0, 1), (0, 3)].map(|(from, to)| Move::Shift { from, to, cards: 1 });
    let card = |name: &str| name.parse::<Card>().unwrap();
    let explanation = explain(&table, &table.board(), &plan);
    assert_eq!(explanation.reasons, [Reason::Joins(2), Reason::EmptiesColumn(Some(card("5H")))]);
    assert_eq!(explanation.aim, Some(Aim::Reach(card("QS"))));
}
