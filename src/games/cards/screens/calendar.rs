//! The calendar from which a deal of the day is chosen.

use super::action::{CardAction, CardMenu};
use super::session::Session;
use super::wording::variant_name;
use crate::games::cards::CardGame;
use crate::games::cards::rules::{DAYS_TO_CATCH_UP, Deal};
use crate::ui::Context;
use crate::ui::calendar::{Calendar, DayState, streak_in_words};
use crate::ui::widgets::Menu;

pub fn menu<'a, T: CardGame>(
    months_back: i32,
    session: &Session<T>,
    context: &Context,
) -> Menu<'a> {
    let (words, variant) = (&context.words, T::choice(context.settings()).0);
    let statistics = session.statistics().read();
    let tally = statistics.of(variant);
    let summary = [
        variant_name::<T>(variant, words),
        streak_in_words(tally.days_in_a_row(context.today()), words),
    ];
    Calendar {
        months_back,
        days_back: DAYS_TO_CATCH_UP,
        summary: summary.join(" · "),
        state: &|day| match tally.days.contains(&day) {
            true => DayState::Done,
            false if session.has_begun(Deal::of_the_day(variant, day)) => DayState::Begun,
            false => DayState::Untouched,
        },
        play: |day| CardAction::Daily(Some(day)).into(),
        turn_to: |months_back| CardMenu::Calendar { months_back }.into(),
    }
    .menu(context)
}
