//! The calendar from which a game of the day is chosen, a month at a time.

use std::collections::BTreeSet;

use jiff::ToSpan;

use super::action::Action;
use super::context::Context;
use super::dates::{date_of, day_of, month};
use super::widgets::{Block, Control, Look, Menu};
use crate::words::Words;

/// Every month is given this many rows, so that the buttons do not move when the month changes.
const WEEKS: usize = 6;

#[derive(Clone, Copy)]
pub enum DayState {
    Untouched,
    Begun,
    Done,
}

/// A day is given as the days since 1970.
pub struct Calendar<'a> {
    /// How many months before the present one the month on show is.
    pub months_back: i32,
    /// How many days back a game of the day can still be played.
    pub days_back: i64,
    /// The line above the days.
    pub summary: String,
    pub state: &'a dyn Fn(i64) -> DayState,
    pub play: fn(i64) -> Action,
    /// Makes the action that shows the calendar with another `months_back`.
    pub turn_to: fn(i32) -> Action,
}

impl Calendar<'_> {
    pub fn menu<'a>(self, context: &Context) -> Menu<'a> {
        let (words, today, months_back) = (&context.words, context.today(), self.months_back);
        let open = today - self.days_back..=today;
        let first = date_of(today).first_of_month().saturating_sub(months_back.months());
        let first_day = day_of(first);
        let turn = |name: &str, icon, by: i32, is_possible: bool| {
            let button = context.button(name, icon, (self.turn_to)(months_back + by));
            Some(button.look(Look::Icon).enabled(is_possible))
        };
        let day = |number: i64| {
            let (day, name) = (first_day + number - 1, format!("day-{number}"));
            let control = Control::new(name, number.to_string(), (self.play)(day));
            let control = control.enabled(open.contains(&day)).primary(day == today);
            match (self.state)(day) {
                DayState::Done => control.icon("check").look(Look::Tool).on(true),
                DayState::Begun => control.icon("play").look(Look::Tool),
                DayState::Untouched => control,
            }
        };
        let blank = i64::from(first.weekday().to_monday_zero_offset());
        let mut cells: Vec<Option<Control>> = (1 - blank..)
            .map(|number| (1..=first.days_in_month().into()).contains(&number).then(|| day(number)))
            .take(7 * WEEKS)
            .collect();
        // No month reaches the last five cells, so two of them hold the buttons that change the month.
        cells[7 * WEEKS - 2] = turn("month-before", "back", 1, first_day > *open.start());
        cells[7 * WEEKS - 1] = turn("month-after", "onward", -1, months_back > 0);

        let captions = (0..7).map(|weekday| words.count("weekday-short", weekday)).collect();
        let blocks = vec![Block::Alarm(self.summary), Block::Sheet { captions, cells }];
        let title =
            [("month", month(first, words).into()), ("year", first.year().to_string().into())];
        Menu::titled(words.fill("month-of-year", title), 440.0, blocks)
    }
}

/// How many days in a row are among `days`, counting back from today or, if today is not yet among
/// them, from yesterday.
pub fn days_in_a_row(days: &BTreeSet<i64>, today: i64) -> usize {
    let last = if days.contains(&today) { today } else { today - 1 };
    (0..).take_while(|back| days.contains(&(last - back))).count()
}

/// The run of days for the calendar's summary or, if there is none yet, an invitation to start one.
pub fn streak_in_words(days: usize, words: &Words) -> String {
    if days == 0 { words.say("choose-a-day") } else { words.count("days-in-a-row", days) }
}
