//! A kiosk's opening hours, as people write them: `mon-fri 9:00-17:30`.

use std::fmt;

const DAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
/// The minutes in a day.
const DAY: u32 = 24 * 60;
const FORM: &str = "a list such as [\"mon-fri 9:00-17:30\", \"sat 10:00-13:00\"]";
const AMBIGUOUS: &str =
    "on the 24-hour clock: 17:00 for five in the afternoon, and 05:00 for the morning";

/// One opening period, repeated on some days of the week.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    /// The days on which the period starts, Monday first.
    days: [bool; 7],
    /// Minutes after midnight.
    from: u32,
    /// The duration in minutes. The period may run past midnight.
    length: u32,
}

impl Opening {
    /// Parses a period such as `mon-fri 9:00-17:30`. If no days are named, it applies to every day.
    /// An error describes the expected format.
    pub fn parse(text: &str) -> Result<Opening, &'static str> {
        let text = text.to_lowercase().replace(['–', '—'], "-");
        let (days, times) =
            text.split_at(text.find(|sign: char| sign.is_ascii_digit()).ok_or(FORM)?);
        if times.contains("am") || times.contains("pm") {
            return Err(AMBIGUOUS);
        }
        let (from, to) = times.split_once('-').ok_or(FORM)?;
        let ((from, is_from_short), (to, is_to_short)) =
            (time(from).ok_or(FORM)?, time(to).ok_or(FORM)?);
        // Somebody who writes 9-5 or 2-4 means the afternoon, so refuse to read those as night
        // hours.
        let is_early = |time: u32| (60..7 * 60).contains(&time);
        if (is_from_short && is_early(from))
            || (is_to_short && to >= 60 && (is_early(to) || to <= from))
        {
            return Err(AMBIGUOUS);
        }
        Ok(Opening { days: days_of(days).ok_or(FORM)?, ..Opening::on(0, [from, to]) })
    }

    /// A period on one day, where Monday is 0. The times are minutes after midnight, and equal
    /// times mean a full 24 hours.
    pub fn on(day: usize, [from, to]: [u32; 2]) -> Opening {
        Opening {
            days: std::array::from_fn(|other| other == day),
            from: from % DAY,
            length: (to + 2 * DAY - from - 1) % DAY + 1,
        }
    }

    /// The opening and closing times in minutes after midnight, or `None` if the period does not
    /// start on that day.
    pub fn times_on(self, day: usize) -> Option<[u32; 2]> {
        self.days[day].then_some([self.from, (self.from + self.length) % DAY])
    }

    /// Removes a day from the period. Returns `None` if no day is left.
    pub fn without(mut self, day: usize) -> Option<Opening> {
        self.days[day] = false;
        self.days.contains(&true).then_some(self)
    }

    /// Whether the period includes this minute of the week, counted from Monday 00:00.
    pub fn includes(self, minute: u32) -> bool {
        let since_opening = |day: u32| (minute + 7 * DAY - day * DAY - self.from) % (7 * DAY);
        (0..).zip(self.days).any(|(day, is_open)| is_open && since_opening(day) < self.length)
    }
}

impl fmt::Display for Opening {
    fn fmt(&self, text: &mut fmt::Formatter) -> fmt::Result {
        let days = DAYS.iter().zip(self.days).filter(|(_, is_open)| *is_open);
        let days: Vec<&str> = days.map(|(name, _)| &name[..3]).collect();
        let [from, to] = [self.from, self.from + self.length]
            .map(|time| format!("{:02}:{:02}", time / 60 % 24, time % 60));
        write!(text, "{} {from}-{to}", days.join(","))
    }
}

/// Parses a time of day. Returns the minutes after midnight, and whether the hour was written with
/// only one digit.
fn time(text: &str) -> Option<(u32, bool)> {
    let (hour, minute) = text.trim().split_once([':', '.']).unwrap_or((text.trim(), "00"));
    let [hours, minutes] = [hour, minute].map(|part| part.parse::<u8>().ok().map(u32::from));
    let time = 60 * hours? + minutes.filter(|&it| it < 60 && minute.len() == 2)?;
    (time <= DAY).then_some((time, hour.len() == 1))
}

fn days_of(text: &str) -> Option<[bool; 7]> {
    let day = |word: &str| {
        let word = word.trim_matches([' ', '.', ':']);
        DAYS.iter().position(|name| word.len() >= 2 && name.starts_with(word))
    };
    let mut days = [false; 7];
    for part in text.split(',').filter(|part| !part.trim().is_empty()) {
        let (first, last) = part.split_once('-').unwrap_or((part, part));
        let (first, last) = (day(first)?, day(last)?);
        (0..=(last + 7 - first) % 7).for_each(|later| days[(first + later) % 7] = true);
    }
    Some(if days.contains(&true) { days } else { [true; 7] })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hours_as_people_write_them_mean_the_same() {
        for (clean, spellings) in [
            (
                "mon,tue,wed 09:00-17:30",
                &["mon-wed 9:00-17:30", " Monday – Wed.: 9.00 – 17.30 ", "MO,Tues,we 9-17:30"][..],
            ),
            ("mon,sat,sun 22:00-02:00", &["sat-mon 22-02"]),
            ("fri 18:00-00:00", &["fri 18-24", "fri 18:00-0:00"]),
            ("mon,tue,wed,thu,fri,sat,sun 00:00-00:00", &["0-24"]),
        ] {
            for text in spellings.iter().chain([&clean]) {
                assert_eq!(
                    Opening::parse(text).map(|it| it.to_string()).as_deref(),
                    Ok(clean),
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn what_could_be_misread_is_refused_with_its_cause() {
        for text in ["9-5", "mon 9:00-5:30", "2-16", "10-8", "9am-5pm"] {
            assert_eq!(Opening::parse(text), Err(AMBIGUOUS), "{text}");
        }
        for text in
            ["", "mon", "t 9-17", "lun 9-17", "9-25", "9:60-17", "9.5-17", "9-12, 14-17", "é9"]
        {
            assert_eq!(Opening::parse(text), Err(FORM), "{text}");
        }
    }

    #[test]
    fn it_is_open_from_its_first_minute_and_may_run_into_the_next_week() {
        let open = |text| {
            Vec::from_iter(
                (0..7 * DAY).filter(|&minute| Opening::parse(text).unwrap().includes(minute)),
            )
        };
        assert_eq!(open("tue 9:00-9:02"), [DAY + 540, DAY + 541]);
        assert_eq!(open("sun 23:59-00:01"), [0, 7 * DAY - 1]);
        assert_eq!(open("0-24").len(), 7 * DAY as usize);
    }
}
