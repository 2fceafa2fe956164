//! Whether a phone can send photos now, and at what address.
//!
//! A sitting begins when the QR code is shown. Once the code has gone, it lasts only for as long as a
//! phone has photos left to send.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::picture::Source;
use crate::protocol::PhoneNews;
use crate::scene::Millis;
use crate::store::PersonId;

/// How often to try again after the server has failed to start, as when there is no network.
const RETRY: Millis = 3000;
/// The longest that a sitting lasts after its code was last in view.
const LONGEST_UNSEEN: Millis = 60 * 60 * 1000;
/// How long the server is given to answer a phone's last request.
const LAST_ANSWER: Millis = 2000;
/// A phone that has photos left reports every few seconds. After this long it is taken to be asleep.
const ASLEEP: Millis = 15_000;

#[derive(Default)]
pub struct PhoneLink {
    state: LinkState,
    /// When a phone last sent anything.
    heard: Millis,
    /// Whether a phone has photos that it has yet to send.
    is_expecting: bool,
    /// When the sitting ends if its code is not in view.
    lasts_until: Millis,
    last_in_view: Millis,
    /// The photos that phones have sent, newest first.
    arrivals: Vec<Source>,
    /// The person who gets the sitting's photos. `None` means that they are for everybody.
    receiver: Option<PersonId>,
}

#[derive(Default)]
pub enum LinkState {
    #[default]
    Off,
    /// The sitting has been ended, and the server has yet to be told.
    Ended,
    Starting,
    Listening {
        address: String,
        code: Option<QrCode>,
    },
    /// `reason` is the id of the text that explains the failure. `retry` is when to try again.
    Failed {
        reason: &'static str,
        retry: Millis,
    },
}

impl PhoneLink {
    pub fn state(&self) -> &LinkState {
        &self.state
    }

    pub fn address(&self) -> Option<&str> {
        if let LinkState::Listening { address, .. } = &self.state { Some(address) } else { None }
    }

    pub fn heard(&self) -> Millis {
        self.heard
    }

    pub fn arrivals(&self) -> &[Source] {
        &self.arrivals
    }

    /// The id of the text that says what a phone is doing, or `None` if no photo is expected.
    pub fn activity(&self, now: Millis) -> Option<&'static str> {
        let id = if now < self.heard + ASLEEP { "phone-receiving" } else { "phone-asleep" };
        self.is_expecting.then_some(id)
    }

    /// When to wake up next: to retry the server, to end the sitting, or to say that the phone is asleep.
    pub fn next_change(&self, now: Millis) -> Option<Millis> {
        let times = match self.state {
            LinkState::Failed { retry, .. } => return Some(retry),
            LinkState::Listening { .. } => [self.ends(), self.heard + ASLEEP],
            _ => return None,
        };
        times.into_iter().filter(|&time| time > now).min()
    }

    fn ends(&self) -> Millis {
        self.lasts_until.min(self.last_in_view + LONGEST_UNSEEN)
    }

    /// Ends the sitting. If the code is in view, a new one begins.
    pub fn end_sitting(&mut self) {
        (self.is_expecting, self.lasts_until) = (false, 0);
        if !matches!(self.state, LinkState::Off) {
            self.state = LinkState::Ended;
        }
    }

    /// Call this while the code is in view. One person's code must never bring photos to another, so a
    /// sitting for anybody else ends.
    pub fn receive_for(&mut self, receiver: Option<PersonId>) {
        if std::mem::replace(&mut self.receiver, receiver) != receiver {
            self.arrivals.clear();
            self.end_sitting();
        }
    }

    /// Updates the state for whether the QR code's area is visible. Returns `Some(true)` to start
    /// the server with a new secret, `Some(false)` to stop it, and `None` if nothing needs to change.
    pub fn follow(&mut self, is_in_view: bool, now: Millis) -> Option<bool> {
        if is_in_view {
            self.last_in_view = now;
        }
        let is_wanted = is_in_view || now < self.ends();
        match (&mut self.state, is_wanted) {
            (LinkState::Off | LinkState::Ended, true) => self.state = LinkState::Starting,
            (LinkState::Failed { retry, .. }, true) if *retry <= now => *retry = now + RETRY,
            (LinkState::Off, false) | (_, true) => return None,
            (_, false) => (self.state, self.is_expecting, self.lasts_until) = Default::default(),
        }
        Some(is_wanted)
    }

    fn hear(&mut self, is_expecting: bool, now: Millis) {
        self.lasts_until = match is_expecting {
            true => now + PhoneNews::SILENCE.as_millis() as Millis,
            false => self.lasts_until.min(now + LAST_ANSWER),
        };
        (self.heard, self.is_expecting) = (now, is_expecting);
    }

    pub fn receive(&mut self, news: PhoneNews, now: Millis) {
        let failed = |reason| LinkState::Failed { reason, retry: now + RETRY };
        match news {
            PhoneNews::Arrived(picture) => {
                self.arrivals.retain(|other| *other != picture);
                self.arrivals.insert(0, picture);
                self.heard = now;
            }
            _ if matches!(self.state, LinkState::Off | LinkState::Ended) => {}
            PhoneNews::Heard => self.hear(self.is_expecting, now),
            PhoneNews::Expecting(is_expecting) => self.hear(is_expecting, now),
            PhoneNews::Listening(address) => {
                let code = QrCode::encode_text(&address, QrCodeEcc::Medium).ok();
                self.state = LinkState::Listening { address, code };
            }
            PhoneNews::NoNetwork => self.state = failed("phone-no-network"),
            PhoneNews::CannotListen => self.state = failed("phone-cannot-listen"),
        }
    }
}
