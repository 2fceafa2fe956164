//! The calendar from which a deal of the day is chosen.

use super::action::{SpiderAction, SpiderMenu};
use super::session::Session;
use crate::games::spider::rules::{DAYS_TO_CATCH_UP, Deal};
use crate::ui::Context;
use crate::ui::calendar::{Calendar, DayState, streak_in_words};
use crate::ui::widgets::Menu;

pub fn menu<'a>(months_back: i32, session: &Session, context: &Context) -> Menu<'a> {
    let (words, suits) = (&context.words, context.settings().spider().suits);
    let statistics = session.statistics().read();
    let tally = statistics.of(suits);
    let summary = [
        words.count("suits", suits as usize),
        streak_in_words(tally.days_in_a_row(context.today()), words),
    ];
    Calendar {
        months_back,
        days_back: DAYS_TO_CATCH_UP,
        summary: summary.join(" · "),
        state: &|day| match tally.days.contains(&day) {
            true => DayState::Done,
            false if session.has_begun(Deal::of_the_day(suits, day)) => DayState::Begun,
            false => DayState::Untouched,
        },
        play: |day| SpiderAction::Daily(Some(day)).into(),
        turn_to: |months_back| SpiderMenu::Calendar { months_back }.into(),
    }
    .menu(context)
}
