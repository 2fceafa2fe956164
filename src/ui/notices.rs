//! The messages shown to the player: a notice about the game, and warnings such as file errors.

use super::widgets::{Control, Notice};
use crate::scene::Millis;

const READING_TIME: Millis = 2500;
const TIME_PER_LETTER: Millis = 55;
const MOST_WARNINGS: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// A message about the game, which the next move dismisses.
    notice: Option<Notice>,
    /// Shown in place of `notice` until it expires, whatever the player does.
    warning: Option<Notice>,
}

impl Notices {
    pub fn notify(&mut self, text: String, now: Millis) {
        self.notice = Some(timed(text, now));
    }

    /// A notice with a button, which stays until it is dismissed.
    pub fn offer(&mut self, text: String, offer: Control) {
        self.offer_several(text, vec![offer]);
    }

    /// Like `offer`, with any number of buttons. The first is the main one.
    pub fn offer_several(&mut self, text: String, offers: Vec<Control>) {
        self.notice = Some(Notice { text, offers, until: None });
    }

    /// Shows a warning above any that are still on screen, up to `MOST_WARNINGS` lines in all.
    pub fn warn(&mut self, text: String, now: Millis) {
        let earlier = self
            .warning
            .iter()
            .flat_map(|warning| warning.text.lines())
            .filter(|&line| line != text);
        let lines: Vec<&str> =
            std::iter::once(text.as_str()).chain(earlier).take(MOST_WARNINGS).collect();
        self.warning = Some(timed(lines.join("\n"), now));
    }

    /// Shows a warning until the time `until`, however short its text is.
    pub fn warn_until(&mut self, text: String, until: Millis) {
        self.warning = Some(Notice { text, offers: Vec::new(), until: Some(until) });
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    /// Removes the notice, but not the warning.
    pub fn dismiss(&mut self) {
        self.notice = None;
    }

    pub fn shown(&self) -> Option<&Notice> {
        self.warning.as_ref().or(self.notice.as_ref())
    }

    /// Removes expired messages, and returns when the one still shown will expire.
    pub fn expire(&mut self, now: Millis) -> Option<Millis> {
        for notice in [&mut self.notice, &mut self.warning] {
            notice.take_if(|notice| notice.until.is_some_and(|until| until <= now));
        }
        self.shown()?.until
    }
}

fn timed(text: String, now: Millis) -> Notice {
    Notice {
        until: Some(now + READING_TIME + TIME_PER_LETTER * text.chars().count() as Millis),
        text,
        offers: Vec::new(),
    }
}
