//! Serves the web page from which a phone sends photos, for one sitting: from when its QR code is
//! shown until the code has gone and no phone has anything left to send.

mod address;
mod page;
mod server;
mod site;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::outcome_sender::OutcomeSender;
use crate::library::Library;
use crate::protocol::{Listen, Outcome, PhoneNews};
use crate::store::Incoming;
use server::Server;
use site::Site;

/// The ports that are tried if the settings name none. A browser keeps a page's list of photos under
/// its host and port, so a new code must have the same port for the phone to find its list again.
const USUAL_PORTS: RangeInclusive<u16> = 8417..=8424;

pub struct Phone {
    library: Arc<Library>,
    outcomes: OutcomeSender,
    server: Option<Server>,
    last_port: Option<u16>,
}

impl Phone {
    pub fn new(library: Arc<Library>, outcomes: OutcomeSender) -> Phone {
        Phone { library, outcomes, server: None, last_port: None }
    }

    /// Sets whose photos the next sitting takes. One that is under way keeps the library it began with.
    pub fn use_library(&mut self, library: Arc<Library>) {
        self.library = library;
    }

    /// Starts a server with a new secret address, or stops serving for `None`. Any earlier address
    /// has stopped working by the time this returns.
    pub fn listen(&mut self, request: Option<Listen>) {
        self.server = None;
        if let Some(request) = request {
            let news = self.start(request);
            self.outcomes.send(Outcome::Phone(news));
        }
    }

    fn start(&mut self, Listen { address, language, title }: Listen) -> PhoneNews {
        let Some(address) = address.or_else(address::on_local_network) else {
            return PhoneNews::NoNetwork;
        };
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
