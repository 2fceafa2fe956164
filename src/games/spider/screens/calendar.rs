//! The calendar from which a deal of the day is chosen. It shows a month at a time.

use jiff::ToSpan;

use super::action::{SpiderAction, SpiderMenu};
use super::session::Session;
use crate::games::spider::rules::{DAYS_TO_CATCH_UP, Deal};
use crate::ui::Context;
use crate::ui::dates::{date_of, day_of, month};
use crate::ui::widgets::{Block, Control, Look, Menu};

/// Every month is given this many rows, so that the buttons do not move when the month changes.
const WEEKS: usize = 6;

pub fn menu<'a>(months_back: i32, session: &Session, context: &Context) -> Menu<'a> {
    let (words, today, suits) =
        (&context.words, context.today(), context.settings().spider().suits);
    let statistics = session.statistics().read();
    let (tally, open) = (statistics.of(suits), today - DAYS_TO_CATCH_UP..=today);
    let first = date_of(today).first_of_month().saturating_sub(months_back.months());
    let first_day = day_of(first);

    let turn = |name: &str, icon, by: i32, is_possible: bool| {
        let menu = SpiderMenu::Calendar { months_back: months_back + by };
        Some(context.button(name, icon, menu).look(Look::Icon).enabled(is_possible))
    };
    let day = |number: i64| {
        let (day, name) = (first_day + number - 1, format!("day-{number}"));
        let control = Control::new(name, number.to_string(), SpiderAction::Daily(Some(day)).into());
        let control = control.enabled(open.contains(&day)).primary(day == today);
        match tally.days.contains(&day) {
            true => control.icon("check").look(Look::Tool).on(true),
            false if session.has_begun(Deal::of_the_day(suits, day)) => {
                control.icon("play").look(Look::Tool)
            }
            false => control,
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

    let summary = [
        words.count("suits", suits as usize),
        words.count("days-in-a-row", tally.days_in_a_row(today)),
    ];
    let captions = (0..7).map(|weekday| words.count("weekday-short", weekday)).collect();
    let blocks = vec![Block::Alarm(summary.join(" · ")), Block::Sheet { captions, cells }];
    let title = [("month", month(first, words).into()), ("year", first.year().to_string().into())];
    Menu::titled(words.fill("month-of-year", title), 440.0, blocks)
}
