//! Chooses the deal for a new game.

use rand::RngExt;

use crate::games::cards::CardGame;
use crate::games::cards::rules::{Deal, LAST_DEAL};
use crate::settings::Settings;
use crate::ui::random::Random;

/// How many random deals are tried in search of one that the player has not played recently.
const TRIES: usize = 50;

/// Chooses a random deal. It is known to be winnable, unless `any_deal` is set and no grade is
/// chosen.
///
/// `is_known` says whether the player has played a deal recently. Replaying one counts as an undo
/// and so rules out a clean win, so such a deal is returned only if `TRIES` tries find no other.
pub fn choose_deal<T: CardGame>(
    variant: T::Variant,
    settings: &Settings,
    random: &mut Random,
    is_known: impl Fn(Deal<T::Variant>) -> bool,
) -> Deal<T::Variant> {
    let mut deal = || match T::choice(settings).1 {
        Some(grade) => Deal::graded(variant, grade, random.random()),
        None if settings.cards().any_deal => {
            Deal { variant, number: random.random_range(1..=LAST_DEAL) }
        }
        None => Deal::winnable(variant, random.random()),
    };
    (0..TRIES).map(|_| deal()).find(|&deal| !is_known(deal)).unwrap_or_else(deal)
}
