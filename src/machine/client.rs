//! The game's side of the connection to the helper.

use std::io::{self, BufRead, BufReader, Write};
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::path::Path;

use super::messages::{Reply, Request};

/// The environment variable in which the packaged service names the helper's socket.
const SOCKET: &str = "PARLOUR_MACHINE_SOCKET";

pub struct Connection(UnixStream);

pub fn has_helper() -> bool {
    std::env::var_os(SOCKET).is_some()
}

/// Whether a hotspot is worth trying: there is a helper, a Wi-Fi card and NetworkManager.
pub fn may_open_hotspot() -> bool {
    let mut cards = std::fs::read_dir("/sys/class/net").into_iter().flatten().flatten();
    has_helper()
        && Path::new("/run/NetworkManager").exists()
        && cards.any(|card| card.path().join("phy80211").exists())
}

/// Sends a request, and passes on each reply as it comes. The last is `Done` or `Failed`.
pub fn ask(request: &Request, mut hear: impl FnMut(Reply)) {
    match Connection::open(request) {
        Ok(connection) => connection.listen(hear),
        Err(error) => hear(Reply::Failed(error.to_string())),
    }
}

impl Connection {
    pub fn open(request: &Request) -> io::Result<Connection> {
        let mut stream = UnixStream::connect(std::env::var_os(SOCKET).unwrap_or_default())?;
        writeln!(stream, "{}", serde_json::to_string(request)?)?;
        Ok(Connection(stream))
    }

    /// Passes on each reply as it comes. The last is `Done` or `Failed`.
    pub fn listen(&self, mut hear: impl FnMut(Reply)) {
        let lines = BufReader::new(&self.0).lines().map_while(Result::ok);
        let mut replies = lines.map_while(|line| serde_json::from_str(&line).ok());
        loop {
            let reply = replies.next().unwrap_or(Reply::Failed("it has stopped".to_owned()));
            let is_last = matches!(reply, Reply::Done | Reply::Failed(_));
            hear(reply);
            if is_last {
                return;
            }
        }
    }

    /// Tells the helper that what was asked for is no longer wanted.
    pub fn hang_up(&self) {
        // This fails only if the helper has already gone.
        let _ = self.0.shutdown(Shutdown::Write);
    }
}
