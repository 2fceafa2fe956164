//! Has the helper keep a hotspot open while phones may send photos.

use std::sync::Arc;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use rand::seq::IndexedRandom;

use crate::machine::{Connection, Hotspot, Password, Reply, Request};
use crate::protocol::{Outcome, PhoneNews};
use crate::services::outcome_sender::OutcomeSender;

/// A hotspot that opens again within this time has the same name and password, so that a phone
/// rejoins it by itself, as when staff have stopped to caption a photo.
const REUSE: Duration = Duration::from_secs(15 * 60);
/// A card that has refused may only have been starting, so it is asked again after this long.
const RETRY: Duration = Duration::from_secs(15);
/// Letters and digits that cannot be taken for one another.
const SIGNS: &[u8] = b"abcdefghjkmnpqrstuvwxyz23456789";

#[derive(Clone, Copy, PartialEq)]
pub enum State {
    Closed,
    Opening,
    Open,
    /// It failed to open at this time.
    Failed(Instant),
}

#[derive(Default)]
pub struct HotspotLink {
    helper: Option<(Arc<Connection>, Arc<Mutex<State>>)>,
    /// The last hotspot, and when it was last in use.
    last: Option<(Hotspot, Instant)>,
}

impl HotspotLink {
    pub fn state(&self) -> State {
        match self.helper.as_ref().map_or(State::Closed, |(_, state)| *state.lock()) {
            State::Failed(time) if time.elapsed() > RETRY => State::Closed,
            state => state,
        }
    }

    pub fn if_open(&self) -> Option<Hotspot> {
        self.last.as_ref().filter(|_| self.state() == State::Open).map(|it| it.0.clone())
    }

    /// Starts opening it, and returns at once.
    pub fn open(&mut self, outcomes: &OutcomeSender) -> std::io::Result<()> {
        let recent = self.last.take().filter(|(_, used)| used.elapsed() < REUSE);
        let hotspot = recent.map_or_else(random_hotspot, |it| it.0);
        self.last = Some((hotspot.clone(), Instant::now()));
        let connection = Arc::new(Connection::open(&Request::OpenHotspot(hotspot))?);
        let (state, outcomes) = (Arc::new(Mutex::new(State::Opening)), outcomes.clone());
        let shared = (Arc::clone(&connection), Arc::clone(&state));
        let hear = move |reply| match reply {
            Reply::HotspotOpen => *state.lock() = State::Open,
            Reply::PhoneJoined => outcomes.send(Outcome::Phone(PhoneNews::Joined)),
            Reply::Failed(reason) => {
                log::warn!("the hotspot could not be opened: {reason}");
                *state.lock() = State::Failed(Instant::now());
            }
            _ => {}
        };
        std::thread::Builder::new()
            .name("hotspot".to_owned())
            .spawn(move || connection.listen(hear))?;
        self.helper = Some(shared);
        Ok(())
    }

    pub fn close(&mut self) {
        if let Some((connection, _)) = self.helper.take() {
            connection.hang_up();
            self.last.iter_mut().for_each(|(_, used)| *used = Instant::now());
        }
    }
}

/// The name is new too, since a phone would try the password that it remembers for an old one.
fn random_hotspot() -> Hotspot {
    let signs = SIGNS
        .choose_iter(&mut rand::rng())
        .map(|it| String::from_iter(it.take(12).map(|&it| char::from(it))));
    let password = Password(signs.expect("there are signs"));
    Hotspot { name: format!("Parlour {}", rand::random_range(1000..10_000)), password }
}
