//! Serves the web page from which a phone sends photos, for one sitting: from when its QR code is
//! shown until the code has gone and no phone has anything left to send.

mod address;
mod hotspot;
mod page;
mod server;
mod site;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::outcome_sender::OutcomeSender;
use crate::library::Library;
use crate::machine::{self, HOTSPOT_ADDRESS};
use crate::protocol::{Listen, Outcome, PhoneNews};
use crate::store::Incoming;
use hotspot::{HotspotLink, State};
use server::Server;
use site::Site;

/// The ports that are tried if the settings name none. A browser keeps a page's list of photos under
/// its host and port, so a new code must have the same port for the phone to find its list again.
const USUAL_PORTS: RangeInclusive<u16> = 8417..=8424;
/// How long the machine is given to rejoin its Wi-Fi, when staff switch the hotspot off.
const REJOINING: Duration = Duration::from_secs(40);

pub struct Phone {
    library: Arc<Library>,
    outcomes: OutcomeSender,
    server: Option<Server>,
    last_port: Option<u16>,
    hotspot: HotspotLink,
    /// Whether the last request preferred the hotspot.
    preferred_hotspot: bool,
    /// Before this time, having no network is no reason to open the hotspot.
    rejoins_until: Instant,
}

impl Phone {
    pub fn new(library: Arc<Library>, outcomes: OutcomeSender) -> Phone {
        let (server, last_port, hotspot, preferred_hotspot) = Default::default();
        Phone {
            library,
            outcomes,
            server,
            last_port,
            hotspot,
            preferred_hotspot,
            rejoins_until: Instant::now(),
        }
    }

    /// Sets whose photos the next sitting takes. One that is under way keeps the library it began with.
    pub fn use_library(&mut self, library: Arc<Library>) {
        self.library = library;
    }

    /// Starts a server with a new secret address, or stops serving for `None`. Any earlier address
    /// has stopped working by the time this returns.
    pub fn listen(&mut self, request: Option<Listen>) {
        self.server = None;
        let Some(request) = request else { return self.hotspot.close() };
        let address =
            request.address.map_or_else(|| self.find_address(request.prefers_hotspot), Ok);
        let news = address.map_or_else(|news| news, |address| self.start(address, request));
        self.outcomes.send(Outcome::Phone(news));
    }

    /// Where a phone can reach the machine: on its network, or else on a hotspot, which this opens.
    fn find_address(&mut self, prefers_hotspot: bool) -> Result<SocketAddr, PhoneNews> {
        let was_preferred = std::mem::replace(&mut self.preferred_hotspot, prefers_hotspot);
        if was_preferred && !prefers_hotspot {
            self.hotspot.close();
            self.rejoins_until = Instant::now() + REJOINING;
        }
        let on_network = address::on_local_network();
        let is_needed = on_network.is_none() && Instant::now() >= self.rejoins_until;
        let mut is_possible =
            machine::may_open_hotspot() && !matches!(self.hotspot.state(), State::Failed(_));
        if is_possible && (prefers_hotspot || is_needed) && self.hotspot.state() == State::Closed {
            let opened = self.hotspot.open(&self.outcomes);
            is_possible =
                opened.inspect_err(|error| log::warn!("there can be no hotspot: {error}")).is_ok();
        }
        let (state, open) = (self.hotspot.state(), self.hotspot.if_open());
        self.outcomes.send(Outcome::Phone(PhoneNews::Hotspot { is_possible, open }));
        match state {
            State::Opening => Err(PhoneNews::OpeningHotspot),
            State::Open => Ok((HOTSPOT_ADDRESS, 0).into()),
            State::Closed | State::Failed(_) => on_network.ok_or(PhoneNews::NoNetwork),
        }
    }

    fn start(&mut self, address: SocketAddr, Listen { language, title, .. }: Listen) -> PhoneNews {
        let Some(folder) = self.library.folder_for_phones() else {
            return PhoneNews::CannotListen;
        };
        Incoming::clear_away(&folder);
        let site =
            Site::new(language, title, folder, Arc::clone(&self.library), self.outcomes.clone());
        let path = site.path();
        let usual = self.last_port.into_iter().chain(USUAL_PORTS).filter(|_| address.port() == 0);
        let ports = usual.chain([address.port()]);
        let addresses = Vec::from_iter(ports.map(|port| SocketAddr::new(address.ip(), port)));
        match Server::start(&addresses, site) {
            Ok(server) => {
                let address = self.server.insert(server).address();
                self.last_port = Some(address.port());
                PhoneNews::Listening(format!("http://{address}{path}"))
            }
            Err(error) if error.kind() == std::io::ErrorKind::AddrNotAvailable => {
                PhoneNews::NoNetwork
            }
            Err(error) => {
                log::warn!("phones cannot be listened for at {address}: {error}");
                PhoneNews::CannotListen
            }
        }
    }
}
