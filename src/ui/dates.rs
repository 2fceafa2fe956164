//! Converts day numbers (days since 1 January 1970) to dates and to text.

use jiff::SignedDuration;
use jiff::civil::{Date, date};

use super::wall_clock::{MINUTE, WallClock};
use crate::words::Words;

const FIRST_DAY: Date = date(1970, 1, 1);

pub fn date_of(day: i64) -> Date {
    FIRST_DAY.saturating_add(SignedDuration::from_hours(day * 24))
}

pub fn day_of(date: Date) -> i64 {
    date.duration_since(FIRST_DAY).as_hours() / 24
}

pub fn day_in_words(day: i64, words: &Words) -> String {
    let date = date_of(day);
    words.fill("day-of-month", [("day", date.day().into()), ("month", month(date, words).into())])
}

pub fn month(date: Date, words: &Words) -> String {
    words.count("month", date.month() as usize)
}

pub fn time_of_day(minutes: u32) -> String {
    format!("{}:{:02}", minutes / 60, minutes % 60)
}

/// Formats a past moment as its date, or as its time if it was today.
pub fn when(since_1970: u64, now: WallClock, words: &Words) -> String {
    let then = WallClock { since_1970: since_1970.min(now.since_1970), ..now };
    if then.day() < now.day() {
        return day_in_words(then.day(), words);
    }
    let time = time_of_day(((then.since_1970 - then.midnight()) / MINUTE) as u32);
    words.fill("today-at", [("time", time.into())])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_moment_is_told_by_the_players_own_clock() {
        const HOUR: u64 = 60 * MINUTE;
        // 1:30 on 31 December 2026, two hours ahead of UTC.
        let since_1970 = (20_818 * 24 - 1) * HOUR + 30 * MINUTE;
        let (now, words) = (
            WallClock { since_1970, ahead: 2 * HOUR as i64, ..Default::default() },
            Words::new("en"),
        );
        let told = [since_1970 - HOUR, since_1970 - 2 * HOUR, u64::MAX];
        assert_eq!(
            told.map(|it| when(it, now, &words)),
            ["Today, 0:30", "30 December", "Today, 1:30"]
        );
    }
}
