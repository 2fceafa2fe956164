//! Serves the web page from which a phone sends photos, for as long as its QR code is on screen.

mod address;
mod server;
mod site;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use super::outcome_sender::OutcomeSender;
use crate::library::{Library, intake};
use crate::protocol::{Listen, Outcome, PhoneNews};
use crate::store::Incoming;
use server::Server;
use site::Site;

pub struct Phone {
    library: Arc<Library>,
    outcomes: OutcomeSender,
    server: Option<Server>,
}

impl Phone {
    pub fn new(library: Arc<Library>, outcomes: OutcomeSender) -> Phone {
        Phone { library, outcomes, server: None }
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
        let Some(folder) = intake::folder_for_phones(&self.library) else {
            return PhoneNews::CannotListen;
        };
        Incoming::clear_away(&folder);
        let site =
            Site::new(language, title, folder, Arc::clone(&self.library), self.outcomes.clone());
        let path = site.path();
        match Server::start(address, site) {
            Ok(server) => PhoneNews::Listening(format!(
                "http://{}{path}",
                self.server.insert(server).address()
            )),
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
