//! Lists, joins and forgets Wi-Fi networks, through NetworkManager's `nmcli`.

use std::fs::{self, File};
use std::io::Write;
use std::os::unix::fs::OpenOptionsExt;

use super::tools::{Fallible, run};
use crate::machine::messages::{JoinOutcome, Network, Networks, Password, Security};

/// How long to wait for a connection, in seconds.
const PATIENCE: &str = "45";
const UNSAVED_CONNECTIONS: &str = "/run/NetworkManager/system-connections";

pub fn nmcli(arguments: &[&str]) -> Fallible<String> {
    run("nmcli", arguments)
}

/// The value of each of these fields, joined by colons, with a line for each thing that is listed.
fn values(fields: &str, arguments: &[&str]) -> Fallible<String> {
    nmcli(&[&["--escape", "no", "--get-values", fields], arguments].concat())
}

/// The name of the first Wi-Fi card that NetworkManager looks after.
pub fn wifi_card() -> Fallible<Option<String>> {
    let cards = values("TYPE,STATE,DEVICE", &["device"])?;
    let wireless = cards.lines().filter_map(|line| line.strip_prefix("wifi:")?.split_once(':'));
    Ok(wireless.filter(|it| it.0 != "unmanaged").map(|it| it.1.to_owned()).next())
}

/// With `scans`, it switches the radio on and looks afresh. Otherwise it changes nothing, and is quick.
pub fn networks(scans: bool) -> Fallible<Networks> {
    let is_wired = values("TYPE,STATE", &["device"])?.lines().any(|it| it == "ethernet:connected");
    if wifi_card()?.is_none() {
        return Ok(Networks { is_wired, ..Networks::default() });
    }
    if scans {
        nmcli(&["radio", "wifi", "on"])?;
    }
    let list = ["device", "wifi", "list", "--rescan", if scans { "auto" } else { "no" }];
    let seen = values("SSID-HEX,SIGNAL,SECURITY,ACTIVE,MODE", &list)?;
    let known = Vec::from_iter(profiles()?.into_iter().map(|(_, name)| name));
    Ok(Networks { has_wifi: true, is_wired, wireless: merged(&seen, &known) })
}

/// Makes one network of each name, from nmcli's list of access points and the names that are known.
fn merged(access_points: &str, known: &[String]) -> Vec<Network> {
    let out_of_range = |name: &String| Network {
        name: name.clone(),
        strength: 0,
        security: Security::Wpa2,
        is_known: true,
        is_joined: false,
    };
    let seen = access_points.lines().filter_map(access_point);
    let seen = seen.map(|it| Network { is_known: known.contains(&it.name), ..it });
    let mut all = Vec::from_iter(seen.chain(known.iter().map(out_of_range)));
    all.sort_by_key(|it| (it.name.clone(), !it.is_joined, u8::MAX - it.strength));
    all.dedup_by(|later, best| later.name == best.name);
    // Strength is left out of the order, so that the list does not shift under a finger.
    all.sort_by_key(|it| (!it.is_joined, !it.is_known, it.name.to_lowercase()));
    all
}

/// Reads a line of nmcli's list. A network that hides its name, or whose name is not text, is left out.
fn access_point(line: &str) -> Option<Network> {
    let [hex, strength, security, active, "Infra"] = Vec::from_iter(line.split(':'))[..] else {
        return None;
    };
    let byte = |at: usize| u8::from_str_radix(hex.get(at..at + 2)?, 16).ok();
    let name =
        String::from_utf8((0..hex.len()).step_by(2).map(byte).collect::<Option<_>>()?).ok()?;
    let has = |word: &str| security.contains(word);
    let security = match () {
        _ if has("802.1X") || has("WEP") => Security::Unsupported,
        _ if has("WPA1") || has("WPA2") => Security::Wpa2,
        _ if has("WPA3") => Security::Wpa3,
        _ if security == "OWE" => Security::Unsupported,
        _ => Security::Open,
    };
    let (strength, is_joined) = (strength.parse::<u8>().ok()?.max(1), active == "yes");
    let is_named = !name.is_empty() && !name.contains(char::is_control);
    is_named.then_some(Network { name, strength, security, is_known: false, is_joined })
}

/// The UUID and the network's name of each saved Wi-Fi connection.
fn profiles() -> Fallible<Vec<(String, String)>> {
    let mut found = Vec::new();
    for line in values("TYPE,UUID", &["connection"])?.lines() {
        let Some(uuid) = line.strip_prefix("802-11-wireless:") else { continue };
        let about = values(
            "802-11-wireless.mode,802-11-wireless.ssid",
            &["connection", "show", "uuid", uuid],
        )?;
        if let [mode, name] = Vec::from_iter(about.lines())[..]
            && mode != "ap"
        {
            found.push((uuid.to_owned(), name.to_owned()));
        }
    }
    Ok(found)
}

