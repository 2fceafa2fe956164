//! The keys under which notes on photos are filed.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

use super::content::digest_of;

/// The characters to percent-encode in a key, besides non-ASCII bytes. Keys are encoded because
/// they must be valid UTF-8, and paths need not be.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');
/// The prefix of hashed ("nameless") keys. No ordinary key starts with this character.
const NAMELESS: char = '#';
/// The prefix of the file names of photos that have been added to the kiosk.
const OWN: &str = "photo-";

/// The ordinary key for a photo. `name` is an absolute path, or the bare name of a built-in picture
/// or of one of the kiosk's own photos.
pub fn of(name: &Path) -> String {
    percent_encode(name.as_os_str().as_bytes(), ESCAPED).to_string()
}

/// A hashed key, which does not reveal the photo's name. A file with the same path and length gives
/// the same key.
pub fn nameless(key: &str, length: u64) -> String {
    format!("{NAMELESS}{:016x}", digest_of(&format!("{length} {key}")))
}

/// A hashed key like `nameless`, but one that matches any file at the path, whatever its length.
pub fn of_path_alone(key: &str) -> String {
    format!("{NAMELESS}{:016x}", digest_of(key))
}

/// The path or name from which `of` made the key.
pub fn name_in(key: &str) -> Vec<u8> {
    percent_decode_str(key).collect()
}

pub fn is_nameless(key: &str) -> bool {
    key.starts_with(NAMELESS)
}

/// Whether the key is the file name of one of the kiosk's own photos.
pub fn is_own(key: &str) -> bool {
    key.starts_with(OWN) && !key.contains('/')
}
