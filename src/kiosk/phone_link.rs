//! Whether a phone can send photos now, and at what address.
//!
//! A sitting begins when the QR code is shown. Once the code has gone, it lasts only for as long as a
//! phone has photos left to send.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::machine::Hotspot;
use crate::picture::Source;
use crate::protocol::PhoneNews;
use crate::scene::Millis;
use crate::store::PersonId;

/// How often to try again after the server has failed to start, as when there is no network.
const RETRY: Millis = 3000;
/// How often to ask whether the hotspot has opened.
const HOTSPOT_POLL: Millis = 500;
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
    can_open_hotspot: bool,
    prefers_hotspot: bool,
    /// The hotspot that the page is on, and the QR code that joins it.
    hotspot: Option<(Hotspot, QrCode)>,
    /// Whether that code is shown in place of the page's. A camera cannot be aimed at one of two.
    shows_hotspot_code: bool,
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

    pub fn can_open_hotspot(&self) -> bool {
        self.can_open_hotspot
    }

    /// The hotspot on which the page is being served, if it is.
    pub fn hotspot(&self) -> Option<&Hotspot> {
        self.hotspot.as_ref().filter(|_| self.address().is_some()).map(|it| &it.0)
    }

    /// The code that joins the hotspot, if that is the one to show.
    pub fn hotspot_code(&self) -> Option<&QrCode> {
        self.hotspot()
            .and(self.hotspot.as_ref())
            .filter(|_| self.shows_hotspot_code)
            .map(|it| &it.1)
    }

    pub fn show_hotspot_code(&mut self, shows: bool) {
        self.shows_hotspot_code = shows;
    }

    /// Follows the staff's choice. The page then moves, so the sitting ends.
    pub fn prefer_hotspot(&mut self, prefers: bool) {
        if std::mem::replace(&mut self.prefers_hotspot, prefers) != prefers {
            self.end_sitting();
        }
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
            PhoneNews::Hotspot { is_possible, open } => {
                self.can_open_hotspot = is_possible;
                self.shows_hotspot_code |= self.hotspot.is_none();
                self.hotspot = open.and_then(|it| Some((it.clone(), joining_code(&it)?)));
            }
            PhoneNews::OpeningHotspot => {
                self.state =
                    LinkState::Failed { reason: "hotspot-opening", retry: now + HOTSPOT_POLL }
            }
            PhoneNews::Joined => (self.shows_hotspot_code, self.heard) = (false, now),
            PhoneNews::NoNetwork => self.state = failed("phone-no-network"),
            PhoneNews::CannotListen => self.state = failed("phone-cannot-listen"),
        }
    }
}

/// The code that a phone's camera offers to join. The name and the password have no sign that this
/// format would need escaped.
fn joining_code(Hotspot { name, password }: &Hotspot) -> Option<QrCode> {
    QrCode::encode_text(&format!("WIFI:T:WPA;S:{name};P:{};;", password.0), QrCodeEcc::Medium).ok()
}
