//! Play time, which runs only while the game is being played.

use super::context::Context;
use super::wall_clock::MINUTE;
use crate::scene::Millis;

/// After this long with no input, the player is taken to have left, and the clock stops.
const LONGEST_PAUSE: Millis = 10 * MINUTE;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The time played before `running` began.
    banked: Millis,
    running: Option<Running>,
}

#[derive(Clone, Copy, Debug)]
struct Running {
    since: Millis,
    /// When the clock will stop, unless there is more input first.
    until: Millis,
}

impl Clock {
    pub fn at(played: Millis) -> Clock {
        Clock { banked: played, running: None }
    }

    pub fn read(self, now: Millis) -> Millis {
        let unbanked = self.running.map_or(0, |it| now.min(it.until).saturating_sub(it.since));
        self.banked.saturating_add(unbanked)
    }

    /// Starts or stops the clock. A running clock stops by itself [`LONGEST_PAUSE`] after the last
    /// input that it knows of, so call this after every input too.
    pub fn run(&mut self, is_running: bool, context: &Context) {
        let running = Running { since: context.now, until: context.last_input + LONGEST_PAUSE };
        *self = Clock { banked: self.read(context.now), running: is_running.then_some(running) };
    }

    /// Formats the time played since the clock read `start`. A running clock shows only minutes, so
    /// that a still game needs no redrawing, and schedules a wake-up for the next minute.
    pub fn show(self, start: Millis, context: &Context) -> String {
        let played = self.read(context.now).saturating_sub(start);
        match self.running {
            Some(running) => {
                let next_minute = context.now + MINUTE - played % MINUTE;
                if next_minute <= running.until {
                    context.wake_at(next_minute);
                }
            }
            // A clock that has yet to start looks as it will once it runs.
            None if played == 0 => {}
            None => return exact(played),
        }
        context.words.count("minutes", (played / MINUTE) as usize)
    }
}

/// Formats a time as `m:ss` or `h:mm:ss`.
pub fn exact(played: Millis) -> String {
    let seconds = played / 1000;
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}
