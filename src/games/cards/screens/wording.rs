//! Puts the coach's reasons into the player's language.

use crate::games::cards::CardGame;
use crate::games::cards::rules::explain::{
    Aim, Alternative, Drawback, Moral, Reason, Shift, explain,
};
use crate::games::cards::rules::{Board, Card, Deal, Move, Position, Suit, is_column};
use crate::games::cards::table::speech;
use crate::words::{Words, sentences};

pub fn variant_name<T: CardGame>(variant: T::Variant, words: &Words) -> String {
    words.count(T::VARIANT, variant.into().into())
}

pub fn deal_name<T: CardGame>(deal: Deal<T::Variant>, words: &Words) -> String {
    let variant = variant_name::<T>(deal.variant, words);
    words.fill(
        "deal-name",
        [("number", deal.number.to_string().into()), ("variant", variant.into())],
    )
}

/// Names a move of cards, such as "the 9 of hearts onto the 10 of spades". `None` for a deal.
pub fn shift(step: Move, board: &Board, words: &Words) -> Option<String> {
    let Shift { head, to, onto, .. } = Shift::of(step, board)?;
    let card = ("card", speech::the_card(head, words).into());
    Some(match onto {
        _ if !is_column(to) => words.fill("shift-up", [card]),
        None => words.fill("shift-to-gap", [card]),
        Some(onto) => {
            words.fill("shift-onto", [card, ("onto", speech::the_card(onto, words).into())])
        }
    })
}

/// Says what the first move of `plan` is, what it is for, and why the obvious move is worse.
/// `shown` is `table` as it is on screen.
pub fn advice<T: Position>(table: &T, shown: &Board, plan: &[Move], words: &Words) -> String {
    let explanation = explain(table, shown, plan);
    let reasons = words.list(explanation.reasons.iter().map(|&it| reason(it, words)));
    let (order, why) = match shift(plan[0], shown, words) {
        Some(shift) => {
            let why = (!reasons.is_empty())
                .then(|| words.fill("advice-why", [("reasons", reasons.into())]));
            (words.fill("advice-move", [("shift", shift.into())]), why)
        }
        None => (speech::proposal(Move::Deal, shown, words), Some(reasons)),
    };
    let aim = explanation.aim.map(|it| aim(it, words));
    let other = explanation.alternative.map(|it| alternative(it, shown, words));
    sentences([Some(order), why, aim, other].into_iter().flatten())
}

fn of_card(id: &str, card: Card, words: &Words) -> String {
    words.fill(id, [("card", speech::the_card(card, words).into())])
}

fn of_suit(id: &str, suit: Suit, words: &Words) -> String {
    words.fill(id, [("suit", words.fill("suit-name", [("suit", (suit as u8).into())]).into())])
}

fn reason(reason: Reason, words: &Words) -> String {
    match reason {
        Reason::Joins(length) => words.count("reason-joins", length),
        Reason::FinishesRun(suit) => of_suit("reason-finishes", suit, words),
        Reason::TurnsCard(hidden) => words.count("reason-turns", hidden),
        Reason::EmptiesColumn(None) => words.say("reason-empties"),
        Reason::EmptiesColumn(Some(card)) => of_card("reason-empties-for", card, words),
        Reason::Frees(card) => of_card("reason-frees", card, words),
        Reason::FreesPlace(card, other) => {
            let [card, other] = [card, other].map(|it| speech::the_card(it, words).into());
            words.fill("reason-frees-place", [("card", card), ("other", other)])
        }
        Reason::MakesPlace(card) => of_card("reason-makes-place", card, words),
        Reason::Parks => words.say("reason-parks"),
        Reason::FillsGap => words.say("reason-fills"),
        Reason::SpareCard => words.say("reason-spare"),
        Reason::BuildsFoundation => words.say("reason-builds"),
        Reason::LeavesWaste => words.say("reason-leaves-waste"),
        Reason::PutsInOrder => words.say("reason-tidies"),
        Reason::NothingTurns => words.say("reason-nothing-turns"),
    }
}

fn aim(aim: Aim, words: &Words) -> String {
    match aim {
        Aim::Reach(card) => of_card("aim-reach", card, words),
        Aim::FinishRun(suit) => of_suit("aim-finish", suit, words),
        Aim::TakeUp(card) => of_card("aim-take-up", card, words),
        Aim::PrepareDeal => words.say("aim-deal"),
    }
}

fn alternative(
    Alternative { step, drawback }: Alternative,
    board: &Board,
    words: &Words,
) -> String {
    let question =
        shift(step, board, words).map(|it| words.fill("why-not", [("shift", it.into())]));
    let answer = match drawback {
        Drawback::Covers(card) => of_card("drawback-covers", card, words),
        Drawback::UsesGap => words.say("drawback-uses-gap"),
        Drawback::MixesSuits => words.say("drawback-mixes"),
        Drawback::ShorterRun(length) => words.count("drawback-shorter", length),
        Drawback::NoKing => words.say("drawback-no-king"),
        Drawback::StillNeeded(card) => of_card("drawback-needed", card, words),
        Drawback::MoreHidden(hidden) => words.count("drawback-more-hidden", hidden),
        Drawback::FewerHidden(hidden) => words.count("drawback-fewer-hidden", hidden),
        Drawback::CanWait => words.say("drawback-can-wait"),
        Drawback::TurnsNothing => words.say("drawback-turns-nothing"),
        Drawback::Buries => words.say("drawback-buries"),
    };
    sentences(question.into_iter().chain([answer]))
}

/// The message id of a moral.
pub fn moral_id(moral: Moral) -> &'static str {
    match moral {
        Moral::FinishRuns => "moral-finish",
        Moral::TurnBeforeDealing => "moral-turn-first",
        Moral::KeepCardsDown => "moral-keep-down",
        Moral::TurnCards => "moral-turn",
        Moral::KeepGaps => "moral-gaps",
        Moral::MakeRoom => "moral-room",
        Moral::ShortColumnFirst => "moral-short",
        Moral::DeepColumnFirst => "moral-deep",
        Moral::BuildInSuit => "moral-suit",
        Moral::KeepInOrder => "moral-order",
        Moral::BuildFoundations => "moral-foundations",
        Moral::UseTheWaste => "moral-waste",
        Moral::LookAhead => "moral-look",
    }
}
