//! The keys under which notes on photos are filed.

use std::os::unix::ffi::OsStrExt;
use std::path::Path;

use percent_encoding::{AsciiSet, CONTROLS, percent_decode_str, percent_encode};

use super::content::digest_of;

/// A path need not be text, and a key is.
const ESCAPED: &AsciiSet = &CONTROLS.add(b'%');
/// No path, built-in picture or photo of the kiosk's own starts with this.
const NAMELESS: char = '#';
const OWN: &str = "photo-";

/// Takes an absolute path, or the bare name of one of the kiosk's own photos or built-in pictures.
pub fn of(name: &Path) -> String {
    percent_encode(name.as_os_str().as_bytes(), ESCAPED).to_string()
}

/// A key from which the photo's name cannot be read. The same file still leads to it.
pub fn nameless(key: &str, length: u64) -> String {
    format!("{NAMELESS}{:016x}", digest_of(&format!("{length} {key}")))
}

/// The same, but any file at that path leads to it.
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

/// Whether it is the file name of one of the kiosk's own photos.
pub fn is_own(key: &str) -> bool {
    key.starts_with(OWN) && !key.contains('/')
}