/// Joins a network. It is saved only once that has worked, so a wrong password loses nothing.
pub fn join(name: &str, password: Option<Password>) -> Fallible<JoinOutcome> {
    if password.is_none()
        && let Some((uuid, _)) = profiles()?.into_iter().find(|(_, known)| known == name)
    {
        return Ok(outcome_of(bring_up(&uuid)));
    }
    let seen = networks(true)?.wireless.into_iter().find(|it| it.name == name && it.strength > 0);
    let mut settings = vec!["wifi.hidden", if seen.is_some() { "no" } else { "yes" }];
    match (&password, seen.map(|it| it.security)) {
        (None, _) => {}
        (Some(_), Some(Security::Wpa3)) => settings.extend(["wifi-sec.key-mgmt", "sae"]),
        (Some(Password(text)), _) if !is_wpa_password(text) => {
            return Ok(JoinOutcome::WrongPassword);
        }
        (Some(_), _) => settings.extend(["wifi-sec.key-mgmt", "wpa-psk"]),
    }
    let uuid = fs::read_to_string("/proc/sys/kernel/random/uuid")?;
    let uuid = uuid.trim();
    add_unsaved(uuid, name, password.as_ref(), &settings)?;
    let outcome = outcome_of(bring_up(uuid));
    if outcome == JoinOutcome::Joined {
        // Nobody is there to ask again for the password, so NetworkManager must never give up on it.
        let lasting = [
            "autoconnect",
            "yes",
            "connection.autoconnect-retries",
            "0",
            "connection.auth-retries",
            "0",
        ];
        nmcli(&[&["connection", "modify", "uuid", uuid], &lasting[..]].concat())?;
        forget(name, Some(uuid))?;
    } else {
        delete(uuid)?;
    }
    Ok(outcome)
}

fn is_wpa_password(text: &str) -> bool {
    (8..64).contains(&text.len())
        || (text.len() == 64 && text.bytes().all(|it| it.is_ascii_hexdigit()))
}

fn outcome_of(result: Fallible<()>) -> JoinOutcome {
    match result.map_err(|error| error.to_string()) {
        Ok(()) => JoinOutcome::Joined,
        Err(reason) if reason.contains("Secrets were required") => JoinOutcome::WrongPassword,
        Err(reason) => {
            log::warn!("{reason}");
            JoinOutcome::Unreachable
        }
    }
}

/// Adds a connection that starts only when it is asked to, and is gone after a restart.
pub fn add_unsaved(
    uuid: &str,
    name: &str,
    password: Option<&Password>,
    settings: &[&str],
) -> Fallible<()> {
    let start = ["--offline", "connection", "add", "type", "wifi", "autoconnect", "no"];
    let names = ["connection.uuid", uuid, "con-name", &format!("Parlour {uuid}"), "ssid", name];
    let mut text = nmcli(&[&start[..], &names, settings].concat())?;
    // The password goes straight into the file, since any user can read a command line.
    text.extend(password.map(password_lines));
    let path = format!("{UNSAVED_CONNECTIONS}/parlour-{uuid}.nmconnection");
    fs::create_dir_all(UNSAVED_CONNECTIONS)?;
    let mut file =
        File::options().write(true).create(true).truncate(true).mode(0o600).open(&path)?;
    file.write_all(text.as_bytes())?;
    nmcli(&["connection", "load", &path]).map(drop)
}

/// The lines of a connection's file that hold its password, escaped as GLib's key files are.
fn password_lines(Password(text): &Password) -> String {
    let escapes = [("\\", r"\\"), (" ", r"\s"), ("\n", r"\n"), ("\r", r"\r"), ("\t", r"\t")];
    let escaped =
        escapes.iter().fold(text.clone(), |text, (plain, escape)| text.replace(plain, escape));
    format!("\n[wifi-security]\npsk={escaped}\n")
}

pub fn bring_up(uuid: &str) -> Fallible<()> {
    nmcli(&["--wait", PATIENCE, "connection", "up", "uuid", uuid]).map(drop)
}

pub fn delete(uuid: &str) -> Fallible<()> {
    nmcli(&["connection", "delete", "uuid", uuid]).map(drop)
}

/// Deletes the saved connections to a network, except the one with the UUID `kept`.
pub fn forget(name: &str, kept: Option<&str>) -> Fallible<()> {
    for (uuid, known) in profiles()? {
        if known == name && Some(&*uuid) != kept {
            delete(&uuid)?;
        }
    }
    rustix::fs::sync();
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_password_cannot_add_a_setting_to_its_file() {
        let lines = password_lines(&Password(" a\\s\n[ipv4]\r".to_owned()));
        assert_eq!(lines, "\n[wifi-security]\npsk=\\sa\\\\s\\n[ipv4]\\r\n");
    }

    #[test]
    fn each_name_is_listed_once_with_the_joined_and_the_known_first() {
        let listed = "\
            436166C3A93A20:40:WPA1 WPA2:no:Infra\n\
            436166C3A93A20:70:WPA2 WPA3:no:Infra\n\
            :90:WPA2:no:Infra\n\
            0000:90:WPA2:no:Infra\n\
            FF41:90:WPA2:no:Infra\n\
            61:55::no:Infra\n\
            62:55:WPA2 802.1X:no:Infra\n\
            64:55:WPA3:no:Infra\n\
            65:55::no:Ad-Hoc\n\
            5A:90:WPA2:no:Infra\n\
            5A:30:WPA2:yes:Infra";
        let found = merged(listed, &["Z".to_owned(), "Away".to_owned()]);
        let found = Vec::from_iter(
            found.iter().map(|it| (&*it.name, it.strength, it.security, it.is_known)),
        );
        let expected = [
            ("Z", 30, Security::Wpa2, true),
            ("Away", 0, Security::Wpa2, true),
            ("a", 55, Security::Open, false),
            ("b", 55, Security::Unsupported, false),
            ("Café: ", 70, Security::Wpa2, false),
            ("d", 55, Security::Wpa3, false),
        ];
        assert_eq!(found, expected);
    }
}
