//! Tells the packaged service's very first start from every later one.

use std::path::Path;

use super::disk;

/// Takes the folder in which the service keeps everything, before anything is written there.
/// If no mark can be left, no start is the first: otherwise each would be.
pub fn claim_first_start(folder: &Path) -> bool {
    let is_new = std::fs::read_dir(folder).is_ok_and(|mut entries| {
        entries.all(|entry| entry.is_ok_and(|it| it.file_name() == "lost+found"))
    });
    is_new && disk::replace(&folder.join("started"), std::io::empty()).is_ok()
}
