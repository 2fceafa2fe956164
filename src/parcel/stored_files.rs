//! Packs and unpacks a folder of Parlour's own files, for a backup or a person.

use std::fs::{self, File};
use std::path::Path;

use super::error::ParcelError;
use super::reader::Parcel;
use super::writer::{self, Content, Plan, Watch};
use crate::picture::has_picture_name;
use crate::store::restore::{Part, is_portable};
use crate::store::{Incoming, Moves};

/// The folder of a parcel that holds a person's files.
pub const PERSON: &str = "person";
/// The room that even an empty file takes on a disk.
const BLOCK_BYTES: u64 = 4096;
const MOST_DEPTH: usize = 16;

/// Whether a file at this path, within the parcel's `folder`, is packed and unpacked. A path from a
/// parcel has already lost any `..`, so it cannot lead out of the folder that it is unpacked into.
fn is_carried(folder: &str, path: &str) -> bool {
    let is_plain =
        path.split('/').count() <= MOST_DEPTH && !path.split('/').any(|it| it.starts_with('.'));
    // A zip file would read a backslash back as a slash.
    let is_plain = is_plain && !path.contains('\\');
    if folder == Part::Pictures.name() {
        is_plain && (has_picture_name(path) || path.ends_with(".txt") || path.ends_with(".message"))
    } else {
        is_plain && path.split('/').all(is_portable)
    }
}

/// Adds the files under `root` to the plan, in its folder called `folder`.
pub fn pack(plan: &mut Plan, folder: &str, root: &Path) -> Result<(), ParcelError> {
    plan.manifest.folders.insert(folder.to_owned(), root.to_string_lossy().into_owned());
    let mut pending = Vec::from_iter(root.is_dir().then(String::new));
    while let Some(inner) = pending.pop() {
        for entry in fs::read_dir(root.join(&inner))? {
            let entry = entry?;
            let (name, file) = (entry.file_name().to_string_lossy().into_owned(), entry.path());
            let path = format!("{inner}{name}");
            if file.is_file() && is_carried(folder, &path) {
                plan.members.push((format!("{folder}/{path}"), Content::File(file)));
            } else if file.is_dir() && is_carried(folder, &format!("{path}/a.txt")) {
                pending.push(path + "/");
            }
        }
    }
    Ok(())
}

/// The room that these of the parcel's folders need on a disk.
pub fn length_of(parcel: &Parcel, folders: &[&str]) -> u64 {
    let files = folders.iter().flat_map(|folder| parcel.files_in(folder));
    files.map(|(_, length)| length + BLOCK_BYTES).sum()
}

/// Unpacks one of the parcel's folders into `into`, which must be new.
pub fn unpack(parcel: &Parcel, folder: &str, into: &Path, watch: Watch) -> Result<(), ParcelError> {
    Incoming::check_room(into, length_of(parcel, &[folder]))?;
    fs::create_dir_all(into)?;
    for (path, _) in parcel.files_in(folder).filter(|(path, _)| is_carried(folder, path)) {
        let file = into.join(path);
        fs::create_dir_all(file.parent().unwrap_or(into))?;
        let (mut content, _) = parcel.read(&format!("{folder}/{path}"))?;
        writer::copy(&mut content, &mut File::create_new(file)?, watch)?;
    }
    Ok(())
}

/// Records that the parcel's `folder` is going to be at `to`.
pub fn note_move(moves: &mut Moves, parcel: &Parcel, folder: &str, to: &Path) {
    if let Some(from) = parcel.manifest.folders.get(folder) {
        let photos =
            parcel.files_in(folder).map(|(path, _)| path).filter(|it| has_picture_name(it));
        moves.add(from.as_ref(), to, photos);
    }
}
