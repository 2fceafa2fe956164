//! Records which picture was being opened when a kiosk crashed or froze, so that a picture which
//! does this repeatedly can be avoided.

use std::fs;
use std::path::{Path, PathBuf};

use parking_lot::Mutex;

use super::disk::{self, MOST_TEXT_BYTES};
use crate::picture::Source;

/// How many crashes it takes to blame a picture. A single crash may be coincidence.
const CRASHES_TO_BLAME: usize = 2;
const MOST_REMEMBERED: usize = 200;

/// The crash record. Write errors are ignored, because they only leave a crash uncounted.
pub struct Crashes {
    /// A file that exists only while a picture is being opened, and holds that picture's key.
    /// Finding it at the start means that the last run crashed.
    marker: PathBuf,
    opening: Mutex<Option<Source>>,
    /// One entry for each crash: the key of the picture that was being opened.
    keys: Vec<String>,
}

impl Crashes {
    /// Opens the crash record in the standard folders. The `marker` file is written whenever a
    /// picture is opened, so it goes in the runtime folder (which is in RAM) if there is one.
    pub fn open() -> Option<Crashes> {
        let cache = dirs::cache_dir()?.join("parlour");
        let runtime = dirs::runtime_dir().map_or_else(|| cache.clone(), |it| it.join("parlour"));
        Some(Crashes::open_in(&runtime, &cache))
    }

    /// Loads the list of crashes. If the last run left its `marker` file behind, that run crashed,
    /// and is added to the list.
    pub fn open_in(runtime: &Path, cache: &Path) -> Crashes {
        let text =
            |file: &PathBuf| String::from_utf8(disk::read(file, MOST_TEXT_BYTES).ok()??).ok();
        // The list is kept twice. The copy in the cache survives a reboot, and the copy in the
        // runtime folder works when the disk is read-only.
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

    /// Whether enough crashes have happened while this picture was being opened. A file that has
    /// since changed has a new key, and so gets another chance.
    pub fn is_to_blame(&self, picture: &Source) -> bool {
        self.keys.len() >= CRASHES_TO_BLAME && {
            let key = key_of(picture);
            self.keys.iter().filter(|&other| *other == key).count() >= CRASHES_TO_BLAME
        }
    }

    pub fn begin_opening(&self, picture: &Source) {
        let key = key_of(picture);
        let mut opening = self.opening.lock();
        let _ = self.marker.parent().map(fs::create_dir_all);
        let _ = fs::write(&self.marker, key);
        *opening = Some(picture.clone());
    }

    /// Removes the marker if it is for this picture. `None` matches any picture.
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
