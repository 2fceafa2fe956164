//! Which pictures were being opened when a kiosk crashed or froze.

use std::fs;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::disk::{self, MOST_TEXT_BYTES};
use crate::picture::Source;

/// One crash may be chance.
const ENOUGH: usize = 2;
const MOST_REMEMBERED: usize = 200;

/// A failure to write here only means that a crash goes uncounted.
pub struct Crashes {
    /// Holds the key of the picture that is being opened, and is there for only that long.
    marker: PathBuf,
    opening: Mutex<Option<Source>>,
    /// A picture's key for each crash.
    keys: Vec<String>,
}

impl Crashes {
    /// The marker is written for every picture, so it is kept in memory if that can be had.
    pub fn open() -> Option<Crashes> {
        let cache = dirs::cache_dir()?.join("parlour");
        let runtime = dirs::runtime_dir().map_or_else(|| cache.clone(), |it| it.join("parlour"));
        Some(Crashes::open_in(&runtime, &cache))
    }

    /// Counts the last run's crash, if it had one.
    pub fn open_in(runtime: &Path, cache: &Path) -> Crashes {
        let text =
            |file: &PathBuf| String::from_utf8(disk::read(file, MOST_TEXT_BYTES).ok()??).ok();
        // One outlasts a restart of the machine, and the other works with a read-only disk.
        let (lists, marker) =
            ([runtime, cache].map(|it| it.join("crashes")), runtime.join("opening"));
        let known = lists.iter().find_map(text).unwrap_or_default();
        let mut keys: Vec<String> = known.lines().map(str::to_owned).collect();
        if let Some(key) = text(&marker) {
            keys.push(key);
            keys.drain(..keys.len().saturating_sub(MOST_REMEMBERED));
            let _ = fs::remove_file(&marker);
            lists.iter().for_each(|list| drop(disk::replace(list, keys.join("\n").as_bytes())));
        }
        Crashes { marker, opening: Mutex::default(), keys }
    }

    /// A file that has changed is given another chance.
    pub fn is_to_blame(&self, picture: &Source) -> bool {
        self.keys.len() >= ENOUGH && {
            let key = key_of(picture);
            self.keys.iter().filter(|&other| *other == key).count() >= ENOUGH
        }
    }

    pub fn begin_opening(&self, picture: &Source) {
        let key = key_of(picture);
        let mut opening = self.opening.lock();
        let _ = self.marker.parent().map(fs::create_dir_all);
        let _ = fs::write(&self.marker, key);
        *opening = Some(picture.clone());
    }

    /// With `None`, whichever picture it is.
    pub fn end_opening(&self, picture: Option<&Source>) {
        let mut opening = self.opening.lock();
        if opening.take_if(|opening| picture.is_none_or(|it| it == opening)).is_some() {
            let _ = fs::remove_file(&self.marker);
        }
    }
}

fn key_of(picture: &Source) -> String {
    let of_file = if let Source::File(path) = picture { disk::file_key(path) } else { None };
    of_file.unwrap_or_else(|| format!("{:016x}", disk::fingerprint(picture)))
}
