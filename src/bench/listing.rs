//! Compares the cost of listing a zip file for import with that of the same files in a folder.

use std::error::Error;
use std::fs;
use std::path::Path;

use super::rig::cpu_millis;
use crate::library::survey;
use crate::picture::testing::{write_folder, write_zip};

const PHOTOS: usize = 20_000;

/// Prints a row for a plain export, for one with larger photos, and for a Google Takeout.
pub fn run() -> Result<(), Box<dyn Error>> {
    println!("\n| listing 20,000 photos | folder, ms | zip, ms | ratio | goal | zip's peak, MiB |");
    println!("|---|---|---|---|---|---|");
    let kinds = [
        ("of 2 KB", 2000, false),
        ("of 200 KB", 200_000, false),
        ("with Takeout's records", 2000, true),
    ];
    for (name, bytes, has_records) in kinds {
        let home = tempfile::tempdir()?;
        let [folder, zip] = ["folder", "export.zip"].map(|name| home.path().join(name));
        let files = || (0..PHOTOS).flat_map(move |number| files_of(number, bytes, has_records));
        write_folder(&folder, files());
        write_zip(&zip, files());
        let list = |path: &Path| assert_eq!(survey(&[path.to_owned()]).photos.len(), PHOTOS);
        let peak = added_peak_mib(|| list(&zip))?;
        let [of_folder, of_zip] = [&folder, &zip].map(|path| cpu_millis(1, |_| list(path)));
        let ratio = of_zip / of_folder;
        println!("| {name} | {of_folder:.0} | {of_zip:.0} | {ratio:.2} | 2 | {peak:.0} |");
    }
    Ok(())
}

/// A photo, and perhaps its record. Each photo has another length, as real ones mostly do.
fn files_of(number: usize, bytes: usize, has_records: bool) -> Vec<(String, Vec<u8>)> {
    let name = format!("Takeout/Google Photos/Album {}/IMG_{number}.jpg", number / 200);
    let time =
        |key| format!(r#""{key}": {{"timestamp": "{}", "formatted": "1 May 2021"}}"#, number * 997);
    let place = |key| {
        format!(r#""{key}": {{"latitude": 51.{number}, "longitude": 0.{number}, "altitude": 0.0}}"#)
    };
    let parts =
        [time("creationTime"), time("photoTakenTime"), place("geoData"), place("geoDataExif")];
    let record = format!(r#"{{"title": "{name}", "description": "", {}}}"#, parts.join(",\n  "));
    let record =
        has_records.then(|| (format!("{name}.supplemental-metadata.json"), record.into_bytes()));
    [(name, vec![0; bytes + number])].into_iter().chain(record).collect()
}

/// How far `work` raises the process's resident memory, at its highest.
fn added_peak_mib(work: impl FnOnce()) -> Result<f64, Box<dyn Error>> {
    let peak = || -> Result<f64, Box<dyn Error>> {
        let status = fs::read_to_string("/proc/self/status")?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).ok_or("no peak")?;
        Ok(line.trim().trim_end_matches(" kB").parse::<f64>()? / 1024.0)
    };
    // Free memory that the allocator has kept would hide what the work takes.
    crate::platform::release_free_memory();
    // Writing 5 resets the peak to the present size.
    fs::write("/proc/self/clear_refs", "5")?;
    let before = peak()?;
    work();
    Ok(peak()? - before)
}
