//! Sets the time zone and the clock.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;
use rustix::time::{ClockId, Timespec, clock_settime};

use super::tools::{Fallible, run, send};
use crate::machine::messages::{Reply, Zone};

const ZONE_FILES: &str = "/usr/share/zoneinfo";
/// At each start, systemd-timesyncd moves the clock on to the time of this file.
const SAVED_TIME: &str = "/var/lib/systemd/timesync/clock";

/// The link that names the machine's zone. Where `/etc` is read-only, the service names another.
fn zone_link() -> PathBuf {
    std::env::var_os("PARLOUR_ZONE_LINK").unwrap_or("/etc/localtime".into()).into()
}

pub fn list_zones() -> Fallible<()> {
    let target = fs::read_link(zone_link()).unwrap_or_default();
    let own =
        target.to_str().and_then(|path| path.split_once("zoneinfo/")).map_or("UTC", |it| it.1);
    send(Reply::Zones(zones()?, own.to_owned()));
    Ok(())
}

fn zones() -> Fallible<Vec<Zone>> {
    let [countries, zones] = ["iso3166.tab", "zone.tab"]
        .map(|name| fs::read_to_string(Path::new(ZONE_FILES).join(name)));
    let (countries, zones, now) = (countries?, zones?, Timestamp::now());
    let countries = BTreeMap::from_iter(countries.lines().filter_map(|line| line.split_once('\t')));
    let zone = |line: &str| {
        let [code, _, name, ..] = Vec::from_iter(line.split('\t'))[..] else { return None };
        let country = countries.get(code).filter(|_| !code.starts_with('#'))?.to_string();
        let ahead = TimeZone::get(name).ok()?.to_offset(now).seconds() / 60;
        Some(Zone { name: name.to_owned(), country, ahead })
    };
    Ok(zones.lines().filter_map(zone).collect())
}

pub fn set_zone(name: &str) -> Fallible<()> {
    if !zones()?.iter().any(|zone| zone.name == name) {
        return Err("there is no such time zone".into());
    }
    let (link, target) = (zone_link(), Path::new(ZONE_FILES).join(name));
    let folder = link.parent().ok_or("the zone's link has no folder")?;
    let draft =
        tempfile::Builder::new().make_in(folder, |it| std::os::unix::fs::symlink(&target, it))?;
    draft.persist(&link)?;
    File::open(folder)?.sync_all()?;
    list_zones()
}

pub fn set_time(local: &str) -> Fallible<()> {
    let time = TimeZone::system().to_timestamp(local.parse::<DateTime>()?)?;
    clock_settime(ClockId::Realtime, Timespec { tv_sec: time.as_second(), tv_nsec: 0 })?;
    // A PC keeps the time in its own clock, and a Pi in the file. Each lacks the other, or may.
    let _ = run("hwclock", &["--systohc", "--noadjfile", "--utc"]);
    let _ =
        File::open(SAVED_TIME).and_then(|it| it.set_modified(SystemTime::now()).and(it.sync_all()));
    Ok(())
}
