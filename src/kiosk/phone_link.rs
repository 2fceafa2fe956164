//! Whether a phone can send photos now, and at what address.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::picture::Source;
use crate::protocol::PhoneNews;
use crate::scene::Millis;

/// How often to try again after the server has failed to start, as when there is no network.
const RETRY: Millis = 3000;

#[derive(Default)]
pub struct PhoneLink {
    state: LinkState,
    /// When a phone last sent anything.
    heard: Millis,
    /// The photos that phones have sent, newest first.
    arrivals: Vec<Source>,
}

#[derive(Default)]
pub enum LinkState {
    #[default]
    Off,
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

    pub fn next_retry(&self) -> Option<Millis> {
        if let LinkState::Failed { retry, .. } = self.state { Some(retry) } else { None }
    }

    /// Updates the state for whether the QR code's area is visible. Returns `Some(true)` to start
    /// the server, `Some(false)` to stop it, and `None` if nothing needs to change.
    pub fn follow(&mut self, is_in_view: bool, now: Millis) -> Option<bool> {
        match (&mut self.state, is_in_view) {
            (LinkState::Off, true) => self.state = LinkState::Starting,
            (LinkState::Failed { retry, .. }, true) if *retry <= now => *retry = now + RETRY,
            (LinkState::Off, false) | (_, true) => return None,
            (_, false) => self.state = LinkState::Off,
        }
        Some(is_in_view)
    }

    pub fn receive(&mut self, news: PhoneNews, now: Millis) {
        let failed = |reason| LinkState::Failed { reason, retry: now + RETRY };
        match news {
            PhoneNews::Arrived(picture) => {
                self.arrivals.retain(|other| *other != picture);
                self.arrivals.insert(0, picture);
                self.heard = now;
            }
            PhoneNews::Heard => self.heard = now,
            _ if matches!(self.state, LinkState::Off) => {}
            PhoneNews::Listening(address) => {
                let code = QrCode::encode_text(&address, QrCodeEcc::Medium).ok();
                self.state = LinkState::Listening { address, code };
            }
            PhoneNews::NoNetwork => self.state = failed("phone-no-network"),
            PhoneNews::CannotListen => self.state = failed("phone-cannot-listen"),
        }
    }
}
