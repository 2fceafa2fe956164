//! Updates and erases a machine that runs Parlour's disk image. `docs/image.md` describes its slots.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;
use std::time::{Duration, Instant};

use rustix::fs::{Advice, fadvise};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use super::tools::{Fallible, command, run, send};
use crate::machine::messages::{Reply, StartNews, Update};
use crate::machine::release::Release;
use crate::settings::OWN_STICKS;

const SLOTS: &str = "/usr/libexec/parlour/slots";
/// How much of the progress bar is for writing, in per cent. The rest is for reading back.
const WRITING: u64 = 70;
/// How long the restart waits for the update's stick to be taken out.
const TAKING_OUT: Duration = Duration::from_secs(60);

/// What `rauc info` says of an update whose signature is good.
#[derive(Deserialize)]
pub struct Bundle {
    #[serde(flatten)]
    release: Release,
    images: [ImageBySlot; 1],
    #[serde(skip)]
    path: String,
}

/// One image of an update, under the name of the class of slot that it is for.
#[derive(Deserialize)]
struct ImageBySlot {
    system: Contents,
}

#[derive(Deserialize)]
struct Contents {
    checksum: String,
    size: u64,
}

fn installed() -> Fallible<Release> {
    Ok(Release::installed().ok_or("this system is not Parlour's image")?)
}

pub fn confirm() -> Fallible<()> {
    // An update that cannot open the photos is not confirmed, however well it plays.
    if fs::exists("/run/parlour-disk/no-data")? {
        send(Reply::Start(StartNews::KeepsNothing));
        return Ok(());
    }
    match run(SLOTS, &["confirm"])?.trim() {
        "updated" => send(Reply::Start(StartNews::Updated)),
        "undone" => send(Reply::Start(StartNews::Undone)),
        _ => {}
    }
    Ok(())
}

/// Judges each `.raucb` file at the top of a stick, and returns the best.
pub fn find_update() -> Fallible<(Update, Option<Bundle>)> {
    let own = installed()?;
    let sticks = fs::read_dir(OWN_STICKS).into_iter().flatten().flatten();
    let files = sticks.filter_map(|stick| fs::read_dir(stick.path()).ok()).flatten().flatten();
    // A Mac leaves a hidden twin beside each file that it copies.
    let is_update =
        |path: &String| path.to_lowercase().ends_with(".raucb") && !path.contains("/._");
    let judge = |path: String| {
        let about = run("rauc", &["info", "--output-format=json", &path]).ok();
        let bundle = about.and_then(|it| serde_json::from_str::<Bundle>(&it).ok());
        let verdict = match bundle.as_ref().map(|it| &it.release) {
            None => Update::Untrusted,
            Some(release) if release.compatible != own.compatible => Update::ForOtherMachine,
            Some(release) if release.build <= own.build => Update::NotNewer,
            Some(release) => Update::Ready(release.clone()),
        };
        (verdict, bundle.map(|it| Bundle { path, ..it }))
    };
    let paths = files.filter_map(|file| file.path().into_os_string().into_string().ok());
    let best = paths.filter(is_update).map(judge).max_by(|a, b| a.0.cmp(&b.0));
    Ok(best.unwrap_or((Update::None, None)))
}

pub fn install(wanted: Release) -> Fallible<()> {
    let (verdict, bundle) = find_update()?;
    let bundle =
        bundle.filter(|_| verdict == Update::Ready(wanted)).ok_or("the update has gone")?;
    let mut rauc = command("rauc", &["install", &bundle.path]).spawn()?;
    for line in BufReader::new(rauc.stdout.take().expect("a pipe")).lines() {
        if let Some(Ok(share)) = line?.split_once('%').map(|it| it.0.trim().parse::<u64>()) {
            send(Reply::Progress((share * WRITING / 100) as u8));
        }
    }
    let ending = rauc.wait_with_output()?;
    if !ending.status.success() {
        return Err(String::from_utf8_lossy(&ending.stderr).trim().into());
    }
    read_back(&bundle.images[0].system)?;
    run("rauc", &["status", "mark-active", "other"])?;
    send(Reply::Progress(100));
    // Some PCs try to start from the first stick that they find, so staff are asked to take it out.
    let deadline = Instant::now() + TAKING_OUT;
    while Path::new(&bundle.path).exists() && Instant::now() < deadline {
        std::thread::sleep(Duration::from_millis(500));
    }
    run("systemctl", &["--no-block", "reboot"]).map(drop)
}

/// Checks the slot that has just been written, because a worn card loses data without complaint.
fn read_back(contents: &Contents) -> Fallible<()> {
    let other = if run(SLOTS, &["get-primary"])?.trim() == "A" { "B" } else { "A" };
    let slot = File::open(format!("/run/parlour-disk/slot-{other}"))?;
    slot.sync_all()?;
    fadvise(&slot, 0, None, Advice::DontNeed)?;
    let (mut rest, mut sum) =
        (BufReader::with_capacity(1 << 20, slot).take(contents.size), Sha256::new());
    for share in WRITING..100 {
        io::copy(&mut (&mut rest).take(contents.size.div_ceil(100 - WRITING)), &mut sum)?;
        send(Reply::Progress(share as u8));
    }
    if format!("{:x}", sum.finalize()) != contents.checksum {
        return Err("the card or stick did not keep what was written to it".into());
    }
    Ok(())
}

pub fn erase() -> Fallible<()> {
    installed()?;
    run("/usr/libexec/parlour/disk", &["doom"])?;
    // This restarts all but the kernel, which frees the data partition. After a real restart, a PC
    // might start its own disk, and leave the stick unerased.
    run("systemctl", &["--no-block", "soft-reboot"]).map(drop)
}
