//! The helper, which runs as root and answers one request on its standard input.
//!
//! It trusts nothing in the request. No text of the game's reaches a shell or names a file.

mod clock;
mod hotspot;
mod image;
mod tools;
mod wifi;

use std::io::{self, BufRead, Read};

use super::messages::{Reply, Request};
use tools::{Fallible, send};

const LONGEST_REQUEST: u64 = 4096;

pub fn serve() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().lock().take(LONGEST_REQUEST).read_line(&mut line)?;
    send(answer(&line).map_or_else(|error| Reply::Failed(error.to_string()), |()| Reply::Done));
    Ok(())
}

fn answer(line: &str) -> Fallible<()> {
    match serde_json::from_str(line)? {
        Request::Started => image::confirm(),
        Request::ListZones => clock::list_zones(),
        Request::SetZone(name) => clock::set_zone(&name),
        Request::SetTime(time) => clock::set_time(&time),
        Request::ListNetworks { scans } => wifi::networks(scans).map(Reply::Networks).map(send),
        Request::Join { name, password } => wifi::join(&name, password).map(Reply::Join).map(send),
        Request::Forget(name) => wifi::forget(&name, None),
        Request::OpenHotspot(hotspot) => hotspot::keep_open(&hotspot),
        Request::FindUpdate => image::find_update().map(|found| send(Reply::Update(found.0))),
        Request::InstallUpdate(release) => image::install(release),
        Request::Erase => image::erase(),
    }
}
