//! Play time, which runs only while the game is being played.

use super::context::Context;
use super::wall_clock::MINUTE;
use crate::scene::Millis;

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The time played before `running_since`.
    banked: Millis,
    running_since: Option<Millis>,
}

impl Clock {
    pub fn at(played: Millis) -> Clock {
        Clock { banked: played, running_since: None }
    }

    pub fn read(self, now: Millis) -> Millis {
        self.banked.saturating_add(self.running_since.map_or(0, |since| now.saturating_sub(since)))
    }

    pub fn run(&mut self, running: bool, now: Millis) {
        *self = Clock { banked: self.read(now), running_since: running.then_some(now) };
    }

    /// Formats the time played since the clock read `start`. A running clock shows only minutes, so
    /// that a still game needs no redrawing, and schedules a wake-up for the next minute.
    pub fn show(self, start: Millis, context: &Context) -> String {
        let played = self.read(context.now).saturating_sub(start);
        match self.running_since {
            Some(_) => context.wake_at(context.now + MINUTE - played % MINUTE),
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
